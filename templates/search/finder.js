// Asks Pagefind, and keeps the results that really hold the words.

import { root } from "../page/site.js";

/** @typedef {object} Hit
 * @property {string} content
 * @property {string} excerpt HTML
 * @property {{title: string, path: string, page?: string}} meta
 * @property {{section: string[]}} filters */

const MOST = 30;
/** @type {Promise<any> | undefined} */
let pagefind;

/** @param {string} text */
const words = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} query @param {string} section "" for all @returns {Promise<Hit[]>} */
export async function search(query, section) {
  pagefind ??= import(new URL("search/pagefind.js", root).href);
  const filters = section ? { section } : {};
  const { results } = await (await pagefind).search(query.normalize("NFC"), { filters });
  /** @type {Hit[]} */
  const hits = await Promise.all(
    results.slice(0, MOST).map((/** @type {{data: () => Hit}} */ result) => result.data()),
  );
  // For a word that is nowhere, Pagefind settles for words that share its first letters.
  const stems = words(query).map((word) => word.slice(0, Math.max(4, word.length - 3)));
  return hits.filter(({ content }) => {
    const present = words(content);
    return stems.every((stem) => present.some((word) => word.startsWith(stem)));
  });
}

// Small choices that are nice to keep, and no loss where a browser will not keep them.

import { root } from "../page/site.js";

/** Sites on one origin, such as one user's GitHub Pages, tell their data apart by this. */
export const PREFIX = `tirada:${root.pathname}:`;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @template T @param {string} key @param {T} fallback @param {Area} [area] @returns {T} */
export function recall(key, fallback, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value undefined forgets it @param {Area} [area]
 * @returns {boolean} whether it was kept */
export function remember(key, value, area = "localStorage") {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

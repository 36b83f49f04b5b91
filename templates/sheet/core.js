// Asks the core about a sheet or a fight.

import { call } from "../page/core.js";
import { config, pageUrl } from "../page/site.js";

/** @import { Answer } from "../page/types.js" */
/** @import { Applied, State } from "./types.js" */

/** @param {string} kind */
export const homeOf = (kind) => pageUrl(config.homes[kind] ?? "");

/** @param {string} kind */
export const gameOf = (kind) => kind.split(".")[0];

/** @param {string} kind @param {State | null} state @param {object} action
 * @param {string | null} [faces] @returns {Promise<Answer<Applied>>} */
export function apply(kind, state, action, faces = null) {
  const tools = Object.keys(config.homes).filter((tool) => gameOf(tool) === gameOf(kind));
  const pages = Object.fromEntries(tools.map((tool) => [tool, homeOf(tool)]));
  return call({ call: "apply", kind, state, action, faces, page: homeOf(kind), pages });
}

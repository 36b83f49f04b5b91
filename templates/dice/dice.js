// Pictures from the site's sprites: dice, coins and icons. dice.html draws the same.

import { html, svg } from "../vendor/lit-html.js";

/** @import { Sprite } from "../page/types.js" */

const SPRITES = `${new URL("../sprites.svg", import.meta.url)}#`;

/** @param {string} name */
export function icon(name, kind = "icon") {
  return html`<svg class=${kind} aria-hidden="true"><use href=${SPRITES + name} /></svg>`;
}

/** @param {Sprite} sprite */
export function die({ shape, print, marks }) {
  const pips = shape === "d6" ? svg`<use class="pips" href="${SPRITES}pips-${print}"/>` : "";
  const body = SPRITES + (shape === "fudge" ? "d6" : shape);
  return html`<span class="die" data-shape=${shape} data-marks=${marks}
    ><svg><use href=${body} />${pips}</svg><b>${print}</b></span>`;
}

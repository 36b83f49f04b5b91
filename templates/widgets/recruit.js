// Offers this device's sheets to a fight, which takes a copy of the one chosen.

import { find, t } from "../page/site.js";
import { cardOf, portrait } from "../roster/cards.js";
import { homeOf } from "../sheet/core.js";
import { list, watchOtherTabs } from "../storage/records.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Context, Drawer, Recruit } from "./types.js" */

/** Listing a long roster would be the slowest part of each step of a fight, so it is done again
 * only when another page may have changed it. @type {WeakSet<HTMLElement>} */
let upToDate = new WeakSet();
const forget = () => {
  upToDate = new WeakSet();
};
watchOtherTabs(forget);
addEventListener("pageshow", forget);

/** @type {Drawer<Recruit>} */
export function recruit(widget, source, context) {
  if (!upToDate.has(source)) offer(widget, source, context);
  upToDate.add(source);
  return html`<div class="field" role="group" aria-label=${widget.label}>${widget.label}
    <div class="options chips"></div></div>`;
}

/** @param {Recruit} widget @param {HTMLElement} source @param {Context} context */
async function offer({ kind, action }, source, context) {
  const sheets = (await list()).filter(({ state, deleted }) => state?.kind === kind && !deleted);
  const items = sheets.map((record) => {
    const { title, picture } = cardOf(record);
    const add = () => context.act({ action: { ...action, sheet: record.state }, source });
    return html`<button class="button" @click=${add}>${portrait(context.game, picture)}${title}</button>`;
  });
  const none = html`<a class="button quiet" href=${homeOf(kind)}>${t("widgets.no_sheets")}</a>`;
  render(items.length ? items : none, find(source, ".chips", HTMLElement));
}

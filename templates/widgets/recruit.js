// Offers this device's sheets to a fight, which takes a copy of the one chosen.

import { t } from "../page/site.js";
import { cardOf, portrait } from "../roster/cards.js";
import { homeOf } from "../sheet/core.js";
import { list } from "../storage/records.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Drawer, Recruit } from "./types.js" */

/** @type {Drawer<Recruit>} */
export function recruit({ label, kind, action }, source, context) {
  list().then((all) => {
    const sheets = all.filter(({ state, deleted }) => state?.kind === kind && !deleted);
    const items = sheets.map((record) => {
      const { title, picture } = cardOf(record);
      const add = () => context.act({ action: { ...action, sheet: record.state }, source });
      return html`<button class="button" @click=${add}>${portrait(context.game, picture)}${title}</button>`;
    });
    const none = html`<a class="button quiet" href=${homeOf(kind)}>${t("widgets.no_sheets")}</a>`;
    render(
      items.length ? items : none,
      /** @type {HTMLElement} */ (source.querySelector(".chips")),
    );
  });
  return html`<div class="field" role="group" aria-label=${label}>${label}
    <div class="options chips"></div></div>`;
}

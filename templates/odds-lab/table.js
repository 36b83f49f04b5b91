// The chart's figures, as exact fractions.

import { t } from "../page/site.js";
import { html } from "../vendor/lit-html.js";

/** @import { Series, View } from "./types.js" */

/** @param {Series[]} series @param {View} view */
export function table(series, view) {
  const columns = series.map(
    ({ curve }) => new Map(curve.totals.map((total, index) => [total, curve[view][index]])),
  );
  const totals = [...new Set(series.flatMap(({ curve }) => curve.totals))];
  totals.sort((a, b) => Number(BigInt(a) - BigInt(b)));
  const cell = (/** @type {import("./types.js").Chance | undefined} */ chance) =>
    chance
      ? html`<td>${chance.percent}<span class="hint">${chance.fraction}</span></td>`
      : html`<td></td>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${t("odds-lab.table")}><table>
    <thead><tr>
      <th scope="col">${t(`odds-lab.${view}`)}</th>
      ${series.map(({ curve }) => html`<th scope="col">${curve.expression}</th>`)}
    </tr></thead>
    <tbody>${totals.map(
      (total) =>
        html`<tr><th scope="row">${total}</th>${columns.map((column) => cell(column.get(total)))}</tr>`,
    )}</tbody>
  </table></div>`;
}

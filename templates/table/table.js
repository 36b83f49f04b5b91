// A table that can be rolled. The build has worked out which totals fall on each row.

import { find } from "../page/site.js";
import { ResultOutlet } from "../result/result.js";

class RollableTable extends HTMLElement {
  connectedCallback() {
    const form = find(this, "form", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#roll();
    });
    if ("pressed" in form.dataset) this.#roll();
  }

  async #roll() {
    const rows = [...this.querySelectorAll("tbody tr")].map((row) => {
      const { cells, dataset } = /** @type {HTMLTableRowElement} */ (row);
      const text = [...cells].slice(1, -1).map((cell) => cell.textContent?.trim());
      return { totals: JSON.parse(dataset.totals ?? ""), text: text.join(" · ") };
    });
    const request = { call: "run", params: { expression: this.dataset.expression }, rows };
    const { value } = await find(this, "tirada-result", ResultOutlet).roll(request);
    this.querySelectorAll("tbody tr").forEach((row, index) => {
      row.ariaCurrent = index === value?.row ? "true" : null;
    });
  }
}

customElements.define("tirada-table", RollableTable);

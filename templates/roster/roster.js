// The sheets and fights that this device keeps: all of them, or those of one kind.

import { icon } from "../dice/dice.js";
import { allowed, call } from "../page/core.js";
import { announce, config, lang, t } from "../page/site.js";
import { gameOf, homeOf } from "../sheet/core.js";
import { isSaved } from "../storage/database.js";
import { recall } from "../storage/preferences.js";
import * as records from "../storage/records.js";
import { html, render } from "../vendor/lit-html.js";
import { cardOf, portrait, saveState } from "./cards.js";

/** @import { Answer } from "../page/types.js" */
/** @import { Checked, Stored } from "../sheet/types.js" */

const DAY = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });

export class Roster extends HTMLElement {
  /** @type {Stored[]} */
  #all = [];
  /** What the core made of each record, by id and revision. @type {Map<string, Checked>} */
  #checked = new Map();
  /** The one just sent to the bin. @type {Stored | undefined} */
  #binned;

  connectedCallback() {
    records.watchOtherTabs(() => this.closest("[hidden]") || this.refresh());
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    if (!this.dataset.kind) this.refresh();
    this.#openLink();
  }

  async refresh() {
    this.#all = await records.list();
    this.#draw();
    const unchecked = this.#listed().filter((record) => !this.#checked.has(stamp(record)));
    if (!unchecked.length) return;
    await allowed;
    const data = unchecked.map(({ state }) => state ?? null);
    /** @type {Answer<Checked[]>} */
    const { value = [] } = await call({ call: "check", data, rulings: config.rulings });
    for (const [index, checked] of value.entries())
      this.#checked.set(stamp(unchecked[index]), checked);
    this.#draw();
  }

  /** Those of a game that this site leaves out are kept, and backed up, but not shown. */
  #listed() {
    const { kind } = this.dataset;
    return this.#all.filter(({ state }) => {
      if (kind || typeof state?.kind !== "string") return state?.kind === kind || !kind;
      return gameOf(state.kind) in config.games;
    });
  }

  async #openLink() {
    if (!location.hash.startsWith("#copy=")) return;
    const code = location.hash.slice("#copy=".length);
    await (await import("./importing.js")).importLink(code);
    history.replaceState(null, "", location.pathname + location.search);
    this.refresh();
  }

  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  async #openFiles({ currentTarget: input }) {
    const { importFile } = await import("./importing.js");
    for (const file of [...(input.files ?? [])]) await importFile(file);
    input.value = "";
    this.refresh();
  }

  async #backUp() {
    await (await import("./backup.js")).backUp();
    this.#draw();
  }

  /** @param {Stored} record @param {boolean} deleted */
  async #setDeleted(record, deleted) {
    await records.setDeleted(record.id, deleted);
    this.#binned = deleted ? record : undefined;
    const name = cardOf(record).title;
    announce(deleted ? t("roster.binned", { name }) : t("roster.restored", { name }));
    await this.refresh();
    /** @type {HTMLElement | null} */ (this.querySelector(".notice button, a, button"))?.focus();
  }

  /** @param {Stored} record */
  async #destroy(record) {
    if (!confirm(t("roster.destroy_sure", { name: cardOf(record).title }))) return;
    await records.destroy(record);
    this.#binned = undefined;
    this.refresh();
  }

  #draw() {
    const listed = this.#listed();
    const [kept, bin] = [false, true].map((deleted) =>
      listed.filter((r) => !!r.deleted === deleted),
    );
    const hidden = this.dataset.kind ? 0 : this.#all.length - listed.length;
    const backedUp = recall("backup", 0);
    const binned = this.#binned;
    render(
      html`${isSaved() ? "" : html`<p class="problem" role="alert">${t("roster.unsaved")}</p>`}
        ${
          binned
            ? html`<p class="notice row">${t("roster.binned", { name: cardOf(binned).title })}
          <button class="button" @click=${() => this.#setDeleted(binned, false)}>${t("sheet.undo")}</button></p>`
            : ""
        }
        ${kept.length ? html`<ul>${kept.map((record) => this.#item(record))}</ul>` : html`<p class="hint">${t("roster.empty")}</p>`}
        ${hidden ? html`<p class="hint">${t("roster.hidden", { count: hidden })}</p>` : ""}
        <div class="row">
          <label class="button">${t("roster.import")}
            <input class="unseen" type="file" multiple
              @change=${(/** @type {any} */ event) => this.#openFiles(event)} /></label>
          <button class="button" ?disabled=${!this.#all.length} @click=${() => this.#backUp()}>${t("roster.back_up")}</button>
        </div>
        ${
          kept.length
            ? html`<p class="hint">${t("roster.only_here")}
          ${backedUp ? t("roster.backed_up", { day: DAY.format(backedUp) }) : t("roster.never")}</p>`
            : ""
        }
        ${
          bin.length
            ? html`<details><summary>${t("roster.bin", { count: bin.length })}</summary>
          <ul>${bin.map((record) => this.#binItem(record))}</ul></details>`
            : ""
        }`,
      this,
    );
  }

  /** @param {Stored} record */
  #item(record) {
    const checked = this.#checked.get(stamp(record));
    const { title, subtitle, picture } = cardOf(
      checked?.problem === undefined ? (checked ?? record) : record,
    );
    const bin = html`<button class="button quiet" aria-label=${t("roster.delete", { name: title })}
      @click=${() => this.#setDeleted(record, true)}>${icon("bin")}</button>`;
    const kind = record.state?.kind;
    if (checked?.problem || typeof kind !== "string") {
      return html`<li class="card damaged"><div class="stack"><strong>${title}</strong>
        <p class="problem">${t("roster.damaged")} ${checked?.problem}</p>
        <div><button class="button" @click=${() => saveState(record)}>${t("roster.export")}</button></div>
      </div>${bin}</li>`;
    }
    const game = gameOf(kind);
    const about = [this.dataset.kind ? "" : config.games[game], subtitle]
      .filter(Boolean)
      .join(" · ");
    return html`<li class="card" data-game=${game}>
      <a href="${homeOf(kind)}?id=${encodeURIComponent(record.id)}">${portrait(game, picture)}
        <span><strong>${title}</strong><span class="hint">${about}</span></span></a>${bin}
    </li>`;
  }

  /** @param {Stored} record */
  #binItem(record) {
    const name = cardOf(record).title;
    return html`<li class="card" data-game=${gameOf(`${record.state?.kind}`)}><strong>${name}</strong>
      <button class="button" @click=${() => this.#setDeleted(record, false)}>${t("roster.restore")}</button>
      <button class="button quiet" aria-label=${t("roster.destroy", { name })}
        @click=${() => this.#destroy(record)}>${icon("close")}</button></li>`;
  }
}

/** @param {Stored} record */
function stamp({ id, revision }) {
  return `${id} ${revision}`;
}

customElements.define("tirada-roster", Roster);

// A tool on the page: its form, its odds and its result.

import { OddsPanel } from "../odds/odds.js";
import { call } from "../page/core.js";
import { carry } from "../page/language.js";
import { find, t, takePress } from "../page/site.js";
import { ResultOutlet } from "../result/result.js";
import { copy } from "../share/share.js";
import * as fields from "./fields.js";

/** @import { Answer, Request } from "../page/types.js" */

class Roller extends HTMLElement {
  #tool = this.dataset.tool ?? this.dataset.example ?? "";
  #form = find(this, "form", HTMLFormElement);
  #outlet = find(this, "tirada-result", ResultOutlet);
  #odds = this.querySelector("tirada-odds");
  /** @type {HTMLElement | null} */
  #own = this.querySelector(".own");
  /** @type {HTMLInputElement | null} */
  #faces = this.querySelector("[data-faces]");
  /** The link that asks for the roll as it now stands, once the core has written it. */
  #link = "";

  connectedCallback() {
    const form = this.#form;
    fields.enhance(form);
    form.addEventListener("input", ({ target }) => {
      if (target !== this.#faces) this.#forecast();
      this.#prompt();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#roll();
    });
    this.addEventListener("mend", (event) => {
      fields.write(form, { expression: /** @type {CustomEvent} */ (event).detail });
      find(form, "[name=expression]", HTMLElement).focus();
      this.#forecast();
    });
    this.#onClick("[data-own]", () => this.#useOwnDice(Boolean(this.#own?.hidden)));
    this.#onClick("[data-ask]", (button) => this.#ask(button));
    this.#onClick("[data-replay]", () => this.#replayExample());
    this.#restore();
  }

  /** @param {string} selector @param {(button: HTMLElement) => void} act */
  #onClick(selector, act) {
    const button = this.querySelector(selector);
    if (!(button instanceof HTMLElement)) return;
    button.addEventListener("click", (event) => {
      event.preventDefault();
      act(button);
    });
  }

  /** Take up whatever came before this script: a link, the other language's values, a press. */
  #restore() {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    const isFirst = this === document.querySelector(`[data-tool="${CSS.escape(this.#tool)}"]`);
    const isLinked = query.tool === this.#tool && isFirst && !query.table;
    if (isLinked) this.#follow(query);
    const brought = carry(this.id, () => ({ params: fields.read(this.#form), faces: this.#typed }));
    if (brought) fields.write(this.#form, brought.params);
    if (brought?.faces && this.#faces) {
      this.#faces.value = brought.faces;
      this.#useOwnDice(true);
    }
    if (brought || isLinked || fields.isEdited(this.#form)) this.#forecast();
    if (takePress(this.#form)) this.#roll();
    for (const button of this.querySelectorAll("button")) if (takePress(button)) button.click();
  }

  /** @param {Record<string, string>} query */
  async #follow({ tool, faces, rulings = "", ...given }) {
    /** @type {Record<string, string>} */
    const defaults = JSON.parse(this.#form.dataset.defaults ?? "");
    // Social sites add parameters of their own to a link.
    const params = Object.fromEntries(
      Object.entries(given).filter(([name]) => Object.hasOwn(defaults, name)),
    );
    fields.write(this.#form, { ...defaults, ...params });
    const notice = find(this, ".notice", HTMLElement);
    notice.textContent = faces === undefined ? t("roller.asked") : t("roller.replayed");
    notice.hidden = false;
    if (!location.hash) this.scrollIntoView();
    if (faces === undefined) return;
    await this.#show({ call: "replay", tool, params, faces, rulings });
    if (!location.hash) this.#outlet.scrollIntoView({ block: "nearest" });
  }

  /** The faces of real dice, if the reader is giving any. */
  get #typed() {
    return (this.#own?.hidden === false && this.#faces?.value.trim()) || null;
  }

  async #roll() {
    find(this, ".notice", HTMLElement).hidden = true;
    const params = fields.read(this.#form);
    await this.#show({ call: "run", tool: this.#tool, params, faces: this.#typed });
    this.#outlet.scrollIntoView({ block: "nearest" });
  }

  /** @param {Request} request */
  async #show(request) {
    const { error } = await this.#outlet.roll(request);
    fields.blame(this.#form, error?.path[1]);
    if (this.#faces) this.#faces.ariaInvalid = error?.path[0] === "faces" ? "true" : null;
  }

  async #forecast() {
    if (!(this.#odds instanceof OddsPanel)) return;
    this.#link = "";
    const answer = await this.#odds.update(this.#tool, fields.read(this.#form));
    if (!answer) return;
    fields.blame(this.#form, answer.error?.path[1]);
    this.#link = answer.value?.link ?? "";
  }

  /** @param {HTMLElement} button */
  async #ask(button) {
    if (!this.#link) {
      // The odds panel shows the download, or what is wrong with the values.
      this.#forecast();
      /** @type {Answer<string>} */
      const answer = await call({
        call: "link",
        tool: this.#tool,
        params: fields.read(this.#form),
      });
      if (answer.error) return;
      this.#link = answer.value;
    }
    copy(this.#link, button);
  }

  /** @param {boolean} using */
  #useOwnDice(using) {
    if (!this.#own) return;
    this.#own.hidden = !using;
    find(this, "[data-own]", HTMLElement).ariaExpanded = `${using}`;
    if (using) this.#own.closest(".alter")?.removeAttribute("hidden");
    this.#prompt();
  }

  async #prompt() {
    if (!this.#faces || this.#own?.hidden) return;
    const { showPad } = await import("./pad.js");
    const request = { call: "next_die", tool: this.#tool, params: fields.read(this.#form) };
    showPad(find(this, ".pad", HTMLElement), this.#faces, request);
  }

  /** Open a worked example's form, with its dice in place, and play it again. */
  #replayExample() {
    find(this, ".alter", HTMLElement).hidden = false;
    this.#form.reset();
    if (this.#faces?.value) this.#useOwnDice(true);
    this.#forecast();
    this.#roll();
  }
}

customElements.define("tirada-roller", Roller);

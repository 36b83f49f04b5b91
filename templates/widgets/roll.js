// A roll from a sheet or a fight: its odds first, then its button, then its result.

import { icon } from "../dice/dice.js";
import { chances } from "../odds/odds.js";
import { t } from "../page/site.js";
import { picture } from "../result/picture.js";
import { showPad } from "../roller/pad.js";
import { copyBar } from "../share/share.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Context, Drawer, Roll } from "./types.js" */

const GOOD = ["critical", "success", "win"];
const STARS = 10;
/** Each result is drawn once, so that its dice tumble once. @type {WeakMap<object, HTMLElement>} */
const drawn = new WeakMap();

/** @type {Drawer<Roll>} */
export function roll({ key, label, action, odds, big, dice, hint }, source, context) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (source.querySelector(selector));
  const prompt = () => showPad(part(".pad"), part(".own input"), context.dieRequest(action));
  /** @param {Event} event */
  const useOwn = (event) => {
    event.preventDefault(); // Or the page would mark the press as still waiting for its script.
    part(".own").hidden = !part(".own").hidden;
    part("[data-own]").ariaExpanded = `${!part(".own").hidden}`;
    if (!part(".own").hidden) prompt();
  };
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    const faces = (!part(".own").hidden && part(".own input").value.trim()) || null;
    await context.act({ action, source, roll: key, faces });
    if (faces && !context.fault) {
      part(".own input").value = "";
      prompt();
    }
    requestAnimationFrame(() =>
      source.querySelector("output")?.scrollIntoView({ block: "nearest" }),
    );
  };
  if (source.querySelector(".own:not([hidden])")) queueMicrotask(prompt);
  const shown = context.shown?.roll === key ? context.shown : null;
  return html`<form class="stack ${big ? "big" : ""}" @submit=${submit}>
      ${odds ? html`<div class="odds">${big ? stars(odds) : chances(odds)}</div>` : ""}
      ${hint ? html`<p class="hint">${hint}</p>` : ""}
      <div class="row actions">
        <button class="button ${dice ? "primary" : ""}">${dice ? icon("roll") : ""}${label}</button>
        ${
          dice
            ? html`<button type="button" class="button" data-own aria-expanded="false" @click=${useOwn}
          >${context.ownDice}</button>`
            : ""
        }
      </div>
      <div class="own stack" hidden>
        <label class="field">${t("widgets.faces")}
          <input autocomplete="off" autocapitalize="off" spellcheck="false" @input=${prompt} /></label>
        <div class="pad stack"></div>
      </div>
    </form>
    ${shown ? result(shown, big) : ""}`;
}

/** @param {NonNullable<Context["shown"]>} shown @param {boolean} big */
function result(shown, big) {
  const place = drawn.get(shown) ?? document.createElement("div");
  if (drawn.has(shown)) return place;
  drawn.set(shown, place);
  place.className = `shown ${big ? "big" : ""}`;
  place.dataset.shows = shown.roll;
  const formats = Object.keys(shown.pastes[0]);
  /** @param {string} format */
  const joined = (format) => shown.pastes.flatMap((each) => each[format] ?? []).join("\n\n");
  const pastes = Object.fromEntries(formats.map((format) => [format, joined(format)]));
  const { tone } = shown.entries[0];
  const sign = tone === "critical" ? "star" : GOOD.includes(tone) ? "tick" : "close";
  render(
    html`<output class="tumbling stack" aria-live="off" data-state="done">
        ${shown.entries.map(picture)}
        ${big ? html`<span class="verdict" data-tone=${tone}>${icon(sign)}</span>` : ""}
      </output>
      ${big ? "" : copyBar(pastes)}`,
    place,
  );
  return place;
}

/** The chance as stars out of ten. Only the certain has them all, and only the hopeless none.
 * @param {NonNullable<Roll["odds"]>} odds */
function stars({ bars, headline }) {
  const good = bars.filter(({ key }) => GOOD.includes(key));
  const share = good.reduce((sum, bar) => sum + bar.share, 0);
  const [least, most] = [Math.min(good.length, 1), good.length < bars.length ? STARS - 1 : STARS];
  const lit = Math.max(least, Math.min(most, Math.round(share * STARS)));
  const row = Array.from({ length: STARS }, (_, n) => icon("star", n < lit ? "icon lit" : "icon"));
  return html`<div class="stars">${row}</div><p class="odds-headline">${headline}</p>`;
}

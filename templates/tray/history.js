// The tray's list of past rolls.

import { lang, t } from "../page/site.js";
import { changes, forget, read } from "../storage/history.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Result } from "../page/types.js" */

const WHEN = new Intl.DateTimeFormat(lang, { dateStyle: "short", timeStyle: "short" });

/** @param {HTMLElement} place inside a <details> @param {(result: Result) => void} onPick */
export function drawHistory(place, onPick) {
  const details = /** @type {HTMLDetailsElement} */ (place.parentElement);
  const draw = async () => {
    if (!details.open) return;
    const { entries, saved } = await read();
    const items = entries.map(
      ({
        time,
        result,
      }) => html`<li><button data-tone=${result.tone} @click=${() => onPick(result)}>
        <b>${result.headline}</b><span class="hint">${result.title} · ${WHEN.format(time)}</span>
      </button></li>`,
    );
    const clear = () => confirm(t("tray.clear_sure")) && forget();
    render(
      entries.length
        ? html`${saved ? "" : html`<p class="problem">${t("tray.unsaved")}</p>`}
            <ol>${items}</ol>
            <button class="button" @click=${clear}>${t("tray.clear")}</button>`
        : html`<p class="hint">${t("tray.empty")}</p>`,
      place,
    );
  };
  details.addEventListener("toggle", draw);
  changes.addEventListener("change", draw);
}

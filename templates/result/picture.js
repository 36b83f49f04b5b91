// A roll that was made, or the reason that it could not be. result.html draws the same.

import { die } from "../dice/dice.js";
import { drawing } from "../drawing/drawing.js";
import { html } from "../vendor/lit-html.js";

/** @import { Picture, Problem } from "../page/types.js" */

/** @param {Picture} result */
export function picture({ tone, throws, headline, steps, drawing: drawn }) {
  return html`<span class="picture" data-tone=${tone}>
    <span class="throws">
      ${throws.map(
        ({ text, label, dice }) => html`<span class="throw" role="img" aria-label=${text}>
          <span class="eyebrow">${label}</span><span class="fallen">${dice.map(die)}</span>
        </span>`,
      )}
    </span>
    <strong class="headline">${headline}</strong>
    ${drawn ? drawing(drawn) : ""}
    <span class="steps">${steps.map((step) => html`<span>${step} </span>`)}</span>
  </span>`;
}

/** A suggestion's button sends a "mend" event up the page, with the corrected expression.
 * @param {Problem} error */
export function problem({ message, suggestions = [] }) {
  const mend = (/** @type {Event} */ event, /** @type {string} */ detail) =>
    event.target?.dispatchEvent(new CustomEvent("mend", { detail, bubbles: true }));
  const buttons = suggestions.map(
    (text) => html`<button type="button" class="button"
      @click=${(/** @type {Event} */ event) => mend(event, text)}>${text}</button>`,
  );
  return html`<span class="problem">${message}</span>
    ${buttons.length ? html`<span class="row mends">${buttons}</span>` : ""}`;
}

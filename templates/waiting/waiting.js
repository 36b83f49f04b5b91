// Stands in for an answer while Python loads, or says why it cannot.

import { retry, watch } from "../engine/engine.js";
import { t } from "../page/site.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Status } from "../engine/protocol.js" */

class Waiting extends HTMLElement {
  /** @type {(() => void) | undefined} */
  #stop;

  connectedCallback() {
    this.#stop = watch((status) => render(view(status), this));
  }

  disconnectedCallback() {
    this.#stop?.();
  }
}

/** @param {Status} status */
function view({ state, loaded, total, reason }) {
  if (state === "ready") return "";
  if (state === "idle") return html`<span class="hint">${t("waiting.idle")}</span>`;
  if (state === "failed") {
    return html`<span class="problem" role="alert">${t(`waiting.${reason}`)}</span>
      <span class="row">
        <button type="button" class="button" @click=${retry}>${t("waiting.retry")}</button>
        <button type="button" class="button" data-reload>${t("page.reload")}</button>
      </span>`;
  }
  const percent = Math.floor((100 * loaded) / total);
  const text = loaded < total ? t("waiting.loading", { percent }) : t("waiting.starting");
  return html`<progress max=${total} value=${loaded} aria-label=${text}></progress>
    <span class="hint">${text}</span>`;
}

customElements.define("tirada-waiting", Waiting);

export const waiting = html`<tirada-waiting></tirada-waiting>`;

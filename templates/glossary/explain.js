// A term's meaning, beside the term. With no script, the term is a link to the glossary.

import { announce, t } from "../page/site.js";
import { html, render } from "../vendor/lit-html.js";

const note = Object.assign(document.createElement("span"), { className: "card gloss" });
note.popover = "auto";

/** @param {HTMLElement} term */
export function explain(term) {
  const means = term.dataset.means ?? "";
  render(html`${means} <a href=${term.getAttribute("href") ?? ""}>${t("glossary.open")}</a>`, note);
  // Placed right after the term, it is the next stop for the Tab key.
  term.after(note);
  note.showPopover();
  const { left, top, bottom } = term.getBoundingClientRect();
  const fitsBelow = bottom + note.offsetHeight + 16 < innerHeight;
  note.style.top = `${scrollY + (fitsBelow ? bottom + 6 : top - note.offsetHeight - 6)}px`;
  note.style.left = `${Math.max(8, Math.min(left, document.body.clientWidth - note.offsetWidth - 8))}px`;
  announce(means);
}

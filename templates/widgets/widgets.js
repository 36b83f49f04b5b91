// Draws a view. Each widget keeps its element from one view to the next, and with it the focus,
// the caret and whether it is folded.

import { icon } from "../dice/dice.js";
import { t } from "../page/site.js";
import { portrait } from "../roster/cards.js";
import { html, render } from "../vendor/lit-html.js";
import * as choices from "./choices.js";
import * as displays from "./displays.js";
import * as inputs from "./inputs.js";
import { recruit } from "./recruit.js";
import { roll } from "./roll.js";

/** @import { Context, Drawer, Roll, Section, Widget } from "./types.js" */

/** @type {Record<string, Drawer<any>>} */
const DRAWERS = { ...choices, ...displays, ...inputs, recruit, roll, section };
/** @type {WeakMap<HTMLElement, Widget>} */
const lastDrawn = new WeakMap();

/** @param {HTMLElement} parent @param {Widget[]} widgets @param {Context} context */
export function drawWidgets(parent, widgets, context) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const unused = new Map(children.map((child) => [child.dataset.key, child]));
  /** @type {Map<string, number>} */
  const seen = new Map();
  const places = widgets.map((widget) => {
    const name = nameOf(widget);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${name} ${seen.get(name)}`;
    const place = unused.get(key) ?? document.createElement("div");
    unused.delete(key);
    Object.assign(place.dataset, { key, widget: widget.widget, for: widget.only ?? "" });
    place.toggleAttribute("data-entry", widget.widget === "section" && Boolean(widget.key));
    return place;
  });
  for (const place of unused.values()) {
    // The very press that ends a roll's offer has a result to show.
    const last = lastDrawn.get(place);
    if (last?.widget === "roll" && last.key === context.shown?.roll) draw(last, place, context);
    // A roll that is no longer on offer stays for as long as its result does. A section with a key
    // does not: it stands for someone or something that has gone.
    const shows = place.querySelector(`[data-shows="${context.shown?.roll}"]`);
    if (shows && !place.hasAttribute("data-entry")) place.dataset.spent = "";
    else place.remove();
  }
  let next = parent.firstElementChild;
  for (const [index, place] of places.entries()) {
    while (next && next !== place && next.hasAttribute("data-spent"))
      next = next.nextElementSibling;
    if (next === place) next = place.nextElementSibling;
    else parent.insertBefore(place, next);
    delete place.dataset.spent;
    draw(widgets[index], place, context);
  }
}

/** @param {Widget} widget */
function nameOf(widget) {
  const key = "key" in widget && widget.key;
  const action = "value" in widget && "action" in widget && JSON.stringify(widget.action);
  return `${widget.widget} ${key || action || ("label" in widget ? widget.label : "")}`;
}

/** @param {Widget} widget @param {HTMLElement} place @param {Context} context */
function draw(widget, place, context) {
  const isNew = !place.hasChildNodes();
  lastDrawn.set(place, widget);
  const fault = context.fault?.source === place ? context.fault.text : "";
  render(
    html`${DRAWERS[widget.widget](widget, place, context)}
      ${widget.hint && widget.widget !== "roll" ? html`<p class="hint">${widget.hint}</p>` : ""}
      ${fault ? html`<p class="problem unprinted">${fault}</p>` : ""}`,
    place,
  );
  if (widget.widget === "section") {
    const inside = /** @type {HTMLElement} */ (place.querySelector(".widgets"));
    if (isNew && widget.open) inside.parentElement?.setAttribute("open", "");
    place.toggleAttribute("data-boxed", widget.boxed);
    drawWidgets(inside, widget.items, context);
  } else if ("value" in widget && !fault) showValue(place, widget.value);
}

/** Set by hand, since a template would not notice that the reader had changed the field.
 * @param {HTMLElement} place @param {unknown} value */
function showValue(place, value) {
  /** @type {HTMLInputElement | null} */
  const field = place.querySelector("input, textarea, select");
  if (field?.type === "checkbox") field.checked = Boolean(value);
  else if (field && field.value !== `${value}` && !("typing" in field.dataset))
    field.value = `${value}`;
}

/** @type {Drawer<Section>} */
function section({ label, layout, folded, boxed, current, picture, remove }, source, context) {
  const items = html`<div class="widgets" data-layout=${layout}></div>`;
  if (folded) return html`<details><summary>${label}</summary>${items}</details>`;
  const head = html`<div class="widget-head">
    ${picture ? portrait(context.game, picture) : ""}
    ${label ? html`<h3 class="widget-title">${label}</h3>` : ""}
    ${
      remove
        ? html`<button class="button quiet unprinted" aria-label=${t("widgets.remove", { name: label ?? "" })}
      @click=${() => context.act({ action: remove, source })}>${icon("bin")}</button>`
        : ""
    }
  </div>`;
  return html`<div class=${boxed ? "card" : ""} aria-current=${current}>
    ${label || remove ? head : ""}${items}
  </div>`;
}

/** @param {Widget[]} widgets @param {string} key @returns {Roll | undefined} */
export function findRoll(widgets, key) {
  for (const widget of widgets) {
    if (widget.widget === "roll" && widget.key === key) return widget;
    const inside = widget.widget === "section" && findRoll(widget.items, key);
    if (inside) return inside;
  }
}

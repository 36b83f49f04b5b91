// Widgets that only show something.

import { dataTable, drawing } from "../drawing/drawing.js";
import { html } from "../vendor/lit-html.js";

/** @import { Drawer, Figure, Grid, Note, Sketch } from "./types.js" */

/** @type {Drawer<Note>} */
export const note = ({ text, tone }) => html`<p class=${tone}>${text}</p>`;

/** @type {Drawer<Figure>} */
export const figure = ({ label, value, tone }) =>
  html`<p class="field" data-tone=${tone}>${label}<span class="figure">${value}</span></p>`;

/** @type {Drawer<Grid>} */
export const grid = ({ table }) => dataTable(table);

/** @type {Drawer<Sketch>} */
export const sketch = (widget) => drawing(widget.drawing);

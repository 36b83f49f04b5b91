// A QR code.

import { html } from "../vendor/lit-html.js";
import { encode } from "../vendor/uqr.js";

/** @param {string} text @param {string} label */
export function qr(text, label) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${squares.join("")} /></svg>`;
}

// The ways out for a sheet: a QR code, a link, a file, text for a forum, and paper.

import { call } from "../page/core.js";
import { t } from "../page/site.js";
import { qr } from "../qr/qr.js";
import { problem } from "../result/picture.js";
import { download } from "../roster/cards.js";
import { openDialog } from "../roster/dialog.js";
import { copy, copyBar } from "../share/share.js";
import { html } from "../vendor/lit-html.js";
import { homeOf } from "./core.js";

/** @import { Answer } from "../page/types.js" */
/** @import { Stored } from "./types.js" */

/** Beyond this, a phone's camera cannot make out the code on another phone. */
const LONGEST_FOR_QR = 1800;

/** @param {Stored} record @param {string} title */
export async function openSend({ state }, title) {
  /** @type {Answer<{file: string, pastes: Record<string, string>}>} */
  const answer = await call({ call: "send", kind: state.kind, state, page: homeOf(state.kind) });
  if (answer.error) return openDialog(title, () => problem(answer.error));
  const { link, ...pastes } = answer.value.pastes;
  /** @param {Event & {currentTarget: HTMLElement}} event */
  const copyLink = ({ currentTarget }) => copy(link, currentTarget);
  return openDialog(title, (close) => {
    const toPaper = () => {
      close();
      print();
    };
    return html`<p class="hint">${t("sheet.a_copy")}</p>
      ${link.length > LONGEST_FOR_QR ? html`<p class="notice">${t("sheet.no_qr")}</p>` : qr(link, t("sheet.qr"))}
      <div class="row">
        <button class="button" @click=${copyLink}>${t("sheet.copy_link")}</button>
        <button class="button" @click=${() => download(title, answer.value.file)}>${t("roster.export")}</button>
        <button class="button" @click=${toPaper}>${t("sheet.print")}</button>
      </div>
      <div><p class="eyebrow">${t("sheet.for_forum")}</p>${copyBar(pastes)}</div>`;
  });
}

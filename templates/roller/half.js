// The first half of an opposed roll, as whoever answers it sees it.

import { call } from "../page/core.js";
import { t } from "../page/site.js";
import { picture, problem } from "../result/picture.js";
import { html, render } from "../vendor/lit-html.js";
import { waiting } from "../waiting/waiting.js";

/** @import { Answer, Request, Result } from "../page/types.js" */

/** @param {HTMLElement} place @param {Request} request */
export async function showHalf(place, request) {
  place.hidden = false;
  render(waiting, place);
  /** @type {Answer<Result>} */
  const { value, error } = await call(request);
  render(
    html`${error ? problem(error) : picture(value)}
      <a class="button quiet" href=${location.pathname}>${t("roller.leave_half")}</a>`,
    place,
  );
}

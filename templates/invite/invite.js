// The site's address and its QR code. Only the browser knows for sure where the site is.

import { find, root, t } from "../page/site.js";
import { qr } from "../qr/qr.js";
import { copy } from "../share/share.js";
import { render } from "../vendor/lit-html.js";

class Invite extends HTMLElement {
  connectedCallback() {
    render(qr(root.href, t("invite.qr")), find(this, ".invite-code", HTMLElement));
    find(this, ".invite-address", HTMLElement).textContent = root.href;
    const button = find(this, "[data-copy]", HTMLElement);
    button.addEventListener("click", () => copy(root.href, button));
    find(this, "[data-print]", HTMLElement).addEventListener("click", () => print());
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(root.hostname);
    find(this, ".notice", HTMLElement).hidden = !isLocal;
  }
}

customElements.define("tirada-invite", Invite);

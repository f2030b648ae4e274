// The lobby's address and its QR code, for friends who are in the same place.

import { h } from "../../dom/dom.js";
import { publicLink, reachesOthers } from "../../hosting/address.js";
import { pagePath } from "../../navigation/links.js";
import { openDialog } from "../../widgets/dialog.js";
import { t } from "../../words/i18n.js";

/** @param {string} link */
function qrCode(link) {
  const picture = h("img", { alt: t("room-qr") });
  import("../../widgets/qr-code.js").then(
    ({ qrPicture }) => picture.setAttribute("src", qrPicture(link)),
    () => picture.remove(), // the address is still there to read
  );
  return picture;
}

/** A press makes it large enough for a projector. @param {string} code */
export function roomAddress(code) {
  if (!reachesOthers()) return h("small", { class: "dim" }, t("link-only_here"));
  const link = publicLink(pagePath("room", { param: code }));
  const parts = () => [qrCode(link), h("span", { translate: "no" }, link)];
  const enlarge = () =>
    openDialog(t("room-invite"), h("div", { class: "line room-address large" }, ...parts()));
  return h("button", { class: "line room-address", type: "button", onclick: enlarge }, ...parts());
}

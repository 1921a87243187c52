/** How friends get in: a QR code, a link and a code. */

import { button, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { shareLink } from "../shared/share.js";
import { tiledWord } from "../shared/word.js";

/** @import { Invitation } from "./session.js" */

/** @param {Invitation} invitation */
export function shortAddress({ url }) {
  return url.replace(/^https?:\/\//, "").replace(/\/join\/\w+$/, "");
}

/** @param {Invitation} invitation */
export function invitationPanel(invitation) {
  const { code, url, reachable } = invitation;
  if (!reachable) {
    return element(
      "div",
      { class: "stack" },
      tiledWord(code, null),
      element(
        "p",
        { class: "hint" },
        "Phones can’t reach this computer yet. Connect it to their Wi-Fi and start the server with ",
        element("code", {}, "snippets serve --lan"),
        ". The room will still be here.",
      ),
    );
  }
  return element(
    "div",
    { class: "invitation" },
    element("img", { src: `v1/rooms/${code}/qr.svg`, alt: `QR code for ${url}` }),
    element(
      "p",
      {},
      "Scan, or go to ",
      element("strong", {}, shortAddress(invitation)),
      " and type",
    ),
    tiledWord(code, null),
    button({}, () => shareLink("Come and play", url), icon("share"), "Share link"),
  );
}

// A match that is still open: joining it, and the link for friends.

import { entrance } from "../account.js";
import { t } from "../catalog.js";
import { button, field } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { keepReceipt } from "../receipts.js";
import { client, player, redraw } from "../session.js";

export function invitation(match, { invite = match.invite }) {
  if (match.you !== null) return linkToShare(match);
  const join = async () => keepReceipt(await client.join(match.id, { invite }));
  const label = t("Take a seat");
  // Drawn anew, since the stream that is open shows the match through a spectator's eyes.
  return player
    ? button("join", label, () => join().then(redraw), "primary")
    : entrance(label, join);
}

function linkToShare({ id, invite }) {
  const value = `${location.origin}/#/matches/${id}${invite ? `?invite=${invite}` : ""}`;
  const input = h("input", { readonly: true, value, "data-testid": "invite-link" });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.focus();
    try {
      await navigator.clipboard.writeText(value);
      notify(t("The link is copied."));
    } catch {
      notify(t("The link is selected: copy it."));
    }
  }
  async function leave() {
    await client.leave(id);
    location.hash = "#/";
  }
  return [
    field(t("Send this link to your friends"), input),
    h(
      "div",
      { class: "row" },
      button("copy", t("Copy the link"), copy, "primary"),
      button("leave", t("Leave"), leave, "quiet"),
    ),
  ];
}

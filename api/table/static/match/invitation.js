// A match that is still open: joining it, and the link for friends.

import { entrance } from "../account.js";
import { button, field } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { keepReceipt } from "../receipts.js";
import { client, player, redraw, say } from "../session.js";

export function invitation(match, { invite = match.invite }) {
  if (match.you !== null) return linkToShare(match);
  const join = async () => keepReceipt(await client.join(match.id, { invite }));
  const label = say("Take a seat", "Prendre un siège");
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
      notify(say("The link is copied.", "Le lien est copié."));
    } catch {
      notify(say("The link is selected: copy it.", "Le lien est sélectionné : copiez-le."));
    }
  }
  async function leave() {
    await client.leave(id);
    location.hash = "#/";
  }
  return [
    field(say("Send this link to your friends", "Envoyez ce lien à vos amis"), input),
    h(
      "div",
      { class: "row" },
      button("copy", say("Copy the link", "Copier le lien"), copy, "primary"),
      button("leave", say("Leave", "Quitter"), leave, "quiet"),
    ),
  ];
}

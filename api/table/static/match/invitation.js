// A match that is still open: joining it, waiting at it, and the link for friends.

import { signInButton, signUpForm } from "../account.js";
import { t } from "../catalog.js";
import { button, field } from "../controls.js";
import { countdown } from "../countdown.js";
import { h } from "../dom.js";
import { openAndSit } from "../new-match.js";
import { notify } from "../notice.js";
import { keepReceipt } from "../receipts.js";
import { client, player, redraw } from "../session.js";
import { hostControls } from "./hosting.js";

export function invitation(match, { invite = match.invite, accept }) {
  const hosting = Boolean(player) && player.id === match.host;
  const seated = match.you !== null;
  const forAnyone = !match.reserved && !match.quick_play;
  return [
    !seated && seatOffer(match, invite, hosting || forAnyone),
    seated && match.quick_play && [searching(match), botsNowButton(match)],
    (seated || hosting) && forAnyone && linkToShare(match),
    hosting ? hostControls(match, accept) : seated && leaveButton(match),
  ];
}

function seatOffer({ id, turn_seconds, quick_play, reserved = [] }, invite, mayJoin) {
  const invited = reserved.includes(player?.id);
  if (!mayJoin && !invited) {
    const why = quick_play
      ? t("This table is entered only through quick play.")
      : t("This table is reserved for other players.");
    return [h("p", { class: "muted" }, why), !player && signInButton()];
  }
  const join = async () => keepReceipt(await client.join(id, { invite }));
  const decline = () => client.decline(id).then(toLobby);
  const label = t("Take a seat");
  const warning = t(
    "This table has no clock. If a rival stops playing, you can only wait or resign.",
  );
  // Drawn anew, since the stream that is open shows the match through a spectator's eyes.
  return [
    turn_seconds === null && h("p", { class: "problem", "data-testid": "no-clock" }, warning),
    player ? button("join", label, () => join().then(redraw), "primary") : signUpForm(label, join),
    invited && button("decline", t("Decline"), decline, "quiet"),
  ];
}

const searching = ({ bots_at, open_until }) =>
  h(
    "p",
    { "data-testid": "searching" },
    bots_at
      ? t("Looking for players. Bots take the free seats in {time}.", { time: countdown(bots_at) })
      : t("Looking for players, for another {time}.", { time: countdown(open_until) }),
  );

/** For a lone player. A quick table has no host to start it, so they leave it for one of their own. */
function botsNowButton({ id, game, seats, turn_seconds }) {
  const bots = seats.length - 1;
  if (seats.filter(({ control }) => control === "open").length < bots) return null;
  async function play() {
    await client.leave(id);
    await openAndSit({ game, seats: seats.length, bots, turn_seconds, undo: true });
  }
  return button("bots-now", t("Play against bots now"), play);
}

const toLobby = () => (location.hash = "#/");

const leaveButton = ({ id }) =>
  button("leave", t("Leave"), () => client.leave(id).then(toLobby), "quiet");

function linkToShare({ id, invite }) {
  const value = `${location.origin}/#/matches/${id}${invite ? `?invite=${invite}` : ""}`;
  const input = h("input", {
    readonly: true,
    value,
    "data-key": "link",
    "data-testid": "invite-link",
  });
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
  return [
    field(t("Send this link to your friends"), input),
    button("copy", t("Copy the link"), copy, "primary"),
  ];
}

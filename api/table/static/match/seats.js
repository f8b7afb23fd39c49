// Who sits where, and who the match is waiting for.

import { clockOf, restingBank } from "../bank.js";
import { t } from "../catalog.js";
import { h } from "../dom.js";
import { player as viewer } from "../session.js";
import { seatName } from "../words.js";

export const seatBadge = (seat) =>
  h("span", { class: "seat-badge", style: { "--seat": `var(--seat-${seat % 8})` } }, seat + 1);

export const seatList = (match) =>
  h(
    "ul",
    { class: "seats", "aria-label": t("Seats") },
    match.seats.map((seat) => seatLine(seat, match)),
  );

function seatLine(seat, { you, status, waiting_on, seats }) {
  const owed = waiting_on.find((waiting) => waiting.seat === seat.seat);
  // A phone has room only for what is out of the ordinary.
  const unusual =
    (seat.out && t("out")) || { autopilot: t("autopilot"), resigned: t("resigned") }[seat.control];
  const usual = seat.seat === you ? (owed ? t("your turn") : t("you")) : owed && t("to play");
  const { player } = seat;
  const name = h("bdi", {}, seatName(seat));
  // In play, links would stand between the keyboard and the prompt.
  const linked = player?.name && !["playing", "paused"].includes(status);
  return h(
    "li",
    { class: [owed && "owed", seat.out && "out", seat.control], "data-testid": "seat" },
    seatBadge(seat.seat),
    linked
      ? h("a", { href: `#/players/${player.id}`, "data-key": `seat-${seat.seat}` }, name)
      : name,
    // An app's names are not unique, so one of its players could pass for someone else.
    player?.app && player.app !== viewer?.app && h("small", {}, h("bdi", {}, player.app)),
    unusual && h("small", {}, unusual),
    usual && h("small", { class: "usual" }, usual),
    owed?.deadline ? seat.seat !== you && clockOf(owed, seats) : restingBank(seat),
  );
}

// Who sits where, and who the match is waiting for.

import { t } from "../catalog.js";
import { countdown } from "../countdown.js";
import { h } from "../dom.js";
import { seatName } from "../words.js";

export const seatBadge = (seat) =>
  h("span", { class: "seat-badge", style: { "--seat": `var(--seat-${seat % 8})` } }, seat);

export const seatList = (match) =>
  h(
    "ul",
    { class: "seats", "aria-label": t("Seats") },
    match.seats.map((seat) => seatLine(seat, match)),
  );

function seatLine(seat, { you, waiting_on }) {
  const owed = waiting_on.find((waiting) => waiting.seat === seat.seat);
  const notes = [
    seat.seat === you && (owed ? t("your turn") : t("you")),
    seat.control === "bot" && t("bot"),
    seat.control === "autopilot" && t("autopilot"),
    seat.control === "resigned" && t("resigned"),
    seat.seat !== you && owed && t("to play"),
  ].filter(Boolean);
  return h(
    "li",
    { class: [owed && "owed", seat.control], "data-testid": "seat" },
    seatBadge(seat.seat),
    h("bdi", {}, seatName(seat)),
    notes.length > 0 && h("small", {}, notes.join(", ")),
    seat.seat !== you && countdown(owed?.deadline),
  );
}

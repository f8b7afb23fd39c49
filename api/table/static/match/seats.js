// Who sits where, and who the match is waiting for.

import { countdown } from "../countdown.js";
import { h } from "../dom.js";
import { say } from "../session.js";
import { seatName } from "../words.js";

export const seatBadge = (seat) =>
  h("span", { class: "seat-badge", style: { "--seat": `var(--seat-${seat % 8})` } }, seat);

export const seatList = (match) =>
  h(
    "ul",
    { class: "seats", "aria-label": say("Seats", "Sièges") },
    match.seats.map((seat) => seatLine(seat, match)),
  );

function seatLine(seat, { you, waiting_on }) {
  const owed = waiting_on.find((waiting) => waiting.seat === seat.seat);
  const notes = [
    seat.seat === you && (owed ? say("your turn", "à vous") : say("you", "vous")),
    seat.control === "bot" && say("bot", "robot"),
    seat.control === "autopilot" && say("autopilot", "pilote auto"),
    seat.control === "resigned" && say("resigned", "a abandonné"),
    seat.seat !== you && owed && say("to play", "doit jouer"),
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

// What the latest events did on the board: the squares that characters went by, and those touched.

import { newEvents } from "../../boards/motion.js";
import { along, RING, TUNNEL } from "./rings.js";

const SENT = [
  "character_placed",
  "character_relocated",
  "character_repatriated",
  "character_displaced",
];
const TOUCHING = [
  ...SENT,
  "character_stolen",
  "shares_bought",
  "shares_sold",
  "shares_bought_out",
  "paid",
];

/** By character, for those that moved: every square from where it was to where it is. */
export function routesOf(table) {
  const routes = new Map();
  for (const { kind, data } of newEvents(table)) {
    const number = data.pawn ?? data.character;
    const start = table.change.before.characters.find((each) => each.number === number)?.square;
    const route = routes.get(number) ?? (start === undefined ? [] : [start]);
    const squares = passed(kind, data, route.at(-1));
    if (squares.length) routes.set(number, [...route, ...squares]);
  }
  return routes;
}

function passed(kind, { square, steps, hotel }, from) {
  const walk = (end, length) =>
    Array.from({ length: Math.abs(length) }, (_, index) =>
      along(end, Math.sign(length) * (index + 1) - length),
    );
  if (kind === "pawn_walked") return walk(square, steps);
  if (kind === "tunnel_left") return [hotel];
  if (kind === "tunnel_entered") {
    return [...walk(hotel, (hotel - (from ?? hotel) + RING) % RING), TUNNEL];
  }
  const jumps = ["pawn_flew", "pawn_hopped", "character_drawn", ...SENT];
  return jumps.includes(kind) ? [square] : [];
}

export const squaresTouched = (table) =>
  newEvents(table).flatMap(({ kind, data }) =>
    TOUCHING.includes(kind) ? (data.square ?? data.hotel ?? []) : [],
  );

// What the latest events did on the board: the squares that pawns went by, and the cities touched.

import { newEvents } from "../../boards/motion.js";

/** By seat, for those that moved: every square from where the pawn was to where it is. */
export function routesOf(table) {
  const count = table.edition.squares.length;
  const routes = new Map();
  const extend = (seat, squares) => {
    const route = routes.get(seat) ?? [table.change.before.seats[seat].square];
    routes.set(seat, [...route, ...squares]);
  };
  for (const { kind, data } of newEvents(table)) {
    if (kind === "detained") extend(data.seat, [table.edition.squares.findIndex(isIce)]);
    if (kind !== "moved") continue;
    const { seat, origin, square, passed_start } = data;
    const steps = data.steps ?? (passed_start ? (square - origin + count) % count : 0);
    const stop = (_, index) => (origin + Math.sign(steps) * (index + 1) + count) % count;
    extend(seat, steps ? Array.from({ length: Math.abs(steps) }, stop) : [square]);
  }
  return routes;
}

const isIce = ({ kind }) => kind === "on_ice";

export const citiesTouched = (table) =>
  newEvents(table).flatMap(({ data }) => (data.city ? table.squareOf(data.city) : []));

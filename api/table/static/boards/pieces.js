// Seats' tokens, and dice. Each seat has a shape and a number as well as a colour.

import { svg } from "../dom.js";
import { inline } from "./icons.js";

const SHAPES = [
  "M0-10a10 10 0 1 0 .01 0z",
  "M-9-9H9V9H-9z",
  "M0-12L12 0 0 12-12 0z",
  "M-5.5-9.5h11L11 0 5.5 9.5h-11L-11 0z",
  "M-9-10H9V2Q9 8 0 12-9 8-9 2z",
  "M0-12L10-3V9H-10V-3z",
  "M-6-9H6L11 9H-11z",
  "M-10 9V0a10 10 0 0 1 20 0v9z",
];

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const colourOf = (seat) => ({ "--seat": `var(--seat-${seat})` });

export const at = (x, y) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export const token = (seat, x, y, radius, attributes = {}) =>
  svg(
    "g",
    {
      ...attributes,
      class: ["bd-token", attributes.class].flat(),
      style: colourOf(seat),
      transform: `${at(x, y)} scale(${radius / 10})`,
    },
    svg("path", { d: SHAPES[seat] }),
    svg("text", { y: 4.5 }, seat + 1),
  );

export const badge = (seat) => inline(token(seat, 0, 0, 10.5));

/** Drawn within 12 units of the origin. A die of more than six sides shows a figure. */
export function die(face, sides = 6) {
  const pips = sides === 6 && PIPS[face];
  const outline =
    sides === 6
      ? svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4.5 })
      : svg("path", {
          d: sides === 12 ? "M0-12L12-3 7.5 11h-15L-12-3z" : "M0-12.5L11-6V6L0 12.5-11 6V-6z",
        });
  const pip = (place) =>
    svg("circle", { cx: ((place % 3) - 1) * 5.5, cy: (Math.floor(place / 3) - 1) * 5.5, r: 2.1 });
  return svg(
    "g",
    { class: "bd-die", "data-face": face },
    outline,
    pips?.length ? pips.map(pip) : svg("text", { y: 4.5 }, face ?? "?"),
  );
}

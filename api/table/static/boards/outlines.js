// The marks on a board's squares. They are drawn last, so that no neighbour covers them.

import { svg } from "../dom.js";

/** `shapeOf(square)` gives the `d` of a square's path. `changed` are those that a move touched. */
export function outlines({ shortcuts, selected }, shapeOf, changed) {
  const squares = (wanted) => shortcuts.filter(wanted).map(({ square }) => square);
  const outline = (kind, marked) =>
    svg("path", {
      class: `bd-outline bd-outline-${kind}`,
      d: [...new Set(marked)].map(shapeOf).join(""),
      "data-new": kind === "changed",
    });
  const business = squares(({ asked }) => !asked);
  const asked = squares(({ asked }) => asked);
  const gainful = squares(({ asked, price }) => asked && price.change > 0);
  return [
    outline("changed", changed),
    outline("business", business),
    outline("asked", asked),
    outline("gainful", gainful),
    outline("selected", [selected]),
  ];
}

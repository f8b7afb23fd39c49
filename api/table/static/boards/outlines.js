// The marks on a board's squares. They are drawn last, so that no neighbour covers them.

import { svg } from "../dom.js";

/** `shapeOf(square)` gives the `d` of a square's path. */
export function outlines({ shortcuts, selected }, shapeOf) {
  const squares = (asked) =>
    new Set(shortcuts.filter((each) => each.asked === asked).map((each) => each.square));
  const outline = (kind, marked) =>
    svg("path", { class: `bd-outline bd-outline-${kind}`, d: [...marked].map(shapeOf).join("") });
  return [
    outline("business", squares(false)),
    outline("asked", squares(true)),
    outline("selected", [selected]),
  ];
}

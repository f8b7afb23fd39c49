// The place of a game's table in the page. A fault in a table must not cost a player their turn.

import { langOf } from "../catalog.js";
import { fill, h } from "../dom.js";
import { plainTable } from "./plain-table.js";

export function drawnTable(draw, edition) {
  const element = h("div", { class: "match-table", "data-testid": "table" });

  /** `more` is the rest of the scene: `act`, `change`, `selection`, `select` and `borrowed`. */
  function update({ game, view, seats, you, prompt, result }, more) {
    const scene = { view, edition, seats, you, lang: langOf(game), prompt, result, ...more };
    try {
      fill(element, (draw ?? plainTable)(scene));
    } catch (error) {
      reportError(error);
      fill(element, plainTable(scene));
    }
  }
  return { element, update };
}

/** The second half of a double click would land on the next decision. */
export function swallowRepeat(event) {
  const playing = event.target.closest(
    ".match-table :is(button, [role=button]), .choice button, .undo",
  );
  // A table marks with `data-repeats` what is meant to be pressed twice in a row.
  if (event.detail > 1 && playing && !event.target.closest("[data-repeats]")) {
    event.stopPropagation();
    event.preventDefault();
  }
}

/** Whether Enter would now play something on the table. */
export const focusPlays = () =>
  document.activeElement.matches(
    ".match-table :is(button:not([data-repeats], [aria-pressed]), [data-plays])",
  );

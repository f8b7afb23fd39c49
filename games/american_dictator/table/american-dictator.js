// American Dictator's table: the pentagon, the seats, and what is under way.

import { fill, h } from "../dom.js";
import { board } from "./american-dictator/board.js";
import { centre, lastCard } from "./american-dictator/happenings.js";
import { purses, seats } from "./american-dictator/seats.js";
import { shortcutsOf } from "./american-dictator/shortcuts.js";
import { describe, details, key } from "./american-dictator/squares.js";
import { Cursor } from "../boards/cursor.js";
import { voiceOf } from "../boards/voice.js";

export { help, options } from "./american-dictator/guide.js";
export { aside, suggest } from "./american-dictator/shortcuts.js";
export { weigh } from "./american-dictator/story.js";

const cursor = new Cursor();
let zoomed = false;

export function draw(scene) {
  return cursor.show(h("div", { class: "bd-table ad-table" }), scene, () => paint(scene));
}

function paint(scene) {
  const { edition } = scene;
  const say = voiceOf(scene);
  const panel = h("section", { class: "bd-panel bd-details", "data-testid": "details" });
  const count = edition.squares.length;
  const table = {
    ...scene,
    say,
    cursor,
    zoomed,
    squareOf: (id) => edition.squares.findIndex((square) => square.id === id),
    nameOf: (id) => say.text(edition.squares[table.squareOf(id)].name),
    describe: (square) => describe(table, square),
    step: (square, across, up) => (square + across - up + count) % count,
    preview: (square) => fill(panel, details(table, square)),
  };
  table.selected = cursor.attend(table, shortcutsOf(table), followed);
  table.preview(table.selected);

  return h(
    "div",
    { class: "bd-felt" },
    h(
      "div",
      { class: ["bd-stage", "ad-stage", zoomed && "ad-zoomed"] },
      purses(table),
      h("div", { class: "ad-frame" }, board(table), centre(table), zoomButton()),
    ),
    seats(table),
    h("div", { class: "bd-column ad-side" }, panel, lastCard(table), key()),
  );
}

/** Where the eye should be: on the city at stake, or else on the pawn in play. */
function followed({ view, squareOf }) {
  const contested = view.pending.findLast((item) => item.city)?.city;
  return contested ? squareOf(contested) : view.seats[view.turn ?? 0].square;
}

function zoomButton() {
  const onclick = () => {
    zoomed = !zoomed;
    cursor.repaint();
  };
  return h(
    "button",
    {
      type: "button",
      class: "bd-button ad-zoom",
      "aria-pressed": zoomed,
      "data-key": "zoom",
      onclick,
    },
    zoomed ? "− Zoom" : "+ Zoom",
  );
}

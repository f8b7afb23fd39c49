// American Dictator's table: the pentagon, the seats, and what is under way.

import { fill, h } from "../dom.js";
import { board } from "./american-dictator/board.js";
import { centre, lastCard, underWay } from "./american-dictator/happenings.js";
import { seats } from "./american-dictator/seats.js";
import { shortcutsOf } from "./american-dictator/shortcuts.js";
import { describe, details, key } from "./american-dictator/squares.js";
import { Cursor } from "../boards/cursor.js";
import { voiceOf } from "../boards/voice.js";

export { options } from "./american-dictator/guide.js";
export { suggest } from "./american-dictator/shortcuts.js";
export { weigh } from "./american-dictator/story.js";

const cursor = new Cursor();
let zoomed = false;

export function draw(scene) {
  return cursor.show(h("div", { class: "bd-table ad-table" }), scene, () => paint(scene));
}

function paint(scene) {
  const { view, edition } = scene;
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
  table.shortcuts = shortcutsOf(table);
  const contested = view.pending.findLast((item) => item.city)?.city;
  const followed = contested ? table.squareOf(contested) : view.seats[view.turn ?? 0].square;
  table.selected = cursor.attend(table, followed);
  table.preview(table.selected);

  return h(
    "div",
    { class: "bd-felt" },
    h(
      "div",
      { class: ["ad-stage", zoomed && "ad-zoomed"] },
      h("div", { class: "ad-frame" }, board(table), !zoomed && centre(table), zoomButton()),
      underWay(table),
    ),
    seats(table),
    h("div", { class: "bd-column ad-side" }, panel, lastCard(table), key()),
  );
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

// Globalliance's table: the four rings, a close-up of one territory, the seats and the banks.

import { nameAsShown } from "../accessible-names.js";
import { fill, h } from "../dom.js";
import { Cursor } from "../boards/cursor.js";
import { askedSquares } from "../boards/shortcuts.js";
import { voiceOf } from "../boards/voice.js";
import { banks, lastCard, purses, seats, underWay } from "./globalliance/accounts.js";
import { board } from "./globalliance/board.js";
import { closeUp } from "./globalliance/close-up.js";
import { step, TUNNEL } from "./globalliance/rings.js";
import { shortcutsOf } from "./globalliance/shortcuts.js";
import { describe, details, key } from "./globalliance/squares.js";

export { help, options } from "./globalliance/guide.js";
export { aside } from "./globalliance/shortcuts.js";
export { weigh } from "./globalliance/story.js";

const cursor = new Cursor();

export function draw(scene) {
  return cursor.show(h("div", { class: "bd-table gl-table" }), scene, () => paint(scene));
}

function paint(scene) {
  const { view, edition } = scene;
  const say = voiceOf(scene);
  const lens = h("section", { class: "bd-panel gl-close-up", "data-testid": "close-up" });
  const panel = h("section", { class: "bd-panel bd-details", "data-testid": "details" });
  const table = {
    ...scene,
    say,
    cursor,
    step,
    character: (number) => view.characters.find((each) => each.number === number),
    standingOn: (square) => view.characters.filter((each) => each.square === square),
    hotel: (square) => view.hotels.find((each) => each.square === square),
    territoryName: (index) => say.text(edition.territories[index].name),
    describe: (square) => describe(table, square),
    explain: (square) => fill(panel, details(table, square)),
    preview(square) {
      fill(lens, closeUp(table, square));
      if (lens.isConnected) nameAsShown(lens);
      table.explain(square);
    },
  };
  table.selected = cursor.attend(table, shortcutsOf(table), followed);
  table.preview(table.selected);

  return h(
    "div",
    {
      class: [
        "bd-felt",
        askedSquares(table).size > 1 && "gl-choosing",
        cursor.magnified && table.selected !== TUNNEL && "gl-magnified",
      ],
    },
    h("div", { class: "bd-column bd-stage" }, purses(table), board(table), underWay(table)),
    h("div", { class: "bd-column gl-side" }, lens, panel),
    seats(table),
    h("div", { class: "gl-folds" }, lastCard(table), banks(table), key()),
  );
}

/** Where the eye should be: on the pawn in play, or else on what the prompt marks, or at home. */
function followed({ view, you, character, shortcuts }) {
  const seat = view.seats[view.turn?.seat ?? you ?? 0];
  const pawn = character(view.turn?.pawn ?? seat.must_move ?? seat.pioneer);
  return pawn?.square ?? shortcuts[0]?.square ?? 6 * (seat.home ?? 0);
}

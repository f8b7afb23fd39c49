// One territory laid flat, large enough for names and prices.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { badge, colourOf } from "../../boards/pieces.js";
import { priceTag, signOf } from "../../boards/shortcuts.js";
import { t } from "./catalog.js";
import { figure } from "./figures.js";
import { LEVELS, RING, ROW, territoryOf, TUNNEL } from "./rings.js";
import { KINDS, viaLetter } from "./squares.js";

export function closeUp(table, square) {
  const { edition, say, cursor } = table;
  const count = edition.territories.length;
  if (square !== TUNNEL && square === table.selected) cursor.notes.territory = territoryOf(square);
  const territory = square === TUNNEL ? (cursor.notes.territory ?? 0) : territoryOf(square);
  const turn = (by, arrow) => {
    const next = (territory + by + count) % count;
    return h(
      "button",
      {
        type: "button",
        class: "bd-button",
        "aria-label": say.pair(t("Show"), table.territoryName(next)),
        "data-key": `turn-${by}`,
        "data-repeats": true,
        onclick: () => cursor.pin(next * ROW),
      },
      arrow,
    );
  };
  const row = (level) => {
    const first = level * RING + territory * ROW;
    return edition.squares.slice(first, first + ROW).map((printed) => cell(table, printed));
  };
  return [
    h(
      "div",
      { class: "gl-turning" },
      h(
        "button",
        {
          type: "button",
          class: "bd-button gl-back",
          "data-key": "world",
          "data-repeats": true,
          onclick: () => cursor.stopMagnifying(),
        },
        t("World"),
      ),
      turn(-1, "‹"),
      h("h3", {}, table.territoryName(territory)),
      turn(1, "›"),
    ),
    h(
      "div",
      {
        class: `gl-grid gl-alliance-${territory >> 1}`,
        role: "group",
        "aria-label": table.territoryName(territory),
      },
      LEVELS.map(row),
    ),
  ];
}

function cell(table, printed) {
  const { edition, say, cursor } = table;
  const { number, kind } = printed;
  const hotel = table.hotel(number);
  const due = priceTag(cursor.shortcutsAt(number), say);
  const printedSum = printed.price ?? printed.cost ?? printed.tax;
  const letter = viaLetter(edition, printed);
  const classes = ["gl-cell", `gl-${kind}`, hotel && "gl-held"];
  return h(
    "div",
    {
      ...cursor.square(number, "close-up", classes, table.explain),
      style: hotel && colourOf(hotel.holders[0]),
    },
    number % ROW === 0 && h("span", { class: "gl-level" }, printed.level),
    letter && h("span", { class: "gl-letter" }, letter),
    h("span", { class: "gl-sign" }, hotel ? hotel.holders.map(badge) : inlineIcon(kind)),
    h("span", { class: "gl-name" }, kind === "hotel" ? say.text(printed.name) : KINDS[kind]),
    due === null
      ? h("span", { class: "gl-sum" }, printedSum !== undefined && say.price(printedSum))
      : h("span", { class: ["gl-sum", "gl-due", signOf(due.change)] }, due.text),
    h("span", { class: "gl-people" }, table.standingOn(number).map(figure)),
  );
}

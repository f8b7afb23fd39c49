// A square in words: its details panel, its label for a screen reader, and the legend.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { facts, legend, named } from "../../boards/panels.js";
import { shortcutButtons } from "../../boards/shortcuts.js";
import { t } from "./catalog.js";
import { figure, ROLES } from "./figures.js";
import { territoryOf, TUNNEL } from "./rings.js";
import { liftable } from "./shortcuts.js";

export const KINDS = {
  hotel: t("Hotel"),
  airport: t("Airport"),
  free_agent: t("Free agent"),
  insurance: t("Insurance"),
  alliance: t("Alliance"),
  exchange: t("Exchange"),
  casino: t("Casino"),
  lottery: t("Lottery"),
  leisure: t("Leisure"),
  restaurant: t("Restaurant"),
  clothes: t("Clothes"),
  visit: t("Visit"),
};

const SUMS = {
  price: t("Price"),
  salary: t("Salary per share"),
  stay: t("Stay"),
  tax: t("Tax"),
  cost: t("Expense"),
  fare_onward: t("Fare to the next territory"),
  fare_up: t("Fare to the next level"),
};

const ABOUT = {
  airport: t("Stop here, and next turn you may fly instead of rolling."),
  insurance: t("You may buy a card that cancels one insurable loss."),
  lottery: t("You may buy a ticket for the draw at the end."),
  alliance: t("Draw an Alliance card."),
  exchange: t("You may bet on the exchange die."),
  casino: t("You may bet on the casino die."),
  free_agent: t("A character may become a pawn here."),
  tunnel: t("In from any exit hotel, and out to an entry hotel of another territory."),
};

/** The two hotels of a via share a letter. */
export function viaLetter(edition, { number, via = null }) {
  if (via === null) return null;
  const firsts = edition.squares.filter((square) => square.via > square.number);
  const pair = firsts.findIndex((square) => square.number === Math.min(number, via));
  return (pair + 10).toString(36).toUpperCase();
}

function title({ edition, say }, number) {
  if (number === TUNNEL) return "Tunnel";
  const { kind, name } = edition.squares[number];
  return `${KINDS[kind]} · ${say.text(name)}`;
}

const address = ({ edition, territoryName }, number) =>
  t("{territory}, level {level}", {
    territory: territoryName(territoryOf(number)),
    level: edition.squares[number].level,
  });

function sharesIn({ hotel }, number) {
  const holders = hotel(number)?.holders ?? [];
  if (holders.length === 2 && holders[0] === holders[1]) {
    return [[t("Double share"), holders[0]]];
  }
  return holders.map((seat) => [t("Single share"), seat]);
}

export function describe(table, number) {
  const { say, edition } = table;
  return [
    title(table, number),
    ...(number === TUNNEL ? [] : [address(table, number)]),
    ...sharesIn(table, number).map(([share, seat]) => say.pair(share, say.seat(seat))),
    ...table
      .standingOn(number)
      .map((each) =>
        say.pair(
          ROLES[each.role],
          `${edition.characters[each.number].name} (${say.seat(each.seat)})`,
        ),
      ),
  ];
}

export function details(table, number) {
  const { edition, say, cursor } = table;
  const printed = edition.squares[number] ?? { kind: "tunnel" };
  const twin = printed.via ?? null;
  const sums = Object.entries(SUMS).filter(([field]) => Number.isInteger(printed[field]));
  return [
    h(
      "div",
      { class: "gl-heading" },
      h("h3", {}, inlineIcon(printed.kind), title(table, number)),
      number !== TUNNEL && h("p", { class: "bd-note" }, address(table, number)),
    ),
    shortcutButtons(cursor.shortcutsAt(number), table),
    printed.kind in ABOUT && h("p", {}, ABOUT[printed.kind]),
    facts(
      ...sums.map(([field, name]) => [name, say.money(printed[field])]),
      twin !== null && [
        `Via ${viaLetter(edition, printed)}`,
        `${say.text(edition.squares[twin].name)} (${address(table, twin)})`,
      ],
      ...sharesIn(table, number).map(([share, seat]) => [share, named(seat, say)]),
      table.hotel(number)?.staffed === false && [t("Associate"), t("None")],
    ),
    table.standingOn(number).map((character) => person(table, character)),
  ];
}

function person(table, character) {
  const { edition, say, cursor } = table;
  const { name, origin } = edition.characters[character.number];
  const from = say.text(edition.territories.find(({ id }) => id === origin).name);
  const notes = [
    ROLES[character.role],
    say.seat(character.seat),
    character.immune && t("immunity"),
    character.lap > 0 && t("world tour {lap}/48", { lap: character.lap }),
  ];
  const lifted = cursor.notes.lifted === character.number;
  const lift = () => {
    cursor.notes.lifted = lifted ? undefined : character.number;
    table.select?.([{ type: "relocate", character: character.number }]);
    cursor.stopMagnifying();
  };
  return h(
    "div",
    { class: "gl-person" },
    figure(character),
    h(
      "p",
      {},
      h("b", {}, name),
      ` (${from})`,
      h("br"),
      h("span", { class: "bd-note" }, notes.filter(Boolean).join(" · ")),
    ),
    liftable(table).includes(character.number) &&
      h(
        "button",
        {
          type: "button",
          class: "bd-button",
          "data-key": "lift",
          "data-testid": "lift",
          onclick: lift,
        },
        lifted ? t("Cancel") : t("Move…"),
      ),
  );
}

export function key() {
  const role = (name) => [figure({ seat: 0, role: name }), ROLES[name]];
  const share = (staffed) => h("i", { class: ["gl-sample", staffed && "gl-staffed"] }, 1);
  return legend([
    ...Object.entries(KINDS).map(([kind, name]) => [inlineIcon(kind), name]),
    ...["pioneer", "free_agent", "associate", "waiting"].map(role),
    [share(true), t("Share, with an associate")],
    [share(false), t("Share, with none")],
    [h("span", { class: "gl-letter" }, "A"), t("Via: twin hotels")],
    [h("b", {}, "?"), t("Luck may change this sum")],
    [h("b", {}, "…"), t("The best of several choices")],
    [h("b", {}, "1–4"), t("Levels, from the rim inward")],
  ]);
}

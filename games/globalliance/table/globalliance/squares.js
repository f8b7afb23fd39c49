// A square in words: its details panel, its label for a screen reader, and the legend.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { facts, legend, named } from "../../boards/panels.js";
import { shortcutButtons } from "../../boards/shortcuts.js";
import { figure, ROLES } from "./figures.js";
import { territoryOf, TUNNEL } from "./rings.js";
import { liftable } from "./shortcuts.js";

export const KINDS = {
  hotel: ["Hotel", "Hôtel"],
  airport: ["Airport", "Aéroport"],
  free_agent: ["Free agent", "Agent libre"],
  insurance: ["Insurance", "Assurance"],
  alliance: ["Alliance", "Alliance"],
  exchange: ["Exchange", "Bourse"],
  casino: ["Casino", "Casino"],
  lottery: ["Lottery", "Loto"],
  leisure: ["Leisure", "Loisirs"],
  restaurant: ["Restaurant", "Restaurant"],
  clothes: ["Clothes", "Vêtements"],
  visit: ["Visit", "Visite"],
};

const SUMS = {
  price: ["Price", "Prix"],
  salary: ["Salary per share", "Salaire par part"],
  stay: ["Stay", "Séjour"],
  tax: ["Tax", "Taxe"],
  cost: ["Expense", "Dépense"],
  fare_onward: ["Fare to the next territory", "Vol vers le territoire suivant"],
  fare_up: ["Fare to the next level", "Vol vers le niveau suivant"],
};

const ABOUT = {
  alliance: ["Draw an Alliance card.", "Pigez une carte Alliance."],
  exchange: ["You may bet on the exchange die.", "Vous pouvez miser sur le dé de la bourse."],
  casino: ["You may bet on the casino die.", "Vous pouvez miser sur le dé du casino."],
  free_agent: ["A character may become a pawn here.", "Un personnage peut y devenir un pion."],
  tunnel: [
    "In from any exit hotel, and out to an entry hotel of another territory.",
    "On y entre par un hôtel sortant, on en sort par un hôtel entrant d'un autre territoire.",
  ],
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
  return `${say(...KINDS[kind])} · ${say.text(name)}`;
}

const address = ({ edition, say, territoryName }, number) =>
  `${territoryName(territoryOf(number))}, ${say("level", "niveau")} ${edition.squares[number].level}`;

function sharesIn({ hotel, say }, number) {
  const holders = hotel(number)?.holders ?? [];
  if (holders.length === 2 && holders[0] === holders[1]) {
    return [[say("Double share", "Part double"), holders[0]]];
  }
  return holders.map((seat) => [say("Single share", "Part simple"), seat]);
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
          say(...ROLES[each.role]),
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
    printed.kind in ABOUT && h("p", {}, say(...ABOUT[printed.kind])),
    facts(
      ...sums.map(([field, name]) => [say(...name), say.money(printed[field])]),
      twin !== null && [
        `Via ${viaLetter(edition, printed)}`,
        `${say.text(edition.squares[twin].name)} (${address(table, twin)})`,
      ],
      ...sharesIn(table, number).map(([share, seat]) => [share, named(seat, say)]),
      table.hotel(number)?.staffed === false && [say("Associate", "Associé"), say("None", "Aucun")],
    ),
    table.standingOn(number).map((character) => person(table, character)),
  ];
}

function person(table, character) {
  const { edition, say, cursor } = table;
  const { name, origin } = edition.characters[character.number];
  const from = say.text(edition.territories.find(({ id }) => id === origin).name);
  const notes = [
    say(...ROLES[character.role]),
    say.seat(character.seat),
    character.immune && say("immunity", "immunité"),
    character.lap > 0 && `${say("world tour", "tour du monde")} ${character.lap}/48`,
  ];
  const lifted = cursor.notes.lifted === character.number;
  const lift = () => {
    cursor.notes.lifted = lifted ? undefined : character.number;
    cursor.repaint();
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
        lifted ? say("Cancel", "Annuler") : say("Move…", "Déplacer…"),
      ),
  );
}

export function key({ say }) {
  const role = (name) => [figure({ seat: 0, role: name }), say(...ROLES[name])];
  const share = (staffed) => h("i", { class: ["gl-sample", staffed && "gl-staffed"] }, 0);
  return legend(say, [
    ...Object.entries(KINDS).map(([kind, name]) => [inlineIcon(kind), say(...name)]),
    ...["pioneer", "free_agent", "associate", "waiting"].map(role),
    [share(true), say("Share, with an associate", "Part avec associé")],
    [share(false), say("Share, with none", "Part sans associé")],
    [h("span", { class: "gl-letter" }, "A"), say("Via: twin hotels", "Via : hôtels jumeaux")],
    [h("b", {}, "1–4"), say("Levels, from the rim inward", "Niveaux, du bord vers le centre")],
  ]);
}

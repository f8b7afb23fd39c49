// What the seats and the banks hold, and any card, offer or debt on the table.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { facts, fold, holding, named, seatCard, seatList } from "../../boards/panels.js";
import { figure } from "./figures.js";

const ALLIANCES = [
  "canada_united_states",
  "central_south_america",
  "africa_oceania",
  "asia_europe",
];

const PER = {
  card: ["", ""],
  share: [" per share", " par part"],
  associate: [" per associate", " par associé"],
  free_agent: [" per free agent", " par agent libre"],
};

const EFFECTS = {
  gain: ["Gain", "Gain"],
  loss: ["Loss", "Perte"],
  insurable_loss: ["Insurable loss", "Perte assurable"],
};

export function seats(table) {
  const { view, say, territoryName } = table;
  const playing = view.over ? null : (view.turn?.seat ?? view.decision?.seat);
  const held = (icon, count, ...name) =>
    count > 0 && holding(icon, say.pair(say(...name), count), count);
  const card = (each, seat) => {
    const places = each.territories.length
      ? each.territories
      : [each.home ?? each.pick ?? []].flat();
    const home =
      places.map(territoryName).join(", ") ||
      (each.picked && say("Home picked", "Territoire choisi"));
    return seatCard(
      table,
      seat,
      { playing: seat === playing, cash: each.cash },
      h(
        "div",
        { class: "bd-chips" },
        h("span", {}, `${say("Shares", "Parts")} ${say.price(each.share_value)}`),
        each.loans > 0 &&
          h("span", { class: "gl-owed" }, `${say("Loans", "Emprunts")} ${say.price(each.loans)}`),
        held("insurance", each.insurance, "Insurance cards", "Cartes d'assurance"),
        held("pardon", each.immunity_cards, "Immunity cards", "Cartes d'immunité"),
        held("lottery", each.tickets, "Lottery tickets", "Billets de loto"),
      ),
      h(
        "p",
        { class: "bd-note" },
        home && `${home} · `,
        `${say.number(each.age_months / 12)}\u00a0${say("yrs", "ans")}`,
      ),
    );
  };
  return seatList(say, view.seats.map(card));
}

export function banks({ view, say, territoryName }) {
  const alliance = (bank, index) => [
    `${territoryName(2 * index)}–${territoryName(2 * index + 1)}`,
    say.money(view.banks[bank] ?? 0),
  ];
  return fold(
    "banks",
    say(
      `Banks and piles · ${view.pile_size} characters left`,
      `Banques et piles · ${view.pile_size} personnages`,
    ),
    facts(
      ["Globalliance", say.money(view.banks.globalliance ?? 0)],
      ...ALLIANCES.map(alliance),
      [say("Alliance cards in the deck", "Cartes Alliance à piger"), view.deck_size],
      [say("Insurance cards in stock", "Cartes d'assurance en stock"), view.insurance_stock],
      view.lottery_winner !== null && [
        say("Lottery winner", "Gagnant du loto"),
        named(view.lottery_winner, say),
      ],
    ),
  );
}

export function underWay(table) {
  const told = tell(table);
  return told && h("section", { class: "bd-panel gl-under-way", "data-testid": "under-way" }, told);
}

export function lastCard(table) {
  const card = table.view.decision?.card ?? table.view.discards.at(-1);
  return card !== undefined && allianceCard(table, table.edition.cards[card]);
}

function tell({ view, edition, say, act, cursor, character }) {
  const { kind, seat, amount, seller, buyer, character: number } = view.decision ?? {};
  const { lifted } = cursor.notes;
  if (lifted !== undefined && act) {
    const { name } = edition.characters[lifted];
    return say(`Pick a marked square for ${name}.`, `Choisissez une case marquée pour ${name}.`);
  }
  if (kind === "debt" || kind === "incident") {
    return [named(seat, say), say(" owes ", " doit "), h("b", {}, say.money(amount))];
  }
  if (kind === "offer") {
    const offer = say("Insurance card on offer: ", "Offre pour une assurance : ");
    return [
      offer,
      named(seller, say),
      " → ",
      named(buyer, say),
      ", ",
      h("b", {}, say.money(amount)),
    ];
  }
  if (kind === "place" && character(number)) {
    return [
      figure(character(number)),
      " ",
      say.seat(seat),
      say(" places ", " place "),
      h("b", {}, edition.characters[number].name),
    ];
  }
  return view.ending && !view.over && say("This is the last turn.", "C'est le dernier tour.");
}

const allianceCard = ({ say }, { text, effect, amount, per = "card" }) =>
  h(
    "section",
    { class: "bd-panel gl-card", "data-testid": "card" },
    h(
      "span",
      { class: "bd-note" },
      inlineIcon("alliance"),
      say(" Last card: ", " Dernière carte : "),
    ),
    h("i", {}, say.text(text)),
    " ",
    h(
      "b",
      {},
      effect in EFFECTS
        ? say.pair(say(...EFFECTS[effect]), say.money(amount) + say(...PER[per]))
        : say("Diplomatic immunity", "Immunité diplomatique"),
    ),
  );

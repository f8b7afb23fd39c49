// What the seats and the banks hold, and any card, offer or debt on the table.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";

import { facts, fold, named } from "../../boards/panels.js";
import { cashRow, holding, seatCard, seatList } from "../../boards/seats.js";
import { t } from "./catalog.js";
import { figure } from "./figures.js";

const ALLIANCES = [
  "canada_united_states",
  "central_south_america",
  "africa_oceania",
  "asia_europe",
];

const PER = {
  card: (amount) => amount,
  share: (amount) => t("{amount} per share", { amount }),
  associate: (amount) => t("{amount} per associate", { amount }),
  free_agent: (amount) => t("{amount} per free agent", { amount }),
};

const EFFECTS = {
  gain: t("Gain"),
  loss: t("Loss"),
  insurable_loss: t("Insurable loss"),
};

function stateOf(view, seat) {
  const playing = !view.over && seat === (view.turn?.seat ?? view.decision?.seat);
  return { seat, playing, cash: view.seats[seat].cash };
}

export function purses(table) {
  const { view, say } = table;
  const owed = (loans) =>
    h("small", { class: "gl-owed" }, t("owes {loans}", { loans: say.price(loans) }));
  const purse = ({ loans }, seat) => ({ ...stateOf(view, seat), more: loans > 0 && owed(loans) });
  return cashRow(table, view.seats.map(purse));
}

export function seats(table) {
  const { view, say, territoryName } = table;

  const held = (icon, count, name) => count > 0 && holding(icon, say.pair(name, count), count);
  const card = (each, seat) => {
    const places = each.territories.length
      ? each.territories
      : [each.home ?? each.pick ?? []].flat();
    const home = places.map(territoryName).join(", ") || (each.picked && t("Home picked"));
    return seatCard(
      table,
      stateOf(view, seat),
      h(
        "div",
        { class: "bd-chips" },
        h("span", {}, t("Shares {share_value}", { share_value: say.price(each.share_value) })),
        each.loans > 0 &&
          h("span", { class: "gl-owed" }, t("Loans {loans}", { loans: say.price(each.loans) })),
        held("insurance", each.insurance, t("Insurance cards")),
        held("pardon", each.immunity_cards, t("Immunity cards")),
        held("lottery", each.tickets, t("Lottery tickets")),
      ),
      h(
        "p",
        { class: "bd-note" },
        home && `${home} · `,
        t("{age}\u00a0yrs", { age: say.number(each.age_months / 12) }),
      ),
    );
  };
  return seatList(view.seats.map(card));
}

export function banks({ view, say, territoryName }) {
  const alliance = (bank, index) => [
    `${territoryName(2 * index)}–${territoryName(2 * index + 1)}`,
    say.money(view.banks[bank] ?? 0),
  ];
  return fold(
    "banks",
    t("Banks and piles · {pile_size} characters left", { pile_size: view.pile_size }),
    facts(
      ["Globalliance", say.money(view.banks.globalliance ?? 0)],
      ...ALLIANCES.map(alliance),
      [t("Alliance cards in the deck"), view.deck_size],
      [t("Insurance cards in stock"), view.insurance_stock],
      view.lottery_winner !== null && [t("Lottery winner"), named(view.lottery_winner, say)],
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
    return t("Pick a marked square for {name}.", { name });
  }
  if (kind === "debt" || kind === "incident") {
    return t("{name} owes {amount}", {
      name: named(seat, say),
      amount: h("b", {}, say.money(amount)),
    });
  }
  if (kind === "immunity" && amount) {
    return t("{name} may use an immunity card, or pay {amount}", {
      name: named(seat, say),
      amount: h("b", {}, say.money(amount)),
    });
  }
  if (kind === "offer") {
    return t("Insurance card on offer: {seller} → {buyer}, {amount}", {
      seller: named(seller, say),
      buyer: named(buyer, say),
      amount: h("b", {}, say.money(amount)),
    });
  }
  if (kind === "place" && character(number)) {
    return [
      figure(character(number)),
      " ",
      t("{name} places {character}", {
        name: say.seat(seat),
        character: h("b", {}, edition.characters[number].name),
      }),
    ];
  }
  return view.ending && !view.over && t("This is the last turn.");
}

const allianceCard = ({ say }, { text, effect, amount, per = "card" }) =>
  h(
    "section",
    { class: "bd-panel gl-card", "data-testid": "card" },
    h("span", { class: "bd-note" }, inlineIcon("alliance"), " ", say.pair(t("Last card"), "")),
    h("i", {}, say.text(text)),
    " ",
    h(
      "b",
      {},
      effect in EFFECTS
        ? say.pair(EFFECTS[effect], PER[per](say.money(amount)))
        : t("Diplomatic immunity"),
    ),
  );

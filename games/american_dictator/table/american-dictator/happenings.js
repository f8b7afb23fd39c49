// What is going on: the round, the dice, the card drawn, and any auction, duel, offer or debt.

import { h } from "../../dom.js";
import { inline, inlineIcon } from "../../boards/icons.js";
import { newEvents } from "../../boards/motion.js";
import { named } from "../../boards/panels.js";
import { badge, die } from "../../boards/pieces.js";
import { t } from "./catalog.js";
import { brief, dieName } from "./squares.js";

const ROLLS = {
  start: (name) => t("{name} rolled to start", { name }),
  move: (name) => t("{name} rolled to move", { name }),
  escape: (name) => t("{name} rolled for a 7", { name }),
  attack: (name) => t("{name} rolled in attack", { name }),
  defence: (name) => t("{name} rolled in defence", { name }),
  gamble: (name) => t("{name} rolled at the Casino", { name }),
  house: (name) => t("{name} rolled for the Casino", { name }),
};

const dice = (faces, sides) =>
  h(
    "div",
    {
      class: "ad-dice",
      role: "img",
      "aria-label": `${faces.map((f) => f ?? "?").join(", ")} (${dieName(sides)})`,
    },
    faces.map((face) => inline(die(face, sides))),
  );

/** The middle of the board: the square that was tapped, or else the dice and what they led to. */
export function centre(table) {
  const { view, say, cursor, zoomed } = table;
  const { round, max_rounds, last_roll: roll, pending } = view;
  const happening = zoomed && cursor.magnified ? null : underWay(table);
  const contest = pending.some(({ type }) => type === "duel" || type === "wager");
  const thrown = newEvents(table).some(({ kind }) => kind === "rolled");
  return h(
    "div",
    {
      class: [
        "ad-centre",
        cursor.magnified && "ad-tapped",
        happening && "ad-busy",
        contest && "ad-contest",
      ],
    },
    h(
      "p",
      { class: "ad-round", "data-testid": "round" },
      round ? t("Round {round} / {max_rounds}", { round, max_rounds }) : "American Dictator",
    ),
    roll &&
      h(
        "div",
        { class: "ad-roll", "data-new": thrown },
        dice(roll.faces, roll.sides),
        h("p", {}, ROLLS[roll.purpose](named(roll.seat, say))),
      ),
    happening,
    cursor.magnified && brief(table),
  );
}

function underWay(table) {
  const { view, say } = table;
  const { pending } = view;
  const told = drawnCard(table) ?? pending.map((item) => tell(table, item)).findLast(Boolean);
  const judge = pending.at(-1)?.type === "review" ? pending.at(-1).seat : null;
  if (!told && judge === null) return null;
  return h(
    "section",
    { class: "bd-panel ad-under-way", "data-testid": "under-way" },
    told && [h("h3", {}, told[0]), told.slice(1).map((line) => h("div", {}, line))],
    pending.some(({ type }) => type === "passing") &&
      h("p", {}, inlineIcon("questionable_decisions"), t("Then a card")),
    judge !== null &&
      h("p", {}, inlineIcon("justice"), " ", t("{name} may overrule", { name: say.seat(judge) })),
  );
}

/** The card that has just been turned up, or that waits for its target or for the Justice. */
function drawnCard(table) {
  const { last_card: play, pending } = table.view;
  const turned = newEvents(table).findLast(({ kind }) =>
    ["card_drawn", "turn_started", "rolled"].includes(kind),
  );
  const waits = pending.at(-1)?.card && pending.at(-1).type !== "debt";
  if (!play || !(waits || (turned?.kind === "card_drawn" && !table.prompt))) return null;
  const card = table.edition.cards.find(({ id }) => id === play.card);
  return [t("Card"), named(play.seat, table.say), h("b", {}, effect(table, card))];
}

/** A title and lines, or nothing for a step that has nothing to show. */
function tell({ view, say, nameOf }, item) {
  const who = (seat) => named(seat, say);
  const sum = (amount) => h("b", {}, say.money(amount));
  const city = item.city && nameOf(item.city);
  const side = (seat, face, sides) => h("div", {}, dice([face], sides), who(seat));
  const versus = (...sides) => h("div", { class: "ad-versus" }, sides);
  const name = who(item.seat ?? 0);
  const rivals = item.bidders?.filter((seat) => seat !== item.leader);
  switch (item.type) {
    case "purchase":
      return [say.pair(t("For sale"), city), t("{name} buys or auctions", { name })];
    case "visit":
      return [
        city,
        t("{name} attacks, or pays {rent}", { name, rent: sum(view.cities[item.city].rent) }),
      ];
    case "duel":
      return [
        say.pair(t("Attack"), city),
        versus(
          side(item.seat, item.attack, 6),
          side(item.defender, item.defence, view.cities[item.city].defence),
        ),
      ];
    case "wager":
      return [
        say.pair(t("Stake"), say.money(item.stake)),
        versus(side(item.seat, item.gamble, 6), side(item.croupier, item.house, 6)),
      ];
    case "bidding":
      return [
        say.pair(t("Auction"), city),
        item.leader === null
          ? t("No bid yet, from {minimum}", { minimum: sum(item.minimum) })
          : t("{name} leads at {bid}", { name: who(item.leader), bid: sum(item.bid) }),
        rivals.length > 0 && say.pair(t("To speak"), rivals.map(badge)),
      ];
    case "proposal":
      return [
        say.pair(t("Offer"), city),
        [who(item.seller), " → ", who(item.seat)],
        sum(item.price),
      ];
    case "counter_offer":
      return [say.pair(t("Counter-offer"), city), [name, " → ", who(item.buyer)], sum(item.price)];
    case "debt": {
      const payee = item.payee === "treasury" ? t("the Treasury") : who(item.payee);
      return [
        t("Debt"),
        t("{name} owes {amount} to {payee}", { name, amount: sum(item.amount), payee }),
      ];
    }
    case "betting":
      return ["Casino", t("{name} names a stake", { name })];
    case "double_six":
      return ["Double 6", t("{name} picks where to go", { name })];

    case "double_one":
      return (
        item === view.pending.at(-1) && ["Double 1", t("{name} picks who goes On ICE", { name })]
      );
    default:
      return null;
  }
}

export function lastCard(table) {
  const { view, edition, say, nameOf } = table;
  const play = view.last_card;
  if (!play) return null;
  const card = edition.cards.find(({ id }) => id === play.card);
  const target = play.city
    ? nameOf(play.city)
    : play.opponent !== null && named(play.opponent, say);
  return h(
    "section",
    { class: "bd-panel ad-card", "data-testid": "card" },
    h("p", { class: "bd-note" }, say.pair(t("Last card"), named(play.seat, say))),
    h("p", { class: "ad-story" }, say.text(card.text)),
    h("p", {}, h("b", {}, effect(table, card)), target && [" → ", target]),
    h("p", { class: "bd-note" }, t("{deck_size} left in the deck", { deck_size: view.deck_size })),
  );
}

function effect({ say, nameOf }, card) {
  const sum = card.amount && say.money(card.amount);
  const [place, steps] = [card.to && nameOf(card.to), Math.abs(card.steps)];
  const words = {
    gain: t("Gain {sum}", { sum }),
    pay: t("Pay {sum}", { sum }),
    collect_from_each: t("Collect {sum} from each opponent", { sum }),
    pay_each: t("Pay each opponent {sum}", { sum }),
    pay_per_improvement: t("Pay {sum} per improvement", { sum }),
    move_to: t("Go to {place}", { place }),
    move_by: card.steps > 0 ? t("Go forward {steps}", { steps }) : t("Go back {steps}", { steps }),
    go_on_ice: t("Go On ICE"),
    send_on_ice: t("Send an opponent On ICE"),
    free_improvement: t("Improve a city for free"),
    lose_improvement: t("Lose an improvement"),
    free_conquest: t("Attack any opponent's city"),
    take_justice: t("Take the Justice"),
    pardoned: t("Pardoned: one exit from On ICE"),
  };
  return words[card.effect];
}

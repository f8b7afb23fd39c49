// What is going on: the round, the dice, the card drawn, and any auction, duel, offer or debt.

import { h } from "../../dom.js";
import { inline, inlineIcon } from "../../boards/icons.js";
import { named } from "../../boards/panels.js";
import { badge, die } from "../../boards/pieces.js";

const PURPOSES = {
  start: ["to start", "pour commencer"],
  move: ["to move", "pour avancer"],
  escape: ["for a 7", "pour un 7"],
  attack: ["in attack", "en attaque"],
  defence: ["in defence", "en défense"],
  gamble: ["at the Casino", "au Casino"],
  house: ["for the Casino", "pour le Casino"],
};

const dice = (faces, sides) =>
  h(
    "div",
    {
      class: "ad-dice",
      role: "img",
      "aria-label": `${faces.map((f) => f ?? "?").join(", ")} (d${sides})`,
    },
    faces.map((face) => inline(die(face, sides))),
  );

export function centre({ view, say }) {
  const { round, max_rounds, last_roll: roll } = view;
  return h(
    "div",
    { class: "ad-centre" },
    h(
      "p",
      { class: "ad-round", "data-testid": "round" },
      round ? `${say("Round", "Manche")} ${round} / ${max_rounds}` : "American Dictator",
    ),
    roll && [
      dice(roll.faces, roll.sides),
      h(
        "p",
        {},
        named(roll.seat, say),
        say(" rolled ", " a lancé "),
        say(...PURPOSES[roll.purpose]),
      ),
    ],
  );
}

export function underWay(table) {
  const { pending } = table.view;
  const told = pending.map((item) => tell(table, item)).findLast(Boolean);
  const judge = pending.at(-1)?.type === "review" ? pending.at(-1).seat : null;
  if (!told && judge === null) return null;
  const { say } = table;
  return h(
    "section",
    { class: "bd-panel ad-under-way", "data-testid": "under-way" },
    told && [h("h3", {}, told[0]), told.slice(1).map((line) => h("div", {}, line))],
    judge !== null &&
      h(
        "p",
        {},
        inlineIcon("justice"),
        " ",
        say.seat(judge),
        say(" may overrule", " peut annuler"),
      ),
  );
}

/** A title and lines, or nothing for a step that has nothing to show. */
function tell({ view, say, nameOf }, item) {
  const who = (seat) => named(seat, say);
  const sum = (amount) => h("b", {}, say.money(amount));
  const city = item.city && nameOf(item.city);
  const side = (seat, face, sides) => h("div", {}, dice([face], sides), who(seat));
  const versus = (...sides) => h("div", { class: "ad-versus" }, sides);
  switch (item.type) {
    case "purchase":
      return [
        say.pair(say("For sale", "À vendre"), city),
        [who(item.seat), say(" buys or auctions", " achète ou met aux enchères")],
      ];
    case "visit":
      return [
        city,
        [
          who(item.seat),
          say(" attacks, or pays ", " attaque, ou paie "),
          sum(view.cities[item.city].rent),
        ],
      ];
    case "duel":
      return [
        say.pair(say("Attack", "Attaque"), city),
        versus(
          side(item.seat, item.attack, 6),
          side(item.defender, item.defence, view.cities[item.city].defence),
        ),
      ];
    case "wager":
      return [
        say.pair(say("Stake", "Mise"), say.money(item.stake)),
        versus(side(item.seat, item.gamble, 6), side(item.croupier, item.house, 6)),
      ];
    case "bidding":
      return [
        say.pair(say("Auction", "Enchères"), city),
        item.leader === null
          ? [say("No bid yet, from ", "Aucune offre, dès "), sum(item.minimum)]
          : [who(item.leader), say(" leads at ", " mène à "), sum(item.bid)],
        item.bidders.length > 0 && [say("To speak: ", "À parler : "), item.bidders.map(badge)],
      ];
    case "proposal":
      return [
        say.pair(say("Offer", "Offre"), city),
        [who(item.seller), " → ", who(item.seat)],
        sum(item.price),
      ];
    case "debt": {
      const payee =
        item.payee === "treasury" ? say("the Treasury", "la Trésorerie") : who(item.payee);
      return [
        say("Debt", "Dette"),
        [who(item.seat), say(" owes ", " doit "), sum(item.amount), say(" to ", " à "), payee],
      ];
    }
    case "betting":
      return ["Casino", [who(item.seat), say(" names a stake", " choisit sa mise")]];
    case "double_six":
      return ["Double 6", [who(item.seat), say(" picks where to go", " choisit où aller")]];
    case "city_pick":
    case "seat_pick":
      return [say("Card", "Carte"), [who(item.seat), say(" picks a target", " choisit une cible")]];
    case "double_one":
      return (
        item === view.pending.at(-1) && [
          "Double 1",
          [who(item.seat), say(" picks who goes On ICE", " choisit qui va Sur GLACE")],
        ]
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
    h("p", { class: "bd-note" }, say("Last card: ", "Dernière carte : "), named(play.seat, say)),
    h("p", { class: "ad-story" }, say.text(card.text)),
    h("p", {}, h("b", {}, effect(table, card)), target && [" → ", target]),
    h(
      "p",
      { class: "bd-note" },
      say(`${view.deck_size} left in the deck`, `Encore ${view.deck_size} dans la pioche`),
    ),
  );
}

function effect({ say, nameOf }, card) {
  const sum = card.amount && say.money(card.amount);
  const [place, steps] = [card.to && nameOf(card.to), Math.abs(card.steps)];
  const words = {
    gain: [`Gain ${sum}`, `Recevez ${sum}`],
    pay: [`Pay ${sum}`, `Payez ${sum}`],
    collect_from_each: [`Collect ${sum} from each opponent`, `Recevez ${sum} de chaque adversaire`],
    pay_each: [`Pay each opponent ${sum}`, `Payez ${sum} à chaque adversaire`],
    pay_per_improvement: [`Pay ${sum} per improvement`, `Payez ${sum} par amélioration`],
    move_to: [`Go to ${place}`, `Allez à la case ${place}`],
    move_by:
      card.steps > 0
        ? [`Go forward ${steps}`, `Avancez de ${steps}`]
        : [`Go back ${steps}`, `Reculez de ${steps}`],
    go_on_ice: ["Go On ICE", "Allez Sur GLACE"],
    send_on_ice: ["Send an opponent On ICE", "Envoyez un adversaire Sur GLACE"],
    free_improvement: ["Improve a city for free", "Améliorez une ville gratuitement"],
    lose_improvement: ["Lose an improvement", "Perdez une amélioration"],
    free_conquest: ["Attack any opponent's city", "Attaquez une ville adverse"],
    take_justice: ["Take the Justice", "Prenez la Justice"],
    pardoned: ["Pardoned: one exit from On ICE", "Gracié : une sortie de GLACE"],
  };
  return say(...words[card.effect]);
}

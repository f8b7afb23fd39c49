// Faraway's table: the river, the viewer's hand, and each seat's row and sanctuaries.

import { nameAsShown } from "../accessible-names.js";
import { h } from "../dom.js";
import { seatName } from "../words.js";
import { cardBack, cardFace } from "./faraway/card.js";
import { icon } from "./faraway/icons.js";
import { amount, amounts, fame, nameOf, t } from "./faraway/words.js";

export { options } from "./faraway/guide.js";
export { weigh } from "./faraway/story.js";

const ROUNDS = 8;
const COUNTED = ["stone", "chimera", "thistle", "clue", "night"];

export function draw(scene) {
  const { view, edition, you } = scene;

  const table = {
    ...scene,

    region: (number) => edition.regions.find((card) => card.number === number),
    sanctuary: (number) => edition.sanctuaries.find((card) => card.number === number),
  };
  const seats = view.seats.map((_, seat) => seat).sort((a, b) => (b === you) - (a === you));
  const inPlay = view.round > 0 || view.seats.some(({ hand_size }) => hand_size);
  return nameAsShown(
    h(
      "div",
      { class: "faraway", "data-testid": "faraway" },
      progress(table),
      inPlay &&
        !scene.result &&
        h("div", { class: "fw-offers" }, view.seats[you] && held(table, you), river(table)),
      seats.map((seat) => journey(table, seat)),
      legend(),
    ),
  );
}

function progress({ view, result }) {
  const title = result
    ? t("Journey’s end")
    : view.round
      ? t("Round {round} of {rounds}", { round: view.round, rounds: ROUNDS })
      : t("Setting out");
  const { region_deck_size: regions, sanctuary_deck_size: sanctuaries } = view;
  const note = result
    ? t("← Fame is counted from right to left")
    : t("Decks: {regions} regions, {sanctuaries} sanctuaries", { regions, sanctuaries });
  return h("div", { class: "fw-progress" }, h("h2", {}, title), h("span", {}, note));
}

const group = (title, kind, cards) =>
  cards.length > 0 &&
  h(
    "div",
    { class: ["fw-group", kind], role: "group", "aria-label": title },
    h("h3", {}, title),
    h("div", { class: "fw-cards" }, cards),
  );

/** A card, as a button if one of the prompt's choices is this action on it. */
function offered({ prompt, act }, card, kind, type) {
  const face = cardFace(card, kind);
  const choice = prompt?.choices.find(
    ({ action }) => action.type === type && action.card === card.number,
  );
  if (!choice || !act) return face;
  return h(
    "button",
    {
      class: "fw-pick",
      "aria-label": choice.label,
      "data-key": `${type}-${card.number}`,
      "data-testid": "card",
      onclick: () => act(choice.action),
    },
    face,
  );
}

const river = (table) =>
  group(
    t("River"),
    "fw-river",
    table.view.river.map((n) => offered(table, table.region(n), "region", "draft_region")),
  );

/** What only this seat sees: its hand, and the sanctuaries that it has drawn. */
function held(table, seat) {
  const { region, sanctuary, prompt, you } = table;
  const { hand = [], candidates = [] } = table.view.seats[seat];
  const mine = seat === you ? table : { ...table, act: null };
  return [
    mine.act && prompt?.kind === "keep_regions"
      ? firstHand(table, hand)
      : group(
          t("Hand"),
          "fw-hand",
          hand.map((n) => offered(mine, region(n), "region", "play_region")),
        ),
    group(
      t("Sanctuaries drawn"),
      "fw-drawn",
      candidates.map((n) => offered(mine, sanctuary(n), "sanctuary", "keep_sanctuary")),
    ),
  ];
}

/** F3: tick cards until they make one of the choices. */
function firstHand({ prompt, act, region }, hand) {
  const boxes = hand.map((number) =>
    h("input", { type: "checkbox", value: number, "data-key": `keep-${number}`, onchange }),
  );
  const ticked = () => {
    const cards = boxes.filter((box) => box.checked).map((box) => Number(box.value));
    return prompt.choices.find(
      ({ action }) =>
        action.cards.length === cards.length && cards.every((card) => action.cards.includes(card)),
    );
  };
  const keep = h(
    "button",
    { class: "fw-keep", disabled: true, onclick: () => act(ticked().action) },
    t("Keep these three"),
  );
  function onchange() {
    keep.disabled = !ticked();
  }
  const cards = hand.map((number, index) =>
    h("label", { class: "fw-pick" }, boxes[index], cardFace(region(number), "region")),
  );
  return group(t("Hand"), "fw-hand", [...cards, keep]);
}

function journey(table, seat) {
  const { view, seats, result, you } = table;
  const { regions, sanctuaries, has_played, face_down } = view.seats[seat];
  const standing = result?.standings.find((line) => line.seat === seat);
  const name = seatName(seats[seat]);
  const scored = (card, kind, lines, step) => {
    const line = lines?.find?.((found) => found.card === card.number);
    const place = { class: line?.missing && "fw-unmet", style: { "--step": step } };
    return h("li", place, cardFace(card, kind), line && fameEarned(line));
  };
  const row = regions.map((n, index) =>
    scored(table.region(n), "region", standing?.sheet?.regions, regions.length - 1 - index),
  );
  if (has_played && !result) row.push(faceDown(table, face_down));
  while (row.length < ROUNDS) {
    row.push(h("li", { class: "fw-slot", "aria-hidden": true }, row.length + 1));
  }
  const kept = sanctuaries.map((n, index) =>
    scored(table.sanctuary(n), "sanctuary", standing?.sheet?.sanctuaries, regions.length + index),
  );
  return h(
    "section",
    { class: ["fw-seat", seat === you && "fw-yours"], style: { "--seat": `var(--seat-${seat})` } },
    h(
      "div",
      { class: "fw-seat-head" },
      h("h3", {}, h("bdi", {}, name)),
      !result && doing(table, seat),
      tally([...regions.map(table.region), ...sanctuaries.map(table.sanctuary)]),
      standing && h("strong", { class: "fw-total" }, fame(standing.score)),
    ),
    h("ol", { class: "fw-row", "aria-label": t("Regions") }, row),
    kept.length > 0 && h("ul", { class: "fw-kept", "aria-label": t("Sanctuaries") }, kept),
    seat !== you && !result && h("div", { class: "fw-offers" }, held(table, seat)),
  );
}

const faceDown = ({ region }, number) =>
  number
    ? h(
        "li",
        { class: "fw-down" },
        cardFace(region(number), "region"),
        h("span", {}, t("face down")),
      )
    : h("li", {}, cardBack(t("A region, face down")));

function doing({ view }, seat) {
  const place = view.order.indexOf(seat) + 1;
  if (!place) return null;
  const drawn = view.seats[seat].candidate_count;
  const notes = [
    view.turn === seat ? t("picking now") : t("pick {place}", { place }),
    drawn > 0 && t("{drawn} drawn", { drawn }),
  ];
  const text = notes.filter(Boolean).join(" · ");
  return h("span", { class: ["fw-doing", view.turn === seat && "fw-now"] }, text);
}

function tally(cards) {
  const on = (card, thing) =>
    Number({ clue: card.clues, night: card.night, ...card.symbols }[thing] ?? 0);
  const count = (thing) => {
    const total = cards.reduce((sum, card) => sum + on(card, thing), 0);
    const label = amount(total, thing);
    return h("span", { role: "img", "aria-label": label, title: label }, icon(thing), total);
  };
  return h("span", { class: "fw-tally" }, COUNTED.map(count));
}

function fameEarned({ fame, missing }) {
  if (!missing) return h("span", { class: ["fw-fame", !fame && "fw-none"] }, `+${fame}`);
  const label = t("Lacks {missing}", { missing: amounts(missing) });
  return h(
    "span",
    { class: "fw-fame fw-none", role: "img", "aria-label": label, title: label },
    "✕",
    Object.keys(missing).map(icon),
  );
}

const legend = () =>
  h(
    "div",
    { class: "fw-legend" },
    [...COUNTED, "red", "green", "blue", "yellow"].map((thing) =>
      h("span", {}, icon(thing), nameOf(thing)),
    ),
    h(
      "p",
      {},
      t(
        "A card shows symbols at the top, and needs those at the bottom to earn its fame. It counts only itself, the cards on its right and your sanctuaries.",
      ),
    ),
  );

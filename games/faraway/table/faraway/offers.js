// The cards that can be picked: the river, a hand, and the sanctuaries drawn.

import { h } from "../../dom.js";
import { cardFace } from "./card.js";
import { t } from "./words.js";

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

export const river = (table) =>
  group(
    t("River"),
    "fw-river",
    table.view.river.map((n) => offered(table, table.region(n), "region", "draft_region")),
  );

/** What only this seat sees: its hand, and the sanctuaries that it has drawn. */
export function held(table, seat) {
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
    { class: "fw-keep", "data-key": "keep", disabled: true, onclick: () => act(ticked().action) },
    t("Keep these three"),
  );
  function onchange() {
    keep.disabled = !ticked();
  }
  const cards = hand.map((number, index) =>
    h("label", { class: "fw-pick" }, boxes[index], cardFace(region(number), "region")),
  );
  const note = t(
    "Advanced setup: tick three of these five as your first hand. The other two go back into the deck.",
  );
  return group(t("Hand"), "fw-hand", [h("p", { class: "fw-note" }, note), ...cards, keep]);
}

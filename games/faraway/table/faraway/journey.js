// One seat's row and sanctuaries, with what they show and, at the end, what they earn.

import { h } from "../../dom.js";
import { newEvents } from "../../boards/motion.js";
import { seatName } from "../../words.js";
import { cardBack, cardFace } from "./card.js";
import { icon } from "./icons.js";
import { held } from "./offers.js";
import { amount, amounts, fame, t } from "./words.js";

export const ROUNDS = 8;
export const COUNTED = ["stone", "chimera", "thistle", "clue", "night"];

export function journey(table, seat) {
  const { view, seats, result, you } = table;
  const { regions, sanctuaries, has_played, face_down } = view.seats[seat];
  const standing = result?.standings.find((line) => line.seat === seat);
  const resigned = seats[seat].control === "resigned";
  const scored = (card, kind, lines, step) => {
    const line = lines?.find?.((found) => found.card === card.number);
    const place = {
      class: line?.missing && "fw-unmet",
      style: { "--step": step },
      "data-new": isNew(table, card, kind),
    };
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
    {
      class: ["fw-seat", seat === you && "fw-yours", resigned && "fw-out"],
      style: { "--seat": `var(--seat-${seat})` },
    },
    h(
      "div",
      { class: "fw-seat-head" },
      h("h3", {}, `${seat + 1} · `, h("bdi", {}, seatName(seats[seat]))),
      resigned && h("span", { class: "fw-doing" }, t("resigned")),
      !result && doing(table, seat),
      tally([...regions.map(table.region), ...sanctuaries.map(table.sanctuary)]),
      standing && h("strong", { class: "fw-total" }, fame(standing.score)),
    ),
    h("ol", { class: "fw-row", "aria-label": t("Regions") }, row),
    kept.length > 0 && h("ul", { class: "fw-kept", "aria-label": t("Sanctuaries") }, kept),
    seat !== you && !result && h("div", { class: "fw-offers" }, held(table, seat)),
  );
}

const isNew = (table, { number }, cardKind) =>
  newEvents(table).some(({ kind, data }) =>
    cardKind === "region"
      ? kind === "regions_revealed" && data.cards.includes(number)
      : kind === "sanctuary_kept" && data.card === number,
  );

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

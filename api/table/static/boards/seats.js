// The seats beside a board: a card for each, and on a narrow screen a row of their cash above it.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { cashChange } from "../match/telling.js";
import { inlineIcon } from "./icons.js";
import { newEvents } from "./motion.js";
import { badge, colourOf } from "./pieces.js";
import { signOf } from "./shortcuts.js";

export const holding = (icon, meaning, count) =>
  h(
    "span",
    { role: "img", title: meaning, "aria-label": meaning, "data-holding": icon },
    inlineIcon(icon),
    count,
  );

const hasResigned = ({ seats }, seat) => seats[seat]?.control === "resigned";

const looks = (table, { seat, playing, out }) => [
  playing && "bd-playing",
  (out || hasResigned(table, seat)) && "bd-out",
];

/** What the latest move did to a seat's cash. */
function lastChange(table, seat) {
  const change = cashChange(newEvents(table), seat);
  const attributes = { class: ["bd-change", signOf(change)], "data-new": true };
  return Boolean(change) && h("b", attributes, table.say.change(change));
}

/** `state` is `{ seat, cash, playing, out }`. */
export function seatCard(table, state, ...more) {
  const [{ say, you, result }, { seat, cash, playing }] = [table, state];
  const rank = result?.standings.find((standing) => standing.seat === seat)?.rank;
  const tag = rank
    ? t("No. {rank}", { rank })
    : hasResigned(table, seat)
      ? t("resigned")
      : playing && t("Turn");
  return h(
    "li",
    { class: ["bd-seat", ...looks(table, state)], style: colourOf(seat), "data-seat": seat },
    h(
      "div",
      { class: "bd-seat-name" },
      badge(seat),
      h("b", { title: say.seat(seat) }, say.seat(seat)),
      seat === you && !table.borrowed && h("small", {}, t("you")),
    ),
    h(
      "div",
      { class: "bd-seat-cash" },
      h("b", { "data-cash": true }, say.money(cash)),
      (!rank && lastChange(table, seat)) || (tag && h("span", { class: "bd-tag" }, tag)),
    ),
    more,
  );
}

export const seatList = (cards) => h("ul", { class: "bd-seats", "aria-label": t("Seats") }, cards);

/** It repeats the cards, so screen readers skip it. A state's `more` is drawn after its cash. */
export const cashRow = (table, states) =>
  h(
    "div",
    { class: "bd-purses", "aria-hidden": true },
    states.map((state) =>
      h(
        "div",
        { class: ["bd-purse", ...looks(table, state)], style: colourOf(state.seat) },
        badge(state.seat),
        h("b", {}, table.say.price(state.cash)),
        state.more,
        lastChange(table, state.seat),
      ),
    ),
  );

// The viewer's cash, and in a few lines what has happened since they last decided.

import { t } from "../catalog.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { money, seatName, signedMoney } from "../words.js";
import { cashChange, isDecisionOf, isPayment } from "./telling.js";
import { standing } from "./undone.js";

const MOST_LINES = 4;

export function cashBar() {
  const element = h("p", { class: "cash" });
  /** A `borrowed` seat is not the viewer's, and goes by its name. */
  function update(events, { you, seats, result }, borrowed) {
    const cash = you === null || result ? null : cashChange(events, you);
    const amount = h("b", { "data-testid": "cash" }, money(cash ?? 0));
    if (cash === null) fill(element);
    else if (!borrowed) fill(element, t("Your cash {amount}", { amount }));
    else fill(element, t("{name}’s cash {amount}", { name: seatName(seats[you]), amount }));
    return cash;
  }
  return { element, update };
}

/** `again(seq)` plays out what came after an event. */
export function recapPanel(weight, again) {
  const element = h("section", { class: "recap", "data-testid": "recap" });
  let drawn;

  /** While moves are played out, it has the latest lines instead. */
  function update(all, you, { playing, over }) {
    const state = `${all.length} ${playing} ${over}`;
    if (state === drawn) return;
    drawn = state;
    const events = standing(all);
    const decided = events.findLastIndex((event) => isDecisionOf(you, event));
    const since = events.slice(Math.max(0, decided));
    const told = since.filter((event) => weight(event) !== "filler");
    const rival = since.find(({ type, data }) => type === "action" && data.seat !== you);
    const summed = !playing && rival && you !== null;
    element.dataset.shows = playing ? "playing" : summed ? "since" : "latest";
    if (over || !told.length) fill(element);
    else if (summed) fill(element, summary(told, you, rival.seq - 1));
    else fill(element, lines(told.slice(-3)));
  }

  function summary(told, you, start) {
    const isOwn = (event) => isPayment(event) && [event.data.payer, event.data.payee].includes(you);
    // A payment that opens the viewer's own move is the price that they have just agreed to.
    const agreed = told[0].seq <= start && isOwn(told[0]) && told[0];
    const news = told.filter((event) => event !== agreed && weight(event) === "news");
    const own = news.filter(isOwn);
    const others = news.filter((event) => !isOwn(event));
    // If not everything fits, the viewer's money comes first and rivals' smallest sums last.
    const ranked = [
      ...others.filter(isPayment).sort((a, b) => a.data.amount - b.data.amount),
      ...others.filter((event) => !isPayment(event)),
      ...own,
    ];
    const kept = new Set(ranked.slice(-MOST_LINES));
    const rest = news.filter((event) => !kept.has(event));
    const change = cashChange(own, you);
    const more = t.plural("{count} more", "{count} more", rest.length);
    return [
      h(
        "div",
        { class: "recap-head" },
        h("h2", {}, t("Since your turn")),
        !news.length && h("span", { class: "muted" }, t("no news for you")),
        Boolean(change) && h("b", { class: change < 0 ? "loss" : "gain" }, signedMoney(change)),
        button("again", t("Watch again"), () => again(start), "quiet"),
      ),
      news.length > 0 &&
        lines(
          [...own, ...others].filter((event) => kept.has(event)),
          rest.length > 0 && h("details", {}, h("summary", {}, more), h("ul", {}, rest.map(line))),
        ),
    ];
  }
  return { element, update };
}

const line = ({ text }) => h("li", {}, text);

const lines = (events, more) =>
  h(
    "div",
    { class: "recap-lines", tabindex: 0, role: "group", "aria-label": t("Latest moves") },
    h("ul", {}, events.map(line)),
    more,
  );

// Each seat's cash, its cities toward the target, and what it holds.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { cashRow, holding, seatCard, seatList } from "../../boards/seats.js";
import { t } from "./catalog.js";

export const seats = (table) => seatList(table.view.seats.map((each) => card(table, each)));

export function purses(table) {
  const { view } = table;
  const purse = (each) => ({
    ...stateOf(view, each),
    more: [view.justice === each.seat && inlineIcon("justice"), progress(view, each)],
  });
  return cashRow(table, view.seats.map(purse));
}

const stateOf = (view, { seat, cash, bankrupt }) => ({
  seat,
  cash,
  playing: seat === view.turn,
  out: bankrupt,
});

function progress({ target }, { cities }) {
  const step = (_, index) => h("i", { class: index < cities && "ad-held" });
  return target && h("div", { class: "ad-progress" }, Array.from({ length: target }, step));
}

function card(table, each) {
  const { seat, cities, net_worth, on_ice, pardons, bankrupt } = each;
  const { view, say } = table;
  const count = say.pair(t("Cities"), view.target ? `${cities}/${view.target}` : cities);
  const quiet = view.justice_quiet || view.justice_unless_hit;
  const justice = quiet
    ? t("Holds the Justice, and is asked only when hit")
    : t("Holds the Justice");
  return seatCard(
    table,
    stateOf(view, each),
    progress(view, each),
    h(
      "div",
      { class: "ad-holdings" },
      bankrupt ? h("b", {}, t("Bankrupt")) : h("span", { "data-cities": cities }, count),
      view.justice === seat && holding("justice", justice, quiet && "…"),
      on_ice && holding("on_ice", t("On ICE")),
      pardons > 0 && holding("pardon", say.pair(t("Pardoned cards"), pardons), pardons),
    ),
    h("p", { class: "bd-note" }, t("Worth {net_worth}", { net_worth: say.money(net_worth) })),
  );
}

// Each seat's cash, its cities toward the target, and what it holds.

import { h } from "../../dom.js";
import { holding, seatCard, seatList } from "../../boards/panels.js";
import { t } from "./catalog.js";

export const seats = (table) => seatList(table.view.seats.map((each) => card(table, each)));

function card(table, { seat, cash, cities, net_worth, on_ice, pardons, bankrupt }) {
  const { view, say } = table;
  const { target } = view;
  const count = say.pair(t("Cities"), target ? `${cities}/${target}` : cities);
  const step = (_, index) => h("i", { class: index < cities && "ad-held" });
  return seatCard(
    table,
    seat,
    { playing: seat === view.turn, out: bankrupt, cash },
    target && h("div", { class: "ad-progress" }, Array.from({ length: target }, step)),
    h(
      "div",
      { class: "ad-holdings" },
      bankrupt ? h("b", {}, t("Bankrupt")) : h("span", { "data-cities": cities }, count),
      view.justice === seat && holding("justice", t("Holds the Justice")),
      on_ice && holding("on_ice", t("On ICE")),
      pardons > 0 && holding("pardon", say.pair(t("Pardoned cards"), pardons), pardons),
    ),
    h("p", { class: "bd-note" }, t("Worth {net_worth}", { net_worth: say.money(net_worth) })),
  );
}

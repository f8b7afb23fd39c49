// Each seat's cash, its cities toward the target, and what it holds.

import { h } from "../../dom.js";
import { holding, seatCard, seatList } from "../../boards/panels.js";

export const seats = (table) =>
  seatList(
    table.say,
    table.view.seats.map((each) => card(table, each)),
  );

function card(table, { seat, cash, cities, net_worth, on_ice, pardons, bankrupt }) {
  const { view, say } = table;
  const { target } = view;
  const count = say.pair(say("Cities", "Villes"), target ? `${cities}/${target}` : cities);
  const step = (_, index) => h("i", { class: index < cities && "ad-held" });
  return seatCard(
    table,
    seat,
    { playing: seat === view.turn, out: bankrupt, cash },
    target && h("div", { class: "ad-progress" }, Array.from({ length: target }, step)),
    h(
      "div",
      { class: "ad-holdings" },
      bankrupt
        ? h("b", {}, say("Bankrupt", "En faillite"))
        : h("span", { "data-cities": cities }, count),
      view.justice === seat && holding("justice", say("Holds the Justice", "Détient la Justice")),
      on_ice && holding("on_ice", say("On ICE", "Sur GLACE")),
      pardons > 0 &&
        holding("pardon", say.pair(say("Pardoned cards", "Cartes Gracié"), pardons), pardons),
    ),
    h("p", { class: "bd-note" }, `${say("Worth", "Fortune")} ${say.money(net_worth)}`),
  );
}

// Each seat's cash, its cities toward the target, and what it holds.

import { h } from "../../dom.js";
import { inlineIcon } from "../boards/icons.js";
import { seatCard, seatList } from "../boards/panels.js";

export function seats(table) {
  const { view, say } = table;
  const chip = (name, text) => h("span", {}, inlineIcon(name), " ", text);
  const card = (each) =>
    seatCard(
      table,
      each.seat,
      { playing: each.seat === view.turn, out: each.bankrupt, cash: each.cash },
      each.bankrupt ? h("b", {}, say("Bankrupt", "En faillite")) : progress(table, each),
      h(
        "div",
        { class: "bd-chips" },
        view.justice === each.seat && chip("justice", "Justice"),
        each.on_ice && chip("on_ice", say("On ICE", "Sur GLACE")),
        each.pardons > 0 && chip("pardon", `${say("Pardoned", "Gracié")} ×${each.pardons}`),
      ),
    );
  return seatList(say, view.seats.map(card));
}

function progress({ view: { target }, say }, { cities, net_worth }) {
  const count = target ? `${cities} / ${target}` : cities;
  const step = (_, index) => h("i", { class: index < cities && "ad-held" });
  return [
    target && h("div", { class: "ad-progress" }, Array.from({ length: target }, step)),
    h(
      "div",
      { class: "bd-chips" },
      h("span", { "data-cities": true }, say.pair(say("Cities", "Villes"), count)),
      h("span", { class: "bd-note" }, `${say("worth", "fortune")} ${say.money(net_worth)}`),
    ),
  ];
}

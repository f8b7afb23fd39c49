// This round at a glance: in turn order, what each seat has laid and what it took from the river.

import { h } from "../../dom.js";
import { newEvents } from "../../boards/motion.js";
import { seatName } from "../../words.js";
import { cardBack, cardFace } from "./card.js";
import { t } from "./words.js";

export function thisRound(table) {
  const { view, result } = table;
  if (!view.round || result) return null;
  const order = view.order.length ? view.order : view.seats.map((_, seat) => seat);
  return h(
    "ol",
    { class: "fw-round", "aria-label": t("This round"), "data-testid": "this-round" },
    order.map((seat) => turn(table, seat)),
  );
}

function turn(table, seat) {
  const { view, seats, region } = table;
  const { regions, drafted, has_played } = view.seats[seat];
  const [laid, taken] = [regions, drafted].map((cards) => cards[view.round - 1]);
  const just = (...kinds) =>
    newEvents(table).some(({ kind, data }) => kinds.includes(kind) && (data.seat ?? seat) === seat);
  const place = (card, isNew) => h("div", { class: !card && "fw-slot", "data-new": isNew }, card);
  return h(
    "li",
    {
      class: view.turn === seat && "fw-picking",
      style: { "--seat": `var(--seat-${seat})` },
      "data-seat": seat,
    },
    h(
      "b",
      { role: "img", "aria-label": seatName(seats[seat]), title: seatName(seats[seat]) },
      seat + 1,
    ),
    place(
      laid ? cardFace(region(laid), "region") : has_played && cardBack(t("A region, face down")),
      just("region_played", "regions_revealed"),
    ),
    place(taken && cardFace(region(taken), "region"), just("region_drafted")),
  );
}

// Which events the story tells, and which of them are news to a seat.

/** A payment that follows says the same, with its sum. */
const TOLD_BY_A_PAYMENT = [
  "city_bought",
  "city_sold",
  "conquest_declined",
  "auction_won",
  "improvement_sold",
  "wager_settled",
];
const FILLER = [
  "moved",
  "shortcut_earned",
  "deck_shuffled",
  "upheld",
  "upheld_unless_hit",
  "watch_resumed",
  "bidder_passed",
  "draw_skipped",
  "detention_skipped",
  "game_ended",
];
/** Payments for which a city changes hands. */
const DEALS = ["purchase", "auction", "offer", "city_sale"];
const NEWS_TO_ALL = ["city_conquered", "went_bankrupt", "overruled", "justice_taken"];
const NEWS_TO_THOSE_NAMED = ["detained", "improvement_lost", "offer_declined", "counter_declined"];

export function weigh({ type, data }, { you }) {
  const kind = type.replace("dictator.", "");
  const named = ["seat", "loser", "seller", "buyer", "payer", "payee"].some(
    (role) => you !== null && data[role] === you,
  );
  if (FILLER.includes(kind) || TOLD_BY_A_PAYMENT.includes(kind)) return "filler";
  if (kind === "paid" && data.reason === "starting_cash") return "filler";
  // The building itself has been told, and its price matters only to the builder.
  if (kind === "paid" && data.reason === "improvement") return named ? "step" : "filler";
  if (kind === "paid" && DEALS.includes(data.reason)) return "news";
  if (kind === "improvement_built" && !named) return "news";

  if (NEWS_TO_ALL.includes(kind) || (NEWS_TO_THOSE_NAMED.includes(kind) && named)) return "news";
}

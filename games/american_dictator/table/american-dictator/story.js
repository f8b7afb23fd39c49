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
/** The event before one of these payments has told of it, and its sum matters only to those in it. */
const TOLD_ALREADY = ["offer", "improvement"];
const NEWS_TO_ALL = ["city_conquered", "went_bankrupt", "overruled"];
const NEWS_TO_THOSE_NAMED = [
  "detained",
  "improvement_lost",
  "justice_taken",
  "offer_declined",
  "counter_declined",
];

export function weigh({ type, data }, { you }) {
  const kind = type.replace("dictator.", "");
  const named = ["seat", "loser", "seller", "buyer", "payer", "payee"].some(
    (role) => you !== null && data[role] === you,
  );
  if (FILLER.includes(kind) || TOLD_BY_A_PAYMENT.includes(kind)) return "filler";
  if (kind === "paid" && data.reason === "starting_cash") return "filler";
  if (kind === "paid" && TOLD_ALREADY.includes(data.reason) && !named) return "filler";

  if (NEWS_TO_ALL.includes(kind) || (NEWS_TO_THOSE_NAMED.includes(kind) && named)) return "news";
}

// Which events the story tells, and which of them are news to a seat.

/** A payment that follows says the same, with its sum. */
const TOLD_BY_A_PAYMENT = ["city_bought", "city_sold", "conquest_declined"];
const FILLER = ["deck_shuffled", "upheld", "bidder_passed", "draw_skipped", "detention_skipped"];
/** The event before one of these has already named the sum. */
const PRICED_ALREADY = ["auction", "offer"];
const NEWS_TO_ALL = ["city_conquered", "went_bankrupt", "overruled"];
const NEWS_TO_THOSE_NAMED = ["detained", "improvement_lost", "justice_taken", "offer_declined"];

export function weigh({ type, data }, { you }) {
  const kind = type.replace("dictator.", "");
  const named = ["seat", "loser", "seller", "payer", "payee"].some(
    (role) => you !== null && data[role] === you,
  );
  if (FILLER.includes(kind) || TOLD_BY_A_PAYMENT.includes(kind)) return "filler";
  // "Lands on" follows a roll, and the outcome of a duel gives both its dice.
  if (kind === "moved" && data.cause === "roll") return "filler";
  if (kind === "rolled" && ["attack", "defence"].includes(data.purpose) && data.judge === null)
    return "filler";
  if (kind === "paid" && data.reason === "starting_cash") return "filler";
  if (kind === "paid" && PRICED_ALREADY.includes(data.reason) && !named) return "filler";
  if (kind === "paid" && data.reason === "improvement" && !named) return "filler";
  if (NEWS_TO_ALL.includes(kind) || (NEWS_TO_THOSE_NAMED.includes(kind) && named)) return "news";
}

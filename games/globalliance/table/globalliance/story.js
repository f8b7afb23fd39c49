// Which events the story tells, and which of them are news to a seat.

const FILLER = [
  "choice_offered",
  "pioneer_aged",
  "cards_shuffled",
  "characters_shuffled",
  "homes_offered",
  "last_turn_ended",
  "immunity_offered",
  "loss_threatened",
  "home_picked",
  "pioneer_placed",
];
/** A payment that follows says the same, with its sum. */
const TOLD_BY_A_PAYMENT = [
  "shares_bought",
  "shares_sold",
  "insurance_bought",
  "ticket_bought",
  "loan_taken",
  "loan_repaid",
  "world_circled",
];
/** Payments that are news when a rival chooses to make or take them. */
const DEALS = ["share", "sale", "loan", "repayment"];
const NEWS_TO_ALL = ["ending_met", "character_stolen", "shares_bought_out"];

export function weigh({ type, data }, { you }) {
  const kind = type.replace("globalliance.", "");
  const named = ["seat", "victim", "seller", "payer", "payee"].some(
    (role) => you !== null && data[role] === you,
  );
  if (FILLER.includes(kind) || TOLD_BY_A_PAYMENT.includes(kind)) return "filler";
  if (kind === "paid" && data.reason === "first_million") return "filler";
  if (kind === "paid" && DEALS.includes(data.reason)) return named ? "step" : "news";
  if (NEWS_TO_ALL.includes(kind) || (kind === "character_displaced" && named)) return "news";
}

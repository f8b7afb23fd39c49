// What a match's events mean to one viewer: which are worth telling, and what they did to cash.

import { standing } from "./undone.js";

const UNTOLD = [
  "undo.renewed",
  "match.created",
  "match.ended",
  "clock.renewed",
  "seat.taken",
  "seat.left",
];

/** The kit's `Payment`, whichever game's it is. */
export const isPayment = ({ data }) => "payer" in data && "payee" in data && "amount" in data;

export const isDecisionOf = (seat, { type, data }) =>
  type === "action" && data.seat === seat && data.by === "player";

/** What these events did to a seat's cash. Null if there is no payment among them. */
export function cashChange(events, seat) {
  const payments = standing(events)
    .filter(isPayment)
    .map(({ data }) => data);
  const signed = ({ payer, payee, amount }) => amount * ((payee === seat) - (payer === seat));
  return payments.length ? payments.reduce((sum, payment) => sum + signed(payment), 0) : null;
}

/**
 * Gives `weight(event)`: "filler" is never told, a "step" is in the story and is played out, and
 * "news" is in "since your turn" too. `weigh` is the drawn table's own opinion, if it has one.
 */
export function weigher(you, weigh) {
  return (event) => {
    const { type, data } = event;
    if (type === "action") {
      // The events that follow an action tell it better, unless it was a timeout.
      return data.by !== "timeout" ? "filler" : data.seat === you ? "news" : "step";
    }
    if (type === "action.undone") return "step";
    if (UNTOLD.includes(type)) return "filler";
    if (/^(match|seat)\./.test(type)) return type === "match.started" ? "step" : "news";
    const mine = isPayment(event) && [data.payer, data.payee].includes(you);
    const usual = mine ? "news" : "step";
    try {
      return weigh?.(event, { you }) ?? usual;
    } catch (error) {
      reportError(error);
      return usual;
    }
  };
}

/**
 * The seat whose decision led to an event, or null in the set-up. An event that names the seat
 * that decides next, such as the start of a turn, is that seat's.
 */
export function moverAt(events, seq) {
  const [{ data }, next] = [events[seq - 1], events[seq]];
  if (next?.type === "action" && next.data.seat === data.seat) return data.seat;
  for (let index = seq - 1; index >= 0; index--) {
    if (events[index].type === "action") return events[index].data.seat;
  }
  return null;
}

// What a choice does to the player's cash, from the figures that the prompt gives.

import { t } from "../catalog.js";
import { money, number, signedMoney } from "../words.js";

const FIGURES = ["cash_change", "chance", "cash_per_unit"];
/** Parameters that name what a deal is for, and not a sum that the player risks. */
const TERMS = ["price", "reserve"];

/** `{ change, chance, putUp, term, cost }` for this action of a choice. Any of them may be undefined. */
export function priceOf(choice, action) {
  const entries = Object.entries(choice.values ?? {}).map(([name, values]) =>
    values.find(({ value }) => same(value, action[name])),
  );
  // At most one parameter bears on the price. The others' values repeat the choice's own figures.
  const differs = (entry) => FIGURES.some((name) => entry[name] !== choice[name]);
  const priced =
    entries.find(
      (entry) => FIGURES.some((name) => entry?.[name] !== undefined) && differs(entry),
    ) ?? choice;
  const amount = action[choice.puts_up];
  const perUnit = priced.cash_per_unit;
  return {
    change:
      perUnit === undefined ? priced.cash_change : (priced.cash_change ?? 0) + perUnit * amount,
    chance: priced.chance,
    [TERMS.includes(choice.puts_up) ? "term" : "putUp"]: perUnit === undefined ? amount : undefined,
    cost: entries.find((entry) => entry?.cost !== undefined)?.cost ?? choice.cost,
  };
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** A few words, or nothing where the choice is free. */
export function priceText({ change, chance, putUp, term, cost }) {
  const parts = [
    change && signedMoney(change),
    putUp && t("{amount} at stake", { amount: money(putUp) }),
    term && t("at {amount}", { amount: money(term) }),
    chance && !putUp && t("± luck"),
  ];
  // A game with no money may still give a cost, in units of its own.
  if (cost && change === undefined) {
    const amount = number(Math.abs(cost));
    parts.push(cost < 0 ? t("brings in {amount}", { amount }) : t("costs {amount}", { amount }));
  }
  return parts.filter(Boolean).join(" ");
}

/** Where the change leaves a seat that has `cash`. */
export function balanceText({ change }, cash) {
  if (!change || cash === null) return "";
  const amount = money(Math.abs(cash + change));
  return cash + change < 0 ? t("{amount} short", { amount }) : t("leaves {amount}", { amount });
}

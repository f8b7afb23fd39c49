// What a choice does to the player's cash, from the figures that the prompt gives.

import { t } from "../catalog.js";
import { money, number, signedMoney } from "../words.js";

/** `{ change, chance, putUp, cost }` for this action of a choice. Any of them may be undefined. */
export function priceOf(choice, action) {
  const entries = Object.entries(choice.values ?? {}).map(([name, values]) =>
    values.find(({ value }) => same(value, action[name])),
  );
  // Where the values have figures, the chosen one's replace all of the choice's own.
  const priced = entries.find((entry) => entry && "cash_change" in entry) ?? choice;
  const amount = action[choice.puts_up];
  const perUnit = priced.cash_per_unit ?? choice.cash_per_unit;
  return {
    change:
      perUnit === undefined ? priced.cash_change : (priced.cash_change ?? 0) + perUnit * amount,
    chance: priced.chance,
    putUp: perUnit === undefined ? amount : undefined,
    cost: entries.find((entry) => entry?.cost !== undefined)?.cost ?? choice.cost,
  };
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** A few words, or nothing where the choice is free. */
export function priceText({ change, chance, putUp, cost }) {
  const parts = [
    change && signedMoney(change),
    putUp && t("{amount} at stake", { amount: money(putUp) }),
    chance && !putUp && t("± luck"),
  ];
  // A game with no money may still give a cost, in units of its own.
  if (cost && change === undefined && putUp === undefined) {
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

// What a choice does to the player's cash, from the figures that the prompt gives.

import { t } from "../catalog.js";
import { money, number, signedMoney } from "../words.js";

/** `{ change, chance, putUp, cost }` for this action of a choice. Any of them may be undefined. */
export function priceOf(choice, action) {
  const entries = Object.entries(choice.values ?? {}).map(([name, values]) =>
    values.find(({ value }) => same(value, action[name])),
  );
  const figure = (name) =>
    entries.find((entry) => entry?.[name] !== undefined)?.[name] ?? choice[name];
  const ranged = Object.keys(choice.params ?? {}).find((name) => !choice.params[name].enum);
  const perUnit = figure("cash_per_unit");
  return {
    change: perUnit === undefined ? figure("cash_change") : perUnit * action[ranged],
    chance: figure("chance"),
    putUp: perUnit === undefined ? action[choice.puts_up] : undefined,
    cost: figure("cost"),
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

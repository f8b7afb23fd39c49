// Which square each of the prompt's choices is about.

import { choicesOf, single, spread } from "../../boards/shortcuts.js";

const ABOUT_THE_PENDING_CITY = ["buy", "auction", "conquer", "pay_rent"];
const DEALS = ["offer", "auction_city"];
const SALES = ["sell_improvement", "sell_city"];
const BUSINESS = ["build", ...SALES, ...DEALS];

export function shortcutsOf(table) {
  const { view, say, squareOf } = table;
  return choicesOf(table).flatMap((choice) => {
    const { type, square, city } = choice.action;
    if (type === "go_to") return { ...single(choice), square, asked: true };
    if (type === "pick_city") return { ...single(choice), square: squareOf(city), asked: true };
    if (ABOUT_THE_PENDING_CITY.includes(type)) {
      return { ...single(choice), square: squareOf(view.pending.at(-1).city), asked: true };
    }
    if (!BUSINESS.includes(type)) return [];
    return spread(choice, "city", say).map((shortcut) => ({
      ...shortcut,
      square: squareOf(shortcut.action.city),
      asked: false,
      formOnly: DEALS.includes(type),
    }));
  });
}

export const aside = ({ action: { type } }, prompt) =>
  [...DEALS, "watch_all"].includes(type) || (SALES.includes(type) && prompt.kind !== "debt");

/** An offer's price and an auction's reserve start from the Treasury's price for the city. */
export function suggest({ city }, changed, { edition }) {
  if (changed !== "city") return {};
  const { price } = edition.squares.find(({ id }) => id === city);
  return { price, reserve: price };
}

// Figures and names in the viewer's language: `say.money(5)`, `say.seat(0)`.

import { lang, t } from "../catalog.js";
import { money, seatName } from "../words.js";

export function voiceOf({ seats }) {
  const figures = new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });
  const price = (amount) =>
    amount > 0 && amount % 1000 === 0
      ? t("${amount}k", { amount: figures.format(amount / 1000) })
      : money(amount);
  return {
    /** An edition's text. */
    text: (text) => text[lang] ?? text.en,
    number: figures.format,
    money,
    /** Short, where that loses nothing: $20k. */
    price,
    /** The same with its sign: −$20k. */
    change: (amount) => ["−", "", "+"][Math.sign(amount) + 1] + price(Math.abs(amount)),
    pair: (name, value) => t("{name}: {value}", { name, value }),
    seat: (seat) => seatName(seats[seat] ?? { seat }),
  };
}

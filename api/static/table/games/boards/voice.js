// Words in the viewer's language: `say("Round", "Manche")`, `say.money(5)`, `say.seat(0)`.

export function voiceOf({ lang, seats }) {
  const french = lang === "fr";
  const say = (en, fr) => (french ? fr : en);
  const figures = new Intl.NumberFormat(french ? "fr" : "en", { maximumFractionDigits: 1 });
  const dollars = (amount, unit) => {
    const [sign, digits] = [amount < 0 ? "−" : "", figures.format(Math.abs(amount))];
    return say(`${sign}$${digits}${unit}`, `${sign}${digits}\u00a0${unit}$`);
  };
  return Object.assign(say, {
    text: ({ en, fr }) => say(en, fr),
    number: figures.format,
    money: (amount) => dollars(amount, ""),
    /** Short, where that loses nothing: $20k. */
    price: (amount) =>
      amount && amount % 1000 === 0 ? dollars(amount / 1000, "k") : dollars(amount, ""),
    pair: (name, value) => `${name}${say(": ", "\u00a0: ")}${value}`,
    seat: (seat) => seats[seat]?.player?.name ?? `${say("Seat", "Siège")} ${seat}`,
  });
}

// Faraway's cards in words, for screen readers and tooltips.

const NAMES = {
  stone: ["stone", "pierre"],
  chimera: ["chimera", "chimère"],
  thistle: ["thistle", "chardon"],
  clue: ["clue", "indice"],
  night: ["night", "nuit"],
  red: ["red", "rouge"],
  green: ["green", "vert"],
  blue: ["blue", "bleu"],
  yellow: ["yellow", "jaune"],
  biome_set: ["set of four colours", "série de quatre couleurs"],
};

export function wordsIn(lang) {
  const say = (english, french) => (lang === "fr" ? french : english);
  const name = (thing) => say(...NAMES[thing]);
  const amount = (count, thing) =>
    `${count} ${name(thing)}${count > 1 || (count === 0 && lang !== "fr") ? "s" : ""}`;
  const amounts = (counts) =>
    Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([thing, count]) => amount(count, thing))
      .join(", ");
  const fame = (points) => say(`${points} fame`, `${points} de renommée`);

  function describe(card, kind) {
    const shown = amounts({ ...card.symbols, clue: card.clues });
    const needed = amounts(card.needs ?? {});
    const per = (card.per ?? []).map(name).join(say(" or ", " ou "));
    const title = kind === "region" ? say("Region", "Région") : say("Sanctuary", "Sanctuaire");
    return [
      `${title} ${card.number}`,
      card.biome && name(card.biome),
      card.night && name("night"),
      shown && say("shows ", "montre ") + shown,
      needed && say("needs ", "exige ") + needed,
      card.fame && fame(card.fame) + (per && say(" per ", " par ") + per),
    ]
      .filter(Boolean)
      .join(say("; ", " ; "));
  }
  return { say, name, amount, amounts, fame, describe };
}

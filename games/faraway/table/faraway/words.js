// Faraway's catalog, and its cards in words for screen readers and tooltips.

import { translator } from "../../catalog.js";

export const t = translator("faraway");

const NAMES = {
  stone: say("stone", "pierre"),
  chimera: say("chimera", "chimère"),
  thistle: say("thistle", "chardon"),
  clue: say("clue", "indice"),
  night: say("night", "nuit"),
  red: say("red", "rouge"),
  green: say("green", "vert"),
  blue: say("blue", "bleu"),
  yellow: say("yellow", "jaune"),
  biome_set: say("set of four colours", "série de quatre couleurs"),
};

const AMOUNTS = {
  stone: (count) => sayn("{count} stone", "{count} stones", "{count} pierre", "{count} pierres", count),
  chimera: (count) => sayn("{count} chimera", "{count} chimeras", "{count} chimère", "{count} chimères", count),
  thistle: (count) => sayn("{count} thistle", "{count} thistles", "{count} chardon", "{count} chardons", count),
  clue: (count) => sayn("{count} clue", "{count} clues", "{count} indice", "{count} indices", count),
  night: (count) => sayn("{count} night", "{count} nights", "{count} nuit", "{count} nuits", count),
};

export const nameOf = (thing) => NAMES[thing];

export const amount = (count, thing) => AMOUNTS[thing](count);

export const amounts = (counts) =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([thing, count]) => amount(count, thing))
    .join(", ");

export const fame = (points) => say(`${points} fame`, `${points} de renommée`);

export function describe(card, kind) {
  const { number } = card;
  const shown = amounts({ ...card.symbols, clue: card.clues });
  const needed = amounts(card.needs ?? {});
  const per = (card.per ?? []).map(nameOf).join(say(" or ", " ou "));
  const points = card.fame;
  return [
    kind === "region" ? say(`Region ${number}`, `Région ${number}`) : say(`Sanctuary ${number}`, `Sanctuaire ${number}`),
    card.biome && nameOf(card.biome),
    card.night && nameOf("night"),
    shown && say(`shows ${shown}`, `montre ${shown}`),
    needed && say(`needs ${needed}`, `exige ${needed}`),
    points && (per ? say(`${points} fame per ${per}`, `${points} de renommée par ${per}`) : fame(points)),
  ]
    .filter(Boolean)
    .join(say("; ", "\u00a0; "));
}

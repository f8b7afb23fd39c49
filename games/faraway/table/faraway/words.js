// Faraway's catalog, and its cards in words for screen readers and tooltips.

import { translator } from "../../catalog.js";

export const t = translator("faraway");

const NAMES = {
  stone: t("stone"),
  chimera: t("chimera"),
  thistle: t("thistle"),
  clue: t("clue"),
  night: t("night"),
  red: t("red"),
  green: t("green"),
  blue: t("blue"),
  yellow: t("yellow"),
  biome_set: t("set of four colours"),
};

const AMOUNTS = {
  stone: (count) => t.plural("{count} stone", "{count} stones", count),
  chimera: (count) => t.plural("{count} chimera", "{count} chimeras", count),
  thistle: (count) => t.plural("{count} thistle", "{count} thistles", count),
  clue: (count) => t.plural("{count} clue", "{count} clues", count),
  night: (count) => t.plural("{count} night", "{count} nights", count),
};

export const nameOf = (thing) => NAMES[thing];

export const amount = (count, thing) => AMOUNTS[thing](count);

export const amounts = (counts) =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([thing, count]) => amount(count, thing))
    .join(", ");

export const fame = (points) => t("{points} fame", { points });

export function describe(card, kind) {
  const { number } = card;
  const shown = amounts({ ...card.symbols, clue: card.clues });
  const needed = amounts(card.needs ?? {});
  const per = (card.per ?? []).map(nameOf).join(t(" or "));
  const points = card.fame;
  return [
    kind === "region" ? t("Region {number}", { number }) : t("Sanctuary {number}", { number }),
    card.biome && nameOf(card.biome),
    card.night && nameOf("night"),
    shown && t("shows {shown}", { shown }),
    needed && t("needs {needed}", { needed }),
    points && (per ? t("{points} fame per {per}", { points, per }) : fame(points)),
  ]
    .filter(Boolean)
    .join(t("; "));
}

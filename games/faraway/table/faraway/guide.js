// What a new player is told about Faraway.

import { t } from "./words.js";

export const help = [
  {
    title: t("The aim"),
    text: t(
      "Lay eight regions in a row, from left to right, and earn the most fame. The catch: the row is scored backwards. Each card sees only itself, the cards laid after it and your sanctuaries.",
    ),
  },
  {
    title: t("Reading a card"),
    text: t(
      "At the top are its number and the symbols that it shows. At the bottom is its fame, under the symbols that it must see to score at all. “3 ×” earns 3 for each such thing in sight. So lay demanding cards early, and what they need later.",
    ),
  },
  {
    title: t("A round"),
    text: t(
      "Everyone lays one of their three regions face down, and all are turned up together. Then, from the lowest number up, each player takes a new region from the river. The last round has no river.",
    ),
  },
  {
    title: t("Finding sanctuaries"),
    text: t(
      "If your region’s number is higher than your previous one, you draw a sanctuary, and one more for each clue that you show, and keep one. It helps all eight of your regions. So a low number picks first, and a rising one finds sanctuaries.",
    ),
  },
];

export const options = {
  advanced_setup: {
    label: t("Advanced setup"),
    hint: t(
      "Instead of being dealt three regions, everyone gets five and keeps three as a first hand. Best once you know the cards.",
    ),
  },
};

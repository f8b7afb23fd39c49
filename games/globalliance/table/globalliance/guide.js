// What a new player is told about Globalliance.

import { t } from "./catalog.js";

export const options = {
  quick_turns: {
    label: t("Quick turns"),
    hint: t("Fewer clicks. Your turn ends by itself, unless you could place an immunity card."),
  },
  endings: {
    label: t("Endings"),
    hint: t("The first of these to happen ends the match, and the richest player wins."),
    values: {
      home_complete: {
        label: t("A home is complete"),
        hint: t("A player has a share in every hotel of their home territory."),
      },
      last_hotel: {
        label: t("The last hotel"),
        hint: t("Every hotel on the board has a shareholder."),
      },
      last_character: {
        label: t("The last character"),
        hint: t("The pile of characters runs out. Most matches end this way."),
      },
    },
  },
  max_rounds: {
    label: t("Most rounds"),
    hint: t("The match ends after this round, if nothing has ended it sooner."),
  },
  retirement_age: {
    label: t("Retirement age"),
    hint: t(
      "The match ends when a pioneer reaches it. Pioneers start at 21, and age six months with each border or salary. Left empty, nobody retires.",
    ),
  },
  banker_seat: {
    label: t("Banker"),
    hint: t("This player gets the banker’s bonus at the end."),
    seat: true,
  },
  astrology: {
    label: t("Astrology"),
    hint: t("Adds a horoscope to each score sheet, for fun. Scores stay the same."),
  },
};

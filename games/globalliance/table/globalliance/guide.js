// What a new player is told about Globalliance.

import { t } from "./catalog.js";

export const help = [
  {
    title: t("The aim"),
    text: t(
      "Be the richest at the end, which usually comes when the pile of characters runs out. Cash and shares count, and loans are taken off, your first million among them.",
    ),
  },
  {
    title: t("Who is who"),
    text: t(
      "Characters are the people whom you draw from the pile. Your pioneer is the first of yours, and is your pawn. A character placed in a hotel where you have a share staffs it, and is called its associate: without one, the share earns nothing. A double is two shares in one hotel: it costs and earns twice as much, and its associate can’t be stolen.",
    ),
  },
  {
    title: t("Earning"),
    text: t(
      "Buy one or two shares in a hotel, and place a character of yours in it as an associate. From then on, each share pays a salary whenever your pawn passes or stops there. Inner rings cost more and pay more. Hold and staff all four first hotels of a territory alone, or all four last, and walking by one pays for all.",
    ),
  },
  {
    title: t("Your turn"),
    text: t(
      "First, where you have an associate, you may buy in one hotel and move your characters for free. Then roll three dice and go clockwise round your ring; a triple or a zero may also go back. In a row where you have no share, you pay for your stay, unless you stop on a hotel and buy into it.",
    ),
  },
  {
    title: t("Characters"),
    text: t(
      "On a hotel, an airport or a free-agent square, you may draw a character and send them to any vacant square of those kinds. On a free-agent square they can become another pawn of yours. A pawn that stops on a rival’s character may steal them, but not a pioneer, nor an associate on a double share.",
    ),
  },
  {
    title: t("Changing rings"),
    text: t(
      "From an airport, you may fly almost anywhere on your next turn. Or spend the last step of a move going from a row’s last hotel into the tunnel, and come out on a later turn in another territory. Hotels with the same letter are a free hop apart.",
    ),
  },
  {
    title: t("Money"),
    text: t(
      "Loans are free of interest, and shares sell back at their price, so idle cash is wasted. Whoever has the most share value in a territory may buy rivals out there. Nobody goes bankrupt.",
    ),
  },
];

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

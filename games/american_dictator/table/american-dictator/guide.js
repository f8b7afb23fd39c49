// What a new player is told about American Dictator.

import { t } from "./catalog.js";

export const help = [
  {
    title: t("The aim"),
    text: t(
      "Be the first to hold enough cities: 13 with two players, 10 with three or four, 8 with five or six. You also win if everyone else goes bankrupt.",
    ),
  },
  {
    title: t("Your turn"),
    text: t(
      "Roll two dice and go clockwise. On a free city, buy it or put it up for auction. On a rival’s city, attack: if your die beats theirs, the city is yours for nothing. Otherwise you pay the rent.",
    ),
  },
  {
    title: t("Building"),
    text: t(
      "Before you roll, select a city of yours to add a golf course, then a resort, then a tower, one a turn. Each raises the rent. Attackers always roll a 6-sided die, but a golf course or resort defends with 12 sides, and a tower with 20.",
    ),
  },
  {
    title: t("Luck and ICE"),
    text: t(
      "Stopping on Get Elected pays $300, and passing it draws a card. A double 6 takes you there or to the Supreme Court, and a double 1 lets you put a rival On ICE. Players On ICE defend with only 6 sides, until they roll a 7, pay $60 or play a pardon.",
    ),
  },
  {
    title: t("The Justice"),
    text: t(
      "Stop on the Supreme Court to take the Justice. Give it up at any roll or card, anyone’s, to have the dice thrown again or the card cancelled. You can choose to be asked only when something hits you.",
    ),
  },
  {
    title: t("Short of cash"),
    text: t(
      "The Treasury buys improvements at half price, and bare cities at full price. In debt, you may also offer a city to a rival, who can name another price, or auction it. If you still can’t pay, you are out.",
    ),
  },
];

export const options = {
  quick_turns: {
    label: t("Quick turns"),
    hint: t(
      "Fewer clicks. You always attack a rival’s city, since losing costs only the rent, and your turn ends by itself unless there is something new to build.",
    ),
  },
  long_game: {
    label: t("Long game"),
    hint: t("Holding enough cities no longer wins: the last player who isn’t bankrupt does."),
  },
  free_trade: {
    label: t("Free trade"),
    hint: t(
      "Players may sell cities to each other without being in debt. Two friends can use this to gang up.",
    ),
  },
  max_rounds: {
    label: t("Most rounds"),
    hint: t("If nobody has won by then, whoever has the most cities does."),
  },
  overrule_seconds: {
    label: t("Seconds to overrule"),
    hint: t(
      "How long the holder of the Justice has to cancel a roll or a card. Left empty, a quarter of the clock.",
    ),
  },
};

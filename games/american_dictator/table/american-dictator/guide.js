// What a new player is told about American Dictator.

import { t } from "./catalog.js";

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

// What a new player is told about Faraway.

import { t } from "./words.js";

export const options = {
  advanced_setup: {
    label: t("Advanced setup"),
    hint: t(
      "Instead of being dealt three regions, everyone gets five and keeps three as a first hand. Best once you know the cards.",
    ),
  },
};

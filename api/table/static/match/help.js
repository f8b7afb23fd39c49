// "How to play": the game's own words, and then what is the same at every table.

import { t } from "../catalog.js";
import { button, note } from "../controls.js";
import { h } from "../dom.js";
import { tableExports } from "../tables.js";

const AT_THE_TABLE = {
  title: t("At this table"),
  text: t(
    "When it is your turn, all your choices are listed, each with what it does to your cash if the game has money. “± luck” means that dice or a card may change that. If your clock runs out, a cautious move is made for you; after three in a row a bot takes over until you come back.",
  ),
};

/** `game()` gives the game, as the API describes it. */
export const helpButton = (game) =>
  button("help", t("How to play"), () => showHelp(game()), "quiet");

/** The same, beside a player's first prompts. */
export const firstHelpButton = (game) =>
  button("first-help", t("Help"), () => showHelp(game), "first-help");

async function showHelp({ slug, name, summary }) {
  const { help = [] } = await tableExports(slug);
  const section = ({ title, text }) => h("section", {}, h("h3", {}, title), h("p", {}, text));
  note(
    t("How to play {name}", { name }),
    h("p", {}, summary),
    [...help, AT_THE_TABLE].map(section),
  );
}

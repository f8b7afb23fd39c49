// "How to play": the game's own words, and then what is the same at every table.

import { t } from "../catalog.js";
import { button, note } from "../controls.js";
import { h } from "../dom.js";
import { tableExports } from "../tables.js";

const AT_THE_TABLE = {
  title: say("At this table", "À cette table"),
  text: say(
    "When it is your turn, all your choices are listed, each with what it does to your cash if the game has money. “± luck” means that dice or a card may change that. If your clock runs out, a cautious move is made for you; after three in a row a bot takes over until you come back.",
    "À votre tour, tous vos choix sont listés, chacun avec son effet sur votre argent si le jeu en a. «\u00a0± hasard\u00a0» signifie que les dés ou une carte peuvent le changer. Si votre horloge expire, un coup prudent est joué pour vous\u00a0; après trois de suite, un robot vous remplace jusqu’à votre retour.",
  ),
};

/** `game()` gives the game, as the API describes it. */
export const helpButton = (game) =>
  button("help", say("How to play", "Comment jouer"), () => showHelp(game()), "quiet");

async function showHelp({ slug, name, summary }) {
  const { help = [] } = await tableExports(slug);
  const section = ({ title, text }) => h("section", {}, h("h3", {}, title), h("p", {}, text));
  note(say(`How to play ${name}`, `Comment jouer à ${name}`), h("p", {}, summary), [...help, AT_THE_TABLE].map(section));
}

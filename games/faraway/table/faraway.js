// Faraway's table: the river, the viewer's hand, and each seat's row and sanctuaries.

import { nameAsShown } from "../accessible-names.js";
import { h } from "../dom.js";
import { animate, returnTo } from "../boards/motion.js";
import { icon } from "./faraway/icons.js";
import { COUNTED, journey, ROUNDS } from "./faraway/journey.js";
import { held, river } from "./faraway/offers.js";
import { thisRound } from "./faraway/round.js";
import { nameOf, t } from "./faraway/words.js";

export { help, options } from "./faraway/guide.js";
export { weigh } from "./faraway/story.js";

export function draw(scene) {
  const { view, edition, you } = scene;
  const table = {
    ...scene,
    region: (number) => edition.regions.find((card) => card.number === number),
    sanctuary: (number) => edition.sanctuaries.find((card) => card.number === number),
  };
  const seats = view.seats.map((_, seat) => seat).sort((a, b) => (b === you) - (a === you));
  const inPlay = view.round > 0 || view.seats.some(({ hand_size }) => hand_size);
  const head = progress(table);
  const root = nameAsShown(
    h(
      "div",
      { class: "faraway", "data-testid": "faraway" },
      head,
      inPlay &&
        !scene.result &&
        h("div", { class: "fw-offers" }, view.seats[you] && held(table, you), river(table)),
      seats.map((seat) => journey(table, seat)),
      legend(),
    ),
  );
  animate(root, scene.change);
  returnTo(head, scene);
  return root;
}

function progress(table) {
  const { view, result } = table;
  const title = result
    ? t("Journey’s end")
    : view.round
      ? t("Round {round} of {rounds}", { round: view.round, rounds: ROUNDS })
      : t("Setting out");
  const { region_deck_size: regions, sanctuary_deck_size: sanctuaries } = view;
  const note = result
    ? t("← Fame is counted from right to left")
    : t("Decks: {regions} regions, {sanctuaries} sanctuaries", { regions, sanctuaries });
  return h(
    "div",
    { class: "fw-progress" },
    h("h2", {}, title),
    h("span", {}, note),
    thisRound(table),
  );
}

const legend = () =>
  h(
    "div",
    { class: "fw-legend" },
    [...COUNTED, "red", "green", "blue", "yellow"].map((thing) =>
      h("span", {}, icon(thing), nameOf(thing)),
    ),
    h(
      "p",
      {},
      t(
        "A card shows symbols at the top, and needs those at the bottom to earn its fame. It counts only itself, the cards on its right and your sanctuaries.",
      ),
    ),
  );

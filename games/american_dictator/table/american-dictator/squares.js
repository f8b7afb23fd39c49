// A square in words: its details panel, its label for a screen reader, and the legend.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { facts, legend, named } from "../../boards/panels.js";
import { badge } from "../../boards/pieces.js";
import { shortcutButtons } from "../../boards/shortcuts.js";

/** Icons, by level. */
export const IMPROVEMENTS = [null, "golf", "resort", "tower"];

const LEVELS = [
  ["No improvement", "Ville nue"],
  ["Golf course", "Terrain de golf"],
  ["Resort", "Complexe hôtelier"],
  ["Tower", "Tour"],
];

const ABOUT = {
  get_elected: [
    "Stop here to be paid. Walk past, and you draw a card.",
    "S'y arrêter rapporte de l'argent. La dépasser fait piocher une carte.",
  ],
  casino: [
    "Stake what you like, and roll against the seat on your left.",
    "Misez à votre gré, et lancez le dé contre votre voisin de gauche.",
  ],
  on_ice: [
    "Stop here and you are held, until a 7, bail or a pardon.",
    "On y reste détenu jusqu'à un 7, une caution ou une grâce.",
  ],
  questionable_decisions: ["Draw a card.", "Piochez une carte."],
  supreme_court: [
    "Stop here to take the Justice, who can overrule one roll or card.",
    "S'y arrêter donne la Justice, qui peut annuler un lancer ou une carte.",
  ],
};

function read({ edition, view }, number) {
  const printed = edition.squares[number];
  return {
    printed,
    deed: Object.hasOwn(view.cities, printed.id) ? view.cities[printed.id] : null,
    visitors: view.seats.filter((s) => s.square === number && !s.bankrupt).map((s) => s.seat),
  };
}

export function describe(table, number) {
  const { say } = table;
  const { printed, deed, visitors } = read(table, number);
  return [
    say.text(printed.name),
    printed.kind === "city" &&
      !deed &&
      say.pair(say("For sale", "À vendre"), say.money(printed.price)),
    deed && say.pair(say("Owner", "Propriétaire"), say.seat(deed.owner)),
    deed && say(...LEVELS[deed.level]),
    deed && say.pair(say("Rent", "Loyer"), say.money(deed.rent)),
    visitors.length > 0 && say.pair(say("Here", "Ici"), visitors.map(say.seat).join(", ")),
  ].filter(Boolean);
}

export function details(table, number) {
  const { say, cursor } = table;
  const { printed, deed, visitors } = read(table, number);
  const isCity = printed.kind === "city";
  return [
    h("h3", {}, !isCity && inlineIcon(printed.kind), say.text(printed.name)),
    !isCity && h("p", {}, say(...ABOUT[printed.kind])),
    facts(
      isCity && [
        say("Owner", "Propriétaire"),
        deed ? named(deed.owner, say) : say("For sale", "À vendre"),
      ],
      isCity && [say("Price", "Prix"), say.money(printed.price)],
      isCity && [say("Each improvement", "Amélioration"), say.money(printed.improvement_cost)],
      deed && [say("Defends with", "Dé de défense"), `d${deed.defence}`],
      visitors.length > 0 && [
        say("Here", "Ici"),
        visitors.map((seat) => h("div", {}, named(seat, say))),
      ],
    ),
    isCity && rents(printed, deed, say),
    shortcutButtons(cursor.shortcutsAt(number), table),
  ];
}

const rents = (printed, deed, say) =>
  h(
    "ul",
    { class: "ad-rents", "aria-label": say("Rents", "Loyers") },
    printed.rents.map((rent, level) =>
      h(
        "li",
        { "aria-current": deed?.level === level && "true" },
        h(
          "span",
          {},
          level
            ? [inlineIcon(IMPROVEMENTS[level]), " ", say(...LEVELS[level])]
            : say("Rent", "Loyer"),
        ),
        say.money(rent),
      ),
    ),
  );

export const key = ({ say }) =>
  legend(say, [
    [
      badge(0),
      say(
        "On a city, its owner; on the rim, a pawn",
        "Sur une ville, son propriétaire ; au bord, un pion",
      ),
    ],
    ...[1, 2, 3].map((level) => [inlineIcon(IMPROVEMENTS[level]), say(...LEVELS[level])]),
    [inlineIcon("justice"), say("The Justice", "La Justice")],
    [inlineIcon("on_ice"), say("On ICE", "Sur GLACE")],
    [inlineIcon("pardon"), say("Pardoned card", "Carte Gracié")],
  ]);

// A square in words: its details panel, its label for a screen reader, and the legend.

import { h } from "../../dom.js";
import { inlineIcon } from "../../boards/icons.js";
import { facts, legend, named } from "../../boards/panels.js";
import { badge } from "../../boards/pieces.js";
import { shortcutButtons } from "../../boards/shortcuts.js";
import { t } from "./catalog.js";

/** Icons, by level. */
export const IMPROVEMENTS = [null, "golf", "resort", "tower"];

const LEVELS = [t("No improvement"), t("Golf course"), t("Resort"), t("Tower")];

const ABOUT = {
  get_elected: t("Stop here to be paid. Walk past, and you draw a card."),
  casino: t("Stake what you like, and roll against the next player. A tie is a win."),
  on_ice: t("Stop here and you are held, until a 7, bail or a pardon."),
  questionable_decisions: t("Draw a card."),
  supreme_court: t("Stop here to take the Justice, who can overrule one roll or card."),
};

export const dieName = (sides) => t("{sides}-sided die", { sides });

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
    printed.kind === "city" && !deed && say.pair(t("For sale"), say.money(printed.price)),
    deed && say.pair(t("Owner"), say.seat(deed.owner)),
    deed && LEVELS[deed.level],
    deed && say.pair(t("Rent"), say.money(deed.rent)),
    visitors.length > 0 && say.pair(t("Here"), visitors.map(say.seat).join(", ")),
  ].filter(Boolean);
}

export function details(table, number) {
  const { say, cursor } = table;
  const { printed, deed, visitors } = read(table, number);
  const isCity = printed.kind === "city";
  return [
    h("h3", {}, !isCity && inlineIcon(printed.kind), say.text(printed.name)),
    !isCity && h("p", {}, ABOUT[printed.kind]),
    facts(
      isCity && [t("Owner"), deed ? named(deed.owner, say) : t("For sale")],
      isCity && [t("Price"), say.money(printed.price)],
      isCity && [t("Each improvement"), say.money(printed.improvement_cost)],
      deed && [t("Defence"), dieName(deed.defence)],
      visitors.length > 0 && [t("Here"), visitors.map((seat) => h("div", {}, named(seat, say)))],
    ),
    isCity && rents(printed, deed, say),
    !cursor.magnified && shortcutButtons(cursor.shortcutsAt(number), table),
  ];
}

/** The selected square in the little room that the middle of a phone's board has. */
export function brief(table) {
  const { say, cursor, selected } = table;
  const { printed, deed } = read(table, selected);
  const buttons = shortcutButtons(cursor.shortcutsAt(selected), table);
  const close = {
    type: "button",
    class: "ad-close",
    "aria-label": t("Close"),
    "data-repeats": true,
    onclick: () => cursor.stopMagnifying(),
  };
  return h(
    "section",
    { class: "bd-panel bd-details ad-brief", "data-testid": "brief" },
    h("h3", {}, deed && badge(deed.owner), say.text(printed.name), h("button", close)),
    printed.kind === "city"
      ? facts(
          deed ? [t("Rent"), say.money(deed.rent)] : [t("Price"), say.money(printed.price)],
          !buttons.length &&
            (deed
              ? [t("Defence"), dieName(deed.defence)]
              : [t("Rent"), say.money(printed.rents[0])]),
        )
      : h("p", {}, ABOUT[printed.kind]),
    buttons,
  );
}

const rents = (printed, deed, say) =>
  h(
    "ul",
    { class: "ad-rents", "aria-label": t("Rents") },
    printed.rents.map((rent, level) =>
      h(
        "li",
        { "aria-current": deed?.level === level && "true" },
        h("span", {}, level ? [inlineIcon(IMPROVEMENTS[level]), " ", LEVELS[level]] : t("Rent")),
        say.money(rent),
      ),
    ),
  );

export const key = () =>
  legend([
    [badge(0), t("On a city, its owner; on the rim, a pawn")],
    ...[1, 2, 3].map((level) => [inlineIcon(IMPROVEMENTS[level]), LEVELS[level]]),
    [inlineIcon("justice"), t("The Justice")],
    [inlineIcon("on_ice"), t("On ICE")],
    [inlineIcon("pardon"), t("Pardoned card")],
  ]);

// The panels that stand round a board.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { badge } from "./pieces.js";

/** Pairs of a name and a value. A false one is left out. */
export const facts = (...pairs) =>
  h(
    "dl",
    { class: "bd-facts" },
    pairs
      .filter(Boolean)
      .map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

export const named = (seat, say) => h("span", { class: "bd-named" }, badge(seat), say.seat(seat));

const opened = new Set();

/** A fold that stays as the viewer left it, from one drawing to the next. */
export const fold = (key, title, ...content) =>
  h(
    "details",
    { class: "bd-panel bd-fold", open: opened.has(key) },
    h("summary", { "data-key": key, onclick: () => opened.delete(key) || opened.add(key) }, title),
    content,
  );

/** `entries` are pairs of a drawing and its meaning. */
export const legend = (entries) =>
  fold(
    "legend",
    t("Legend"),
    h(
      "ul",
      { class: "bd-legend" },
      entries.map(([drawing, meaning]) => h("li", {}, drawing, meaning)),
      h("li", {}, h("i", { class: "bd-swatch" }), t("A choice of yours")),
      h("li", {}, h("i", { class: "bd-swatch bd-gainful" }), t("A choice that pays you")),
      h("li", {}, h("i", { class: "bd-swatch bd-dashed" }), t("Select it to do business")),
    ),
    h(
      "p",
      { class: "bd-note" },
      t(
        "Click a square, or reach it with the arrow keys, for its details. A click, Enter or a second tap plays a marked square.",
      ),
    ),
  );

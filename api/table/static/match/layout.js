// Where the parts of a match's page go.

import { t } from "../catalog.js";
import { h } from "../dom.js";

/** Each part is a list of elements, but for `title` and `over`, which lies over the table. */
export const layout = ({ title, head, over, main, side, dock }) => [
  h(
    "div",
    { class: "match-head" },
    h("a", { class: "match-home", href: "#/", "aria-label": t("All matches") }, "‹"),
    h("h1", {}, title),
    head,
  ),
  over,
  h(
    "div",
    { class: "match-scroll" },
    h("div", { class: "match-main", tabindex: 0, role: "region", "aria-label": t("Table") }, main),
    h("div", { class: "match-side" }, side),
  ),
  h("div", { class: "match-dock", "data-testid": "dock" }, dock),
];

// The table of a game that has no drawn one: its view, laid out as lists.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { spelled } from "../words.js";

export const plainTable = ({ view }) =>
  h("div", { class: "panel plain-table", "data-testid": "plain-table" }, laidOut(view));

const isNested = (value) => typeof value === "object" && value !== null;

function laidOut(value) {
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  if (!isNested(value)) return String(value ?? "—");
  if (!Array.isArray(value)) {
    const entry = ([name, inner]) => [h("dt", {}, spelled(name)), h("dd", {}, laidOut(inner))];
    return h("dl", {}, Object.entries(value).map(entry));
  }
  if (!value.some(isNested)) return value.map(laidOut).join(", ") || "—";
  return h("ol", { start: 0 }, ...value.map((inner) => h("li", {}, laidOut(inner))));
}

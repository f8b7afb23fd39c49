// The table of a game that has no drawn one: its view, laid out as lists.

import { h } from "../dom.js";
import { say } from "../session.js";
import { spelled } from "../words.js";

export const plainTable = ({ view }) =>
  h("div", { class: "panel plain-table", "data-testid": "plain-table" }, laidOut(view));

const isNested = (value) => typeof value === "object" && value !== null;

function laidOut(value) {
  if (typeof value === "boolean") return value ? say("yes", "oui") : say("no", "non");
  if (!isNested(value)) return String(value ?? "—");
  if (!Array.isArray(value)) {
    const entry = ([name, inner]) => [h("dt", {}, spelled(name)), h("dd", {}, laidOut(inner))];
    return h("dl", {}, Object.entries(value).map(entry));
  }
  if (!value.some(isNested)) return value.map(laidOut).join(", ") || "—";
  return h("ol", { start: 0 }, ...value.map((inner) => h("li", {}, laidOut(inner))));
}

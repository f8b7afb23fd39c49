// The story so far, the latest event first.

import { t } from "../catalog.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";

const PAGE = 80;
const MOST_ANNOUNCED = 8;

/** The events that follow an action tell it better, unless it was a timeout. */
const worthTelling = ({ type, data }) => type !== "action" || data.by === "timeout";

export function storyPanel(goTo) {
  const title = t("The story so far");
  const list = h("div", { class: "story-list", tabindex: 0, role: "group", "aria-label": title });
  const spoken = h("div", { class: "unseen", role: "log" });
  const element = h(
    "section",
    { class: "panel story", "data-testid": "story" },
    h("h2", {}, title),
    list,
    spoken,
  );
  let length = PAGE;
  let drawn = [];

  function update(events) {
    if (events.at(-1) === drawn[0] && length === drawn[1]) return;
    drawn = [events.at(-1), length];
    const told = events.filter(worthTelling);
    const earlier = () => ((length *= 4), update(events));
    fill(
      list,
      h("ol", {}, told.slice(-length).reverse().map(line)),
      told.length > length && button("earlier", t("Earlier"), earlier, "quiet"),
    );
  }

  // Out of the tab order: the replay's slider reaches the same events from the keyboard.
  const line = ({ seq, text }) =>
    h(
      "li",
      {},
      h("button", { tabindex: -1, title: t("Replay"), onclick: () => goTo(seq) }, seq),
      h("span", {}, text),
    );

  function announce(events) {
    const told = events.filter(worthTelling).slice(-MOST_ANNOUNCED);
    fill(spoken, ...told.map(({ text }) => h("p", {}, text)));
  }
  return { element, update, announce };
}

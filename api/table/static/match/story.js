// The story so far, the latest event first, and the pace at which it is played out.

import { t } from "../catalog.js";
import { button, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { pace, setPace } from "./playback.js";
import { moverAt } from "./telling.js";
import { takenBack } from "./undone.js";

const PAGE = 60;
const MOST_ANNOUNCED = 8;
const PACES = {
  slow: t("Slow"),
  normal: t("Normal"),
  fast: t("Fast"),
  off: t("At once"),
};

export function storyPanel(weight, goTo) {
  const title = t("The story so far");
  const list = h("div", { class: "story-list", tabindex: 0, role: "group", "aria-label": title });
  const spoken = h("div", { class: "unseen", role: "log" });
  const onchange = ({ target }) => setPace(target.value);
  const paces = select({ onchange, "data-testid": "pace" }, Object.entries(PACES), pace);
  const element = h(
    "section",
    { class: "panel story", "data-testid": "story" },
    h("div", { class: "story-head" }, h("h2", {}, title), h("label", {}, t("Pace"), paces)),
    list,
    spoken,
  );
  let length = PAGE;
  let drawn = [];
  let announced = null;

  /** What is new in the `present` is read aloud too. */
  function update(events, present) {
    if (events.at(-1) === drawn[0] && length === drawn[1]) return;
    drawn = [events.at(-1), length];
    const told = [];
    for (let index = events.length - 1; index >= 0 && told.length <= length; index--) {
      if (weight(events[index]) !== "filler") told.push(events[index]);
    }
    const gone = takenBack(events);
    const earlier = () => ((length *= 4), update(events));
    fill(
      list,
      h(
        "ol",
        {},
        told
          .slice(0, length)
          .map((event) => line(event, moverAt(events, event.seq), gone.has(event.seq))),
      ),
      told.length > length && button("earlier", t("Earlier"), earlier, "quiet"),
    );
    if (!present) return void (list.scrollTop = 0);
    const fresh = told.filter(({ seq }) => seq > (announced ?? Infinity)).slice(0, MOST_ANNOUNCED);
    fill(
      spoken,
      fresh.reverse().map(({ text }) => h("p", {}, text)),
    );
    announced = events.length;
  }

  // Out of the tab order: the replay's slider reaches the same events from the keyboard.
  const line = (event, actor, undone) =>
    h(
      "li",
      { class: weight(event), style: { "--seat": actor !== null && `var(--seat-${actor % 8})` } },
      h(
        "button",
        { tabindex: -1, title: t("Replay"), onclick: () => goTo(event.seq) },
        undone ? h("del", {}, event.text) : event.text,
      ),
    );

  return { element, update };
}

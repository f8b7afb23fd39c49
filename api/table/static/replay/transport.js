// The replay's buttons, slider and keys.

import { t } from "../catalog.js";
import { fill, h, svg } from "../dom.js";

const FORWARD = {
  step: "M10 3h2v10h-2zM3 3v10l7-5z",
  turn: "M2 3v10l6-5zM8 3v10l6-5z",
  round: "M1 3v10l6-5zM7 3v10l6-5zM13 3h2v10h-2z",
};
const [PLAY, PAUSE] = ["M4 2v12l10-6z", "M4 3h3v10H4zM9 3h3v10H9z"];
const DIRECTIONS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

const icon = (d, direction = 1) =>
  svg("svg", { viewBox: "0 0 16 16", class: direction < 0 && "mirrored" }, svg("path", { d }));

/**
 * `move(unit, direction)` goes by a "step", "turn" or "round", `seek(seq)` to an event, and
 * `toggle()` plays or pauses. While `hasKeys()`, the arrows and Space work all over the page.
 */
export function transport({ move, seek, toggle, hasKeys }, signal) {
  const units = { step: t("Step"), turn: t("Turn"), round: t("Round") };
  const mover = (unit, direction, name, label, keys) =>
    h(
      "button",
      {
        "aria-label": label,
        "aria-keyshortcuts": keys,
        title: label,
        "data-testid": name,
        onclick: () => move(unit, direction),
      },
      icon(FORWARD[unit], direction),
      units[unit],
    );
  const playLabel = t("Play the replay");
  const play = h("button", {
    class: "primary",
    "aria-label": playLabel,
    "aria-keyshortcuts": "Space",
    title: playLabel,
    "data-testid": "play",
    onclick: toggle,
  });
  const slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": t("Moment of the match"),
    "data-testid": "replay-slider",
    oninput: () => seek(slider.valueAsNumber),
  });
  const element = h(
    "div",
    { class: "transport", role: "group", "aria-label": t("Replay") },
    slider,
    mover("round", -1, "round-back", t("Previous round"), "PageUp"),
    mover("turn", -1, "turn-back", t("Previous turn"), "Shift+ArrowLeft"),
    mover("step", -1, "back", t("Step back"), "ArrowLeft"),
    play,
    mover("step", 1, "forward", t("Step forward"), "ArrowRight"),
    mover("turn", 1, "turn-forward", t("Next turn"), "Shift+ArrowRight"),
    mover("round", 1, "round-forward", t("Next round"), "PageDown"),
  );

  /** What a key does here, if anything. The slider keeps its own arrows, which skip no event. */
  function commandOf({ key, shiftKey, target }) {
    const own = element.contains(target);
    if (!own && (!hasKeys() || target.closest("input, select, textarea, dialog"))) return null;
    if (key === " ") return !target.closest("button, summary, a, [role=button]") && toggle;
    if (!Object.hasOwn(DIRECTIONS, key)) return null;
    const unit = key.startsWith("Page") ? "round" : shiftKey ? "turn" : "step";
    if (unit === "round" ? !own : unit === "step" && target === slider) return null;
    return () => move(unit, DIRECTIONS[key]);
  }

  function onkeydown(event) {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    command();
  }

  function setPlaying(playing) {
    fill(play, icon(playing ? PAUSE : PLAY));
    play.ariaPressed = playing;
  }

  addEventListener("keydown", onkeydown, { signal });
  setPlaying(false);
  return { element, slider, setPlaying };
}

// Holds redraws back while a button is pressed. A click needs the same element under its press
// and its release, so one that is replaced in between loses it.

/** A touch's click may come this long after its release, and a drag's never does. */
const CLICK_MILLISECONDS = 350;
/** In case the release is never seen, as when a menu of the browser's opens. */
const LONGEST_PRESS_MILLISECONDS = 4000;

const waiting = new Set();
let pressed = false;
let timer;

/** Calls `redraw` now, or once after the click that is under way. */
export const unlessPressed = (redraw) => void (pressed ? waiting.add(redraw) : redraw());

function releaseIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    pressed = false;
    for (const redraw of [...waiting]) if (waiting.delete(redraw)) redraw();
  }, milliseconds);
}

function press({ target }) {
  if (target.closest?.("select, textarea, input:not([type=checkbox])")) return;
  pressed = true;
  releaseIn(LONGEST_PRESS_MILLISECONDS);
}

const listen = (type, listener) => addEventListener(type, listener, { capture: true });
listen("pointerdown", (event) => event.button === 0 && press(event));
listen("keydown", (event) => event.key === " " && press(event));
listen("pointerup", () => releaseIn(CLICK_MILLISECONDS));
listen("keyup", ({ key }) => key === " " && releaseIn(0));
listen("pointercancel", () => releaseIn(0));
listen("click", () => releaseIn(0));

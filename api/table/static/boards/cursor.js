// Which square is looked at, and what the pointer and the keyboard do to squares.

import { nameAsShown } from "../accessible-names.js";
import { fill } from "../dom.js";
import { animate, returnTo } from "./motion.js";
import { priced } from "./shortcuts.js";

const ARROWS = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** It outlives each drawing, so that a rival's move doesn't take the viewer's square away. */
export class Cursor {
  #pinned = null;
  #edition;
  #prompt;
  #unfollowed;
  #touch = false;
  #pressed = false;
  #table;
  #fielded;
  #root;
  #paint;

  /** Whatever else a table keeps until the viewer's prompt changes. */
  notes = {};

  /** `paint()` gives the children of `root`, and is called again whenever the cursor moves. */
  show(root, scene, paint) {
    const newPrompt = scene.prompt?.id !== this.#prompt;
    if (newPrompt || scene.edition !== this.#edition) [this.#pinned, this.notes] = [null, {}];
    this.#unfollowed = scene.selection;
    [this.#edition, this.#prompt] = [scene.edition, scene.prompt?.id];
    [this.#root, this.#paint] = [root, paint];
    root.addEventListener("pointerdown", (event) => (this.#touch = event.pointerType === "touch"));
    root.addEventListener("keydown", () => (this.#touch = false), { capture: true });
    this.repaint();
    animate(root, scene.change);
    returnTo(root.querySelector(".bd-stage"), scene);
    return root;
  }

  repaint() {
    fill(this.#root, this.#paint());
    nameAsShown(this.#root);
  }

  /**
   * `table` has `act`, `describe(square)`, `step(square, across, up)` and `preview(square)`, and
   * gains those of `shortcuts` that the board can play. Gives the selected square: the pinned one,
   * or else `followed(table)`.
   */
  attend(table, shortcuts, followed) {
    this.#table = table;
    this.#fielded = shortcuts.filter(({ field }) => field);
    table.shortcuts = shortcuts.filter(({ formOnly }) => !formOnly);
    this.#followSelection();
    this.selected = this.#pinned ?? followed(table);
    return this.selected;
  }

  /** The board shows the square that the prompt's fields name. */
  #followSelection() {
    const selection = this.#unfollowed;
    this.#unfollowed = null;
    if (!selection) return;
    const named = this.#fielded.filter(
      ({ action, field }) => action.type === selection.type && action[field] === selection[field],
    );
    if (named.length && !named.some(({ square }) => square === this.#pinned)) {
      [this.#pinned, this.#pressed] = [named[0].square, false];
    }
  }

  /** The prompt's fields name the same square, and are emptied where they can't. */
  pin(square, pressed = false) {
    [this.#pinned, this.#pressed] = [square, pressed];
    this.notes.magnified = this.#touch;
    const [{ select }, fielded] = [this.#table, this.#fielded];
    const here = fielded.filter((shortcut) => shortcut.square === square);
    const kinds = new Map(fielded.map(({ action, field }) => [action.type, field]));
    const valueOf = (type, field) => here.find(({ action }) => action.type === type)?.action[field];
    select?.([...kinds].map(([type, field]) => ({ type, [field]: valueOf(type, field) })));
    this.repaint();
  }

  /** Whether a finger chose the square. It is too small to read on a phone, so it is shown larger. */
  get magnified() {
    return Boolean(this.notes.magnified);
  }

  stopMagnifying() {
    this.notes.magnified = this.#pressed = false;
    this.repaint();
  }

  shortcutsAt(square) {
    return this.#table.shortcuts.filter((shortcut) => shortcut.square === square);
  }

  /** The attributes of a square. Each `drawing` of the board is one stop for the Tab key. */
  square(square, drawing, classes, preview = this.#table.preview) {
    const { act, describe, step } = this.#table;
    const shortcuts = this.shortcutsAt(square);
    const asked = shortcuts.filter((shortcut) => shortcut.asked);
    const only = asked.length === 1 ? asked[0] : null;
    const selected = square === this.selected;
    const tapped = this.#touch && this.#pressed && square === this.#pinned;
    const key = (number) => `${drawing}-${number}`;
    const press = (sure) => (only && sure ? act(only.action) : this.pin(square, true));
    const hover = (shown) => (event) => event.pointerType === "mouse" && preview(shown);
    return {
      class: [
        "bd-square",
        ...classes,
        selected && "bd-selected",
        asked.length > 0 && "bd-asked",
        shortcuts.length > asked.length && "bd-business",
      ],
      role: "button",
      tabindex: selected ? 0 : -1,
      "aria-label": [...describe(square), ...asked.map(priced)].join(". "),
      "aria-current": selected && "true",
      "data-square": square,
      "data-key": key(square),
      "data-repeats": tapped,
      "data-plays": only?.action.type,
      // A finger has no hover and hides a small square, so its first tap only selects.
      onclick: () => press(!this.#touch || tapped),
      onpointerenter: hover(square),
      onpointerleave: hover(this.selected),
      onkeydown: (event) => {
        if (event.key === "Enter" || event.key === " ") press(true);
        else if (event.key in ARROWS) {
          this.pin(step(square, ...ARROWS[event.key], drawing));
          this.#root.querySelector(`[data-key="${key(this.selected)}"]`)?.focus();
        } else return;
        event.preventDefault();
        event.stopPropagation();
      },
    };
  }
}

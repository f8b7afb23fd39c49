// A prompt's choices, and the one selection that their fields share with the drawn table.

import { h } from "../dom.js";
import { choiceControl } from "./choice.js";
import { same } from "./price.js";

/** Other choices that have fields are side business, and wait behind their titles. */
const isMain = (choices, index) =>
  index === 0 || choices.length === 2 || (index === 1 && choices[1].puts_up);

/** `{ elements, selection, select }`. `changed()` hears of a selection made in the fields. */
export function choiceList(choices, { changed, ...page }) {
  const group = `choices-${Math.random()}`;
  const controls = choices.map((choice, index) => {
    const picked = () => ((current = control), changed());
    const control = choiceControl(choice, { ...page, changed: picked });
    if (control.open.length === 0 || isMain(choices, index)) return control;
    const onclick = () => control.fold.open || picked();
    const summary = h("summary", { onclick }, control.title);
    control.fold = h("details", { class: "choice-fold", name: group }, summary, control.element);
    return control;
  });
  let current = controls.find(({ open, fold }) => open.length > 0 && !fold);

  /** Each of `actions` has a `type` and some fields, and goes to every choice that it fits. */
  function select(actions) {
    for (const action of actions.toReversed()) {
      for (const control of controls.filter((each) => fits(each, action))) {
        control.set(action);
        if (!Object.values(control.read()).includes(undefined)) current = control;
      }
    }
  }
  return {
    elements: controls.map(({ fold, element }) => fold ?? element),
    selection: () => current?.read() ?? null,
    select,
  };
}

const fits = ({ choice, open }, action) =>
  open.length > 0 &&
  Object.entries(action).every(
    ([name, value]) => open.includes(name) || same(choice.action[name], value),
  );

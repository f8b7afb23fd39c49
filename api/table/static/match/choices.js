// A prompt's choices, and the one selection that their fields share with the drawn table.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { choiceControl } from "./choice.js";
import { same } from "./price.js";

/** Of the choices that have fields, the others wait behind their titles. */
const isMain = (choices, choice) =>
  choice === choices[0] || choices.length === 2 || (choice === choices[1] && choice.puts_up);

/**
 * `{ elements, selection, select }`. `changed()` hears of a selection made in the fields, and
 * `aside(choice)` says which are side business, to be kept clear of a stray tap.
 */
export function choiceList(choices, { aside, changed, ...page }) {
  const answers = choices.filter((choice, index) => index === 0 || !aside(choice));
  const controls = choices.map((choice) => {
    const picked = () => ((current = control), changed());
    const control = choiceControl(choice, { ...page, changed: picked });
    if (!control.open.length || (answers.includes(choice) && isMain(answers, choice)))
      return control;
    const onclick = () => control.fold.open || picked();
    control.fold = fold(
      { name: "choice" },
      h("summary", { onclick }, control.title),
      control.element,
    );
    return control;
  });
  let current = controls.find(({ open, fold }) => open.length > 0 && !fold);
  const firstLucky = answers.find(dependsOnLuck);
  const elementsOf = (answering) =>
    controls
      .filter(({ choice }) => answers.includes(choice) === answering)
      .flatMap(({ choice, fold, element }) =>
        choice === firstLucky ? [fold ?? element, luckNote()] : [fold ?? element],
      );
  const business = elementsOf(false);
  const more = h("summary", { "data-testid": "business" }, t("Other business"));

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
    elements: [
      elementsOf(true),
      business.length > 0 && fold({}, more, h("div", { class: "business" }, business)),
    ],
    selection: () => current?.read() ?? null,
    select,
  };
}

const dependsOnLuck = (choice) =>
  !choice.puts_up &&
  [choice, ...Object.values(choice.values ?? {}).flat()].some(({ chance }) => chance);

const luckNote = () =>
  h(
    "small",
    { class: "luck-note muted", "data-testid": "luck" },
    t("± luck: dice or a card may change the sum."),
  );

/** What unfolds may lie below the foot of the prompt. */
const fold = (attributes, ...children) =>
  h(
    "details",
    {
      ...attributes,
      class: "choice-fold",
      ontoggle: ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }),
    },
    children,
  );

const fits = ({ choice, open }, action) =>
  open.length > 0 &&
  Object.entries(action).every(
    ([name, value]) => open.includes(name) || same(choice.action[name], value),
  );

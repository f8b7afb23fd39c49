// Turns a prompt's choices into shortcuts, each one action on one square.
//
// A shortcut is `{square, label, price, action, field, asked, formOnly}`, where `field` is the
// parameter that the square stands for, if any. It is `asked` when it answers the prompt's own
// question, and not when it is side business such as a sale, which no stray click should do. It is
// `formOnly` when it takes more than a square: the board then only shares its selection.

import { h } from "../dom.js";
import { priceOf, priceText } from "../match/price.js";

export const choicesOf = ({ act, prompt }) => (act && prompt ? prompt.choices : []);

/** A choice as it is listed. */
export const single = (choice) => ({
  label: choice.label,
  price: priceOf(choice, choice.action),
  action: choice.action,
});

/** A choice once for each value that its `field` may take. */
export function spread(choice, field, say) {
  const { label, values } = choice;
  if (!values?.[field]) return [single(choice)];
  return values[field].map((value) => {
    const action = { ...choice.action, [field]: value.value };
    return {
      label: label.endsWith(value.label) ? label : say.pair(label, value.label),
      price: priceOf({ ...choice, values: { [field]: [value] } }, action),
      field,
      action,
    };
  });
}

export const askedSquares = ({ shortcuts }) =>
  new Set(shortcuts.filter(({ asked }) => asked).map(({ square }) => square));

export const priced = ({ label, price }) => [label, priceText(price)].filter(Boolean).join(" · ");

export const signOf = (change) => (change > 0 ? "bd-gain" : change < 0 && "bd-loss");

/**
 * `{ change, text }` for a square that answers the prompt, in a few letters: the best that it does
 * to the viewer's cash, with "…" if another answer there differs and "?" if luck may add to it.
 */
export function priceTag(shortcuts, say) {
  const prices = shortcuts.filter(({ asked }) => asked).map(({ price }) => price);
  if (!prices.length || prices.some(({ change }) => change === undefined)) return null;
  const { change, chance } = prices.reduce((a, b) => (b.change > a.change ? b : a));
  const more = prices.some((price) => price.change !== change);
  return { change, text: `${say.change(change)}${chance ? "?" : ""}${more ? "…" : ""}` };
}

export const shortcutButtons = (shortcuts, { act }) =>
  shortcuts.map(({ label, price, action, asked }) =>
    h(
      "button",
      {
        type: "button",
        class: ["bd-button", "bd-shortcut", asked && "bd-primary"],
        "data-testid": "shortcut",
        "data-key": JSON.stringify(action),
        onclick: () => act(action),
      },
      h("span", {}, label),
      " ",
      h("b", { class: signOf(price.change) }, priceText(price)),
    ),
  );

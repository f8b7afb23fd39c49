// Turns a prompt's choices into shortcuts, each one action on one square.
//
// A shortcut is `{square, label, cost, action, field, asked}`, where `field` is the parameter that
// the square stands for, if any. It is `asked` when it answers the prompt's
// own question, and not when it is side business such as a sale, which no stray click should do.

import { h } from "../dom.js";

export const choicesOf = ({ act, prompt }) => (act && prompt ? prompt.choices : []);

/** A choice once for each value that its `field` may take. */
export function spread(choice, field, say) {
  const { label, cost, action } = choice;
  const values = choice.values?.[field];
  if (!values) return [{ label, cost, action }];
  return values.map((value) => ({
    label: label.endsWith(value.label) ? label : say.pair(label, value.label),
    cost: value.cost,
    field,
    action: { ...action, [field]: value.value },
  }));
}

export const priced = ({ label, cost }, say) =>
  cost ? `${label} · ${cost < 0 ? "+" : ""}${say.money(Math.abs(cost))}` : label;

/** The lowest cost among a square's shortcuts, if each has one. */
export function lowestCost(shortcuts) {
  const costs = shortcuts.filter(({ asked }) => asked).map(({ cost }) => cost);
  return costs.length && costs.every(Number.isFinite) ? Math.min(...costs) : null;
}

export const shortcutButtons = (shortcuts, { act, say }) =>
  shortcuts.map((shortcut) =>
    h(
      "button",
      {
        type: "button",
        class: ["bd-button", shortcut.asked && "bd-primary"],
        "data-testid": "shortcut",
        "data-key": JSON.stringify(shortcut.action),
        onclick: () => act(shortcut.action),
      },
      priced(shortcut, say),
    ),
  );

// One choice of a prompt, with a field for each parameter that has more than one value.

import { t } from "../catalog.js";
import { field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { number, spelled } from "../words.js";
import { balanceText, priceOf, priceText, same } from "./price.js";

/** How many letters a closed list is sure to show. */
const ROOM = 30;

const FIELDS = {
  amount: t("Amount"),
  buyer: t("Buyer"),
  character: t("Character"),
  city: t("City"),
  hotel: t("Hotel"),
  pawn: t("Pawn"),
  price: t("Price"),
  reserve: t("Reserve"),
  seller: t("Seller"),
  shares: t("Shares"),
  square: t("Square"),
  stake: t("Stake"),
  steps: t("Steps"),
};

/**
 * `{ element, open, read, set }`. `changed(action)` hears what the player does to the fields, and
 * `suggest(action, name)` gives the values that follow from a change of one of them.
 */
export function choiceControl(choice, { act, cash, changed, suggest }) {
  const { label, action, params = {}, values = {} } = choice;
  const inputs = Object.keys(params).map((name) => ({
    name,
    ...(params[name].enum ? oneOf : amount)(choice, name),
  }));
  const open = inputs.filter(({ input }) => input);
  // A value that is no choice needs no field, but must be named.
  const settled = inputs
    .filter(({ input, name }) => !input && params[name].enum.length === 1)
    .map(({ name }) => values[name]?.[0]?.label)
    .filter((value) => value && !label.includes(value));
  const title = [label, ...settled].join(" · ");
  const price = h("span", { class: "price", "data-testid": "price" });
  const read = () => ({ ...action, ...Object.fromEntries(inputs.map((i) => [i.name, i.read()])) });

  function showPrice() {
    const figures = priceOf(choice, read());
    const known = open.every(({ input }) => input.validity.valid);
    const balance = (open.length > 0 || cash + figures.change < 0) && balanceText(figures, cash);
    price.classList.toggle("loss", figures.change < 0);
    price.classList.toggle("gain", figures.change > 0);
    fill(price, known && [h("b", {}, priceText(figures)), balance && h("small", {}, balance)]);
  }

  function follow(name) {
    const suggested = suggest(read(), name) ?? {};
    for (const input of open) if (input.name in suggested) input.set(suggested[input.name]);
  }

  /** Takes the fields of `given` that this choice has. A value that it doesn't allow empties one. */
  function set(given) {
    for (const input of open) {
      if (!(input.name in given) || same(input.read(), given[input.name])) continue;
      input.set(given[input.name]);
      if (input.read() !== undefined) follow(input.name);
    }
    showPrice();
  }

  const element = h(
    "form",
    {
      class: ["choice", open.length > 0 && "with-params"],
      "aria-label": open.length > 0 ? title : null,
      onsubmit: (event) => (event.preventDefault(), act(read())),
      oninput: ({ target }) => (follow(target.name), showPrice(), changed(read())),
    },
    open.map(({ name, input, hint }) => field(FIELDS[name] ?? spelled(name), input, hint)),
    h(
      "button",
      { "data-testid": "choice", "data-action": action.type },
      h("span", {}, title),
      price,
    ),
  );
  showPrice();
  return { choice, element, title, open: open.map(({ name }) => name), read, set };
}

function oneOf(choice, name) {
  const { action, params, values = {} } = choice;
  const allowed = params[name].enum;
  // The same cards in another order are no choice to a person.
  const unordered = (value) => (Array.isArray(value) ? value.toSorted() : value);
  if (allowed.every((value) => same(unordered(value), unordered(action[name]))))
    return { read: () => action[name] };
  const entries = allowed.map((value, index) => {
    const entry = values[name]?.find((each) => same(each.value, value));
    const priced = entry && ("cash_change" in entry || "cost" in entry);
    const price =
      priced && priceText({ ...priceOf(choice, { ...action, [name]: value }), putUp: 0, term: 0 });
    const label = entry?.label ?? String(value);
    // The price is first, since a narrow list cuts the end off.
    return [index, [price, label].filter(Boolean).join(" · "), label];
  });
  const input = select({ name, required: true }, entries);
  input.prepend(h("option", { value: "", hidden: true }, t("Choose…")));
  const hint = h("span", { "aria-hidden": true });
  function spell() {
    const [, text = "", label] = entries[input.selectedIndex - 1] ?? [];
    fill(hint, text.length > ROOM && label);
  }
  const set = (wanted) => (
    (input.selectedIndex = 1 + allowed.findIndex((v) => same(v, wanted))),
    spell()
  );
  input.addEventListener("input", spell);
  set(action[name]);
  return { input, hint, set, read: () => allowed[input.selectedIndex - 1] };
}

function amount({ action, params }, name) {
  const { minimum: min, maximum: max, multipleOf: step } = params[name];
  const value = action[name];
  const input = h("input", { type: "number", name, min, max, step, value, required: true });
  return {
    input,
    hint: `${number(min)} – ${number(max)}`,
    read: () => input.valueAsNumber,
    set: (wanted) => (input.value = Math.max(min, Math.min(wanted, max))),
  };
}

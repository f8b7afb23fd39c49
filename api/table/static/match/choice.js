// One choice of a prompt, with a field for each of its parameters.

import { t } from "../catalog.js";
import { field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { number, spelled } from "../words.js";

const FIELDS = {
  amount: t("Amount"),
  buyer: t("Buyer"),
  character: t("Character"),
  city: t("City"),
  hotel: t("Hotel"),
  price: t("Price"),
  reserve: t("Reserve"),
  seller: t("Seller"),
  square: t("Square"),
  stake: t("Stake"),
};

const priced = (cost) =>
  cost !== undefined && `${cost < 0 ? t("brings in") : t("cost")} ${number(Math.abs(cost))}`;

export function choiceControl({ label, action, params = {}, values = {}, cost }, act) {
  const inputs = Object.entries(params).map(([name, schema]) => ({
    name,
    ...(schema.enum
      ? oneOf(name, schema, action[name], values[name])
      : amount(name, schema, action[name])),
  }));
  const price = h("small");
  const showCost = () =>
    fill(price, priced(inputs.map((input) => input.cost?.()).find(Number.isFinite) ?? cost));
  const onsubmit = (event) => {
    event.preventDefault();
    act({ ...action, ...Object.fromEntries(inputs.map(({ name, read }) => [name, read()])) });
  };
  showCost();
  return h(
    "form",
    {
      class: ["choice", inputs.length > 0 && "with-params"],
      "aria-label": inputs.length > 0 && label,
      onsubmit,
      onchange: showCost,
    },
    inputs.map(({ name, input }) => field(FIELDS[name] ?? spelled(name), input)),
    h(
      "button",
      { "data-testid": "choice", "data-action": action.type },
      h("span", {}, label),
      price,
    ),
  );
}

function oneOf(name, schema, given, labels = []) {
  const same = (a) => (b) => JSON.stringify(a) === JSON.stringify(b);
  const labelled = schema.enum.map((value) => labels.find((entry) => same(value)(entry.value)));
  const entries = schema.enum.map((value, index) => [
    index,
    [labelled[index]?.label ?? String(value), priced(labelled[index]?.cost)]
      .filter(Boolean)
      .join(" · "),
  ]);
  const input = select({ name }, entries, schema.enum.findIndex(same(given)));
  return { input, read: () => schema.enum[input.value], cost: () => labelled[input.value]?.cost };
}

function amount(name, { minimum: min, maximum: max, multipleOf: step }, value) {
  const input = h("input", { type: "number", name, min, max, step, value, required: true });
  const bounds = h("small", {}, `${number(min)} – ${number(max)}`);
  return { input: [input, bounds], read: () => input.valueAsNumber };
}

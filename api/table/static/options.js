// A game's options as fields, made from their JSON Schema and its table's words for them.

import { t } from "./catalog.js";
import { field, select, tick } from "./controls.js";
import { h } from "./dom.js";
import { seatName, spelled } from "./words.js";

/** The form's own defaults, where a person at a page is better served than a program. */
const PREFERRED = { quick_turns: true };

/**
 * `{ fields, read, setSeats }`. An empty field is left out, so that the server fills in its
 * default. An option that `words` lacks is shown in its schema's English.
 */
export function optionFields(root, words = {}) {
  const resolve = ({ $ref, anyOf, ...rest }) => {
    const inner = $ref
      ? root.$defs[$ref.split("/").pop()]
      : anyOf?.find(({ type }) => type !== "null");
    return inner ? { ...resolve(inner), ...rest } : rest;
  };
  const place = ([name]) => Object.keys(words).indexOf(name) >>> 0;
  const properties = Object.entries(resolve(root).properties ?? {});
  const controls = properties
    .sort((a, b) => place(a) - place(b))
    .map(([name, given]) => {
      const schema = resolve(given);
      if (schema.type === "boolean") schema.default = PREFERRED[name] ?? schema.default;
      const told = {
        label: schema.title ?? spelled(name),
        hint: schema.description,
        ...words[name],
      };
      return {
        name,
        ...control(`option-${name}`, schema, schema.items && resolve(schema.items), told),
      };
    });
  return {
    fields: controls.map(({ element }) => element),
    read: () => Object.fromEntries(controls.map(({ name, read }) => [name, read()])),
    setSeats: (count) => controls.forEach(({ setSeats }) => setSeats?.(count)),
  };
}

function control(name, schema, items, { label, hint, values = {}, seat }) {
  const valueName = (value) => values[value]?.label ?? spelled(String(value));
  if (seat) return seatControl(name, label, hint);
  if (schema.type === "boolean") {
    const input = h("input", { type: "checkbox", name, checked: schema.default });
    return { element: tick(label, input, hint), read: () => input.checked };
  }
  if (items?.enum) {
    const boxes = items.enum.map((value) =>
      h("input", { type: "checkbox", name, value, checked: schema.default?.includes(value) }),
    );
    const ticks = boxes.map((box) => tick(valueName(box.value), box, values[box.value]?.hint));
    return {
      element: h("fieldset", {}, h("legend", {}, label), hint && h("small", {}, hint), ticks),
      read: () => items.enum.filter((_, index) => boxes[index].checked),
    };
  }
  if (schema.enum) {
    const entries = schema.enum.map((value, index) => [index, valueName(value)]);
    const chosen = schema.enum.indexOf(schema.default);
    const input = select({ name }, chosen < 0 ? [[-1, "—"], ...entries] : entries, chosen);
    return { element: field(label, input, hint), read: () => schema.enum[input.value] };
  }
  const plain = schema.type === "string";
  const input = h("input", {
    name,
    type: schema.type === "integer" ? "number" : "text",
    min: schema.minimum,
    max: schema.maximum,
    placeholder: t("Default"),
    value: plain || schema.default === null ? schema.default : JSON.stringify(schema.default),
  });
  const read = () => (plain ? input.value : parsed(input.value));
  return { element: field(label, input, hint), read: () => (input.value ? read() : undefined) };
}

/** People count seats from 1, and the API from 0. */
function seatControl(name, label, hint) {
  const input = select({ name }, [["", t("Nobody")]]);
  function setSeats(count) {
    while (input.length <= count) {
      const seat = input.length - 1;
      input.add(h("option", { value: seat }, seatName({ seat })));
    }
    input.length = count + 1;
  }
  const read = () => (input.value ? Number(input.value) : undefined);
  return { element: field(label, input, hint), read, setSeats };
}

/** What isn't JSON goes as it was typed, and the server says what is wrong with it. */
function parsed(text) {
  if (/^\d+$/.test(text)) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

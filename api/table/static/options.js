// A game's options as fields, made from their JSON Schema.

import { field, select, tick } from "./controls.js";
import { h } from "./dom.js";
import { lang, say } from "./session.js";
import { spelled } from "./words.js";

// Schemas are in English. An option that is missing here is shown in its schema's words.
const FRENCH = {
  advanced_setup: ["Mise en place avancée", "Chacun garde trois régions parmi cinq."],
  astrology: ["Astrologie", "Ajoute un horoscope à chaque feuille de score."],
  banker_seat: ["Siège du banquier", "Il reçoit la prime du banquier à la fin."],
  endings: ["Fins de partie", "Ce qui arrête la partie avant sa dernière manche."],
  home_complete: ["Pays d’origine complet"],
  last_character: ["Dernier personnage"],
  last_hotel: ["Dernier hôtel"],
  long_game: ["Partie longue", "Sans objectif de villes : le dernier siège solvable gagne."],
  max_rounds: ["Manches au plus", "La partie s’arrête après cette manche."],
  overrule_seconds: ["Secondes pour casser", "Le temps laissé au Juge pour casser un résultat."],
  retirement_age: ["Âge de la retraite", "La partie finit quand un pionnier atteint cet âge."],
};

const words = (name, schema = {}) =>
  (lang === "fr" && FRENCH[name]) || [schema.title ?? spelled(name), schema.description];

/** `{ fields, read }`. An empty field is left out, so that the server fills in its default. */
export function optionFields(root) {
  const resolve = ({ $ref, anyOf, ...rest }) => {
    const inner = $ref
      ? root.$defs[$ref.split("/").pop()]
      : anyOf?.find(({ type }) => type !== "null");
    return inner ? { ...resolve(inner), ...rest } : rest;
  };
  const controls = Object.entries(resolve(root).properties ?? {}).map(([name, given]) => {
    const schema = resolve(given);
    return { name, ...control(name, schema, schema.items && resolve(schema.items)) };
  });
  return {
    fields: controls.map(({ element }) => element),
    read: () => Object.fromEntries(controls.map(({ name, read }) => [name, read()])),
  };
}

function control(option, schema, items) {
  const [label, hint] = words(option, schema);
  const name = `option-${option}`;
  const valueName = (value) => words(String(value))[0];
  if (schema.type === "boolean") {
    const input = h("input", { type: "checkbox", name, checked: schema.default });
    return { element: tick(label, input, hint), read: () => input.checked };
  }
  if (items?.enum) {
    const boxes = items.enum.map((value) =>
      h("input", { type: "checkbox", name, value, checked: schema.default?.includes(value) }),
    );
    const ticks = boxes.map((box) => tick(valueName(box.value), box));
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
    placeholder: say("Default", "Par défaut"),
    value: plain || schema.default === null ? schema.default : JSON.stringify(schema.default),
  });
  const read = () => (plain ? input.value : parsed(input.value));
  return { element: field(label, input, hint), read: () => (input.value ? read() : undefined) };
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

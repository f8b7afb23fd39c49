// The viewer's language, and `t`, which looks English up in its catalog.
//
//   t("{name} wins.", { name })
//   t.plural("{count} bot", "{count} bots", count)
//   t.context("dispute", "Open")
//
// With an element among its values, a message is an array of children instead of a string.

import { catalogsFor } from "./catalog-request.js";
import { store, stored } from "./storage.js";

const LANG = "turnlog.lang";

// Any other page that shows a drawn table, such as the console, has a language of its own.
const { dataset, lang: pageLang } = document.documentElement;
const wishes =
  "multilingual" in dataset
    ? [history.state?.lang, stored(LANG), ...navigator.languages]
    : [pageLang];
const catalogs = await catalogsFor(wishes.filter(Boolean));

/** `languages` has each language's own name, by its tag. */
export const { lang, languages } = catalogs;

/** Loads the page again. A browser that refuses storage still keeps its history's state. */
export function setLang(chosen) {
  store(LANG, chosen);
  history.replaceState(stored(LANG) === chosen ? null : { lang: chosen }, "");
  location.reload();
}

/** The `t` of the page around the tables. */
export const t = translatorOf(catalogs.page);

/** The `t` of a game's table. Whatever its catalog lacks stays in English. */
export const translator = (slug) => translatorOf(catalogs.games[slug]);

/** A scene's `lang`. A table with no catalog may hold its words by `en` and `fr` alone. */
export const langOf = (slug) => (catalogs.games[slug] || lang === "fr" ? lang : "en");

function translatorOf(catalog) {
  const messages = new Map(Object.entries(catalog?.messages ?? {}));
  const translate = (english, values) => filled(messages.get(english)?.[0] ?? english, values);
  translate.context = (context, english, values) =>
    filled(messages.get(`${context}\x04${english}`)?.[0] ?? english, values);
  translate.plural = (one, many, count, values) => {
    const form = messages.get(one)?.[catalog.forms[count < 200 ? count : 100 + (count % 100)]];
    const text = form || (count === 1 ? one : many);
    return filled(text, { count: count.toLocaleString(lang), ...values });
  };
  return translate;
}

function filled(text, values = {}) {
  const parts = text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

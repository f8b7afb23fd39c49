// Stands in for the module of this name, with the file's own catalogs.

import { contents } from "./contents.js";

export function catalogsFor(wishes) {
  const tags = wishes.flatMap((tag) => [tag, tag.split("-")[0]]);
  return contents.catalogs[tags.find((tag) => Object.hasOwn(contents.catalogs, tag)) ?? "en"];
}

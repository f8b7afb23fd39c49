// Finds a game's drawn table.

import { h } from "./dom.js";

const loaded = new Map();

/** The `draw(scene)` of a game, once its styles are in the page; null if it has no table. */
export async function loadTable(slug) {
  if (!loaded.has(slug)) loaded.set(slug, await load(slug));
  return loaded.get(slug);
}

async function load(slug) {
  const { files } = await (await fetch(new URL("games.json", import.meta.url))).json();
  if (!files.includes(`${slug}.js`)) return null;
  const styled = files.includes(`${slug}.css`) && addStyles(`games/${slug}.css`);
  const [table] = await Promise.all([import(`./games/${slug}.js`), styled]);
  return table.draw;
}

function addStyles(path) {
  const href = new URL(path, import.meta.url);
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

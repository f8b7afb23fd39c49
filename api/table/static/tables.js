// Finds a game's drawn table.

import { h } from "./dom.js";

const modules = new Map();
const styles = new Map();
let listing;

const files = async () =>
  (listing ??= (await (await fetch(new URL("games.json", import.meta.url))).json()).files);

/** What a game's table exports, which is nothing if it has none. */
export async function tableExports(slug) {
  if (!modules.has(slug)) {
    const drawn = (await files()).includes(`${slug}.js`);
    modules.set(slug, drawn ? await import(`./games/${slug}.js`) : {});
  }
  return modules.get(slug);
}

/** The `draw(scene)` of a game, once its styles are in the page; null if it has no table. */
export async function loadTable(slug) {
  if ((await files()).includes(`${slug}.css`) && !styles.has(slug)) {
    styles.set(slug, addStyles(`games/${slug}.css`));
  }
  const [{ draw = null }] = await Promise.all([tableExports(slug), styles.get(slug)]);
  return draw;
}

function addStyles(path) {
  const href = new URL(path, import.meta.url);
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

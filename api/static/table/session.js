// Who is at this browser and in which language, and the client that speaks for them.

import { Turnlog } from "/api/v1/client.js";

const SESSION = "turnlog.session";
const LANG = "turnlog.lang";

export const client = new Turnlog();
/** `{ id, name, token }`, or null. */
export let player = null;
export let lang = "en";

export const say = (english, french) => (lang === "fr" ? french : english);

export function setPlayer(session) {
  adopt(session);
  store(SESSION, session);
  redraw();
}

export function setLang(chosen) {
  lang = client.lang = chosen;
  store(LANG, chosen);
  redraw();
}

export const redraw = () => dispatchEvent(new Event("turnlog:redraw"));

function adopt(session) {
  player = session?.token ? session : null;
  client.token = player?.token;
}

// A browser may refuse storage. The session then lasts as long as the page.
function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

const wishes = [stored(LANG), ...navigator.languages.map((tag) => tag.slice(0, 2))];
lang = client.lang = wishes.find((wish) => wish === "en" || wish === "fr") ?? "en";
adopt(stored(SESSION));

addEventListener("storage", ({ key }) => {
  if (key !== SESSION) return;
  adopt(stored(SESSION));
  redraw();
});

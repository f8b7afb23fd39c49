// Who is at this browser, and the client that speaks for them.

import { Turnlog } from "/api/v1/client.js";
import { lang } from "./catalog.js";
import { seatKeys } from "./seat-keys.js";
import { store, stored } from "./storage.js";

const SESSION = "turnlog.session";

export const client = new Turnlog({ lang, sign: seatKeys });
/** `{ id, name, token }`, or null. */
export let player = null;

export function setPlayer(session) {
  adopt(session);
  store(SESSION, session);
  redraw();
}

export const redraw = () => dispatchEvent(new Event("turnlog:redraw"));

function adopt(session) {
  player = session?.token ? session : null;
  client.token = player?.token;
}

adopt(stored(SESSION));

addEventListener("storage", ({ key }) => {
  if (key !== SESSION) return;
  adopt(stored(SESSION));
  redraw();
});

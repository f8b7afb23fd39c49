// Which tabs may keep a stream open. Over HTTP/1.1 a browser has six connections to a server for
// all its tabs, so only the few that were last used stream, and the others ask now and then.
// A stream tells the server that the player is watching, so a hidden tab gives its own up to pushes.

import { pushIsOn } from "./push.js";

const MOST_STREAMS = 3;

const channel = new BroadcastChannel("turnlog.tabs");
const me = Math.random();
/** The tabs that have been used since this one was. */
const newer = new Set();
const changes = new EventTarget();
let usedAt = 0;
let leftToPushes = false;

export const mayStream = () => newer.size < MOST_STREAMS && !leftToPushes;

/** Calls `listener` whenever `mayStream()` changes, until `signal` aborts. */
export const onStreamChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });

function changing(change) {
  const before = mayStream();
  change();
  if (mayStream() !== before) changes.dispatchEvent(new Event("change"));
}

function use() {
  usedAt = Date.now();
  channel.postMessage({ tab: me, at: usedAt });
  changing(() => newer.clear());
}

channel.onmessage = ({ data: { tab, at } }) =>
  changing(() => (at >= usedAt ? newer.add(tab) : newer.delete(tab)));

for (const type of ["focus", "pageshow", "pointerdown", "keydown"]) {
  addEventListener(type, () => newer.size > 0 && use());
}
document.addEventListener("visibilitychange", () => {
  changing(() => (leftToPushes = document.hidden && pushIsOn()));
  if (!document.hidden) use();
});
addEventListener("pagehide", () => channel.postMessage({ tab: me, at: -1 }));
use();

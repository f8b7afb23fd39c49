// Keeps a page up to date through a stream or by asking, and says when the server can't be reached.

import { t } from "./catalog.js";
import { fill, h } from "./dom.js";
import { mayStream, onStreamChange } from "./tabs.js";

/** A stream that is cut and comes straight back is not worth a word. */
const GRACE_MILLISECONDS = 1000;
const POLL_SECONDS = { visible: 2, hidden: 10 };
const PATIENCE_SECONDS = 8;

const place = document.getElementById("connection");
let warning;

function setConnected(connected) {
  const text = t("Connection lost. Trying again…");
  if (!connected) {
    warning ??= setTimeout(() => fill(place, h("p", {}, text)), GRACE_MILLISECONDS);
    return;
  }
  clearTimeout(warning);
  warning = null;
  fill(place);
}

addEventListener("offline", () => setConnected(false));
addEventListener("online", () => setConnected(true));

/**
 * Runs `stream({ signal, onConnection })` while this tab may hold one, and else `poll(signal)`
 * every few seconds. It ends when a stream does, when a poll gives true, or when `signal` aborts.
 */
export async function stayInTouch({ stream, poll }, signal) {
  let attempt;
  const restart = () => attempt.abort();
  signal.addEventListener("abort", restart);
  onStreamChange(restart, signal);
  // A stream that was open before the network went may be dead without knowing it.
  for (const type of ["online", "offline"]) addEventListener(type, restart, { signal });
  try {
    while (!signal.aborted) {
      const current = (attempt = new AbortController()).signal;
      if (mayStream()) await stream({ signal: current, onConnection: setConnected });
      else while (!current.aborted && !(await ask(poll, current))) await pause(current);
      if (!current.aborted) return;
    }
  } finally {
    setConnected(navigator.onLine);
  }
}

async function ask(poll, signal) {
  const patience = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const done = await poll(AbortSignal.any([signal, patience]));
    setConnected(true);
    return done;
  } catch (error) {
    if (patience.aborted || error.status === 429) setConnected(false);
    else if (!signal.aborted) throw error;
  }
}

const pause = (signal) =>
  new Promise((resolve) => {
    const wake = () => (clearTimeout(timer), signal.removeEventListener("abort", wake), resolve());
    const timer = setTimeout(
      wake,
      signal.aborted ? 0 : POLL_SECONDS[document.visibilityState] * 1000,
    );
    signal.addEventListener("abort", wake);
  });

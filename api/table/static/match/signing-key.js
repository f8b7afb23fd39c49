// For a player who looks: the key that signs their moves, and whether the log has it.

import { t } from "../catalog.js";
import { fill, h } from "../dom.js";
import { client } from "../session.js";

/** `events` are the log so far. Asking now also spares the first move the wait. */
export function signingKey(match, events) {
  const element = h("div", { class: "signing-key", "data-testid": "signing" });
  const taken = events.findLast(
    ({ type, data }) => type === "seat.taken" && data.seat === match.you,
  );
  client.signingKey(match).then(
    (key) => fill(element, key ? held(key, taken, match) : notHeld()),
    () => element.remove(),
  );
  return element;
}

const notHeld = () =>
  h(
    "p",
    { class: "muted" },
    t("This browser doesn’t hold a key for your seat, so moves made here are not signed."),
  );

const held = (key, taken, { id, you }) => [
  h(
    "p",
    { class: "muted" },
    t("This browser signs your moves, so that nobody can forge one. Your key:"),
  ),
  h("code", { "data-testid": "signing-key", translate: "no" }, key),
  taken?.data.entropy === key
    ? h("p", { class: "muted" }, t("The log has this key, in event {seq}.", { seq: taken.seq }))
    : h("p", { role: "alert" }, t("The log has another key for your seat. Keep yours as proof.")),
  h(
    "p",
    { class: "muted" },
    t("Quote it if you dispute a move that you never made. To check the downloaded match yourself:"),
  ),
  h(
    "code",
    { "data-testid": "signing-check", translate: "no" },
    `turnlog verify turnlog-${id}.json --signed ${you}=${key}`,
  ),
];

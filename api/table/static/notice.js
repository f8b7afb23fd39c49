// Tells the player what went wrong, or what has just been done.

import { t } from "./catalog.js";
import { fill, h } from "./dom.js";
import { explainSanction, isSanction } from "./people/sanctions.js";
import { player, setPlayer } from "./session.js";

const place = document.getElementById("notice");

export const clearNotice = () => fill(place);

export function notify(text, kind = "good") {
  const close = h("button", { class: "quiet", onclick: clearNotice }, t("Close"));
  fill(place, h("p", { class: kind, "data-testid": "notice" }, h("span", {}, text), close));
}

/** The client's own words for an outage are in two languages only. */
export const reasonOf = ({ code, detail }) =>
  ["network", "http_error"].includes(code) ? t("The server isn’t answering.") : detail;

/** If the page already has these words in a warning, it shows that one. */
function tellOnce(text) {
  const notes = [...document.querySelectorAll(".account-news .warning-note")];
  const told = notes.find(({ textContent }) => textContent === text);
  if (told) told.scrollIntoView({ block: "center" });
  else notify(text, "bad");
}

export function report(error) {
  if (error.name !== "TurnlogError") {
    notify(t("This page hit a fault. Reload it."), "bad");
    reportError(error);
  } else if (error.code === "unauthenticated" && player) {
    const { app } = player;
    setPlayer(null);
    const back = app && t("You have been signed out. Go back to {app} to sign in again.", { app });
    notify(back || t("You have been signed out."), "bad");
  } else if (isSanction(error)) {
    explainSanction(error).then(tellOnce);
  } else {
    notify(reasonOf(error), "bad");
  }
}

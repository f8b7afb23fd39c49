// Tells the player what went wrong, or what has just been done.

import { fill, h } from "./dom.js";
import { player, say, setPlayer } from "./session.js";

const place = document.getElementById("notice");

export const clearNotice = () => fill(place);

export function notify(text, kind = "good") {
  const close = h("button", { class: "quiet", onclick: clearNotice }, say("Close", "Fermer"));
  fill(place, h("p", { class: kind, "data-testid": "notice" }, h("span", {}, text), close));
}

export function report(error) {
  if (error.name !== "TurnlogError") {
    notify(say("This page hit a fault. Reload it.", "Cette page a échoué. Rechargez-la."), "bad");
    reportError(error);
  } else if (error.code === "unauthenticated" && player) {
    setPlayer(null);
    notify(say("You have been signed out.", "Votre session a pris fin."), "bad");
  } else {
    notify(error.rule ? `${error.detail} (${error.rule})` : error.detail, "bad");
  }
}

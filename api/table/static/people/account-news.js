// What a player must learn of their account on arriving: a new name, and sanctions.

import { fill, h } from "../dom.js";
import { client, player, setPlayer } from "../session.js";
import { sanctionNotes } from "./sanctions.js";

/** The name that an operator's rename gives. Once it is changed, that sanction is no news. */
const GENERATED_NAME = /^Player \d{10}$/;

/** An element that fills itself, if there is any news. */
export function accountNews(signal) {
  const element = h("div", { class: "account-news stack", role: "status" });
  const show = ({ name, sanctions }) => {
    if (signal.aborted) return;
    if (name !== player.name) return setPlayer({ ...player, name });
    const news = sanctions.filter(({ kind }) => kind !== "rename" || GENERATED_NAME.test(name));
    fill(element, sanctionNotes(news));
  };
  // The page's own requests report an outage, or a token that was signed out.
  client.request("GET", "/me", { signal }).then(show, () => {});
  return element;
}

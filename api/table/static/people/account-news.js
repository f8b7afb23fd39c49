// What a player must learn of their account on arriving: a new name, and sanctions.

import { fill, h } from "../dom.js";
import { client, player, setPlayer } from "../session.js";
import { sanctionNotes } from "./sanctions.js";

/** The name that an operator's rename gives. Once it is changed, that sanction is no news. */
const GENERATED_NAME = /^Player \d{10}$/;

const accounts = new WeakMap();

/** The player's account, or null, asked for once in the visit that `signal` ends. */
export function accountOnArrival(signal) {
  // The page's own requests report an outage, or a token that was signed out.
  if (!accounts.has(signal))
    accounts.set(
      signal,
      client.request("GET", "/me", { signal }).catch(() => null),
    );
  return accounts.get(signal);
}

/** An element that fills itself, if there is any news. */
export function accountNews(signal) {
  const element = h("div", { class: "account-news stack", role: "status" });
  const show = ({ name, sanctions }) => {
    if (signal.aborted) return;
    if (name !== player.name) return setPlayer({ ...player, name });
    const news = sanctions.filter(({ kind }) => kind !== "rename" || GENERATED_NAME.test(name));
    fill(element, sanctionNotes(news));
  };
  accountOnArrival(signal).then((account) => account && show(account));
  return element;
}

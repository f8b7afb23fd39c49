// The first page: the player's own matches, opening one, and those to join or watch.

import { entrance } from "./account.js";
import { t } from "./catalog.js";
import { stayInTouch } from "./connection.js";
import { panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { matchList, owedBy } from "./match-lists.js";
import { helpButton } from "./match/help.js";
import { newMatchForm } from "./new-match.js";
import { client, player } from "./session.js";

const REFRESH_SECONDS = 15;

const mine = (...statuses) => statuses.map((status) => ({ mine: true, status }));
const notMine = ({ you }) => you === null;

const OWN_LISTS = [
  { key: "inbox", title: t("Your turn"), queries: [{ my_turn: true }] },
  {
    key: "mine",
    title: t("Waiting for others"),
    queries: mine("playing", "paused", "open"),
    keep: (match) => !owedBy(match),
    optional: true,
  },
];
const PUBLIC_LISTS = [
  { key: "open", title: t("Tables to join"), queries: [{ status: "open" }], keep: notMine },
  { key: "live", title: t("Watch a match"), queries: [{ status: "playing" }], keep: notMine },
];
const PAST_LIST = {
  key: "past",
  title: t("Your finished matches"),
  queries: mine("finished", "voided"),
  optional: true,
};

export async function lobbyPage(root, { signal }) {
  const games = (await client.request("GET", "/games", { query: { rules_version: "latest" } }))
    .results;
  const kinds = player ? [...OWN_LISTS, ...PUBLIC_LISTS, PAST_LIST] : PUBLIC_LISTS;
  const lists = kinds.map((kind) => matchList(games, kind));
  const start = player
    ? panel(t("New match"), newMatchForm(games))
    : panel(t("Pick a name"), entrance(t("Play")));
  root.className = "lobby";
  fill(
    root,
    h("div", { class: "welcome" }, h("h1", {}, t("Take a seat.")), h("p", {}, pitch())),
    h("div", { class: "stack" }, start, !player && games.map(gameCard)),
    h("div", { class: "stack" }, ...lists.map(({ element }) => element)),
  );

  const refresh = () => Promise.all(lists.map(({ load }) => load(signal)));
  // A refresh that fails leaves the lists as they are, until the next one.
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : document.hidden || refresh().catch(() => {})),
    REFRESH_SECONDS * 1000,
  );
  await refresh();
  if (player) await watchInbox(lists, signal);
}

function watchInbox([inbox, waiting], signal) {
  async function load(signal) {
    await inbox.load(signal);
    if (inbox.element.querySelector("li")) document.title = t("Your turn · Turnlog");
  }
  async function stream(line) {
    for await (const match of client.inbox(line)) {
      if (!inbox.has(match)) await Promise.all([inbox.load(), waiting.load()]);
      if (!signal.aborted) document.title = t("Your turn · Turnlog");
    }
  }
  return stayInTouch({ stream, poll: load }, signal);
}

const pitch = () =>
  t("Play against bots or friends. Every move is kept, so any match can be replayed and checked.");

const gameCard = (game) =>
  h(
    "div",
    { class: "game-card" },
    h("strong", {}, game.name),
    h("small", {}, game.summary),
    helpButton(() => game),
  );

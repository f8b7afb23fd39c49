// The first page: the player's own matches, opening one, and those to join or watch.

import { signUpForm } from "./account.js";
import { t } from "./catalog.js";
import { stayInTouch } from "./connection.js";
import { panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { matchList, owedBy } from "./match-lists.js";
import { helpButton } from "./match/help.js";
import { newMatchForm } from "./new-match.js";
import { notify } from "./notice.js";
import { accountOnArrival } from "./people/account-news.js";
import { quickPlayPanel } from "./quick-play.js";
import { rulingsPanel } from "./rulings.js";
import { client, player } from "./session.js";
import { store, stored } from "./storage.js";

const REFRESH_SECONDS = 15;
const [TOLD_DECLINES, MOST_DECLINES_KEPT] = ["turnlog.declines", 200];

const mine = (...statuses) => statuses.map((status) => ({ mine: true, status }));
const notMine = ({ you }) => you === null;

const OWN_LISTS = [
  { key: "invitations", title: t("Invitations"), queries: [{ invited: true }], optional: true },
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
  {
    key: "open",
    title: t("Tables to join"),
    queries: [{ joinable: true }],
    keep: ({ reserved }) => !reserved,
  },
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
    ? [quickPlayPanel(games), panel(t("New match"), newMatchForm(games))]
    : panel(t("Pick a name"), signUpForm(t("Play")));
  const rulings = player && rulingsPanel();
  root.className = "lobby";
  fill(
    root,
    h("div", { class: "welcome" }, h("h1", {}, t("Take a seat.")), h("p", {}, pitch())),
    h("div", { class: "stack" }, rulings?.element, start, !player && games.map(gameCard)),
    h("div", { class: "stack" }, ...lists.map(({ element }) => element)),
  );

  if (player) disableIfSuspended(start, signal);

  const refresh = () => Promise.all(lists.map(({ load }) => load(signal)));
  // A refresh that fails leaves the lists as they are, until the next one.
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : document.hidden || refresh().catch(() => {})),
    REFRESH_SECONDS * 1000,
  );
  await refresh();
  if (player) await watchInbox(lists, rulings, signal);
}

async function disableIfSuspended(panels, signal) {
  const account = await accountOnArrival(signal);
  if (!account?.sanctions.some(({ kind }) => kind === "suspend")) return;
  const buttons = panels.flatMap((each) => [...each.querySelectorAll("button.primary")]);
  for (const each of buttons) each.disabled = true;
}

function watchInbox([invitations, inbox, waiting], rulings, signal) {
  async function load(signal) {
    await Promise.all([inbox.load(signal), invitations.load(signal), rulings.load(signal)]);
    if (inbox.element.querySelector("li")) document.title = t("Your turn · Turnlog");
  }
  async function onInvitation(match) {
    if (!invitations.has(match)) await invitations.load();
    if (!signal.aborted) document.title = t("You are invited · Turnlog");
  }
  const onRuling = () => rulings.load(signal);
  async function stream(line) {
    onRuling();
    for await (const match of client.inbox({ ...line, onInvitation, onDeclined, onRuling })) {
      if (!inbox.has(match)) await Promise.all([inbox.load(), waiting.load()]);
      if (!signal.aborted) document.title = t("Your turn · Turnlog");
    }
  }
  return stayInTouch({ stream, poll: load }, signal);
}

/** The stream repeats a decline for as long as its table is open, and it is told once. */
function onDeclined({ match, player: { id, name } }) {
  const [key, told] = [`${match.id} ${id}`, stored(TOLD_DECLINES) ?? []];
  if (told.includes(key)) return;
  store(TOLD_DECLINES, [key, ...told].slice(0, MOST_DECLINES_KEPT));
  notify(t("{name} has declined.", { name: h("bdi", {}, name) }), "bad");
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

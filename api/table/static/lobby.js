// The first page: opening a match, the player's own matches, and those to join or watch.

import { entrance } from "./account.js";
import { t } from "./catalog.js";
import { button, panel } from "./controls.js";
import { countdown } from "./countdown.js";
import { fill, h } from "./dom.js";
import { newMatchForm } from "./new-match.js";
import { client, player } from "./session.js";
import { date, seatName, statusName, turnLength } from "./words.js";

const REFRESH_SECONDS = 15;
const [FIRST_PAGE, LONGEST_PAGE] = [6, 100];

export async function lobbyPage(root, { signal }) {
  const games = await client.games();
  const shelves = [
    player && shelf("inbox", t("Your turn"), { my_turn: true }, games),
    player && shelf("mine", t("Your matches"), { mine: true }, games),
    shelf("open", t("Tables to join"), { status: "open" }, games),
    shelf("live", t("Watch a match"), { status: "playing" }, games),
  ].filter(Boolean);
  const start = player
    ? panel(t("New match"), newMatchForm(games))
    : panel(t("Pick a name"), entrance(t("Play")));
  root.className = "lobby";
  fill(
    root,
    h("div", { class: "welcome" }, h("h1", {}, t("Take a seat.")), h("p", {}, pitch())),
    h("div", { class: "stack" }, start, !player && games.map(gameCard)),
    h("div", { class: "stack" }, ...shelves.map(({ element }) => element)),
  );

  const refresh = () => Promise.all(shelves.map(({ load }) => load()));
  // A refresh that fails leaves the lists as they are, until the next one.
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : document.hidden || refresh().catch(() => {})),
    REFRESH_SECONDS * 1000,
  );
  await refresh();
  if (!player) return;
  const [inbox] = shelves;
  for await (const match of client.inbox({ signal })) {
    if (!inbox.has(match)) await inbox.load();
    if (!signal.aborted) document.title = t("Your turn · Turnlog");
  }
}

const pitch = () =>
  t("Play against bots or friends. Every move is kept, so any match can be replayed and checked.");

const gameCard = ({ name, summary }) =>
  h("div", { class: "game-card" }, h("strong", {}, name), h("small", {}, summary));

function shelf(key, title, query, games) {
  const list = h("div", { class: "stack", "aria-live": key === "inbox" && "polite" });
  const element = panel(title, list);
  element.dataset.testid = key;
  element.classList.add(key);
  let limit = FIRST_PAGE;
  let [shown, drawn] = [[], null];

  async function load() {
    const { results, next } = await client.matches({ ...query, limit });
    const state = JSON.stringify([next, results.map(({ id, seq }) => [id, seq])]);
    if (state === drawn) return;
    [shown, drawn] = [results, state];
    const more = () => ((limit = Math.min(limit * 4, LONGEST_PAGE)), load());
    fill(
      list,
      results.length
        ? h("ul", { class: "matches" }, ...results.map((match) => matchLine(match, games)))
        : h("p", { class: "muted" }, t("None just now.")),
      next && limit < LONGEST_PAGE && button(`more-${key}`, t("More"), more, "quiet"),
    );
  }
  const has = (match) => shown.some(({ id, seq }) => id === match.id && seq >= match.seq);
  return { element, load, has };
}

function matchLine(match, games) {
  const owed = match.waiting_on.find(({ seat }) => seat === match.you);
  const name = games.find(({ slug }) => slug === match.game)?.name ?? match.game;
  const who = (seat) => (seat.control === "bot" ? t("a bot") : seatName(seat));
  const names = match.seats.map((seat, index) => [index > 0 && ", ", h("bdi", {}, who(seat))]);
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/matches/${match.id}`, "data-key": match.id },
      h("strong", {}, name),
      h(
        "span",
        { class: ["tag", owed && "owed"] },
        owed ? [t("Your turn"), countdown(owed.deadline)] : statusName(match.status),
      ),
      h("span", { class: "names" }, names),
      h("small", {}, `${turnLength(match.turn_seconds)} · ${date(match.created_at)}`),
    ),
  );
}

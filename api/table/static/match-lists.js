// The lobby's lists of matches.

import { t } from "./catalog.js";
import { button, panel } from "./controls.js";
import { countdown } from "./countdown.js";
import { fill, h } from "./dom.js";
import { unlessPressed } from "./pointer.js";
import { client } from "./session.js";
import { date, seatName, statusName, turnLength } from "./words.js";

const [FIRST_PAGE, LONGEST_PAGE] = [6, 100];

export const owedBy = ({ waiting_on, you }) => waiting_on.find(({ seat }) => seat === you);

/**
 * `{ element, load, has }` for the matches that `queries` find, in their order, and that `keep`
 * accepts. A list that is `optional` is hidden while it is empty.
 */
export function matchList(games, { key, title, queries, keep = () => true, optional = false }) {
  const list = h("div", {
    class: "stack",
    "aria-live": ["inbox", "invitations"].includes(key) ? "polite" : null,
  });
  const element = panel(title, list);
  element.dataset.testid = key;
  element.classList.add(key);
  element.hidden = optional;
  let limit = FIRST_PAGE;
  let [shown, hasMore, drawn] = [[], false, null];

  async function load(signal) {
    const ask = (query) =>
      client.request("GET", "/matches", { query: { ...query, limit }, signal });
    const pages = await Promise.all(queries.map(ask));
    shown = pages.flatMap(({ results }) => results).filter(keep);
    hasMore = limit < LONGEST_PAGE && pages.some(({ next }) => next);
    unlessPressed(draw);
  }

  function draw() {
    const state = JSON.stringify([hasMore, shown.map(({ id, seq }) => [id, seq])]);
    if (state === drawn) return;
    drawn = state;
    element.hidden = optional && !shown.length && !hasMore;
    const more = () => ((limit = Math.min(limit * 4, LONGEST_PAGE)), load());
    fill(
      list,
      shown.length > 0 &&
        h(
          "ul",
          { class: "matches" },
          shown.map((match) => matchLine(match, games)),
        ),
      !shown.length && !hasMore && h("p", { class: "muted" }, t("None just now.")),
      hasMore && button(`more-${key}`, t("More"), more, "quiet"),
    );
  }
  const has = (match) => shown.some(({ id, seq }) => id === match.id && seq >= match.seq);
  return { element, load, has };
}

function matchLine(match, games) {
  const owed = owedBy(match);
  const name = games.find(({ slug }) => slug === match.game)?.name ?? match.game;
  const names = match.seats.map((seat, index) => [index > 0 && ", ", h("bdi", {}, seatName(seat))]);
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

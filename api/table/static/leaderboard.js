// Each game's best-rated players.

import { t } from "./catalog.js";
import { panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { playerLink } from "./people/complaints.js";
import { client, player } from "./session.js";
import { number } from "./words.js";

export async function leaderboardPage(root) {
  const games = await client.games();
  const panels = await Promise.all(games.map(gamePanel));
  const note = t(
    "Only matches between people count. A rating is provisional until ten matches against five or more accounts that were at least a day old.",
  );
  root.className = "narrow stack";
  const title = player?.app ? t("Ratings at {app}", { app: player.app }) : t("Ratings");
  fill(root, h("h1", {}, title), h("p", { class: "muted" }, note), panels);
}

/** The established players, ranked, and below them the best of the others, with no rank. */
async function gamePanel({ slug, name }) {
  const [established, all] = await Promise.all([
    client.leaderboard(slug, { established: true, app: player?.app }),
    client.leaderboard(slug, { app: player?.app }),
  ]);
  const others = all.results.filter((row) => row.provisional || row.player.bot);
  const nobody = others.length ? t("No established rating yet.") : t("Nobody yet.");
  return panel(
    name,
    established.results.length ? board(established.results) : h("p", { class: "muted" }, nobody),
    others.length > 0 && [
      h("h3", {}, t("Provisional ratings and programs")),
      board(others.map((row) => ({ ...row, rank: "–" }))),
    ],
  );
}

function board(rows) {
  const titles = [t("Rank"), t("Player"), t("Rating"), t("Matches"), t("Wins")];
  return h(
    "table",
    { class: "board", "data-testid": "leaderboard" },
    h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, rows.map(line)),
  );
}

const line = (row) =>
  h(
    "tr",
    { "aria-current": row.player.id === player?.id },
    h("td", {}, row.rank),
    h("th", { scope: "row" }, playerLink(row.player)),
    h(
      "td",
      {},
      row.provisional && [h("small", {}, t("provisional")), " "],
      number(Math.round(row.rating * 10) / 10),
    ),
    [row.played, row.won].map((figure) => h("td", {}, number(figure))),
  );

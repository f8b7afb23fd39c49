// Each game's best-rated players.

import { t } from "./catalog.js";
import { panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { client, player } from "./session.js";
import { number } from "./words.js";

export async function leaderboardPage(root) {
  const games = await client.games();
  const boards = await Promise.all(games.map(({ slug }) => client.leaderboard(slug)));
  const note = t("Only matches between people count.");
  root.className = "narrow stack";
  fill(
    root,
    h("h1", {}, t("Ratings")),
    h("p", { class: "muted" }, note),
    games.map(({ name }, index) => panel(name, board(boards[index].results))),
  );
}

function board(rows) {
  if (!rows.length) return h("p", { class: "muted" }, t("Nobody yet."));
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
    h("th", { scope: "row" }, row.player.name ?? "—"),
    [Math.round(row.rating * 10) / 10, row.played, row.won].map((figure) =>
      h("td", {}, number(figure)),
    ),
  );

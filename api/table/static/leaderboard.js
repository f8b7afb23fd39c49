// Each game's best-rated players.

import { panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { client, player, say } from "./session.js";
import { number } from "./words.js";

export async function leaderboardPage(root) {
  const games = await client.games();
  const boards = await Promise.all(games.map(({ slug }) => client.leaderboard(slug)));
  const note = say(
    "Only matches between people count.",
    "Seules les parties entre humains comptent.",
  );
  root.className = "narrow stack";
  fill(
    root,
    h("h1", {}, say("Ratings", "Classement")),
    h("p", { class: "muted" }, note),
    games.map(({ name }, index) => panel(name, board(boards[index].results))),
  );
}

function board(rows) {
  if (!rows.length) return h("p", { class: "muted" }, say("Nobody yet.", "Personne encore."));
  const titles = say(
    ["Rank", "Player", "Rating", "Matches", "Wins"],
    ["Rang", "Joueur", "Cote", "Parties", "Gagnées"],
  );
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

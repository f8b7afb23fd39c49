// A player's page: their conduct and ratings, and what a visitor may do about them.

import { t } from "../catalog.js";
import { challengeButton } from "../challenge.js";
import { panel } from "../controls.js";
import { fill, h } from "../dom.js";
import { client, player, redraw } from "../session.js";
import { date, number } from "../words.js";
import { blockButton, blockedIds, reportButton } from "./complaints.js";

export async function playerPage(root, { id }) {
  root.className = "narrow stack";
  const shown = await client.player(id).catch(unlessMissing);
  if (!shown) return fill(root, h("h1", {}, t("There is no such player.")));
  const visitor = player && player.id !== shown.id;
  const [games, blocked] = await Promise.all([client.games(), visitor && blockedIds()]);
  document.title = `${shown.name} · Turnlog`;
  fill(
    root,
    h("h1", {}, h("bdi", {}, shown.name)),
    h(
      "p",
      { class: "muted" },
      shown.bot && [h("span", { class: "tag" }, t("A program")), " "],
      shown.app && [h("span", { class: "tag" }, t("From {app}", { app: shown.app })), " "],
      t("Signed up {date}", { date: date(shown.created_at) }),
    ),
    visitor &&
      h(
        "div",
        { class: "row" },
        !blocked.has(id) && challengeButton(shown),
        blockButton(shown, blocked.has(id), redraw),
        reportButton(shown),
      ),
    shown.conduct && panel(t("Conduct"), conduct(shown.conduct)),
    panel(t("Ratings"), ratings(shown.ratings, games)),
  );
}

function unlessMissing(error) {
  if (error.code !== "not_found") throw error;
}

function conduct({ finished, resigned, abandoned }) {
  const figure = (label, count) => h("div", {}, h("dt", {}, label), h("dd", {}, number(count)));
  return [
    h(
      "dl",
      { class: "conduct", "data-testid": "conduct" },
      figure(t.context("matches", "Finished"), finished),
      figure(t.context("matches", "Resigned"), resigned),
      figure(t.context("matches", "Abandoned"), abandoned),
    ),
    h(
      "p",
      { class: "muted" },
      t(
        "A match is abandoned if it ended with their seat on autopilot, or if most of its moves were played for them.",
      ),
    ),
  ];
}

function ratings(rows, games) {
  if (!rows.length) return h("p", { class: "muted" }, t("No rated match yet."));
  const titles = [t("Game"), t("Rating"), t("Matches"), t("Wins")];
  const line = ({ game, rating, provisional, played, won }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, games.find(({ slug }) => slug === game)?.name ?? game),
      h(
        "td",
        {},
        provisional && [h("small", {}, t("provisional")), " "],
        number(Math.round(rating * 10) / 10),
      ),
      h("td", {}, number(played)),
      h("td", {}, number(won)),
    );
  return h(
    "table",
    { class: "board player-ratings" },
    h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, rows.map(line)),
  );
}

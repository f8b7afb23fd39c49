// Challenging a player: a table that is reserved for them.

import { t } from "./catalog.js";
import { button, dialog, field, select } from "./controls.js";
import { h } from "./dom.js";
import { CLOCKS, openAndSit } from "./new-match.js";
import { client } from "./session.js";
import { turnLength } from "./words.js";

/** For the page of `rival`, who has an `id` and a `name`. */
export const challengeButton = (rival) =>
  button("challenge", t("Challenge"), () => ask(rival), "primary");

async function ask({ id, name }) {
  const { results } = await client.request("GET", "/games", { query: { rules_version: "latest" } });
  const games = results.filter(({ max_seats }) => max_seats > 1);
  const clocks = CLOCKS.filter(Boolean).map((seconds) => [seconds, turnLength(seconds)]);
  const fields = [
    h(
      "p",
      {},
      t("A seat will be kept for {name}, who is told at once.", { name: h("bdi", {}, name) }),
    ),
    field(
      t("Game"),
      select(
        { name: "game", autofocus: true },
        games.map(({ slug, name }) => [slug, name]),
      ),
    ),
    field(t("Clock"), select({ name: "clock" }, clocks, 120)),
  ];
  dialog(t("Challenge"), fields, t("Send the challenge"), ({ game, clock }) => {
    const seats = Math.max(2, games.find(({ slug }) => slug === game).min_seats);
    return openAndSit({
      game,
      seats,
      bots: seats - 2,
      turn_seconds: Number(clock),
      reserved: [id],
    });
  });
}

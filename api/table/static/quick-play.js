// Quick play: one click to a table with whoever else has asked for it.

import { t } from "./catalog.js";
import { button, field, panel, select, tick } from "./controls.js";
import { h } from "./dom.js";
import { keepReceipt } from "./receipts.js";
import { client } from "./session.js";

/** Each choice splits those who wait, so there are few. */
const SEATS = [2, 3, 4];
const BOTS_AFTER_SECONDS = 60;

export function quickPlayPanel(games) {
  const seats = select(
    { name: "quick-seats" },
    SEATS.map((count) => [count, count]),
  );
  const bots = h("input", { type: "checkbox", name: "quick-bots", checked: true });

  async function play({ slug, min_seats, max_seats }) {
    const match = await client.quickPlay({
      game: slug,
      seats: Math.max(min_seats, Math.min(Number(seats.value), max_seats)),
      bots_after_seconds: bots.checked ? BOTS_AFTER_SECONDS : null,
    });
    await keepReceipt(match);
    location.hash = `#/matches/${match.id}`;
  }

  const element = panel(
    t("Quick play"),
    h("p", { class: "muted" }, t("Pick a game, and play whoever else is looking for one.")),
    h(
      "div",
      { class: "row" },
      games.map((game) => button(`quick-${game.slug}`, game.name, () => play(game), "primary")),
    ),
    h(
      "div",
      { class: "quick-terms" },
      field(t("Table of"), seats),
      tick(t("After a minute, bots take the free seats"), bots),
    ),
  );
  element.dataset.testid = "quick-play";
  return element;
}

// What a finished match did to each player's rating.

import { lang, t } from "../catalog.js";
import { fill, h } from "../dom.js";
import { client } from "../session.js";
import { number, seatName } from "../words.js";
import { seatBadge } from "./seats.js";

const LONGEST_WAIT = 30_000;

/** An element that fills itself once the match has been rated. */
export function ratingChanges({ id, seats }, invite, signal) {
  const element = h("div", { "data-testid": "rating-changes" });
  async function look(wait) {
    const found = await client.matchRatings(id, { invite }).catch(() => null);
    if (signal.aborted || !element.isConnected) return;
    if (found?.results.length) fill(element, table(found.results, seats));
    else if (found?.pending ?? true) setTimeout(look, wait, Math.min(wait * 1.5, LONGEST_WAIT));
  }
  look(500);
  return element;
}

const signed = (change) =>
  change.toLocaleString(lang, {
    signDisplay: "exceptZero",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

function table(results, seats) {
  const titles = [t("Player"), t("Rating"), t("Change")];
  const left = {
    resigned: t.context("rating", "resigned"),
    abandoned: t.context("rating", "absent"),
  };
  const line = ({ seat, rating, change, provisional, conduct }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, seatBadge(seat), " ", h("bdi", {}, seatName(seats[seat]))),
      h("td", {}, provisional && note(t("provisional")), number(Math.round(rating * 10) / 10)),
      h("td", {}, left[conduct] && note(left[conduct]), signed(change)),
    );
  return h(
    "table",
    { class: "board rating-changes" },
    h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, results.map(line)),
  );
}

const note = (text) => [h("small", { class: "muted" }, text), " "];

// The standings, each of which unfolds into that seat's score line by line.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { number, seatName } from "../words.js";
import { seatBadge } from "./seats.js";

export function scoreSheet({ result, seats, status }, ratings) {
  const sheets = result.standings
    .map((standing, index) => ({ ...standing, lines: result.lines?.[index] ?? [] }))
    .sort((a, b) => a.rank - b.rank);
  const voided = t("The match was voided: this doesn’t count.");
  return h(
    "section",
    { class: "panel score-sheet", "data-testid": "score-sheet" },
    h("h2", {}, t("Score sheet")),
    h("p", { class: "muted" }, status === "voided" ? voided : result.text),
    h("div", { class: "sheets" }, ...sheets.map((sheet) => seatSheet(sheet, seats[sheet.seat]))),
    ratings,
  );
}

const PLACES = [t("1st"), t("2nd"), t("3rd")];
const place = (rank) => PLACES[rank - 1] ?? t("{rank}th", { rank });

const seatSheet = ({ rank, score, lines }, seat) =>
  h(
    "details",
    {
      class: ["seat-sheet", rank === 1 && "winner"],
      "data-testid": "standing",
      "data-seat": seat.seat,
    },
    h(
      "summary",
      {},
      place(rank),
      seatBadge(seat.seat),
      h("bdi", {}, seatName(seat)),
      h("b", { "data-testid": "score" }, number(score)),
    ),
    h(
      "table",
      {},
      lines.map(({ text, points }) =>
        h("tr", {}, h("td", {}, text), h("td", {}, points === null ? "" : number(points))),
      ),
    ),
  );

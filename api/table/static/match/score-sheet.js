// The standings, each of which unfolds into that seat's score line by line.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { number, seatName } from "../words.js";
import { seatBadge } from "./seats.js";

/** With the match's `events`, an amended sheet also shows what was first scored. */
export function scoreSheet({ result, seats, status }, ratings, events = []) {
  const first = result.amended && events.find(({ type }) => type === "match.scored");
  const sheets = result.standings
    .map((standing, index) => ({
      ...standing,
      lines: result.lines?.[index] ?? [],
      was: first?.data?.standings[index],
    }))
    .sort((a, b) => a.rank - b.rank);
  const voided = t("The match was voided: this doesn’t count.");
  return h(
    "section",
    { class: "panel score-sheet", "data-testid": "score-sheet" },
    h("h2", {}, t("Score sheet")),
    h("p", { class: "muted" }, status === "voided" ? voided : result.text),
    result.amended && h("p", {}, t("An operator has amended these standings.")),
    h("div", { class: "sheets" }, ...sheets.map((sheet) => seatSheet(sheet, seats[sheet.seat]))),
    ratings,
  );
}

const PLACES = [t("1st"), t("2nd"), t("3rd")];
const place = (rank) => PLACES[rank - 1] ?? t("{rank}th", { rank });

const formerly = ({ rank, score }) =>
  h(
    "small",
    { class: "was", "data-testid": "was" },
    t("was {place}, with {score}", { place: place(rank), score: number(score) }),
  );

const seatSheet = ({ rank, score, lines, was }, seat) =>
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
      was && (was.rank !== rank || was.score !== score) && formerly(was),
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

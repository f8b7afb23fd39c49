// Each seat's score through the match: a plot, its key, its largest swings, and the same as a table.

import { lang, t } from "../catalog.js";
import { fill, h, svg } from "../dom.js";
import { seatBadge } from "../match/seats.js";
import { listed, number, seatName } from "../words.js";
import { letter, plot, seatLine } from "./plot.js";
import { roundAt } from "./steps.js";
import { largestSwings } from "./swings.js";

/** Gives `{ element, mark(seq) }`. `points` are a timeline, and `steps` its turns and rounds. */
export function scoreChart(points, { seats, seq: last }, steps, goTo) {
  const swings = largestSwings(points);
  const scoresAt = (seq) => (points.findLast((point) => point.seq <= seq) ?? points[0]).scores;
  const nameOf = (seat) => h("bdi", {}, seatName(seats[seat]));
  const ends = seats.map((seat) => `${seatName(seat)} ${number(scoresAt(last)[seat.seat])}`);
  const label = t("A chart of the scores, round by round. They end at {scores}.", {
    scores: listed(ends),
  });
  const drawing = plot({ points, swings, rounds: steps.rounds, last, label, goTo });
  const figures = seats.map(() => h("b", { "data-testid": "score-then" }));

  const keyLine = ({ seat }) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 24 4", "aria-hidden": true }, seatLine(seat, "M0,2H24")),
      seatBadge(seat),
      nameOf(seat),
      figures[seat],
    );

  function swingLine({ seq, seat, change, takesLead }, index) {
    const values = {
      name: nameOf(seat),
      change: change.toLocaleString(lang, { signDisplay: "always" }),
    };
    // The next round may have started by the end of the move.
    const round = roundAt(steps, seq - 1);
    return h(
      "li",
      {},
      h(
        "button",
        { "data-testid": "swing", "data-seq": seq, onclick: () => goTo(seq) },
        h("b", {}, letter(index)),
        " ",
        h(
          "span",
          {},
          round && [t("Round {round}:", { round }), " "],
          takesLead ? t("{name} {change}, and takes the lead", values) : t("{name} {change}", values),
        ),
      ),
    );
  }

  function table() {
    const row = (title, seq) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("button", { class: "quiet", onclick: () => goTo(seq) }, title)),
        scoresAt(seq).map((score) => h("td", {}, number(score))),
      );
    const titles = [t("Round"), ...seats.map(({ seat }) => nameOf(seat))];
    const endOf = (index) => steps.rounds[index + 1]?.seq ?? last;
    return h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
      h("tbody", {}, ...steps.rounds.map(({ round }, index) => row(round, endOf(index)))),
    );
  }

  const wide = points.some(({ scores }) => scores.some((score) => Math.abs(score) > 999));
  const rows = h("div", { class: "chart-table" });
  const element = h(
    "div",
    { class: "chart", "data-testid": "chart" },
    drawing.element,
    h(
      "ul",
      { class: ["chart-key", wide && "wide"], "aria-label": t("Scores at this moment") },
      seats.map(keyLine),
    ),
    swings.length > 0 &&
      h("ul", { class: "chart-swings", "aria-label": t("Largest swings") }, swings.map(swingLine)),
    h(
      "details",
      { hidden: !steps.rounds.length, ontoggle: () => rows.firstChild ?? fill(rows, table()) },
      h("summary", { "data-testid": "chart-table" }, t("Scores after each round")),
      rows,
    ),
  );

  function mark(seq) {
    drawing.mark(seq);
    scoresAt(seq).forEach((score, seat) => fill(figures[seat], number(score)));
  }
  return { element, mark };
}

// The drawing of a timeline: a line for each seat, told apart by its dashes and its number.

import { lang } from "../catalog.js";
import { svg } from "../dom.js";

const [WIDTH, HEIGHT] = [330, 160];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 306, 18, 142];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "13 4", "4 4", "2 2 2 6", "9 3 2 3 2 3"];
const BADGE = 7;
/** With more points than this, steps would be a blur. */
const MOST_STEPS = 120;

export const letter = (index) => String.fromCharCode(65 + index);

export const seatLine = (seat, d) =>
  svg("path", {
    class: "plot-line",
    d,
    "stroke-dasharray": DASHES[seat % 8],
    style: { "--seat": `var(--seat-${seat % 8})` },
  });

/** Gives `{ element, mark(seq) }`. A click calls `goTo(seq)`. */
export function plot({ points, swings, rounds, last, label, goTo }) {
  const first = points[0].seq;
  const all = points.flatMap(({ scores }) => scores);
  const ticks = scoreTicks(all);
  const low = Math.min(ticks[0], ...all);
  const x = (seq) => LEFT + ((RIGHT - LEFT) * Math.max(0, seq - first)) / (last - first || 1);
  const y = (score) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (ticks.at(-1) - low);
  const seats = points[0].scores.map((_, seat) => seat);
  // Seats that are level are drawn side by side.
  const yOf = (scores, seat) => y(scores[seat]) + 1.6 * (seat - (seats.length - 1) / 2);

  function line(seat) {
    const [start, ...rest] = points.map(({ seq, scores }) => [x(seq), yOf(scores, seat)]);
    const to = (xy) => (points.length > MOST_STEPS ? `L${xy}` : `H${xy[0]}V${xy[1]}`);
    return seatLine(seat, `M${start}${rest.map(to).join("")}H${RIGHT}`);
  }
  const scoreTick = (score) => [
    svg("path", { class: "plot-grid", d: `M${LEFT},${y(score)}H${RIGHT}` }),
    svg("text", { x: LEFT - 4, y: y(score), "text-anchor": "end" }, compact(score)),
  ];
  const nth = roundNumber(rounds.length / 10);
  const roundTick = ({ seq, round }) =>
    round % nth === 0 && [
      svg("path", { class: "plot-grid", d: `M${x(seq)},${TOP}V${BOTTOM + 4}` }),
      svg("text", { x: x(seq), y: BOTTOM + 12 }, round),
    ];
  const swingMark = ({ seq, scores, seat }, index) =>
    svg(
      "g",
      { class: "plot-swing", "data-seq": seq },
      svg("path", { d: `M${x(seq)},14V${yOf(scores, seat)}` }),
      svg("circle", { cx: x(seq), cy: yOf(scores, seat), r: 3.5 }),
      svg("rect", { x: x(seq) - 6.5, y: 1, width: 13, height: 13, rx: 2 }),
      svg("text", { x: x(seq), y: 8 }, letter(index)),
    );

  function onclick({ target, clientX }) {
    const { left, width } = element.getBoundingClientRect();
    const share = (((clientX - left) * WIDTH) / width - LEFT) / (RIGHT - LEFT);
    const pointed = Math.round(first + Math.max(0, share) * (last - first));
    goTo(Number(target.closest(".plot-swing")?.dataset.seq ?? pointed));
  }
  const cursor = svg("path", { class: "plot-cursor" });
  const element = svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick },
    ticks.map(scoreTick),
    rounds.map(roundTick),
    cursor,
    seats.map(line),
    badges(points.at(-1).scores.map(y)),
    swings.map(swingMark),
  );
  return { element, mark: (seq) => cursor.setAttribute("d", `M${x(seq)},${TOP}V${BOTTOM}`) };
}

const compact = (score) => score.toLocaleString(lang, { notation: "compact" });

/** The least of 1, 2, 5, 10, 20… that is at least `least`. */
function roundNumber(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * [1, 2, 5, 10].find((factor) => power * factor >= least);
}

/** Evenly spaced, to above the highest score. A small debt gets no step of its own. */
function scoreTicks(scores) {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const step = roundNumber((high - low) / 5);
  const from = Math.trunc(low / step);
  const length = Math.max(2, Math.ceil(high / step) - from + 1);
  return Array.from({ length }, (_, index) => (from + index) * step);
}

/** Each seat's number at the end of its line, moved as little as keeps them apart. */
function badges(heights) {
  const order = heights.map((cy, seat) => ({ cy, seat })).sort((a, b) => a.cy - b.cy);
  order.forEach((each, index) => {
    const lowest = HEIGHT - BADGE * (2 * (order.length - index) - 1);
    each.cy = Math.min(lowest, Math.max(each.cy, (order[index - 1]?.cy ?? -BADGE) + 2 * BADGE));
  });
  const cx = RIGHT + BADGE + 3;
  return order.map(({ cy, seat }) =>
    svg(
      "g",
      { class: "plot-badge", style: { "--seat": `var(--seat-${seat % 8})` } },
      svg("circle", { cx, cy, r: BADGE }),
      svg("text", { x: cx, y: cy }, seat + 1),
    ),
  );
}

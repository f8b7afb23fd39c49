// A card's face and back. What it shows is at the top, what it needs and earns at the bottom.

import { h, svg } from "../../dom.js";
import { BIOMES, glyph } from "./icons.js";
import { describe } from "./words.js";

const WIDTH = 100;
const HEIGHTS = { region: 128, sanctuary: 84 };
const [INK, PAPER] = ["#22282e", "#fffaf0"];

// The sky by day and by night, then the far and the near land.
const PALETTES = {
  red: ["#fbd3b8", "#3a2447", "#e08562", "#b03a2a"],
  green: ["#dff0c4", "#17324a", "#7dba6d", "#2a7541"],
  blue: ["#cfeaf7", "#1b2556", "#6aaee0", "#2564ad"],
  yellow: ["#fdf0bf", "#352c52", "#efc95c", "#cf9212"],
  none: ["#e4e1dc", "#2a2f4a", "#b1aca6", "#7b7772"],
};

// Skylines over y = 0, from x = 0 to 100.
const SKYLINES = {
  red: ["M0-14 16-34 28-20 48-44 66-22 80-32 100-12", "M0-6 20-18 36-8 62-27 84-9 100-16"],
  green: [
    "M0-20q8-20 18-6 10-26 24-4 10-18 20-2 12-24 24-2 8-8 14 6",
    "M0-6h6l8-22 8 22h4l6-15 6 15h14l10-28 10 28h4l8-20 8 20h8",
  ],
  blue: ["M0-26q12-12 25 0t25 0 25 0 25 0", "M0-12q10 4 20-9 10 14 27 0 10 14 27 0 10 14 26 4"],
  yellow: [
    "M0-22q25-18 50-4t50-8",
    "M0-8h12v-14h10v8h8v-14l6-9 6 9v16h12v-8q9-16 18 0v10h8v-16h9v18h11",
  ],
  none: ["M0-18q30-16 55-4t45-6", "M0-6h26v-18h48v18h-10v-10h-28v10h64"],
};
const STARS = [
  [40, 9],
  [50, 36],
  [12, 44],
  [88, 40],
  [70, 47],
  [30, 38],
];

const text = (x, y, size, fill, content) =>
  svg("text", { x, y, fill, "font-size": size, "text-anchor": "middle" }, content);

const frame = (kind, label, ...children) =>
  h(
    "span",
    { class: ["fw-card", `fw-${kind}`], role: "img", "aria-label": label, title: label },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHTS[kind]}`, "aria-hidden": true }, children),
  );

export function cardFace(card, kind) {
  const isRegion = kind === "region";
  const ground = isRegion ? 78 : 54;
  const palette = PALETTES[card.biome ?? "none"];
  const shown = spread({ ...card.symbols, clue: card.clues }, isRegion ? 2 : 3);
  const needs = spread(card.needs ?? {}, 5);
  return frame(
    kind,
    describe(card, kind),
    landscape(card, palette, ground),
    svg("rect", {
      y: ground - 0.5,
      width: WIDTH,
      height: 60,
      fill: card.fame ? PAPER : palette.at(-1),
    }),
    isRegion ? numberDisc(card) : card.night && glyph("night", 14, 14, 21),
    shown.map((item, index) => {
      // A third symbol and a fourth go on a second line, clear of the number.
      const perLine = isRegion || card.night ? 2 : 3;
      const [x, y] = [84 - (index % perLine) * 28, 16 + Math.floor(index / perLine) * 28];
      return [svg("circle", { cx: x, cy: y, r: 13.5, fill: PAPER }), counted(item, x, y, 21)];
    }),
    card.biome && glyph(card.biome, 14, ground - 13, 20),
    isRegion && card.night && glyph("night", 36, ground - 13, 20),
    needs.length > 0 && [
      svg("rect", { y: ground, width: WIDTH, height: 22, fill: "#e9dfca" }),
      needs.map((item, index) =>
        counted(item, 50 + (index - (needs.length - 1) / 2) * 19, ground + 11, 18),
      ),
    ],
    card.fame > 0 && reward(card, (ground + (needs.length ? 22 : 0) + HEIGHTS[kind]) / 2),
    !isRegion && [
      svg("rect", { x: 76, y: 39, width: 24, height: 14.5, fill: INK, opacity: 0.7 }),
      text(88, 50.5, 11, PAPER, card.number),
    ],
  );
}

export const cardBack = (label) =>
  frame(
    "region",
    label,
    svg("rect", { width: WIDTH, height: HEIGHTS.region, fill: "#5b4470" }),
    svg("rect", { x: 7, y: 7, width: 86, height: 114, rx: 5, fill: "none", stroke: "#d9bd78" }),
    svg("circle", { cx: 50, cy: 64, r: 21, fill: "none", stroke: "#d9bd78" }),
    svg("path", { d: "M50 32l6 26 26 6-26 6-6 26-6-26-26-6 26-6z", fill: "#d9bd78" }),
  );

function landscape({ biome, night, number }, [day, dark, ...lands], ground) {
  const flip = number % 2 ? "" : `translate(${WIDTH} 0) scale(-1 1)`;
  const height = ground < 60 ? 0.7 : 0.85 + (number % 3) * 0.1;
  return [
    svg("rect", { width: WIDTH, height: ground, fill: night ? dark : day }),
    night && STARS.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.9, fill: "#fbe9a6" })),
    SKYLINES[biome ?? "none"].map((skyline, index) =>
      svg("path", {
        d: `${skyline}V0H0z`,
        fill: lands[index],
        opacity: night && index === 0 ? 0.5 : 1,
        transform: `translate(0 ${ground}) ${flip} scale(1 ${height})`,
      }),
    ),
  ];
}

const numberDisc = ({ number, night, biome }) => [
  svg("circle", {
    cx: 20,
    cy: 20,
    r: 16.5,
    fill: night ? "#14173a" : PAPER,
    stroke: night ? "#fbe9a6" : BIOMES[biome],
    "stroke-width": 2,
  }),
  text(20, number > 99 ? 24 : 27.5, number > 99 ? 12 : 21, night ? PAPER : INK, number),
];

/** `[thing, count]` for each icon: one a symbol while they fit, else one a kind. */
function spread(counts, room) {
  const kinds = Object.entries(counts).filter(([, count]) => count > 0);
  const each = kinds.flatMap(([thing, count]) => Array(count).fill([thing, 1]));
  return each.length <= room ? each : kinds;
}

const counted = ([thing, count], x, y, size) => [
  glyph(thing, x, y, size),
  count > 1 && [
    svg("circle", { cx: x + 5, cy: y + 6, r: 6, fill: INK }),
    text(x + 5, y + 9.5, 10, PAPER, count),
  ],
];

/** `12`, or `3 ×` and what is counted. */
function reward({ fame, per = [] }, y) {
  const figure = String(fame).length * 14;
  const left = 50 - (figure + (per.length ? 15 + per.length * 22 : 0)) / 2;
  return [
    text(left + figure / 2, y + 8, 23, "#7a4d00", fame),
    per.length > 0 && text(left + figure + 7, y + 5, 15, INK, "×"),
    per.map((thing, index) => glyph(thing, left + figure + 26 + index * 22, y, 21)),
  ];
}

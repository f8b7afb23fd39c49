// Everything that a card can count, each with a shape of its own, drawn around (0, 0) in 20 units.

import { svg } from "../../dom.js";

const INK = "#22282e";
const WHITE = "#fffdf8";
export const BIOMES = { red: "#c2412f", green: "#2f8247", blue: "#2a6fbd", yellow: "#e3a81c" };

const shape = (d, fill) =>
  svg("path", { d, fill, stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round" });
const patch = (d, fill) => svg("path", { d, fill });
const line = (d, stroke, width) =>
  svg("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "round" });
const TILE = "M-6-9h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z";
const tile = (biome, mark) => [shape(TILE, BIOMES[biome]), mark];

const DRAWINGS = {
  stone: () => [
    shape("M-5-8H5L9.5-2 0 9.5-9.5-2z", "#59c6e6"),
    patch("M-4-2H4L0 7.5zM-4.5-7.2H0L-4-2H-8.4z", "#d3f3fb"),
  ],
  chimera: () => [
    shape("M-8.5-9.5-3-4.5H3L8.5-9.5 8 1 0 9.5-8 1z", "#ee7a45"),
    patch("M-6-1.5-1.5.5-4.5 2.2zM6-1.5 1.5.5 4.5 2.2zM-1.8 5h3.6L0 7.5z", INK),
  ],
  thistle: () => [
    shape("M-3.5 0-9-6.5-4.5-5.5-4-9.5 0-6.5 4-9.5 4.5-5.5 9-6.5 3.5 0z", "#c277e0"),
    shape("M-4-.5H4Q7.5 6 1.3 7.2V9.5H-1.3V7.2Q-7.5 6-4-.5z", "#6dbb5a"),
  ],
  clue: () => [
    shape("M-9-6-3-8 3-6 9-8V6L3 8-3 6-9 8z", "#f6dc96"),
    line("M-6 4Q-4-2 0 1", INK, 1.2),
    line("M2.5-3.5l4 4m0-4-4 4", "#b3261e", 1.8),
  ],
  night: () => [
    shape("M0-9A9 9 0 100 9 9 9 0 100-9z", "#2a2f63"),
    patch("M1-6.5A6.5 6.5 0 106 3 6 6 0 011-6.5z", "#fbe9a6"),
  ],
  red: () => tile("red", patch("M0-6 6.5 5H-6.5z", WHITE)),
  green: () => tile("green", patch("M0-7C7-7 7 3 1.2 3V7H-1.2V3C-7 3-7-7 0-7z", WHITE)),
  blue: () => tile("blue", line("M-6-2.5q3-3 6 0t6 0M-6 3q3-3 6 0t6 0", WHITE, 2)),
  yellow: () => tile("yellow", patch("M-5.5 6V-5.5h3V-3h1.2v-2.5h2.6V-3h1.2v-2.5h3V6z", INK)),
  biome_set: () =>
    Object.keys(BIOMES).map((biome, index) =>
      glyph(biome, index % 2 ? 5.5 : -5.5, index < 2 ? -5.5 : 5.5, 12),
    ),
};

/** To place inside an SVG, by its centre. */
export const glyph = (thing, x, y, size) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${size / 20})` }, DRAWINGS[thing]());

/** To place in text. */
export const icon = (thing) =>
  svg(
    "svg",
    { class: "fw-icon", viewBox: "-11 -11 22 22", "aria-hidden": true },
    DRAWINGS[thing](),
  );

// Where each square lies: a kite at each corner, and strips along the sides between them.

const RADIUS = 520;
export const DEPTH = 160;
const MOST_ON_A_SIDE = 19;

const radians = (degrees) => (degrees * Math.PI) / 180;
const APOTHEM = RADIUS * Math.cos(radians(36));
const INNER = APOTHEM - DEPTH;
const HALF_SIDE = INNER * Math.tan(radians(36));

/** The point that is `out` from the centre toward `angle`, and then `along` clockwise. */
export function point(angle, out, along = 0) {
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  return [out * cos - along * sin, out * sin + along * cos];
}

const polygon = (points) => `M${points.map((xy) => xy.map((n) => n.toFixed(1))).join("L")}z`;

export const pentagon = (radius) =>
  polygon([0, 1, 2, 3, 4].map((corner) => point(corner * 72 - 90, radius)));

/** By square: its `shape`, `centre`, `width`, outward `angle`, and the `rim` where pawns stand. */
export function layOut({ squares, corners }) {
  const count = squares.length;
  const between = (all) =>
    all.map((corner, side) => (all[side + 1] ?? all[0] + count) - corner - 1);
  // An edition may crowd one side past legibility. Its corners are then spaced evenly.
  const crowded = Math.max(...between(corners)) > MOST_ON_A_SIDE;
  const turns = crowded ? corners.map((_, side) => Math.floor((side * count) / 5)) : corners;
  const places = [];
  between(turns).forEach((strips, side) => {
    places[turns[side]] = kite(side * 72 - 90);
    const width = (2 * HALF_SIDE) / strips;
    for (let index = 0; index < strips; index++) {
      const along = (index + 0.5) * width - HALF_SIDE;
      places[(turns[side] + 1 + index) % count] = strip(side * 72 - 54, along, width);
    }
  });
  return places;
}

const kite = (angle) => ({
  corner: true,
  angle,
  width: 72,
  centre: point(angle, RADIUS - 84),
  rim: [RADIUS - 4, 0],
  shape: polygon([
    point(angle, RADIUS),
    point(angle + 36, APOTHEM, -HALF_SIDE),
    point(angle + 36, INNER, -HALF_SIDE),
    point(angle - 36, APOTHEM, HALF_SIDE),
  ]),
});

const strip = (angle, along, width) => ({
  angle,
  width,
  centre: point(angle, INNER + DEPTH / 2, along),
  rim: [APOTHEM + 24, along],
  shape: polygon([
    point(angle, INNER, along - width / 2),
    point(angle, APOTHEM, along - width / 2),
    point(angle, APOTHEM, along + width / 2),
    point(angle, INNER, along + width / 2),
  ]),
});

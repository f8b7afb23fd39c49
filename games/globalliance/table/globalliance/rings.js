// Where each square lies. Every edition has the same four rings of 48, with level 1 outermost.

export const ROW = 6;
export const RING = 48;
export const LEVELS = [0, 1, 2, 3];
export const TUNNEL = RING * LEVELS.length;
const TUNNEL_RADIUS = 62;
export const OUTER = 460;
export const DEPTH = 63;

/** In degrees from the start of a territory: hotels are wider, and a gap parts territories. */
const EDGES = [0.5, 9.3, 15.9, 22.5, 29.1, 35.7, 44.5];

export const territoryOf = (square) => Math.floor((square % RING) / ROW);

export const along = (square, steps) =>
  square - (square % RING) + ((((square + steps) % RING) + RING) % RING);

/** Angles run clockwise from the top. */
export function point(angle, radius) {
  const radians = (angle * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

const spelled = (angle, radius) => point(angle, radius).map((n) => n.toFixed(1));

const bend = (from, to, radius) =>
  `A${radius} ${radius} 0 0 ${+(to > from)} ${spelled(to, radius)}`;

export const arc = (from, to, radius) => `M${spelled(from, radius)}${bend(from, to, radius)}`;

export const sector = (from, to, inner, outer) =>
  `${arc(from, to, outer)}L${spelled(to, inner)}${bend(to, from, inner)}z`;

export function placeOf(square) {
  const [from, to] = [0, 1].map((edge) => territoryOf(square) * 45 + EDGES[(square % ROW) + edge]);
  const outer = OUTER - Math.floor(square / RING) * DEPTH;
  return {
    from,
    to,
    outer,
    inner: outer - DEPTH,
    angle: (from + to) / 2,
    radius: outer - DEPTH / 2,
  };
}

export function centreOf(square) {
  if (square === TUNNEL) return [0, 0];
  const { angle, radius } = placeOf(square);
  return point(angle, radius);
}

export function shapeOf(square) {
  if (square === TUNNEL) return `${arc(0, 180, TUNNEL_RADIUS)}${bend(180, 360, TUNNEL_RADIUS)}z`;
  const { from, to, inner, outer } = placeOf(square);
  return sector(from, to, inner, outer);
}

/** The arrow keys: along a ring, out toward level 1, or in as far as the tunnel. */
export function step(square, across, out, drawing) {
  if (square === TUNNEL) return TUNNEL - RING;
  const next = along(square, across) - out * RING;
  if (next >= TUNNEL) return drawing === "board" ? TUNNEL : square;
  return next < 0 ? square : next;
}

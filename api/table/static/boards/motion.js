// Shows what a scene's `change` did: pieces travel, leave a trail, and new things stand out.

import { svg } from "../dom.js";

/** More events than a round or so has would cover the board in trails. */
const MOST_EVENTS = 150;
const LONGEST_MILLISECONDS = 900;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The events that led to this scene, as `{ kind, data }`, where `kind` has no game's prefix. */
export function newEvents({ change, result }) {
  const events = change?.events ?? [];
  const undone = events.some(({ type }) => type === "action.undone");
  if (result || undone || events.length > MOST_EVENTS) return [];
  return events.map(({ type, data }) => ({ kind: type.split(".").at(-1), data }));
}

/** The attributes of a piece that came by these points, the last of which is where it is drawn. */
export const travelled = (points) => points?.length > 1 && { "data-route": JSON.stringify(points) };

let lastRoutes = [];

/** `routes` are pairs of a seat and its points. The last ones stay until the next turn starts. */
export function trails(scene, routes) {
  const events = newEvents(scene);
  const sameTurn = events.length && !events.some(({ kind }) => kind === "turn_started");
  if (routes.length || !sameTurn) lastRoutes = routes;
  return lastRoutes.filter(([, points]) => points.length > 1).map(trail);
}

function trail([seat, points]) {
  const d = `M${points.map((xy) => xy.map((n) => n.toFixed(1))).join("L")}`;
  return svg(
    "g",
    { class: "bd-trail", style: { "--seat": `var(--seat-${seat})` }, "data-trail": seat },
    svg("path", { d }),
    svg("path", { d }),
    svg("circle", { cx: points[0][0], cy: points[0][1], r: 9 }),
  );
}

/** Moves what has `travelled`, and fades in what has `data-new`, within the time of one step. */
export function animate(root, change) {
  if (!change?.milliseconds || still.matches) return;
  const duration = Math.min(change.milliseconds * 0.85, LONGEST_MILLISECONDS);
  for (const piece of root.querySelectorAll("[data-route]")) {
    const points = JSON.parse(piece.dataset.route);
    const [endX, endY] = points.at(-1);
    const translate = points.map(([x, y]) => `${x - endX}px ${y - endY}px`);
    piece.animate({ translate }, { duration, easing: "ease-in-out" });
  }
  for (const element of root.querySelectorAll("[data-new]")) {
    element.animate({ opacity: [0, 1] }, { duration: duration / 2, easing: "ease-out" });
  }
}

let deciding = false;

/** Once the viewer has decided, scrolls back to the part of the table where moves are seen. */
export function returnTo(element, { prompt, change, result }) {
  const decided = deciding && !prompt && change && !result;
  deciding = Boolean(prompt);
  if (decided) queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
}

// Line drawings, each on a grid of 24 by 24.

import { svg } from "../dom.js";

const PATHS = {
  airport: "M12 2l1.6 3v4.5L22 14v2l-8.4-2v4l2.4 2v1.5L12 20.5l-4 1V20l2.4-2v-4L2 16v-2l8.4-4.5V5z",
  alliance: "M9 6.5a5.5 5.5 0 1 0 .01 0zM15 6.5a5.5 5.5 0 1 0 .01 0z",
  casino: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  clothes: "M9 4L3 7l2 4 2-1v10h10V10l2 1 2-4-6-3a3 3 0 0 1-6 0z",
  exchange: "M3 19l6-7 4 3 8-9M15 6h6v6",
  free_agent: "M3 8h18v12H3zM9 8V4h6v4M3 13h18",
  get_elected: "M3 13h18v8H3zM7 13V3h10v10M9.5 8l2 2 3-4",
  golf: "M9 20V3l10 4-10 4M4 21h12",
  hotel: "M2 5v15M2 16h20v4M22 16v-3a3 3 0 0 0-3-3h-8v6M6.5 11.5h.1",
  insurance: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  justice: "M12 3v18M7 21h10M5 6h14M5 6l-3 8h6zM19 6l-3 8h6z",
  leisure: "M12 3v13H4zM15 7l5 9h-5zM3 20h18",
  lottery: "M2 6h20v4a2 2 0 0 0 0 4v4H2v-4a2 2 0 0 0 0-4zM15 9v6",
  on_ice: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  pardon: "M7 8a4 4 0 1 0 .01 0zM11 12h11M18 12v4M22 12v3",
  questionable_decisions: "M7.5 8a4.5 4.5 0 1 1 7 3.7c-1.7 1.1-2.5 1.8-2.5 3.8M12 20h.1",
  resort: "M2 12a10 9 0 0 1 20 0zM12 12v9M7 21h10",
  restaurant: "M4 3v6a3 3 0 0 0 6 0V3M7 3v18M19 21V3c-4 2-4 8-4 11h4",
  supreme_court: "M3 9l9-6 9 6zM6 12v6M12 12v6M18 12v6M3 21h18",
  tower: "M8 21V6h8v15M12 6V1M4 21h16M11 10h2M11 14h2",
  tunnel: "M3 20v-8a9 9 0 0 1 18 0v8M8 20v-7a4 4 0 0 1 8 0v7M1 20h22",
  visit: "M2 8h5l2-3h6l2 3h5v12H2zM12 10a3.5 3.5 0 1 0 .01 0z",
};

/** For a drawing: centred on (x, y). */
export const icon = (name, x, y, size) =>
  svg("path", {
    class: "bd-icon",
    d: PATHS[name],
    transform: `translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`,
  });

/** For a line of text: wraps what is drawn within 12 units of the origin. */
export const inline = (...drawing) =>
  svg("svg", { class: "bd-inline", viewBox: "-13 -13 26 26", "aria-hidden": true }, drawing);

export const inlineIcon = (name) => inline(icon(name, 0, 0, 23));

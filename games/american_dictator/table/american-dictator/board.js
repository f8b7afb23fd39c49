// Draws the pentagon: its squares, their owners and rents, and the pawns.

import { svg } from "../../dom.js";
import { icon } from "../../boards/icons.js";
import { trails, travelled } from "../../boards/motion.js";
import { outlines } from "../../boards/outlines.js";
import { at, colourOf, token } from "../../boards/pieces.js";
import { t } from "./catalog.js";
import { citiesTouched, routesOf } from "./moves.js";
import { DEPTH, layOut, pentagon, point } from "./pentagon.js";
import { IMPROVEMENTS } from "./squares.js";

const BAND = 28;
const ROOMY = 50;
const LETTER = 0.62; // A letter's mean width, as a share of the font's size.

export function board(table) {
  const { edition, zoomed, selected } = table;
  const places = layOut(edition);
  const [x, y] = places[selected].centre;
  const onRim = (number) => point(places[number].angle, ...places[number].rim);
  const routes = new Map([...routesOf(table)].map(([seat, route]) => [seat, route.map(onRim)]));
  const viewBox = zoomed ? [x * 0.85 - 260, y * 0.85 - 250, 520, 500] : [-530, -552, 1060, 1030];
  return svg(
    "svg",
    {
      class: "bd-board",
      viewBox: viewBox.join(" "),
      role: "group",
      "aria-label": t("Board"),
    },
    svg("path", { class: "ad-rim", d: pentagon(524) }),
    svg("path", { class: "ad-lawn", d: pentagon(304) }),
    places.map((place, number) => square(table, place, number)),
    outlines(table, (number) => places[number].shape, citiesTouched(table)),
    trails(table, [...routes]),
    places.map((place, number) => pawns(table, place, number, routes)),
  );
}

function square(table, place, number) {
  const { edition, view, cursor } = table;
  const printed = edition.squares[number];
  const deed = Object.hasOwn(view.cities, printed.id) ? view.cities[printed.id] : null;
  const upsideDown = place.angle >= 90;
  const content = printed.kind !== "city" ? landmark : place.corner ? cornerCity : city;
  const turn = place.corner ? 0 : place.angle - (upsideDown ? 180 : 0);
  return svg(
    "g",
    {
      ...cursor.square(number, "board", [`ad-${printed.kind}`, deed && "ad-owned"]),
      style: deed && colourOf(deed.owner),
      "data-owner": deed?.owner,
      "data-level": deed?.level,
    },
    svg("path", { class: "bd-face", d: place.shape }),
    svg(
      "g",
      { transform: `${at(...place.centre)} rotate(${turn})` },
      content(table, printed, deed, { ...place, inward: upsideDown ? 1 : -1, turn }),
    ),
  );
}

/** `inward` is the sign of x toward the board's centre. */
function city({ say }, printed, deed, { width, inward, turn }) {
  const [band, middle] = [(inward * (DEPTH - BAND)) / 2, (-inward * BAND) / 2];
  const [name, room] = [say.text(printed.name), DEPTH - BAND - 8];
  const height = width - 2;
  const stripe = [
    svg("rect", { class: "ad-band", x: band - BAND / 2, y: -height / 2, width: BAND, height }),
    deed &&
      svg(
        "g",
        { transform: `${at(band, 0)} rotate(${-turn})` },
        token(deed.owner, 0, 0, Math.min(12, width / 2.5)),
      ),
  ];
  const built = (x, y, size) => deed?.level > 0 && icon(IMPROVEMENTS[deed.level], x, y, size);
  if (width < ROOMY) {
    const size = Math.min(18, width * 0.7);
    return [
      stripe,
      lettering(name, middle - 9, 0, room - 20, size, 1),
      built(middle + 52, 0, size),
    ];
  }
  const shift = deed?.level ? 12 : 0;
  return [
    stripe,
    lettering(name, middle, -12, room - 3, 21, 2, 15),
    svg(
      "g",
      { class: "ad-sum" },
      lettering(sum(say, printed, deed), middle + shift, 16, room - 2 * shift, 18, 1),
    ),
    built(middle - 50, 15, 22),
  ];
}

const cornerCity = ({ say }, printed, deed) => [
  deed && token(deed.owner, deed.level ? -14 : 0, -36, 12),
  deed?.level > 0 && icon(IMPROVEMENTS[deed.level], 14, -36, 22),
  lettering(say.text(printed.name), 0, -4, 112, 21, 2, 15),
  svg("g", { class: "ad-sum" }, lettering(sum(say, printed, deed), 0, 26, 100, 18, 1)),
];

const sum = (say, printed, deed) =>
  deed ? t("rent {rent}", { rent: say.money(deed.rent) }) : say.money(printed.price);

function landmark({ say, view }, printed, _, { corner, width, inward }) {
  const name = say.text(printed.name);
  if (!corner) {
    const lines = width < ROOMY ? 1 : 2;
    return [
      icon(printed.kind, inward * 62, 0, Math.min(28, width - 4)),
      lettering(name, -inward * 14, 0, 118, Math.min(17, width * 0.7), lines, 17),
    ];
  }
  const seated = printed.kind === "supreme_court" && view.justice === null;
  return [
    icon(printed.kind, seated ? -20 : 0, -24, 42),
    seated && svg("g", { "data-justice": true }, icon("justice", 22, -20, 32)),
    lettering(name, 0, 20, 118, 21, 2, 19),
  ];
}

/** A name centred on (x, y): made smaller, broken in two or cut short, until it fits its room. */
function lettering(name, x, y, room, size, mostLines, brokenSize) {
  const fits = (text) => room / (text.length * LETTER);
  let lines = [name];
  const breaks = [...name.matchAll(/[ -]/g)].map((found) => found.index + 1);
  if (mostLines > 1 && fits(name) < size * 0.85 && breaks.length) {
    const offCentre = (index) => Math.abs(index - name.length / 2);
    const cut = breaks.reduce((a, b) => (offCentre(b) < offCentre(a) ? b : a));
    [lines, size] = [[name.slice(0, cut).trim(), name.slice(cut)], brokenSize];
  }
  size = Math.min(size, Math.max(12, Math.min(...lines.map(fits))));
  const most = Math.round(room / (size * LETTER));
  const squeezed = { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  return lines.map((line, index) =>
    svg(
      "text",
      {
        x,
        y: y + size * (index - lines.length / 2 + 0.85),
        "font-size": size.toFixed(1),
        ...(line.length > most && squeezed),
      },
      line.length > most ? `${line.slice(0, most - 1)}…` : line,
    ),
  );
}

function pawns({ view }, { angle, rim, corner }, number, routes) {
  const here = view.seats.filter((seat) => seat.square === number && !seat.bankrupt);
  const perRow = corner ? 6 : 3;
  const radius = here.length > 2 ? 18 : here.length > 1 ? 21 : 26;
  return here.map(({ seat, on_ice }, index) => {
    const row = Math.floor(index / perRow);
    const across = (index % perRow) - (Math.min(perRow, here.length - row * perRow) - 1) / 2;
    const along = across * radius * 1.75;
    const out = rim[0] + (corner ? 10 - Math.abs(along) * 0.7 : row * 26);
    return token(seat, ...point(angle, out, rim[1] + along), radius, {
      class: ["ad-pawn", seat === view.turn && "ad-moving", on_ice && "ad-detained"],
      ...travelled(routes.get(seat)),
      "data-pawn": seat,
      "data-at": number,
      "aria-hidden": true,
    });
  });
}

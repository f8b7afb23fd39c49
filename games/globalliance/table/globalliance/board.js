// Draws the four rings, the territories round them, and the tunnel at their centre.

import { svg } from "../../dom.js";
import { icon } from "../../boards/icons.js";
import { newEvents, trails, travelled } from "../../boards/motion.js";
import { outlines } from "../../boards/outlines.js";
import { at, colourOf, die, token } from "../../boards/pieces.js";
import { askedSquares, priceTag, signOf } from "../../boards/shortcuts.js";
import { t } from "./catalog.js";
import { bust, isPawn, pin } from "./figures.js";
import { routesOf, squaresTouched } from "./moves.js";
import * as rings from "./rings.js";
import { homeChoice } from "./shortcuts.js";
import { viaLetter } from "./squares.js";

const { centreOf, DEPTH, OUTER, point, ROW, sector, shapeOf, TUNNEL } = rings;
const MANY_MARKS = 40;
/** More price tags than this would cover each other. The close-up has them all. */
const MOST_TAGS = 3;
const HUB = OUTER - 4 * DEPTH;

export function board(table) {
  const { edition } = table;
  const pawns = Map.groupBy(table.view.characters.filter(isPawn), ({ square }) => square);
  const routes = new Map(
    [...routesOf(table)].map(([number, route]) => [number, route.map(centreOf)]),
  );
  return svg(
    "svg",
    {
      class: ["bd-board", table.shortcuts.length > MANY_MARKS && "gl-many-marks"],
      viewBox: "-503 -503 1006 1006",
      role: "group",
      "aria-label": t("Board"),
    },
    edition.territories.map((_, index) => territory(table, index)),
    hub(table),
    edition.squares.map((printed) => square(table, printed)),
    outlines(table, shapeOf, squaresTouched(table)),
    edition.squares.map((printed) => viaSign(edition, printed)),
    viaLink(table),
    dice(table),
    trails(
      table,
      [...routes].map(([number, points]) => [table.character(number).seat, points]),
    ),
    [...pawns.values()].map((together) => pins(table, together, routes)),
    priceTags(table),
  );
}

function territory(table, index) {
  const { view, cursor, selected, act, say } = table;
  const [from, to] = [index * 45 + 0.5, index * 45 + 44.5];
  const upright = index < 2 || index > 5;
  const name = table.territoryName(index);
  const home = homeChoice(table, index);
  const press = () => (home ? act(home.action) : cursor.pin(index * ROW));
  const resident = view.seats.findIndex((seat) => (seat.home ?? seat.pick) === index);
  const shown = selected !== TUNNEL && rings.territoryOf(selected) === index;
  return svg(
    "g",
    {
      class: [
        "gl-territory",
        `gl-alliance-${index >> 1}`,
        shown && "gl-shown",
        home && "gl-offered",
      ],
      role: "button",
      tabindex: home ? 0 : -1,
      "aria-label": home ? say.pair(t("Pick as home"), name) : name,
      "data-key": `territory-${index}`,
      "data-territory": index,
      "data-plays": home?.action.type,
      onclick: press,
      onkeydown: (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        press();
      },
    },
    svg("path", { class: "gl-arc", d: sector(from, to, OUTER + 4, OUTER + 40) }),
    svg("path", {
      id: `gl-name-${index}`,
      fill: "none",
      d: upright ? rings.arc(from, to, OUTER + 14) : rings.arc(to, from, OUTER + 30),
    }),
    svg(
      "text",
      { "font-size": Math.min(24, 480 / name.length) },
      svg("textPath", { href: `#gl-name-${index}`, startOffset: "50%" }, name),
    ),
    resident >= 0 && token(resident, ...point(from + 3, OUTER + 22), 15),
    svg("path", {
      class: "gl-onward",
      d: "M-4-8l8 8-8 8",
      transform: `rotate(${to - 2}) ${at(0, -OUTER - 22)}`,
    }),
  );
}

function hub(table) {
  const { view, cursor } = table;
  const spoke = (_, index) => `M${point(index * 45, 62)}L${point(index * 45, HUB)}`;
  return [
    svg("circle", { class: "gl-hub", r: HUB - 5 }),
    svg("path", { class: "gl-spokes", d: table.edition.territories.map(spoke).join("") }),
    svg(
      "text",
      { class: "gl-round", y: -104, "data-testid": "round" },
      view.round
        ? t("Round {round} / {max_rounds}", { round: view.round, max_rounds: view.max_rounds })
        : "Globalliance",
    ),
    svg(
      "g",
      cursor.square(TUNNEL, "board", ["gl-tunnel"]),
      svg("path", { class: "bd-face", d: shapeOf(TUNNEL) }),
      icon("tunnel", 0, -14, 48),
      svg("text", { y: 36 }, "Tunnel"),
    ),
  ];
}

function dice(table) {
  const { view, say } = table;
  const faces = view.turn?.dice ?? [];
  if (!faces.length) return null;
  return svg(
    "g",
    {
      role: "img",
      "aria-label": say.pair(t("Dice"), faces.join(", ")),
      "data-new": newEvents(table).some(({ kind }) => kind === "dice_rolled"),
    },
    faces.map((face, index) =>
      svg("g", { transform: `${at((index - 1) * 66, 118)} scale(2.5)` }, die(face)),
    ),
  );
}

function square(table, printed) {
  const { number, kind } = printed;
  const place = rings.placeOf(number);
  const spot = (out) => point(place.angle, place.radius + out);
  const hotel = table.hotel(number);
  const resting = table.standingOn(number).find((each) => !isPawn(each) && each.role !== "drawn");
  const size = Math.min(30, place.radius / 11);
  return svg(
    "g",
    {
      ...table.cursor.square(number, "board", [
        `gl-${kind}`,
        `gl-alliance-${rings.territoryOf(number) >> 1}`,
      ]),
      "data-holders": hotel?.holders.join(" "),
    },
    svg("path", { class: "bd-face", d: shapeOf(number) }),
    hotel && shares(hotel, place, resting),
    kind === "hotel"
      ? !hotel && !resting && icon(kind, ...spot(0), size)
      : icon(kind, ...spot(resting ? 15 : 0), resting ? 21 : size),
    resting &&
      bust(resting, ...spot(kind === "hotel" ? 0 : -13), hotel ? 14 : 13, {
        "data-character": resting.number,
        "data-at": number,
      }),
  );
}

/**
 * Each share fills half of its hotel, in a strong colour once the hotel is staffed. A seat's number
 * is on the hotel once: on its character if it has one there.
 */
const shares = ({ holders, staffed }, { from, to, outer, angle }, resting) =>
  holders.map((seat, half) => {
    const top = outer - (half * DEPTH) / 2;
    const [x, y] = point(angle, outer - (half ? DEPTH - 11 : 11));
    return svg(
      "g",
      { class: ["gl-share", staffed && "gl-staffed"], style: colourOf(seat), "data-holder": seat },
      svg("path", { d: sector(from, to, top - DEPTH / 2, top) }),
      seat !== resting?.seat &&
        holders.indexOf(seat) === half &&
        svg("text", { x, y: y + 6.5 }, seat + 1),
    );
  });

/** On the edge that faces the row, since the other one touches a second hotel. */
function viaSign(edition, printed) {
  const letter = viaLetter(edition, printed);
  if (!letter) return null;
  const { from, to, radius } = rings.placeOf(printed.number);
  const transform = at(...point(printed.number % ROW ? from : to, radius));
  return svg(
    "g",
    { class: "gl-via", transform },
    svg("circle", { r: 11 }),
    svg("text", { y: 6 }, letter),
  );
}

function viaLink({ edition, selected }) {
  const twin = edition.squares[selected]?.via ?? null;
  return (
    twin !== null &&
    svg("path", { class: "gl-link", d: `M${centreOf(selected)}Q0 0 ${centreOf(twin)}` })
  );
}

function priceTags(table) {
  const { cursor, say } = table;
  const squares = askedSquares(table);
  if (squares.size > MOST_TAGS) return null;
  return [...squares].map((square) => {
    const tag = priceTag(cursor.shortcutsAt(square), say);
    if (!tag) return null;
    const [[x, y], width] = [centreOf(square), 20 * tag.text.length + 20];
    const transform = at(
      Math.max(width / 2 - 500, Math.min(x, 500 - width / 2)),
      y + (square === TUNNEL ? -72 : 46),
    );
    return svg(
      "g",
      { class: ["gl-tag", signOf(tag.change)], transform, "aria-hidden": true, "data-tag": square },
      svg("rect", { x: -width / 2, y: -21, width, height: 42, rx: 21 }),
      svg("text", { y: 10 }, tag.text),
    );
  });
}

function pins({ view }, together, routes) {
  const [x, y] = centreOf(together[0].square);
  const gap = Math.min(62, 360 / together.length);
  return together.map((pawn, index) =>
    pin(pawn, x, y, pawn.role === "pioneer" ? 26 : 21, (index - (together.length - 1) / 2) * gap, {
      class: pawn.number === view.turn?.pawn && "gl-moving",
      ...travelled(routes.get(pawn.number)),
      "data-character": pawn.number,
      "data-at": pawn.square,
      "aria-hidden": true,
    }),
  );
}

// Characters as they are drawn: a pin for a pawn, and a bust for one that rests.

import { svg } from "../../dom.js";
import { inline } from "../../boards/icons.js";
import { at, colourOf, token } from "../../boards/pieces.js";
import { t } from "./catalog.js";

export const ROLES = {
  pioneer: t("Pioneer"),
  free_agent: t("Free agent"),
  associate: t("Associate"),
  protected_associate: t("Protected associate"),
  occupier: t("On a rival's shares"),
  waiting: t("Waiting"),
  drawn: t("Just drawn"),
};

export const isPawn = ({ role }) => role === "pioneer" || role === "free_agent";

export const bust = ({ seat, role }, x, y, radius, attributes) =>
  svg(
    "g",
    {
      ...attributes,
      class: `bd-token gl-bust gl-as-${role}`,
      style: colourOf(seat),
      transform: `${at(x, y)} scale(${radius / 10})`,
    },
    svg("path", { d: "M-9 11V4q0-6 6-6.5a5 5 0 1 1 6 0Q9-2 9 4v7z" }),
    svg("text", { y: 9.3 }, seat + 1),
  );

/** Its tip is at (x, y), and it leans by `tilt` degrees to make room for others. */
export const pin = ({ seat, role }, x, y, radius, tilt, attributes = {}) =>
  svg(
    "g",
    {
      ...attributes,
      class: ["gl-pin", `gl-as-${role}`, attributes.class],
      transform: `${at(x, y)} scale(${radius / 10}) rotate(${tilt})`,
    },
    svg("path", { d: "M0 0L-8.5-11.5a10.5 10.5 0 1 1 17 0z" }),
    svg("g", { transform: `translate(0 -17.7) rotate(${-tilt})` }, token(seat, 0, 0, 7.6)),
  );

export const figure = (character) =>
  inline(isPawn(character) ? pin(character, 0, 15, 10.5, 0) : bust(character, 0, 0, 11));

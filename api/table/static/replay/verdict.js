// What the check of an opened log found.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { number, seatName } from "../words.js";

const statusOf = ({ status }) =>
  ({ sound: t("Sound log"), unsound: t("Unsound log") })[status] ?? t("Unchecked log");

/** Stays in view, whichever moment is shown. */
export const verdictTag = (verdict) =>
  h(
    "span",
    { class: ["tag verdict-tag", verdict.status], "data-testid": "verdict-tag" },
    statusOf(verdict),
  );

/** Only a sound log's is folded. */
export function verdictPanel(verdict, recording, caveat) {
  const { status, text, key, key_trusted } = verdict;
  const sound = status === "sound";
  const whoseKey = key_trusted
    ? t("It is signed with a key that was trusted when it was checked:")
    : t(
        "Its key is unchecked. Anyone can rewrite a log and sign it with a key of their own, so compare this one with the key of the server where the match was played:",
      );
  const headline = key_trusted || !sound ? statusOf(verdict) : t("Sound log, with an unchecked key");
  return h(
    "details",
    { class: ["verdict", status], open: !sound || !recording, "data-testid": "verdict" },
    h("summary", {}, headline),
    h("p", {}, text),
    status === "unsound" && recording && h("p", {}, extent(verdict, recording)),
    sound && h("p", {}, whoseKey, " ", h("code", {}, key)),
    sound && signers(verdict.signatures, recording.match.seats),
    sound && h("p", {}, t("The players’ names come with the file, and are outside the proof.")),
    caveat && h("p", {}, caveat),
  );
}

function signers(signatures, seats) {
  const line = ({ seat, key, signed, unsigned }) =>
    t("{name}: {signed} of {all}, with the key {key}", {
      name: h("bdi", {}, seatName(seats[seat])),
      signed: number(signed.length),
      all: number(signed.length + unsigned.length),
      key: h("code", {}, key),
    });
  const lines = signatures.filter(({ signed }) => signed.length).map((s) => h("li", {}, line(s)));
  return lines.length > 0 && [h("p", {}, t("Moves signed by their players:")), h("ul", {}, lines)];
}

const extent = ({ seq }, { match }) =>
  seq === null
    ? t("Don’t rely on this replay: nothing proves that it is what was played.")
    : t("The replay stops at event {seq}. Nothing proves that even this much was played.", {
        seq: number(match.seq),
      });

// Time banks: choosing one for a new match, and showing what is left of each seat's.

import { t } from "./catalog.js";
import { field, select } from "./controls.js";
import { countdown } from "./countdown.js";
import { h } from "./dom.js";
import { duration, timeLeft } from "./words.js";

const BANKS = [60, 300, 900, 3600, 86400, 604800];

/** A bank needs a clock, so it follows that field. Its value is "" for none. */
export function bankField(clock) {
  const entries = [["", t.context("bank", "None")], ...BANKS.map((s) => [s, duration(s)])];
  const bank = select({ name: "bank" }, entries, "");
  clock.addEventListener("change", () => (bank.disabled = clock.value === "null"));
  return field(
    t("Time bank"),
    bank,
    t("Each player’s extra time for the whole match, used only when a turn’s runs out."),
  );
}

const bankSeconds = ({ control, bank_ms = 0 }) =>
  control === "player" ? Math.floor(bank_ms / 1000) : 0;

/** The countdown of a seat that the match is `waiting` on, with its bank set apart. */
export const clockOf = (waiting, seats) =>
  waiting && countdown(waiting.deadline, waiting.optional ? 0 : bankSeconds(seats[waiting.seat]));

/** The bank of a seat, for when no countdown shows it. */
export function restingBank(seat) {
  if (seat.control !== "player" || seat.bank_ms === undefined) return null;
  const time = timeLeft(bankSeconds(seat));
  const text = t("bank {time}", { time });
  return h("small", { class: "usual", "data-testid": "bank" }, text);
}

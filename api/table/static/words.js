// Names for what the API gives as codes and numbers.

import { lang, t } from "./catalog.js";

/** As the story has it. A Seat that was not sent by the API may lack `name`. */
export function seatName({ seat, name, player, control }) {
  if (control === "open") return t("Free seat");
  return name ?? player?.name ?? t("Seat {seat}", { seat: seat + 1 });
}

export const statusName = (status) =>
  ({
    open: t("Waiting for players"),
    playing: t("In play"),
    paused: t("Paused"),
    scoring: t("Counting the score"),
    finished: t("Finished"),
    abandoned: t("Abandoned"),
    voided: t("Voided"),
  })[status] ?? status;

export const number = (value) => value.toLocaleString(lang);

export const money = (amount) =>
  (amount < 0 ? "−" : "") + t("${amount}", { amount: number(Math.abs(amount)) });

export const signedMoney = (amount) => (amount > 0 ? "+" : "") + money(amount);

export const listed = (items) => new Intl.ListFormat(lang).format(items);

export const date = (time) =>
  new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

/** In the largest unit that it is a whole number of. */
export function duration(seconds) {
  const units = { day: 86400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds % size === 0);
  return (seconds / size).toLocaleString(lang, { style: "unit", unit });
}

export const turnLength = (seconds) =>
  seconds === null ? t("No clock") : t("{length} a turn", { length: duration(seconds) });

export function timeLeft(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value) => String(value).padStart(2, "0");
  if (hours >= 24)
    return t("{days} d {hours} h", { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours ? `${hours} h ${padded(minutes)}` : `${minutes}:${padded(seconds % 60)}`;
}

/** `max_rounds` reads "Max rounds". */
export const spelled = (name) => name.replaceAll("_", " ").replace(/^./, (c) => c.toUpperCase());

// Names for what the API gives as codes and numbers.

import { lang, say } from "./session.js";

export function seatName({ seat, player, control }) {
  if (control === "open") return say("Free seat", "Siège libre");
  return player?.name ?? say(`Seat ${seat}`, `Siège ${seat}`);
}

export const statusName = (status) =>
  ({
    open: say("Waiting for players", "En attente de joueurs"),
    playing: say("In play", "En cours"),
    paused: say("Paused", "En pause"),
    scoring: say("Counting the score", "Décompte des points"),
    finished: say("Finished", "Terminée"),
    abandoned: say("Abandoned", "Abandonnée"),
    voided: say("Voided", "Annulée"),
  })[status] ?? status;

export const number = (value) => value.toLocaleString(lang);

export const date = (time) =>
  new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

export function turnLength(seconds) {
  if (seconds === null) return say("No clock", "Sans horloge");
  const units = { day: 86400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds % size === 0);
  const length = (seconds / size).toLocaleString(lang, { style: "unit", unit });
  return say(`${length} a turn`, `${length} par tour`);
}

export function timeLeft(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value) => String(value).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)} ${say("d", "j")} ${hours % 24} h`;
  return hours ? `${hours} h ${padded(minutes)}` : `${minutes}:${padded(seconds % 60)}`;
}

/** `max_rounds` reads "Max rounds". */
export const spelled = (name) => name.replaceAll("_", " ").replace(/^./, (c) => c.toUpperCase());

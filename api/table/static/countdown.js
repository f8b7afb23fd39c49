// Countdowns on the server's time.

import { t } from "./catalog.js";
import { h } from "./dom.js";
import { client } from "./session.js";
import { timeLeft } from "./words.js";

const URGENT_SECONDS = 10;

/** The last `bank` seconds before the deadline are from a time bank, and are shown apart. */
export const countdown = (deadline, bank = 0) =>
  deadline &&
  update(
    h("span", { class: "countdown", role: "timer", "data-deadline": deadline, "data-bank": bank }),
  );

function spelt(seconds, bank) {
  if (!bank) return timeLeft(seconds);
  if (seconds > bank) return `${timeLeft(seconds - bank)} + ${timeLeft(bank)}`;
  return t("bank {time}", { time: timeLeft(seconds) });
}

function update(element) {
  const seconds = client.secondsLeft(element.dataset.deadline);
  const text = spelt(seconds, Number(element.dataset.bank));
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(update), 250);

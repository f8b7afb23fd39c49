// Countdowns on the server's time.

import { h } from "./dom.js";
import { client } from "./session.js";
import { timeLeft } from "./words.js";

const URGENT_SECONDS = 10;

export const countdown = (deadline) =>
  deadline && update(h("span", { class: "countdown", role: "timer", "data-deadline": deadline }));

function update(element) {
  const seconds = client.secondsLeft(element.dataset.deadline);
  const text = timeLeft(seconds);
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(update), 250);

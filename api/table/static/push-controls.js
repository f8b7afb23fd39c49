// Offering notifications while a player waits, and the switch on the account's page.

import { t } from "./catalog.js";
import { button, panel } from "./controls.js";
import { fill, h } from "./dom.js";
import { notify } from "./notice.js";
import { pushIsOn, pushIsPossible, turnPushOff, turnPushOn } from "./push.js";
import { store, stored } from "./storage.js";

const DECLINED = "turnlog.push-declined";
/** With a shorter clock, a player stays at the table. */
const LONG_TURN_SECONDS = 600;

/** Whether the player may now have a long wait for other people. */
function waitsForPeople({ you, status, prompt, turn_seconds, waiting_on, seats }) {
  if (you === null || prompt) return false;
  if (status === "open") return true;
  const slow = turn_seconds === null || turn_seconds >= LONG_TURN_SECONDS;
  return slow && waiting_on.some(({ seat }) => seats[seat].control === "player");
}

/** The browser's own question comes only after a click here. "No thanks" is remembered. */
export function pushOffer() {
  const element = h("div", { class: "push-offer", "data-testid": "push-offer", hidden: true });
  const answer = (work) => async () => {
    await work();
    element.hidden = true;
  };
  const decline = () => store(DECLINED, true);
  fill(
    element,
    button("push-on", t("Notify me when it’s my turn"), answer(turnOn)),
    button("push-declined", t("No thanks"), answer(decline), "quiet"),
  );

  function update(match) {
    const mayAsk = pushIsPossible && Notification.permission !== "denied" && !stored(DECLINED);
    element.hidden = !(mayAsk && !pushIsOn() && waitsForPeople(match));
  }
  return { element, update };
}

export function pushPanel() {
  const element = h("div", { class: "stack", "data-testid": "push-panel" });
  const toggle = async () => {
    await (pushIsOn() ? turnPushOff() : turnOn());
    draw();
  };
  function draw() {
    const obstacle = !pushIsPossible
      ? t("This browser can’t be notified here. On an iPhone, add this site to the home screen first.")
      : Notification.permission === "denied" &&
        t("Notifications are blocked in this browser’s settings for this site.");
    const label = pushIsOn() ? t("Turn notifications off") : t("Turn notifications on");
    const about = t("Hear of your turn, an invitation or a result while this page is closed.");
    const control = !obstacle && h("div", {}, button("push", label, toggle));
    fill(element, h("p", {}, obstacle || about), control);
  }
  draw();
  return panel(t("Notifications"), element);
}

async function turnOn() {
  try {
    if (await turnPushOn()) notify(t("This device will be notified."));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    notify(t("This browser could not reach its notification service."), "bad");
  }
}

// What the match wants of this viewer now: a decision, a seat taken, or only patience.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button } from "../controls.js";
import { countdown } from "../countdown.js";
import { fill, h } from "../dom.js";
import { keepReceipt } from "../receipts.js";
import { client } from "../session.js";
import { listed, seatName, statusName } from "../words.js";
import { choiceControl } from "./choice.js";
import { invitation } from "./invitation.js";

export function promptPanel(page) {
  const heading = h("h2", { tabindex: -1, "aria-live": "polite", "data-testid": "prompt-text" });
  const clock = h("span");
  const body = h("div", { class: "prompt-body" });
  const element = h(
    "section",
    { class: "panel prompt", "data-testid": "prompt" },
    h("div", { class: "prompt-head" }, heading, clock),
    body,
  );
  let drawn;

  /** While the past is shown, `leaveReplay` is the way back. */
  function update(match, leaveReplay) {
    const text = headline(match);
    if (heading.textContent !== text) fill(heading, text);
    fill(clock, countdown(match.prompt?.deadline));
    element.classList.toggle("owed", Boolean(match.prompt));
    element.dataset.prompt = match.prompt?.id ?? "";
    // Rivals' moves must not wipe out what is being typed.
    const { status, you, rematch, seats, prompt } = match;
    const state = JSON.stringify([status, you, rematch, seats[you], prompt?.id, prompt?.choices]);
    if (state + Boolean(leaveReplay) === drawn) return;
    drawn = state + Boolean(leaveReplay);
    fill(body, controls(match, page, leaveReplay));
    body.scrollTop = 0;
  }

  // Not `disabled`, which would drop the focus.
  function setBusy(busy) {
    for (const control of body.querySelectorAll("button")) control.ariaDisabled = busy;
  }
  return { element, update, setBusy, focus: () => heading.focus({ preventScroll: true }) };
}

function headline({ status, prompt, waiting_on, seats, result, you }) {
  const named = (list) => listed(list.map((s) => seatName(seats[s.seat])));
  if (status === "finished" && result) {
    const first = result.standings.filter(({ rank }) => rank === 1);
    const winners = named(first);
    if (first.length === 1 && first[0].seat === you) return t("You win!");
    if (first.length === 1) return t("{winners} wins.", { winners });
    return t("{winners} share the win.", { winners });
  }
  if (status !== "playing" || !waiting_on.length) return statusName(status);
  const names = named(waiting_on);
  return prompt?.text ?? t("Waiting for {names}…", { names });
}

function controls(match, page, leaveReplay) {
  const { id, status, you, prompt } = match;
  if (status === "open") return invitation(match, page);
  if (isOver(match)) return you !== null && rematchButton(match);
  if (leaveReplay) {
    return button("to-live", t("Back to the match"), leaveReplay, "primary");
  }
  if (you === null) return h("p", { class: "muted" }, t("You are watching."));
  const reclaim = async () => page.accept(await client.reclaim(id));
  return [
    match.seats[you].control === "autopilot" && [
      h("p", {}, t("A bot is playing for you.")),
      button("reclaim", t("Take my seat back"), reclaim, "primary"),
    ],
    status === "playing" && prompt?.choices.map((choice) => choiceControl(choice, page.act)),
  ];
}

function rematchButton({ id, rematch }) {
  const label = rematch ? t("Join the rematch") : t("Rematch");
  const open = async () => {
    const next = await client.rematch(id);
    await keepReceipt(next);
    location.hash = `#/matches/${next.id}`;
  };
  return button("rematch", label, open, "primary");
}

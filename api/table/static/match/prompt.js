// What the match wants of this viewer now: a decision, a seat taken, or only patience.

import { isOver } from "/api/v1/client.js";
import { button } from "../controls.js";
import { countdown } from "../countdown.js";
import { fill, h } from "../dom.js";
import { keepReceipt } from "../receipts.js";
import { client, lang, say } from "../session.js";
import { seatName, statusName } from "../words.js";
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
  const names = (list) =>
    new Intl.ListFormat(lang).format(list.map((s) => seatName(seats[s.seat])));
  if (status === "finished" && result) {
    const winners = result.standings.filter(({ rank }) => rank === 1);
    if (winners.length === 1 && winners[0].seat === you) return say("You win!", "Vous gagnez !");
    if (winners.length === 1) return say(`${names(winners)} wins.`, `${names(winners)} gagne.`);
    return say(`${names(winners)} share the win.`, `${names(winners)} sont ex æquo.`);
  }
  if (status !== "playing" || !waiting_on.length) return statusName(status);
  return (
    prompt?.text ?? say(`Waiting for ${names(waiting_on)}…`, `On attend ${names(waiting_on)}…`)
  );
}

function controls(match, page, leaveReplay) {
  const { id, status, you, prompt } = match;
  if (status === "open") return invitation(match, page);
  if (isOver(match)) return you !== null && rematchButton(match);
  if (leaveReplay) {
    return button(
      "to-live",
      say("Back to the match", "Revenir à la partie"),
      leaveReplay,
      "primary",
    );
  }
  if (you === null) return h("p", { class: "muted" }, say("You are watching.", "Vous regardez."));
  const reclaim = async () => page.accept(await client.reclaim(id));
  return [
    match.seats[you].control === "autopilot" && [
      h("p", {}, say("A bot is playing for you.", "Un robot joue à votre place.")),
      button("reclaim", say("Take my seat back", "Reprendre ma place"), reclaim, "primary"),
    ],
    status === "playing" && prompt?.choices.map((choice) => choiceControl(choice, page.act)),
  ];
}

function rematchButton({ id, rematch }) {
  const label = rematch
    ? say("Join the rematch", "Rejoindre la revanche")
    : say("Rematch", "Revanche");
  const open = async () => {
    const next = await client.rematch(id);
    await keepReceipt(next);
    location.hash = `#/matches/${next.id}`;
  };
  return button("rematch", label, open, "primary");
}

// What the match wants of this viewer now: a decision, a seat taken, or only patience.

import { isOver } from "/api/v1/client.js";
import { signInButton } from "../account.js";
import { clockOf } from "../bank.js";
import { t } from "../catalog.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { client, player } from "../session.js";
import { listed, seatName, statusName } from "../words.js";
import { choiceList } from "./choices.js";
import { invitation } from "./invitation.js";
import { rematchControl } from "./rematch.js";

/** Choices that take the place of "Skip" wait this long, in case a click was meant for that. */
const SETTLE_MILLISECONDS = 400;

export function promptPanel(page) {
  const heading = h("h2", { tabindex: -1, "data-testid": "prompt-text" });
  const clock = h("span");
  const body = h("div", { class: "prompt-body" });
  const element = h(
    "section",
    { class: "prompt", "data-testid": "prompt" },
    h("div", { class: "prompt-head" }, clock, page.help, page.undo, heading),
    body,
  );
  let [drawn, wasBehind, wasSeated, choices] = [null, false, false, null];

  /**
   * `behind`: moves are being played out, and the clock of the decision after them, `timed`,
   * is running. While the past is shown, `leaveReplay` is the way back.
   */
  function update(match, { behind, timed, leaveReplay, cash }) {
    const text = behind ? playingOut(match) : headline(match);
    heading.ariaLive = behind ? "off" : "polite";
    if (heading.textContent !== text) fill(heading, text);
    fill(clock, clockOf(timed, match.seats));
    element.classList.toggle("owed", Boolean(match.prompt));
    element.dataset.prompt = match.prompt?.id ?? "";
    // Rivals' moves must not wipe out what is being typed.
    const { status, you, rematch, seats, prompt } = match;
    const state = JSON.stringify(
      behind && !leaveReplay
        ? Boolean(timed?.deadline)
        : [
            status,
            you,
            rematch,
            seats[you]?.control,
            botsPlayAlone(match),
            prompt?.id,
            prompt?.choices,
            Boolean(leaveReplay),
            status === "open" && [seats, match.declined],
          ],
    );
    if (state === drawn) return;
    drawn = state;
    choices = null;
    if (wasBehind && !behind) settle();
    wasBehind = behind;
    if (wasSeated && you === null) notify(t("You no longer have a seat at this table."), "bad");
    wasSeated = you !== null;
    const skip = button("skip", t("Skip ahead"), page.skip);
    fill(body, behind && !leaveReplay ? skip : controls(match, leaveReplay, cash));
    body.scrollTop = 0;
  }

  function settle() {
    body.classList.add("settling");
    setTimeout(() => body.classList.remove("settling"), SETTLE_MILLISECONDS);
  }

  function controls(match, leaveReplay, cash) {
    const { id, status, you, prompt } = match;
    if (status === "open") return invitation(match, page);
    if (isOver(match)) return you !== null ? rematchControl(match) : !player && signInButton();
    if (leaveReplay) return button("to-live", t("Back to the match"), leaveReplay, "primary");
    if (you === null) {
      const watching = h("p", { class: "muted" }, t("You are watching."));
      return [watching, budgetNote(match), !player && signInButton()];
    }
    const reclaim = async () => page.accept(await client.reclaim(id));
    const { act, aside, suggest, selected: changed } = page;
    if (status === "playing" && prompt) {
      choices = choiceList(prompt.choices, { act, aside, cash, suggest, changed });
    }
    return [
      match.seats[you].control === "autopilot" && [
        h("p", {}, t("A bot is playing for you.")),
        button("reclaim", t("Take my seat back"), reclaim, "primary"),
      ],
      budgetNote(match),
      choices?.elements,
    ];
  }

  // Not `disabled`, which would drop the focus.
  function setBusy(busy) {
    for (const control of body.querySelectorAll("button")) control.ariaDisabled = busy;
  }
  return {
    element,
    update,
    setBusy,
    focus: () => heading.focus({ preventScroll: true }),
    selection: () => choices?.selection() ?? null,
    select: (actions) => choices?.select(actions),
  };
}

const botsPlayAlone = ({ status, seats }) =>
  status === "playing" && seats.every(({ control }) => control !== "player");

const budgetNote = (match) =>
  botsPlayAlone(match) &&
  h(
    "p",
    { class: "muted" },
    t(
      "Only bots are playing. If they stop, they have played all that they may for whoever opened the match, and will go on by themselves.",
    ),
  );

function playingOut({ waiting_on: [actor], seats, you }) {
  if (!actor) return statusName("playing");
  if (actor.seat === you) return t("Your move…");
  return t("{name} plays…", { name: seatName(seats[actor.seat]) });
}

function headline({ status, prompt, waiting_on, seats, result, you }) {
  const named = (list) => listed(list.map(({ seat }) => seatName(seats[seat])));
  if (status === "finished" && result) {
    const first = result.standings.filter(({ rank }) => rank === 1);
    const winners = named(first);
    if (first.length > 1) return t("{winners} share the win.", { winners });
    return first[0].seat === you ? t("You win!") : t("{winners} wins.", { winners });
  }
  if (status !== "playing" || !waiting_on.length) return statusName(status);
  return prompt?.text ?? t("Waiting for {names}…", { names: named(waiting_on) });
}

// The replay: the match after any event, and once it is over, through any seat's eyes.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { field, select } from "../controls.js";
import { fill, h, svg } from "../dom.js";
import { report } from "../notice.js";
import { client } from "../session.js";
import { date, seatName } from "../words.js";
import { disputeButton } from "./dispute.js";
import { History } from "./history.js";

const STEP_MILLISECONDS = 700;
const ICONS = {
  back: "M4 3h2v10H4zM13 3v10L6 8z",
  forward: "M10 3h2v10h-2zM3 3v10l7-5z",
  play: "M4 2v12l10-6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
};
const icon = (name) => svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[name] }));

/** `changed` is called when another moment is to be shown. */
export function replayPanel(page, changed) {
  const histories = new Map();
  /** The event that is asked for, null for the present; and whose eyes, "" for one's own. */
  let [at, as] = [null, ""];
  let past = null;
  let asked = 0;
  let playing = false;

  const position = () => at ?? page.current().seq;
  // The buttons pass over filler. The slider stops at every event.
  const next = () => page.told().find(({ seq }) => seq > position())?.seq ?? page.current().seq;
  const previous = () => page.told().findLast(({ seq }) => seq < position())?.seq ?? 1;
  const control = (name, label, onclick) =>
    h("button", { "aria-label": label, title: label, "data-testid": name, onclick }, icon(name));
  const slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": t("Moment of the match"),
    "data-testid": "replay-slider",
    oninput: () => scrub(slider.valueAsNumber),
  });
  const play = control("play", t("Play the replay"), () => run(!playing));
  const count = h("small");
  const [eyes, caption] = [h("div"), h("div", { class: "caption", "data-testid": "caption" })];
  const element = h(
    "section",
    { class: "panel replay", "data-testid": "replay" },
    h("div", { class: "replay-head" }, h("h2", {}, t("Replay")), count),
    h(
      "div",
      { class: "transport" },
      control("back", t("Step back"), () => scrub(previous())),
      play,
      control("forward", t("Step forward"), () => scrub(next())),
      slider,
    ),
    eyes,
    caption,
  );

  function scrub(seq) {
    run(false);
    return goTo(seq);
  }

  async function goTo(seq, { stay = false } = {}) {
    const match = page.current();
    const ticket = ++asked;
    at = seq >= match.seq && !as && !stay ? null : Math.max(1, Math.min(seq, match.seq));
    if (!histories.has(as)) histories.set(as, new History(match.id, page.invite, as));
    const history = histories.get(as);
    const show = (moment) => {
      if (ticket !== asked) return;
      past = moment;
      changed();
    };
    try {
      if (at === null) return show(null);
      show(await history.sketch(match, at));
      if (playing && at < match.seq) return;
      // The rest of the Match costs a request, so it waits until the slider rests.
      await new Promise((resolve) => setTimeout(resolve, 200));
      if (ticket === asked) show(await history.moment(match, at));
    } catch (error) {
      run(false);
      report(error);
    }
  }

  async function run(wanted) {
    const mine = (playing = wanted && Symbol());
    fill(play, icon(wanted ? "pause" : "play"));
    play.ariaPressed = wanted;
    if (wanted && position() >= page.current().seq) await goTo(1);
    while (mine && playing === mine && element.isConnected) {
      if (position() >= page.current().seq) return run(false);
      await goTo(next());
      await new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
    }
  }

  function eyesField(match) {
    const entries = [
      ["", match.you === null ? t("A spectator") : t("You")],
      ...match.seats.filter(({ seat }) => seat !== match.you).map((s) => [s.seat, seatName(s)]),
      ["all", t("Nothing hidden")],
    ];
    const onchange = ({ target }) => ((as = target.value), goTo(position()));
    return field(t("Seen by"), select({ onchange, "data-testid": "eyes" }, entries));
  }

  /** Gives the moment that is shown, `{ match, events }`, or null for the present. */
  function update() {
    const match = page.current();
    const event = past?.events.at(-1);
    element.hidden = match.status === "open";
    slider.max = match.seq;
    slider.value = position();
    slider.ariaValueText = event ? `${event.seq}. ${event.text}` : t("Now");
    fill(count, `${position()} / ${match.seq}`);
    if (isOver(match) && !eyes.firstChild) fill(eyes, eyesField(match));
    fill(
      caption,
      event && [
        h("p", {}, event.text),
        past.match.prompt && h("p", { class: "muted" }, past.match.prompt.text),
        h("small", {}, date(event.at)),
        match.you !== null && disputeButton(match, event),
      ],
    );
    return past;
  }

  return {
    element,
    update,
    goTo: (seq) => (run(false), goTo(seq, { stay: true })),
    leave: () => scrub(Infinity),
  };
}

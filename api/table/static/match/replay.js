// The replay: the match after any event, and once it is over, its chart and any seat's eyes.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { reasonOf, report } from "../notice.js";
import { addressWriter } from "../replay/address.js";
import { scoreChart } from "../replay/chart.js";
import { Position } from "../replay/position.js";
import { sharingButtons } from "../replay/sharing.js";
import { roundAt, stepsOf } from "../replay/steps.js";
import { transport } from "../replay/transport.js";
import { date, seatName } from "../words.js";
import { disputeButton } from "./dispute.js";
import { forkControl } from "./fork.js";

/**
 * `changed` is called when another moment is to be shown. Once there is nothing to play, the
 * controls move from `element` to `docked`, which is always in view.
 */
export function replayPanel(page, changed, signal) {
  const { feed, recorded, timeline } = page.source;
  const position = new Position(page, changed);
  const writeAddress = addressWriter(signal);
  const ended = () => Boolean(recorded) || isOver(page.current());
  let [chart, steps, written] = [null, null, JSON.stringify(moment())];
  let firstRound = null;

  function stepsNow() {
    const { length } = feed.events;
    if (steps?.length !== length)
      steps = { length, ...stepsOf(feed.events, feed.match, firstRound) };
    return steps;
  }

  /** Steps pass over filler. The slider stops at every event. */
  function neighbour(unit, direction) {
    const { turns, rounds } = stepsNow();
    const seqs = (list) => list.map(({ seq }) => seq);
    const stops = unit === "turn" ? turns : seqs(unit === "round" ? rounds : page.told());
    if (direction < 0) return stops.findLast((seq) => seq < position.seq) ?? 1;
    return stops.find((seq) => seq > position.seq) ?? page.current().seq;
  }

  const controls = transport(
    {
      move: (unit, direction) => position.goTo(neighbour(unit, direction)),
      seek: (seq) => position.goTo(seq),
      toggle: () => position.toggle(() => neighbour("step", 1), signal),
      hasKeys: () => ended() || position.at !== null,
    },
    signal,
  );
  const count = h("small", { "data-testid": "moment" });
  const [scores, eyes, commands] = [h("div"), h("div"), h("div", { class: "row replay-commands" })];
  const caption = h("div", { class: "caption", "data-testid": "caption" });
  const spoken = h("p", { class: "unseen", role: "status" });
  const player = h("div", { class: "replay-player" }, controls.element, eyes, caption, spoken);
  const fork = forkControl(page);
  const docked = h("div", { class: "replay-docked" });
  const element = h(
    "section",
    { class: "panel replay", "data-testid": "replay" },
    h("div", { class: "replay-head" }, h("h2", {}, t("Replay")), count),
    scores,
    player,
    commands,
  );

  /** A link names the viewer's own seat too, since someone else may open it. */
  function moment() {
    const { at, as } = position;
    const { you, seq } = page.current();
    const own = at !== null && you !== null && ended() ? String(you) : "";
    return { at: at === seq && as ? null : at, as: as || own };
  }

  function choicesOfEyes({ you, seats }) {
    const others = seats.filter(({ seat }) => seat !== you);
    return [
      ["", you === null ? t("A spectator") : t("You")],
      ...others.map((seat) => [String(seat.seat), seatName(seat)]),
      ...(you === null ? [] : [["spectator", t("A spectator")]]),
      ["all", t("Nothing hidden")],
    ];
  }

  function atTheEnd(match) {
    const onchange = ({ target }) => position.seeAs(target.value);
    const choice = select({ onchange, "data-testid": "eyes" }, choicesOfEyes(match), position.as);
    fill(eyes, field(t("Seen by"), choice));
    docked.append(player);
    if (!recorded) fill(commands, sharingButtons(match, page.invite, moment), fork.element);
    if (match.result || recorded) drawChart(match);
  }

  /** No event announces the round that a fork begins in, but its first view may have it. */
  async function readFirstRound(match, seq) {
    const { round } = (await page.source.history("").sketch(match, seq)).match.view;
    if (!Number.isInteger(round) || round < 1) return;
    [firstRound, steps] = [{ seq, round }, null];
    changed();
  }

  async function drawChart(match) {
    try {
      const points = await timeline();
      if (!points.length) return;
      if (match.forked_from) await readFirstRound(match, points[0].seq);
      chart = scoreChart(points, match, stepsNow(), (seq) => position.goTo(seq));
      chart.mark(position.seq);
      fill(scores, chart.element);
    } catch (error) {
      if (!error.detail) return report(error);
      const again = button("chart-again", t("Try again"), () => drawChart(match), "quiet");
      fill(scores, h("p", { class: "muted" }, t("No chart."), " ", reasonOf(error), again));
    }
  }

  /** A prompt says "you", so another seat's is shown with that seat's name. */
  function questionOf({ match: { you, seats }, question }) {
    if (you === page.current().you) return question;
    return t("To {name}: {question}", { name: seatName(seats[you]), question });
  }

  /** Gives the moment that is shown, `{ match, events, change }`, or null for the present. */
  function update() {
    const [match, { past, seq, playing }] = [page.current(), position];
    const event = past?.events.at(-1);
    const round = roundAt(stepsNow(), seq);
    element.hidden = match.status === "open";
    if (ended() && !eyes.firstChild) atTheEnd(match);
    controls.setPlaying(Boolean(playing));
    Object.assign(controls.slider, { max: match.seq, value: seq });
    controls.slider.ariaValueText = event ? `${event.seq}. ${event.text}` : t("Now");
    fill(count, round && `${t("Round {round}", { round })} · `, `${seq} / ${match.seq}`);
    chart?.mark(seq);
    fork.update(seq, position.as);
    fill(
      caption,
      event && [
        h("p", {}, event.text),
        past.question && h("p", { class: "muted" }, questionOf(past)),
        h("small", {}, date(event.at)),
        match.you !== null && disputeButton(match, event),
      ],
    );
    // The slider says it by itself.
    const text = event && document.activeElement !== controls.slider ? event.text : "";
    if (spoken.textContent !== text) fill(spoken, text);
    const address = JSON.stringify(moment());
    if (address !== written) writeAddress(moment());
    written = address;
    return past;
  }

  /** Shows what an address names. Others' eyes are for a match that is over. */
  async function open(query) {
    const [match, at, as] = [page.current(), Math.floor(query.get("at")), query.get("as")];
    if (ended() && choicesOfEyes(match).some(([value]) => value === as)) position.as = as;
    if (at >= 1 || position.as) await position.goTo(at >= 1 ? at : match.seq, { stay: true });
  }

  return {
    element,
    docked,
    update,
    open,
    goTo: (seq) => position.goTo(seq, { stay: true }),
    leave: () => position.goTo(Infinity),
  };
}

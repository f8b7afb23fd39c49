// Plays rivals' moves out one at a time, where the server sends a whole round at once.

import { store, stored } from "../storage.js";
import { isDecisionOf, moverAt } from "./telling.js";
import { standing } from "./undone.js";

const PACE = "turnlog.pace";
/** How long a step is shown, in milliseconds. */
export const PACES = { slow: 1400, normal: 650, fast: 250, off: 0 };
const LENGTHS = { filler: 0, step: 1, news: 2 };
const LONGEST_STEP = 3;
/** More steps than this are each shown for less, so that the whole takes no longer. */
const UNHURRIED_STEPS = 24;
/** More than this, as after a long absence, are not played out. */
const MOST_STEPS = 150;
/** The share of the viewer's time to decide that playing out may use. */
const CLOCK_SHARE = 0.2;
const PATIENCE_MILLISECONDS = 3000;

const usualPace = matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "normal";
export let pace = Object.hasOwn(PACES, stored(PACE)) ? stored(PACE) : usualPace;
export const setPace = (chosen) => store(PACE, (pace = chosen));

export class Playback {
  /** The Match to draw: the feed's own, or while `behind` a sketch of an earlier moment. */
  shown;
  /** How `shown` came about, for a table that animates: `{ events, before, milliseconds }`. */
  change = null;
  behind = false;

  #feed;
  #weight;
  #secondsLeft;
  #changed;
  #views = new Map();
  /** Aborts the run that is under way. */
  #run = null;
  #holdUntil = 0;

  constructor(feed, { weight, secondsLeft, changed }) {
    [this.#feed, this.#weight] = [feed, weight];
    [this.#secondsLeft, this.#changed] = [secondsLeft, changed];
    this.shown = feed.match;
  }

  /** To be called when the feed has news. */
  catchUp() {
    const { prompt } = this.#feed.match;
    // Rivals who move while the viewer is deciding must not take the question away.
    const deciding = prompt && prompt.id === this.shown.prompt?.id;
    if (deciding || !PACES[pace] || this.shown.status === "open") this.skip();
    else if (!this.#run) this.#play(this.shown.seq, PACES[pace]);
  }

  /** Plays again what came after an event. */
  again(seq) {
    this.#holdUntil = 0;
    if (!this.#run) this.#play(seq, PACES[pace] || PACES.normal);
  }

  skip() {
    this.#run?.abort();
    this.#run = null;
    this.#views.clear();
    this.#show(this.#feed.match, this.shown.seq, 0);
  }

  async #play(from, usual) {
    const { signal } = (this.#run = new AbortController());
    let stride = usual;
    try {
      for (let seq = from; ;) {
        const wait = this.#holdUntil - performance.now();
        const mine = isDecisionOf(this.shown.you, this.#feed.events[seq] ?? {});
        if (wait > 0 && !mine) await new Promise((resolve) => setTimeout(resolve, wait));
        if (signal.aborted) return;
        const { match } = this.#feed;
        const steps = this.#stepsAfter(seq);
        if (document.hidden || steps.length > MOST_STEPS) return this.skip();
        const allowed =
          (this.#secondsLeft(match.prompt?.deadline) ?? Infinity) * 1000 * CLOCK_SHARE;
        const strides = steps.reduce((sum, { length }) => sum + length, 0) || 1;
        stride = Math.min(stride, Math.min(usual * UNHURRIED_STEPS, allowed) / strides);
        const last = steps.length <= 1;
        const next = last ? match : await this.#sketch(steps[0], signal);
        if (signal.aborted) return;
        this.#holdUntil = performance.now() + (steps[0]?.length ?? 0) * stride;
        if (last) this.#run = null;
        this.#show(next, seq, stride);
        if (last) return this.#views.clear();
        seq = next.seq;
      }
    } catch (error) {
      // Playing out is a courtesy: without the views, the present is shown.
      if (!signal.aborted) this.skip();
      if (error instanceof TypeError) reportError(error);
    }
  }

  /**
   * Each step is one told event with the filler around it, or all that the viewer's own decision
   * did. It has the `seq` at its `end`, and its `length` in strides.
   */
  #stepsAfter(seq) {
    const { events, match } = this.#feed;
    const steps = [];
    let own = false;
    /** The step that filler joins. After a rival's action it waits for the line that tells it. */
    let step = null;
    for (const event of events.slice(seq, match.seq)) {
      const length = LENGTHS[this.#weight(event)] ?? 1;
      if (event.type === "action") {
        own = isDecisionOf(match.you, event);
        step = null;
      }
      if (own ? !step : length > 0) steps.push((step = { length: 0, own }));
      if (!step) continue;
      step.length = Math.min(step.length + length, LONGEST_STEP);
      step.end = event.seq;
    }
    return steps;
  }

  async #sketch({ end: seq, own }, signal) {
    const { match, events } = this.#feed;
    if (!this.#views.has(seq)) {
      const patient = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MILLISECONDS)]);
      for (const each of await this.#feed.views(seq - 1, match.seq, patient)) {
        this.#views.set(each.seq, each.view);
      }
    }
    const view = this.#views.get(seq);
    const actor = own ? match.you : moverAt(events, seq);
    const waiting_on = actor === null ? [] : [{ seat: actor }];
    return { ...match, status: "playing", seq, view, prompt: null, result: null, waiting_on };
  }

  #show(match, after, milliseconds) {
    const events = standing(this.#feed.events.slice(after, match.seq));
    this.change = events.length ? { events, before: this.shown.view, milliseconds } : null;
    this.behind = match !== this.#feed.match;
    this.shown = match;
    this.#changed();
  }
}

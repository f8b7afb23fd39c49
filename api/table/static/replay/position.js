// Which moment of a match the replay shows, through whose eyes, and playing on from there.

import { PACES, pace } from "../match/playback.js";
import { standing } from "../match/undone.js";
import { report } from "../notice.js";

const REST_MILLISECONDS = 200;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Position {
  /** The event that is asked for, or null for the present. */
  at = null;
  /** A seat, "all" or "spectator", or "" for one's own eyes. */
  as = "";
  /** What is shown, `{ match, events, question, change }`, or null for the present. */
  past = null;
  /** False, or what tells this run of play from any other. */
  playing = false;

  #page;
  #changed;
  #histories = new Map();
  #asked = 0;

  /** `changed` is called when there is something else to show. */
  constructor(page, changed) {
    [this.#page, this.#changed] = [page, changed];
  }

  get seq() {
    return this.at ?? this.#page.current().seq;
  }

  /** Stops playing. The last event is the present, unless it should `stay` a moment of the past. */
  goTo(seq, { stay = false } = {}) {
    this.playing = false;
    return this.#show(seq, stay);
  }

  /** The same moment through other eyes. Play goes on. */
  seeAs(as) {
    this.as = as;
    return this.#show(this.seq);
  }

  /** Plays or pauses. `next()` gives the event to show after this one. */
  async toggle(next, signal) {
    if (this.playing) return this.goTo(this.seq);
    const run = (this.playing = Symbol());
    const atEnd = () => this.seq >= this.#page.current().seq;
    if (atEnd()) await this.#show(1);
    while (this.playing === run && !signal.aborted) {
      const milliseconds = PACES[pace] || PACES.normal;
      await this.#show(next(), false, milliseconds);
      if (this.playing === run && atEnd()) return this.goTo(this.seq);
      await pause(milliseconds);
    }
  }

  async #show(seq, stay = false, milliseconds = 0) {
    const [match, ticket, { as }] = [this.#page.current(), ++this.#asked, this];
    const at = seq >= match.seq && !as && !stay ? null : Math.max(1, Math.min(seq, match.seq));
    this.at = at;
    if (!this.#histories.has(as)) this.#histories.set(as, this.#page.source.history(as));
    const history = this.#histories.get(as);
    const show = (moment) => {
      if (ticket !== this.#asked) return;
      const before = this.past?.match;
      if (moment && before && milliseconds) {
        const events = standing(moment.events.slice(before.seq));
        moment.change = { events, before: before.view, milliseconds };
      }
      this.past = moment;
      this.#changed();
    };
    try {
      if (at === null) return show(null);
      show(await history.sketch(match, at));
      if (this.playing || !history.moment) return;
      // The rest of the Match costs a request, so it waits until the slider rests.
      await pause(REST_MILLISECONDS);
      if (ticket === this.#asked) show(await history.moment(match, at));
    } catch (error) {
      this.playing = false;
      this.#changed();
      report(error);
    }
  }
}

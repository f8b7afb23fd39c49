// A match's past through one pair of eyes, fetched as the replay needs it.

import { client } from "../session.js";

const PAGE = 100;

export class History {
  #events = [];
  #views = new Map();

  /** `as` is a seat, "all", "spectator", or "" for one's own eyes. */
  constructor(id, invite, as) {
    this.id = id;
    this.query = { invite, as: as || undefined };
  }

  /** The table after an event, with the seats as they are now. Mostly it needs no request. */
  async sketch(match, seq) {
    const [view, events] = await Promise.all([this.#view(seq, match.seq), this.#until(seq)]);
    const { as = match.you } = this.query;
    const you = [null, "all", "spectator"].includes(as) ? null : Number(as);
    const result = seq === match.seq ? match.result : null;
    return { match: { ...match, seq, view, you, result, prompt: null, waiting_on: [] }, events };
  }

  /** The Match as it was, less its deadlines, which have passed. */
  async moment(match, seq) {
    const then = await client.match(match.id, { ...this.query, at: seq });
    const waiting_on = then.waiting_on.map((waiting) => ({ ...waiting, deadline: null }));
    const events = await this.#until(seq);
    return { match: { ...then, waiting_on }, events, question: then.prompt?.text };
  }

  async #view(seq, last) {
    const after = Math.floor((seq - 1) / PAGE) * PAGE;
    if (!(this.#views.get(after)?.last >= seq)) {
      const query = { ...this.query, after, views: true };
      const page = client.request("GET", `/matches/${this.id}/events`, { query });
      this.#views.set(after, { last, page });
      page.catch(() => this.#views.delete(after));
    }
    return (await this.#views.get(after).page).results[seq - after - 1].view;
  }

  #fetching = null;

  async #until(seq) {
    while (this.#events.length < seq) {
      this.#fetching ??= client
        .events(this.id, { ...this.query, after: this.#events.length })
        .then((more) => (this.#events = this.#events.concat(more)))
        .finally(() => (this.#fetching = null));
      await this.#fetching;
    }
    return this.#events.slice(0, seq);
  }
}

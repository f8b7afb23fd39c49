// A table's chat as the server last told it.

import { client } from "../session.js";

/** Whether the viewer has a seat, and somebody to talk to now or later. */
export const hasChat = ({ you, seats }) =>
  you !== null && seats.some(({ seat, control }) => seat !== you && control !== "bot");

export class ChatFeed {
  onchange = () => {};
  #lines = new Map();
  /** Every line up to this id is here. One's own may have come sooner, in its answer. */
  #complete = 0;
  #reloads = 0;
  #asking = false;

  constructor(id) {
    this.id = id;
  }

  get lines() {
    return [...this.#lines.values()].sort((a, b) => a.id - b.id);
  }

  /** The options with which a stream brings the lines that are missing. */
  following = () => ({ chatAfter: this.#complete, onChat: (line) => this.#take([line]) });

  async say(text) {
    const line = await client.say(this.id, text);
    this.#lines.set(line.id, line);
    this.onchange();
  }

  async refresh() {
    if (this.#asking) return;
    this.#asking = true;
    const reloads = this.#reloads;
    const lines = await client
      .chat(this.id, { after: this.#complete })
      .finally(() => (this.#asking = false));
    if (lines.length && reloads === this.#reloads) this.#take(lines);
  }

  /** For when earlier lines may have gone or come back: after a block, or a change of seats. */
  async reload() {
    const reloads = ++this.#reloads;
    const known = [...this.#lines.keys()];
    const lines = await client.chat(this.id);
    if (reloads !== this.#reloads) return;
    for (const id of known) this.#lines.delete(id);
    this.#take(lines);
  }

  #take(lines) {
    for (const line of lines) this.#lines.set(line.id, line);
    this.#complete = Math.max(this.#complete, lines.at(-1)?.id ?? 0);
    this.onchange();
  }
}

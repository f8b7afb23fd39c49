// A match as the server last told it, with every event so far.

import { isOver } from "/api/v1/client.js";
import { stayInTouch } from "../connection.js";
import { client, player } from "../session.js";
import { ChatFeed, hasChat } from "./chat-feed.js";

const POLL_SECONDS = 3;

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_SECONDS * 1000));

/** How much a Match tells that no event does. */
const besideTheLog = ({ rematch, declined = [] }) => Number(Boolean(rematch)) + declined.length;

export class Feed {
  /** Each at the index of its `seq` less one, and never behind `match`. */
  events = [];
  match;
  onchange = () => {};

  constructor(id, invite) {
    Object.assign(this, { id, invite, chat: new ChatFeed(id) });
  }

  /** True once the match is over. */
  async refresh(signal) {
    await this.accept(await this.#get("", {}, signal), [], signal);
    return isOver(this.match);
  }

  /** Answers and the stream race each other: the newest Match wins. */
  async accept(match, events = [], signal) {
    this.#append(events);
    while (this.events.length < match.seq) {
      this.#append((await this.#get("/events", { after: this.events.length }, signal)).results);
    }
    const known = this.match ?? { seq: 0 };
    if ((match.seq - known.seq || besideTheLog(match) - besideTheLog(known)) <= 0) return;
    this.match = match;
    this.onchange();
  }

  /** The view after each event from `after` to `last`, or as many of them as come in one page. */
  async views(after, last, signal) {
    const query = { after, views: true, limit: Math.min(100, last - after) };
    return (await this.#get("/events", query, signal)).results;
  }

  async follow(signal) {
    const stream = async (line) => {
      const from = { after: this.events.length, invite: this.invite, ...this.chat.following() };
      for await (const { match, events } of client.follow(this.id, { ...from, ...line })) {
        await this.accept(match, events);
      }
    };
    const poll = (signal) => (this.#askForChat(), this.refresh(signal));
    this.#watchForDeclines(signal);
    if (!isOver(this.match)) await stayInTouch({ stream, poll }, signal);
    await this.#watchAfterwards(signal);
  }

  /** A decline adds no event, and a second stream would take one of the browser's few. */
  async #watchForDeclines(signal) {
    if (this.match.host !== player?.id) return;
    while (this.match.status === "open" && this.match.reserved?.length) {
      await pause();
      if (signal.aborted) return;
      if (!document.hidden) await this.refresh(signal).catch(() => {});
    }
  }

  /** A match's stream ends with the match, so a rival's offer and chat have to be asked for. */
  async #watchAfterwards(signal) {
    const { you, seats } = this.match;
    if (you === null || !seats.some((other) => other.player && other.seat !== you)) return;
    for (;;) {
      await pause();
      if (signal.aborted) return;
      if (document.hidden) continue;
      await this.#askForChat();
      if (!this.match.rematch) await this.refresh(signal).catch(() => {});
    }
  }

  /** The next try makes up for a failure. */
  async #askForChat() {
    if (hasChat(this.match)) await this.chat.refresh().catch(() => {});
  }

  #append(events) {
    for (const event of events) if (event.seq === this.events.length + 1) this.events.push(event);
  }

  #get(part, query, signal) {
    const route = `/matches/${encodeURIComponent(this.id)}${part}`;
    return client.request("GET", route, { query: { ...query, invite: this.invite }, signal });
  }
}

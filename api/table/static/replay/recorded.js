// A match that comes from a recording, and not from a server's routes.

import { h } from "../dom.js";
import { ChatFeed } from "../match/chat-feed.js";
import { everyValue } from "./changes.js";
import { verdictPanel, verdictTag } from "./verdict.js";

/**
 * The `source` of a match's page for an opened log. `commands` go where a player's would, and any
 * `caveat` under the verdict.
 */
export function recordedSource({ verdict, recording }, commands, caveat) {
  // With no name on the player, a seat is no link to an account on this server.
  const unlinked = (seat) => ({ ...seat, player: seat.player && { ...seat.player, name: null } });
  const match = { ...recording.match, seats: recording.match.seats.map(unlinked) };
  const moments = everyValue(recording.moments);
  return {
    feed: {
      match,
      events: eventsSeenBy(recording, "spectator"),
      chat: new ChatFeed(match.id),
      refresh() {},
      follow() {},
    },
    game: () => recording.game,
    edition: () => recording.edition,
    timeline: async () => recording.timeline,
    history: (as) => recordedHistory(recording, moments, as || "spectator"),
    recorded: {
      verdict: verdictPanel(verdict, recording, caveat),
      tag: verdictTag(verdict),
      commands: h("div", { class: "recorded-commands row", "data-testid": "commands" }, commands),
    },
  };
}

function eventsSeenBy(recording, as) {
  const events = [...recording.events];
  for (const event of recording.viewers[as].events) events[event.seq - 1] = event;
  return events;
}

/** As a `History`, but its sketch of a moment lacks nothing. */
function recordedHistory(recording, moments, as) {
  const { questions } = recording.viewers[as];
  const [views, events] = [everyValue(recording.viewers[as].views), eventsSeenBy(recording, as)];
  return {
    sketch: (match, seq) => ({
      match: {
        ...match,
        ...moments[seq - 1],
        seq,
        seats: match.seats.map((seat, index) => ({ ...seat, ...moments[seq - 1].seats[index] })),
        view: views[seq - 1],
        you: Number.isInteger(Number(as)) ? Number(as) : null,
        result: seq === match.seq ? match.result : null,
      },
      events: events.slice(0, seq),
      question: questions[seq],
    }),
  };
}

// Which events an undo has taken back. The log keeps them, and so does the story.

/** What can come between a move and its undo without being part of the move. */
const BESIDE_THE_MOVE = /^(match|seat|clock|undo)\./;

/** The `seq` of each of these events that a later one of them takes back. */
export function takenBack(events) {
  const found = new Set();
  let from = Infinity;
  for (const { seq, type, data } of events.toReversed()) {
    if (type === "action.undone") from = data.seq;
    else if (seq >= from && !BESIDE_THE_MOVE.test(type)) found.add(seq);
    if (seq <= from) from = Infinity;
  }
  return found;
}

/** These events, less those that were taken back. */
export function standing(events) {
  const gone = takenBack(events);
  return gone.size ? events.filter(({ seq }) => !gone.has(seq)) : events;
}

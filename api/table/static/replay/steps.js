// Where a match's turns and rounds start, read from its events alone.

/**
 * Gives `{ turns, rounds }`: the `seq` at which each turn starts, and each round's `{ seq, round }`.
 *
 * A game may say so itself, with events named `turn_started` and with a `round` in its events.
 * Otherwise a turn starts when another seat acts, and a round when a seat has its second turn.
 * `first` is the round that a fork begins in, if that is known.
 */
export function stepsOf(events, { forked_from, view }, first) {
  const announced = events.filter(({ type }) => type.endsWith(".turn_started"));
  const turns = announced.length
    ? announced.map(({ seq, data }) => ({ seq, seat: data.seat }))
    : changesOfSeat(events);
  const numbered = numberedRounds(events, first);
  // A fork of the last round may announce none, and counting from 1 would be wrong.
  const hasOwn = numbered.length > 0 || (forked_from && Number.isInteger(view.round));
  const rounds = hasOwn ? numbered : countedRounds(turns);
  const starts = new Set([...turns, ...rounds].map(({ seq }) => seq));
  return { turns: [...starts].sort((a, b) => a - b), rounds };
}

/** The number of the round that an event is in. Undefined before the first. */
export const roundAt = ({ rounds }, seq) => rounds.findLast((each) => each.seq <= seq)?.round;

function changesOfSeat(events) {
  const actions = events.filter(({ type }) => type === "action");
  return actions
    .filter(({ data }, index) => data.seat !== actions[index - 1]?.data.seat)
    .map(({ seq, data }) => ({ seq: seq - 1, seat: data.seat }));
}

function numberedRounds(events, first) {
  const rounds = first ? [first] : [];
  for (const { seq, data } of events) {
    const { round } = data;
    if (Number.isInteger(round) && round > (rounds.at(-1)?.round ?? 0)) rounds.push({ seq, round });
  }
  return rounds;
}

function countedRounds(turns) {
  const rounds = [];
  let played = null;
  for (const { seq, seat } of turns) {
    if (!played || played.has(seat)) {
      played = new Set();
      rounds.push({ seq, round: rounds.length + 1 });
    }
    played.add(seat);
  }
  return rounds;
}

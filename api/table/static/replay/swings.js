// The moments of a timeline at which the scores moved most.

const MOST = 3;
/** Changes within this share of the match are one swing, such as several sales to pay one debt. */
const SPAN = 0.02;
/** Two swings are at least this share apart, so that their marks can be told apart. */
const APART = 0.05;

/**
 * In the match's order, each at its end: `{ seq, scores, seat, change, takesLead }`. A swing's size
 * is how far it moved two seats from each other, and `seat` is the one whose score changed most.
 */
export function largestSwings(points) {
  const length = points.at(-1).seq - points[0].seq;
  const found = [];
  points.forEach((end, last) => {
    for (let first = last; first > 0 && end.seq - points[first].seq <= SPAN * length; first--) {
      found.push({ ...swing(points[first - 1].scores, end), changes: last - first + 1 });
    }
  });
  found.sort(
    (a, b) => b.size - a.size || a.changes - b.changes || b.takesLead - a.takesLead || b.seq - a.seq,
  );
  const chosen = [];
  for (const each of found) {
    const clear = chosen.every(({ seq }) => Math.abs(seq - each.seq) >= APART * length);
    if (clear && each.size > 0 && chosen.length < MOST) chosen.push(each);
  }
  return chosen.sort((a, b) => a.seq - b.seq);
}

function swing(before, { seq, scores }) {
  const changes = scores.map((score, seat) => score - before[seat]);
  const [gain, loss] = [Math.max(...changes), Math.min(...changes)];
  const change = gain >= -loss ? gain : loss;
  const seat = changes.indexOf(change);
  const size = scores.length > 1 ? gain - loss : Math.abs(change);
  const takesLead = leads(scores, seat) && !leads(before, seat);
  return { seq, scores, seat, change, size, takesLead };
}

const leads = (scores, seat) => scores.every((score, n) => n === seat || score < scores[seat]);

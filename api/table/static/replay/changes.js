// Reads what a recording keeps as changes.

/** A copy of `value` with each `{ path, value }` put in. It shares all that did not change. */
export const changed = (value, changes) =>
  changes.reduce((whole, change) => put(whole, change.path, change.value), value);

/** The value after each step, starting from null. */
export function everyValue(steps) {
  let value = null;
  return steps.map((changes) => (value = changed(value, changes)));
}

function put(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = put(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(key, part) : { ...whole, [key]: part };
}

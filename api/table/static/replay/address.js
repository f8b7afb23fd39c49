// Keeps the moment that is shown in the page's address.

/** Safari refuses more than ten changes of address a second. */
const INTERVAL_MILLISECONDS = 120;

/** Gives `write({ at, as })`. It adds nothing to the browser's history, and loads nothing. */
export function addressWriter(signal) {
  const [route] = location.hash.slice(1).split("?");
  let [wanted, timer] = [null, null];

  function flush() {
    const [current, search] = location.hash.slice(1).split("?");
    timer = null;
    if (!wanted || signal.aborted || current !== route) return;
    const query = new URLSearchParams(search);
    for (const [name, value] of Object.entries(wanted)) {
      if (value === null || value === "") query.delete(name);
      else query.set(name, value);
    }
    history.replaceState(history.state, "", `#${route}${query.size ? `?${query}` : ""}`);
    wanted = null;
    timer = setTimeout(flush, INTERVAL_MILLISECONDS);
  }

  return (moment) => {
    wanted = moment;
    if (timer === null) flush();
  };
}

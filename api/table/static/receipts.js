// The player's receipts, kept in this browser: their proof of what the log held.

import { t } from "./catalog.js";
import { objectStore, settled } from "./database.js";
import { notify } from "./notice.js";

const receipts = objectStore("turnlog", "receipts", { keyPath: ["match", "seq"] });

/** Takes any answer that carries a receipt. Play goes on if it can't be kept. */
export async function keepReceipt({ receipt }) {
  try {
    await settled((await receipts("readwrite")).add(receipt));
  } catch (error) {
    // Joining twice gives a second receipt for an event, which says no more than the first.
    if (error.name === "ConstraintError") return;
    notify(t("This browser can’t keep your receipts."), "bad");
  }
}

/** In the log's order. */
export async function receiptsOf(match) {
  try {
    const range = IDBKeyRange.bound([match, 0], [match, Infinity]);
    return await settled((await receipts("readonly")).getAll(range));
  } catch {
    return [];
  }
}

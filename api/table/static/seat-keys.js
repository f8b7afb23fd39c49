// The keys with which this browser signs its player's moves. No script can read a private one.

import { objectStore, settled } from "./database.js";

const PATIENCE_MS = 2000;

const keys = objectStore("turnlog-keys", "keys");
/** Where the browser refuses storage, a key lasts as long as the page. */
const inPage = new Map();

/** What `use` gives, or nothing if storage fails or keeps the player waiting. */
const attempt = (mode, use) =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    keys(mode)
      .then(use)
      .then(resolve, () => resolve());
  });

export const seatKeys = {
  get: async (name) =>
    inPage.get(name) ?? attempt("readonly", (store) => settled(store.get(name))),
  async set(name, value) {
    inPage.set(name, value);
    await attempt("readwrite", (store) => {
      store.put(value, name);
      return new Promise((resolve) => {
        store.transaction.oncomplete = store.transaction.onabort = resolve;
      });
    });
  },
};

// Makes every call of the JavaScript client, and prints the requests that they would send.

import { Turnlog } from "../../api/static/client/turnlog.js";

const sent = [];
globalThis.fetch = async (url, { method, headers }) => {
  sent.push([method, new URL(url).pathname, headers.has("Idempotency-Key")]);
  return new Response("{}", { status: 400 });
};

const api = new Turnlog({ url: "http://turnlog.invalid" });
const anything = { id: "x", prompt: { id: 1 }, can_undo: 1 };
const names = [...Object.keys(api), ...Object.getOwnPropertyNames(Turnlog.prototype)];
for (const name of names) {
  if (typeof api[name] !== "function" || ["constructor", "request", "list"].includes(name)) continue;
  try {
    const argument = /appPlayer|mintToken|ByLink/i.test(name) ? "x" : anything;
    const answer = api[name](...Array(api[name].length).fill(argument));
    await (answer?.next?.() ?? answer);
  } catch (error) {
    if (error.status !== 400) throw error;
  }
}
console.log(JSON.stringify(sent));

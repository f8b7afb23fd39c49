// This browser's subscription to pushes: turning it on and off, and keeping it up to date.

import { lang } from "./catalog.js";
import { client, player } from "./session.js";
import { store, stored } from "./storage.js";

/** `{ player, sent }`: whose pushes this browser gets, and what the server was last told. */
const SUBSCRIBED = "turnlog.push";
const WORKER = "/service-worker.js";

/** False on plain HTTP, and on an iPhone until the table is on the home screen. */
export const pushIsPossible = "serviceWorker" in navigator && "PushManager" in window;

export const pushIsOn = () =>
  pushIsPossible &&
  Notification.permission === "granted" &&
  Boolean(player) &&
  stored(SUBSCRIBED)?.player === player.id;

/** Call it on a click: it asks the browser's permission. Gives whether that was granted. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  return true;
}

export async function turnPushOff() {
  if (!stored(SUBSCRIBED)) return;
  const subscription = await (await pushManager()).getSubscription();
  if (subscription && pushIsOn()) await client.removePushSubscription(subscription.endpoint);
  store(SUBSCRIBED, null);
  await subscription?.unsubscribe();
}

/** Browsers replace subscriptions, and people share browsers. The next visit makes up for a failure. */
export function keepPushCurrent() {
  if (!pushIsPossible || !player) return;
  const work = pushIsOn() ? subscribe : stored(SUBSCRIBED) ? turnPushOff : pushManager;
  work().catch(() => {});
}

/** The page's policy wants the address of a script vouched for. */
const scripts = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => WORKER });
let registering;

async function pushManager() {
  registering ??= navigator.serviceWorker.register(scripts?.createScriptURL("") ?? WORKER);
  await registering;
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe() {
  const manager = await pushManager();
  const today = new Date().toDateString();
  const summary = (each) => JSON.stringify([each?.endpoint, player.token.slice(-6), lang, today]);
  const present = await manager.getSubscription();
  if (stored(SUBSCRIBED)?.sent === summary(present)) return;
  const options = { userVisibleOnly: true, applicationServerKey: await client.pushKey() };
  const subscription = await manager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError" || !present) throw error;
    await present.unsubscribe(); // It was made for another key.
    return manager.subscribe(options);
  });
  await client.addPushSubscription(subscription.toJSON());
  store(SUBSCRIBED, { player: player.id, sent: summary(subscription) });
}

// Shows each push as a notification, and opens its match. It handles no request.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { match, title, body } = event.data.json();
  const icon = "/static/table/icon-192.png";
  const options = { body, icon, tag: match, renotify: true, data: match };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(`/#/matches/${event.notification.data}`));
});

async function show(path) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url.startsWith(new URL(path, location)));
  await (open ? open.focus() : clients.openWindow(path));
}

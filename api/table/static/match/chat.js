// The chat of a table: a button that counts unread lines, and a panel that leaves the prompt free.

import { t } from "../catalog.js";
import { button, form, Refusal, submit } from "../controls.js";
import { fill, h } from "../dom.js";
import { report } from "../notice.js";
import { blockButton, blockedIds, playerLink, reportButton } from "../people/complaints.js";
import { explainSanction, isSanction, sanctionNotes } from "../people/sanctions.js";
import { client } from "../session.js";
import { store, stored } from "../storage.js";
import { date, seatName } from "../words.js";
import { hasChat } from "./chat-feed.js";
import { seatBadge } from "./seats.js";

const LONGEST = 500;
const READ = "turnlog.chat-read";
const MATCHES_REMEMBERED = 50;

export function chatPanel(chat) {
  const title = t("Chat");
  const count = h("span", { class: "tag owed", "data-testid": "unread" });
  const toggle = button(
    "chat-toggle",
    [title, " ", count],
    () => show(element.hidden),
    "chat-toggle",
  );
  const list = h("div", { class: "chat-lines", tabindex: 0, role: "group", "aria-label": title });
  const spoken = h("div", { class: "unseen", role: "log" });
  const rivals = h("div", { class: "chat-rivals" });
  const input = h("input", {
    name: "text",
    required: true,
    maxlength: LONGEST,
    autocomplete: "off",
    dir: "auto",
    "aria-label": t("Your message"),
  });
  const sendButton = submit("say", t("Send"));
  const entry = form(send, h("div", { class: "field chat-entry" }, input, sendButton));
  const obstacle = h("div", { role: "status", "data-testid": "chat-obstacle" });
  const onkeydown = (event) => event.key === "Escape" && (event.stopPropagation(), show(false));
  const element = h(
    "section",
    { class: "panel chat", hidden: true, "aria-label": title, "data-testid": "chat", onkeydown },
    h(
      "div",
      { class: "person" },
      h("h2", {}, title),
      button("chat-close", t("Close"), () => show(false), "quiet"),
    ),
    list,
    obstacle,
    entry,
    h(
      "details",
      { ontoggle: () => (list.scrollTop = list.scrollHeight) },
      h("summary", {}, t("Block or report")),
      rivals,
    ),
  );
  let match;
  let seating;
  let sanctions = [];
  let read = lastRead(chat.id);
  let announced = Infinity;

  function show(open) {
    element.hidden = !open;
    toggle.setAttribute("aria-expanded", open);
    draw();
    if (open) list.scrollTop = list.scrollHeight;
    (open ? input : toggle).focus();
    if (open) Promise.all([drawRivals(), loadSanctions()]).catch(report);
  }

  async function loadSanctions() {
    sanctions = (await client.me()).sanctions.filter(({ kind }) => kind !== "rename");
    if (sanctions.length) fill(entry.querySelector(".problem"));
    drawObstacle();
  }

  /** Says why nothing can be sent, if that is so. */
  function drawObstacle() {
    const alone = !hasChat(match);
    const nobody = t("Only bots are at this table, so there is nobody to chat with.");
    fill(obstacle, alone ? h("p", { class: "muted" }, nobody) : sanctionNotes(sanctions));
    input.readOnly = sendButton.disabled = alone || sanctions.length > 0;
  }

  async function send({ text }) {
    if (!text.trim()) return;
    try {
      await chat.say(text);
    } catch (error) {
      throw isSanction(error) ? new Refusal(await explainSanction(error)) : error;
    }
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
    list.scrollTop = list.scrollHeight;
  }

  function draw() {
    const { lines } = chat;
    const last = lines.at(-1)?.id ?? 0;
    const theirs = lines.filter(({ seat }) => seat !== match.you);
    if (!element.hidden) {
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
      const silence = t("Nothing has been said. Spectators can’t read this.");
      fill(list, lines.length ? lines.map(line) : h("p", { class: "muted" }, silence));
      if (atEnd) list.scrollTop = list.scrollHeight;
      markRead(chat.id, (read = Math.max(read, last)));
    }
    const unread = theirs.filter(({ id }) => id > read).length;
    fill(
      count,
      unread > 0 && [
        unread,
        h("span", { class: "unseen" }, " ", t.plural("unread", "unread", unread)),
      ],
    );
    const fresh = theirs.filter(({ id }) => id > announced);
    if (fresh.length)
      fill(
        spoken,
        fresh.map(({ seat, text }) => h("p", {}, nameAt(seat), ": ", text)),
      );
    if (announced !== Infinity) announced = Math.max(announced, last);
  }

  const nameAt = (seat) => h("bdi", {}, seatName(match.seats[seat]));

  const line = ({ seat, text, at }) =>
    h(
      "div",
      { class: "chat-line", title: date(at), "data-testid": "chat-line" },
      seatBadge(seat),
      h("b", {}, nameAt(seat)),
      h("p", { dir: "auto" }, text),
    );

  async function drawRivals() {
    const blocked = await blockedIds();
    const changed = () => Promise.all([chat.reload(), drawRivals()]);
    const people = match.seats.filter(({ seat, player }) => seat !== match.you && player?.name);
    fill(
      rivals,
      people.map(({ player }) =>
        h(
          "div",
          { class: "person" },
          playerLink(player),
          blockButton(player, blocked.has(player.id), changed),
          reportButton(player, match.id),
        ),
      ),
    );
  }

  function update(latest) {
    match = latest;
    // A chat that has been offered stays when bots take the other seats.
    toggle.hidden = match.you === null || (toggle.hidden && !hasChat(match));
    if (toggle.hidden) element.hidden = true;
    const players = JSON.stringify([
      match.you,
      hasChat(match),
      match.seats.map(({ player }) => player),
    ]);
    if (players === seating) return;
    seating = players;
    if (toggle.hidden) return;
    drawObstacle();
    const loaded = () => (announced = chat.lines.at(-1)?.id ?? 0);
    chat.reload().then(loaded, report);
    if (!element.hidden) drawRivals().catch(report);
  }

  chat.onchange = draw;
  toggle.hidden = true;
  toggle.setAttribute("aria-expanded", false);
  return { toggle, element, spoken, update };
}

const lastRead = (id) => stored(READ)?.[id] ?? 0;

function markRead(id, line) {
  if (line <= lastRead(id)) return;
  const others = Object.entries(stored(READ) ?? {}).filter(([other]) => other !== id);
  store(READ, Object.fromEntries([...others.slice(1 - MATCHES_REMEMBERED), [id, line]]));
}

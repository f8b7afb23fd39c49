// A match's page: it follows the stream, and keeps every part of the page in step.

import { isOver } from "/api/v1/client.js";
import { langOf, t } from "../catalog.js";
import { fill, h } from "../dom.js";
import { clearNotice, report } from "../notice.js";
import { keepReceipt } from "../receipts.js";
import { client } from "../session.js";
import { loadTable } from "../tables.js";
import { statusName, turnLength } from "../words.js";
import { commands } from "./commands.js";
import { plainTable } from "./plain-table.js";
import { promptPanel } from "./prompt.js";
import { replayPanel } from "./replay.js";
import { scoreSheet } from "./score-sheet.js";
import { seatList } from "./seats.js";
import { storyPanel } from "./story.js";

const REMATCH_POLL_SECONDS = 5;

export async function matchPage(root, { id, query, signal }) {
  const invite = query.get("invite") ?? undefined;
  let match = await client.match(id, { invite });
  const [game, edition, draw] = await Promise.all([
    client.game(match.game),
    client.edition(match.edition),
    loadTable(match.game).catch(report),
  ]);
  const events = [];
  /** The prompt whose answer is on its way. The stream may bring the next one first. */
  let answering = null;

  const link = h("span", { class: "tag owed", role: "status" });
  const [facts, seats, table, sheet, footer] = [
    "facts",
    "seating",
    "table",
    "sheet",
    "commands",
  ].map((part) => h("div", { class: `match-${part}`, "data-testid": part }));
  const page = { invite, act, accept, current: () => match };
  const prompt = promptPanel(page);
  const replay = replayPanel(page, render);
  const story = storyPanel(replay.goTo);

  /** Answers and the stream race each other: the newest Match wins. */
  function accept(fresh) {
    if (fresh.seq <= match.seq && fresh.rematch === match.rematch) return;
    if (fresh.seq >= match.seq) match = fresh;
    render();
  }

  async function act(action) {
    const asked = match.prompt?.id;
    if (!asked || asked === answering) return;
    answering = asked;
    clearNotice();
    prompt.setBusy(true);
    try {
      const acted = await client.act(match, action);
      keepReceipt(acted);
      accept(acted.match);
    } catch (error) {
      if (!signal.aborted) report(error);
    } finally {
      if (answering === asked) {
        answering = null;
        prompt.setBusy(false);
      }
    }
  }

  function render() {
    if (signal.aborted) return;
    const hadFocus = root.contains(document.activeElement);
    const past = replay.update();
    const shown = past?.match ?? match;
    const playable = !past && match.status === "playing" && match.prompt;
    Object.assign(root.dataset, { status: match.status, seq: match.seq, at: shown.seq });
    root.classList.toggle("replaying", Boolean(past));
    document.title = `${match.prompt ? t("Your turn · ") : ""}${game.name}`;
    fill(facts, `${statusName(match.status)} · ${turnLength(match.turn_seconds)}`);
    fill(seats, seatList(shown));
    drawTable(shown, playable ? act : null);
    fill(sheet, shown.result && scoreSheet(shown));
    fill(footer, commands(match, page));
    prompt.update(match, past && replay.leave);
    story.update(past?.events ?? events);
    if (hadFocus && !root.contains(document.activeElement)) prompt.focus();
  }

  function drawTable({ view, seats, you, prompt, result }, act) {
    const scene = { view, edition, seats, you, lang: langOf(match.game), prompt, result, act };
    try {
      fill(table, (draw ?? plainTable)(scene));
    } catch (error) {
      // A fault in a drawn table must not cost a player their turn.
      reportError(error);
      fill(table, plainTable(scene));
    }
  }

  root.className = "match";
  root.dataset.testid = "match";
  // The second half of a double click would land on the next decision.
  root.addEventListener("click", swallowRepeat, { capture: true });
  fill(
    root,
    h("div", { class: "match-head" }, h("div", {}, h("h1", {}, game.name), facts, link), seats),
    h("div", { class: "match-main" }, table, sheet),
    h("div", { class: "match-side" }, prompt.element, replay.element, story.element, footer),
  );
  render();
  if (Number(query.get("at")) >= 1) replay.goTo(Math.floor(query.get("at")));

  const onConnection = (open) => fill(link, !open && t("Reconnecting…"));
  for await (const update of client.follow(id, { after: 0, invite, signal, onConnection })) {
    if (events.length) story.announce(update.events);
    for (const event of update.events) events.push(event);
    accept(update.match);
    story.update(replay.update()?.events ?? events);
  }
  await watchForRematch(page, signal);
}

/** A table marks with `data-repeats` what is meant to be pressed twice in a row. */
function swallowRepeat(event) {
  if (
    event.detail > 1 &&
    !event.target.closest("[data-repeats]") &&
    event.target.closest(".match-table :is(button, [role=button]), .choice")
  ) {
    event.stopPropagation();
    event.preventDefault();
  }
}

/** A match's stream ends with the match, so a rival's offer has to be asked for. */
async function watchForRematch({ current, accept, invite }, signal) {
  const { id, you, seats } = current();
  if (you === null || !seats.some(({ seat, player }) => player && seat !== you)) return;
  while (isOver(current()) && !current().rematch) {
    await new Promise((resolve) => setTimeout(resolve, REMATCH_POLL_SECONDS * 1000));
    if (signal.aborted) return;
    if (!document.hidden) accept(await client.match(id, { invite }));
  }
}

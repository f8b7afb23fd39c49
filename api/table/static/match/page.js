// A match's page: it keeps every part in step with the match.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { fill, h } from "../dom.js";
import { clearNotice, report } from "../notice.js";
import { unlessPressed } from "../pointer.js";
import { pushOffer } from "../push-controls.js";
import { keepReceipt } from "../receipts.js";
import { tableRulings } from "../rulings.js";
import { client } from "../session.js";
import { loadTable, tableExports } from "../tables.js";
import { statusName, turnLength } from "../words.js";
import { chatPanel } from "./chat.js";
import { commands } from "./commands.js";
import { drawnTable, focusPlays, swallowRepeat } from "./drawn-table.js";
import { originNote } from "./fork.js";
import { firstHelpButton, helpButton } from "./help.js";
import { layout } from "./layout.js";
import { Playback } from "./playback.js";
import { promptPanel } from "./prompt.js";
import { publicLog } from "./public-log.js";
import { ratingChanges } from "./rating-changes.js";
import { cashBar, recapPanel } from "./recap.js";
import { replayPanel } from "./replay.js";
import { scoreSheet } from "./score-sheet.js";
import { seatList } from "./seats.js";
import { servedSource } from "./source.js";
import { storyPanel } from "./story.js";
import { isDecisionOf, weigher } from "./telling.js";
import { undoButton } from "./undo.js";

/** For how many of a player's decisions "how to play" is also beside the prompt. */
const FIRST_DECISIONS = 5;

/** `source` is given for a match that is on no server: see replay/recorded.js. */
export async function matchPage(root, { id, query, signal, source }) {
  const invite = query.get("invite") ?? undefined;
  source ??= servedSource(id, invite);
  const { feed, recorded } = source;
  await feed.refresh(signal);
  const slug = feed.match.game;
  const [game, edition, draw] = await Promise.all([
    source.game(slug),
    source.edition(feed.match.edition),
    loadTable(slug).catch(report),
  ]);
  const hooks = draw ? await tableExports(slug) : {};
  /** The Match whose choices are on the page. A click answers that one, whatever has come since. */
  let offered = feed.match;
  /** The last prompt that was answered, which stays on the page until the next step is drawn. */
  let answering = null;
  let scored = false;

  const weight = weigher(feed.match.you, hooks.weigh);
  /** Whether a Match is seen from a seat that is not the viewer's. */
  const isBorrowed = ({ you }) => you !== null && you !== feed.match.you;
  const redraw = () => unlessPressed(render);
  const playback = new Playback(feed, { weight, secondsLeft: client.secondsLeft, changed: redraw });
  const undo = undoButton(undone, signal);
  const page = {
    invite,
    source,
    undo: undo.element,
    help: firstHelpButton(game),
    act,
    accept: (match) => feed.accept(match),
    current: () => feed.match,
    told: () => feed.events.filter((event) => weight(event) !== "filler"),
    events: () => feed.events,
    goTo(seq) {
      replay.goTo(seq);
      table.element.scrollIntoView({ block: "start" });
    },
    skip: () => playback.skip(),
    selected: () => drawTable(offered, true),
    aside: (choice) => hooks.aside?.(choice, offered.prompt),
    suggest: (action, name) => hooks.suggest?.(action, name, { view: offered.view, edition }),
  };
  const part = (name) => h("div", { class: `match-${name}`, "data-testid": name });
  const [facts, seats, sheet] = ["facts", "seating", "sheet"].map(part);
  const table = drawnTable(draw, edition);
  const cash = cashBar();
  const recap = recapPanel(weight, (seq) => playback.again(seq));
  const prompt = promptPanel(page);
  const replay = replayPanel(page, redraw, signal);
  const story = storyPanel(weight, page.goTo);
  const footer = commands(page);
  const chat = chatPanel(feed.chat);
  const offer = pushOffer();

  async function act(action) {
    const asked = offered.prompt?.id;
    if (!asked || asked === answering) return;
    answering = asked;
    clearNotice();
    prompt.setBusy(true);
    try {
      const acted = await client.act(offered, action);
      keepReceipt(acted);
      await feed.accept(acted.match, acted.events);
    } catch (error) {
      if (!signal.aborted) report(error);
      if (answering !== asked) return;
      answering = null;
      prompt.setBusy(false);
    }
  }

  async function undone(match) {
    await feed.accept(match);
    playback.skip();
    prompt.focus();
  }

  function render() {
    if (signal.aborted) return;
    const { match } = feed;
    const { behind } = playback;
    const hadFocus = root.contains(document.activeElement);
    const newQuestion = offered.prompt?.id !== playback.shown.prompt?.id;
    offered = playback.shown;
    const past = replay.update();
    const shown = past?.match ?? offered;
    const events = feed.events.slice(0, offered.seq);
    Object.assign(root.dataset, { status: offered.status, seq: match.seq, at: shown.seq });
    root.classList.toggle("replaying", Boolean(past));
    document.title = `${match.prompt ? t("Your turn · ") : ""}${game.name}`;
    const status = recorded && !isOver(offered) ? "" : `${statusName(offered.status)} · `;
    fill(facts, status, turnLength(match.turn_seconds));
    fill(seats, seatList({ ...shown, you: match.you }));
    const own = match.waiting_on.find(({ seat }) => seat === match.you);
    undo.update(match, feed.events, !past);
    const decisions = events.filter((event) => isDecisionOf(match.you, event));
    page.help.hidden = !offered.prompt || decisions.length >= FIRST_DECISIONS;
    prompt.update(offered, {
      behind,
      timed: match.prompt ? own : behind ? null : match.waiting_on[0],
      leaveReplay: past && replay.leave,
      cash: cash.update(past?.events ?? events, shown, isBorrowed(shown)),
    });
    drawTable(shown, !past, past ? past.change : playback.change);
    playback.change = null;
    drawSheet(shown);
    recap.update(events, match.you, { playing: behind, over: Boolean(past) || isOver(offered) });
    story.update(past?.events ?? events, !past);
    footer.update(offered);
    chat.update(match);
    offer.update(match);
    // What had the focus may now stand for something else, such as a sale.
    const lost = !root.contains(document.activeElement) || (newQuestion && focusPlays());
    if (hadFocus && lost) prompt.focus();
  }

  function drawTable(match, present, change = null) {
    const playable = present && match.status === "playing" && match.prompt;
    const selection = playable ? prompt.selection() : null;
    const select = playable ? prompt.select : null;
    const borrowed = isBorrowed(match);
    table.update(match, { act: playable ? act : null, change, selection, select, borrowed });
  }

  function drawSheet({ result, seats, status, rated }) {
    const state = (result || status === "voided") && JSON.stringify([result, status]);
    if (state === scored) return;
    scored = state;
    const ratings = result && rated && ratingChanges({ id, seats }, invite, signal);
    const logged = state && !recorded && publicLog({ id }, invite, signal);
    fill(sheet, result ? scoreSheet({ result, seats, status }, [ratings, logged], feed.events) : logged);
    if (result && !recorded) sheet.scrollIntoView({ block: "nearest" });
  }

  root.className = "match";
  root.dataset.testid = "match";
  root.addEventListener("click", swallowRepeat, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && playback.behind && page.skip(), {
    signal,
  });
  signal.addEventListener("abort", page.skip);
  fill(
    root,
    layout({
      title: game.name,
      head: [facts, recorded?.tag, helpButton(() => game), chat.toggle, seats, chat.spoken],
      over: chat.element,
      main: [
        recorded?.verdict ?? tableRulings(feed, signal),
        originNote(feed.match, { linked: !recorded }),
        sheet,
        table.element,
      ],
      side: [story.element, replay.element, recorded?.commands ?? footer.element],
      dock: [cash.element, !recorded && [prompt.element, offer.element, recap.element], replay.docked],
    }),
  );
  // Nothing is drawn before a link's moment has come: the present would give the end away.
  await replay.open(query);
  render();
  feed.onchange = () => playback.catchUp();
  await feed.follow(signal);
}

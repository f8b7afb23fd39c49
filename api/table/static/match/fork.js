// Forks: "Play from here" on a finished match, and what a fork says of where it comes from.

import { signUpForm } from "../account.js";
import { t } from "../catalog.js";
import { button, dialog, field, note, select, tick } from "../controls.js";
import { h } from "../dom.js";
import { CLOCKS, lineUp } from "../new-match.js";
import { keepReceipt } from "../receipts.js";
import { client, player } from "../session.js";
import { store, stored } from "../storage.js";
import { seatName, turnLength } from "../words.js";

/** A guest's invite to a private parent is kept, so that the fork's link back opens for them. */
const inviteKey = (id) => `turnlog.invite.${id}`;

/** Call `update` with the event that the replay shows, and whose eyes it has, as `Position.as`. */
export function forkControl(page) {
  let [at, eyes] = [null, ""];
  const control = button("fork", t("Play from here"), () => ask(page, at, eyes));
  const hint = h("small", {}, t("First move the replay to a moment of play."));
  const element = h("div", { class: "row", hidden: true }, control, hint);

  function update(seq, as) {
    const seqOf = (wanted) => page.events().find(({ type }) => type === wanted)?.seq;
    [at, eyes] = [seq, as];
    element.hidden = page.current().status !== "finished";
    if (element.hidden) return;
    control.disabled = !(seq >= seqOf("match.started") && seq + 1 < seqOf("match.ended"));
    hint.hidden = !control.disabled;
  }

  return { element, update };
}

async function ask(page, at, eyes) {
  const { invite } = page;
  const parent = page.current();
  const title = t("Play from here");
  const then = await client.match(parent.id, { at, invite });
  const playing = then.seats.filter(({ out }) => !out);
  const watched = playing.find(({ seat }) => String(seat) === eyes);
  const sat = watched ?? playing.find(({ seat }) => seat === parent.you);
  if (!player) {
    const play = () => open(parent, { at, seat: sat?.seat }, invite);
    const words = t("Choose a name, and play on from this moment against bots.");
    return note(title, h("p", {}, words), signUpForm(t("Play"), play));
  }
  const move = page.events().findLast(({ seq, type }) => seq <= at && type === "action");
  const mover = playing.find(({ seat }) => seat === move?.data.seat);
  const seat = (sat ?? then.waiting_on[0] ?? mover ?? playing[0]).seat;
  const seats = playing.map((each) => [each.seat, `${each.seat + 1}. ${seatName(each)}`]);
  const [others, rivals] = [then.seats.length - 1, playing.length - 1];
  const lineUps = playing.map((_, friends) => [others - friends, lineUp(rivals - friends, friends)]);
  const clocks = [...new Set([parent.turn_seconds, ...CLOCKS])].map((seconds) => [
    String(seconds),
    turnLength(seconds),
  ]);
  const hidden = parent.visibility === "private";
  const midMove = move && !then.waiting_on.length;
  const content = [
    h("p", {}, t("The position is the same, hidden cards included. The dice are new. Unrated.")),
    midMove &&
      h("p", {}, t("This moment is in the middle of a move: you play from just before that move.")),
    field(t("In the place of"), select({ name: "seat" }, seats, seat)),
    field(t("Against"), select({ name: "bots" }, lineUps)),
    field(t("Clock"), select({ name: "clock" }, clocks)),
    tick(
      t("Private"),
      h("input", { type: "checkbox", name: "private", checked: hidden, disabled: hidden }),
      hidden
        ? t("Those who get your link can also download this match up to this moment.")
        : t("Only those with your link can join or watch."),
    ),
  ];
  dialog(title, content, t("Play"), (values) => {
    const clock = JSON.parse(values.clock);
    const terms = {
      at,
      seat: Number(values.seat),
      bots: Number(values.bots),
      turn_seconds: clock === parent.turn_seconds ? undefined : clock,
      visibility: values.private ? "private" : undefined,
    };
    return open(parent, terms, invite);
  });
}

async function open(parent, terms, invite) {
  const fork = await client.fork(parent.id, terms, { invite });
  if (invite) store(inviteKey(parent.id), invite);
  await keepReceipt(fork);
  location.hash = `#/matches/${fork.id}`;
}

/**
 * Nothing for a match that is no fork. The parent is linked only where the visitor can read it: it
 * may be private, or on another server, as that of an opened log or an imported fork often is.
 */
export function originNote({ forked_from: origin }, { linked }) {
  if (!origin) return null;
  const invite = stored(inviteKey(origin.match));
  const query = new URLSearchParams({ at: origin.seq, ...(invite && { invite }) });
  const words = t("event {seq} of another match", { seq: origin.seq });
  const link = linked ? h("a", { href: `#/matches/${origin.match}?${query}` }, words) : words;
  if (linked) {
    client.match(origin.match, { invite }).catch(({ code }) => {
      if (code === "not_found") link.replaceWith(words);
    });
  }
  return h(
    "small",
    { class: "muted", "data-testid": "forked-from" },
    t("Played on from {link}, and unrated. Whoever can read that match knows the hands and decks.", {
      link,
    }),
  );
}

// A program written against the first release's client. It uses every call, plays a match of each
// game against a bot, and saves each log with its receipts.
//
//     node client_program.mjs CLIENT SERVER

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

const [client, url] = process.argv.slice(2);
const { Turnlog, TurnlogError, isOver } = await import(client);
const OPTIONS = {
  faraway: {},
  "american-dictator": { max_rounds: 3 },
  globalliance: { max_rounds: 2 },
  pig: {},
};
const settings = { url, lang: "fr", retrySeconds: 10, stallSeconds: 30 };
const [ada, rival] = [new Turnlog(settings), new Turnlog(settings)];

const name = `Adá ${process.pid}`;
await ada.signUp(`guest ${process.pid}`, "only for this test");
await ada.updateMe({ name });
await ada.signOut();
const { id: me, token } = await ada.signIn(name, "only for this test");
assert.equal((await new Turnlog({ url: [url], token }).me()).name, name);
assert.equal((await ada.player(me)).name, name);
await rival.signUp(`rival ${process.pid}`);

const slugs = (await ada.games()).map(({ slug }) => slug);
for (const [game, options] of Object.entries(OPTIONS)) {
  assert.ok(slugs.includes(game));
  const seats = (await ada.game(game)).min_seats;
  const created = await ada.createMatch({ game, seats, bots: seats - 1, options, turn_seconds: 600 });
  const receipts = [created.receipt];
  const seen = [];
  let answered, last;
  for await (const { match, events } of ada.follow(created.id, { after: 0 })) {
    seen.push(...events);
    last = match;
    if (!match.prompt || match.prompt.id === answered) continue;
    answered = match.prompt.id;
    assert.ok(ada.secondsLeft(match.prompt.deadline) > 0);
    try {
      receipts.push((await ada.act(match, match.prompt.choices.at(-1).action)).receipt);
    } catch (error) {
      if (!["stale_prompt", "not_your_turn", "wrong_status"].includes(error.code)) throw error;
    }
  }
  assert.ok(isOver(last) && last.result.standings.length === seats);
  const hashes = (events) => events.map(({ hash }) => hash);
  assert.deepEqual(hashes(seen), hashes(await ada.events(last.id, { as: "all" })));
  assert.equal((await ada.match(last.id, { at: 3, as: "spectator" })).seq, 3);
  assert.ok(await ada.edition(last.edition));
  assert.ok(Array.isArray((await ada.leaderboard(game)).results));
  writeFileSync(`${game}.json`, await ada.exportMatch(last.id));
  writeFileSync(`${game}.receipts.json`, JSON.stringify(receipts));
}

const { id, invite } = await ada.createMatch({ game: "faraway", seats: 3, visibility: "private" });
await rival.join(id, { invite });
await rival.leave(id);
assert.equal((await rival.match(id, { invite })).you, null);
const duel = await ada.createMatch({ game: "faraway", seats: 2 });
const match = await rival.join(duel.id);
for await (const turn of ada.inbox()) if (turn.id === duel.id) break;
assert.equal((await ada.matches({ mine: true, my_turn: true })).results[0].id, duel.id);
assert.equal(typeof (await ada.ticket(duel.id)), "string");
assert.equal((await ada.reclaim(duel.id)).seats[0].control, "player");
const refusal = await rival.act(match, { type: "play_region", card: 999 }).catch((error) => error);
assert.ok(refusal instanceof TurnlogError);
assert.deepEqual([refusal.status, refusal.code, refusal.rule], [422, "illegal_action", "F4"]);
await rival.resign(duel.id);
for await (const _ of ada.follow(duel.id));
const dispute = await rival.dispute(duel.id, { seq: 3, reason: "Rigged?" });
assert.equal((await rival.disputes())[0].id, dispute.id);
assert.equal((await ada.rematch(duel.id)).status, "open");
for await (const { key } of ada.list("/keys")) assert.match(key, /^[0-9a-f]{64}$/);
assert.ok(Math.abs(ada.now() - Date.now()) < 60_000);
await rival.deleteMe();
await assert.rejects(rival.request("GET", "/me"), { code: "unauthenticated" });

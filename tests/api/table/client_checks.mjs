// The client against real servers, behind proxies that lose, cut and stall their answers.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";

const { Turnlog, TurnlogError } = await import(process.env.CLIENT);
const SERVERS = process.env.SERVERS.split(" ");

let names = 0;
async function player(settings) {
  const api = new Turnlog({ url: SERVERS[0], ...settings });
  await api.signUp(`node ${process.pid} ${names++}`);
  return api;
}

/** `meddle(request, response, forward)` answers; `forward()` gives the real server's answer. */
async function proxy(t, target, meddle) {
  const server = http.createServer((request, response) => {
    const forward = async () => {
      const onward = http.request(target + request.url, {
        method: request.method,
        headers: request.headers,
      });
      response.on("close", () => onward.destroy());
      onward.on("error", () => response.destroy());
      request.pipe(onward);
      return new Promise((resolve) => onward.on("response", resolve));
    };
    meddle(request, response, forward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close(), server.closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}`;
}

const relay = (answer, response) =>
  answer.pipe(response.writeHead(answer.statusCode, answer.headers));
const firstChoice = (match) => match.prompt.choices[0].action;

async function table(api) {
  const rival = await player();
  const { id } = await api.createMatch({ game: "faraway", seats: 2 });
  await rival.join(id);
  return [await api.match(id), rival];
}

test("an undo counts once through a lost answer", async (t) => {
  const [direct, rival] = [await player(), await player()];
  const { id } = await direct.createMatch({ game: "faraway", seats: 2, undo: true });
  await rival.join(id);
  const before = await direct.match(id);
  await assert.rejects(direct.undo(before), TypeError);
  const { match } = await direct.act(before, firstChoice(before));
  let arrivals = 0;
  const url = await proxy(t, SERVERS[0], async (request, response, forward) => {
    const answer = await forward();
    return ++arrivals === 1 ? response.destroy() : relay(answer, response);
  });
  const after = await new Turnlog({ url, token: direct.token }).undo(match);
  assert.deepEqual([arrivals, after.seq, after.view], [2, match.seq + 1, before.view]);
});

test("an action counts once through a lost answer, a stall, a 503 and a 429", async (t) => {
  const direct = await player();
  const [match] = await table(direct);
  const arrivals = [];
  let lost;
  const url = await proxy(t, SERVERS[0], async (request, response, forward) => {
    const turn = arrivals.push(performance.now());
    if (turn === 1) return ((lost = (await forward()).statusCode), response.destroy());
    if (turn === 2) return;
    if (turn === 3) return response.writeHead(503).end("<h1>Away</h1>");
    if (turn === 4) return response.writeHead(429, { "Retry-After": "1" }).end("{}");
    relay(await forward(), response);
  });
  const api = new Turnlog({ url, token: direct.token, stallSeconds: 1 });
  const { receipt } = await api.act(match, firstChoice(match));
  assert.equal(lost, 200);
  assert.ok(arrivals[4] - arrivals[3] >= 1000);
  const actions = (await direct.events(match.id)).filter(({ type }) => type === "action");
  assert.deepEqual(
    actions.map(({ seq }) => seq),
    [receipt.action.seq],
  );
});

test("a write that isn't safe to repeat is sent once, and a read is given up in time", async (t) => {
  let arrivals = 0;
  const url = await proxy(t, SERVERS[0], (_, response) => (arrivals++, response.destroy()));
  const api = new Turnlog({ url, retrySeconds: 0.3 });
  await assert.rejects(api.signIn("lost", "a password"), { code: "network", status: 0 });
  assert.equal(arrivals, 1);
  await assert.rejects(api.games(), { code: "network" });
});

test("a refusal has its code, its rule and its detail in the client's language", async () => {
  const api = await player({ lang: "fr" });
  const [match, rival] = await table(api);
  const refusal = await api.act(match, { type: "play_region", card: 999 }).catch((error) => error);
  assert.ok(refusal instanceof TurnlogError);
  assert.deepEqual([refusal.status, refusal.code, refusal.rule], [422, "illegal_action", "F4"]);
  assert.match(refusal.detail, /région/);
  await assert.rejects(api.follow("nowhere").next(), { code: "not_found" });

  await api.act(match, firstChoice(match));
  for (let theirs; !(await api.match(match.id)).prompt;) {
    theirs = await rival.match(match.id);
    await rival.act(theirs, firstChoice(theirs));
  }
  await assert.rejects(api.act(match, firstChoice(match)), { code: "stale_prompt" });
});

test("cut at any byte, stalled and moved between servers, a stream misses and repeats nothing", async (t) => {
  const direct = await player({ lang: "fr" });
  const { id } = await direct.createMatch({ game: "faraway", seats: 3, bots: 2 });
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const connections = [];
  const faulty = (index) =>
    proxy(t, SERVERS.at(-index), async (request, response, forward) => {
      const turn = connections.push(index);
      let left = Math.floor(random() * 7000);
      const answer = await forward();
      response.writeHead(answer.statusCode, answer.headers);
      answer.on("error", () => {});
      answer.on("data", (chunk) => {
        if (left < 0) return;
        // In small pieces, so that lines and accented letters are split.
        const allowed = chunk.subarray(0, left);
        for (let at = 0; at < allowed.length; at += 61)
          response.write(allowed.subarray(at, at + 61));
        left -= chunk.length;
        if (left >= 0 || turn === 3) return;
        if (turn % 2) response.end();
        else response.write("", () => response.destroy());
      });
    });
  const url = [await faulty(0), await faulty(1)];
  const api = new Turnlog({ url, token: direct.token, lang: "fr", stallSeconds: 1 });

  const seen = [];
  let last;
  for await (const { match, events } of api.follow(id, { after: 0 })) {
    seen.push(...events);
    assert.equal(seen.length, match.seq);
    if (match.prompt && match.prompt.id !== last?.prompt?.id) {
      await direct.act(match, firstChoice(match));
    }
    last = match;
  }
  assert.equal(last.status, "finished");
  const told = ({ seq, hash, text }) => [seq, hash, text];
  assert.deepEqual(seen.map(told), (await direct.events(id, { limit: 50 })).map(told));
  assert.ok(connections.length > 10 && new Set(connections).size === 2);
});

test("the inbox tells of a turn, and a signal ends it", async () => {
  const api = await player();
  const stop = new AbortController();
  const turns = api.inbox({ signal: stop.signal });
  const first = turns.next();
  const [match] = await table(api);
  assert.equal((await first).value.id, match.id);
  const second = turns.next();
  stop.abort();
  assert.equal((await second).done, true);
});

test("each line of chat comes once, though an answer is lost and the stream is cut", async (t) => {
  const direct = await player();
  const [match, rival] = await table(direct);
  let lost = false;
  let cut;
  const url = await proxy(t, SERVERS[0], async (request, response, forward) => {
    const answer = await forward();
    if (request.url.includes("/stream")) cut = () => response.destroy();
    else if (!lost) return (lost = true), response.destroy();
    relay(answer, response);
  });
  const api = new Turnlog({ url, token: direct.token });
  await api.say(match.id, "one");
  const heard = [];
  const onChat = async ({ text }) => {
    if (heard.push(text) > 1) return rival.resign(match.id);
    cut();
    await rival.say(match.id, "two");
  };
  for await (const update of api.follow(match.id, { onChat })) assert.ok(update.match);
  assert.deepEqual(heard, ["one", "two"]);

  const { id } = await rival.me();
  assert.equal((await api.report({ player: id, match: match.id, reason: "Rude." })).player, id);
  await api.block(id);
  assert.equal((await api.blocks())[0].player.id, id);
  assert.equal((await api.chat(match.id)).length, 1);
  await api.unblock(id);
  assert.equal((await api.chat(match.id)).length, 2);
  await assert.rejects(api.sanction(id, { kind: "mute", reason: "Rude." }), { code: "forbidden" });
  await assert.rejects(api.liftSanction(id, "any"), { code: "forbidden" });
});

test("a host and those invited hear of each other, and quick play seats two", async () => {
  const [host, ada, bob] = await Promise.all([player(), player(), player()]);
  const [adas, bobs] = (await Promise.all([ada.me(), bob.me()])).map(({ id }) => id);
  const hear = (api, kind) =>
    new Promise((resolve) => {
      const stop = new AbortController();
      api.inbox({ signal: stop.signal, [kind]: (news) => (stop.abort(), resolve(news)) }).next();
    });
  const [invitation, declined] = [hear(ada, "onInvitation"), hear(host, "onDeclined")];
  const { id } = await host.createMatch({ game: "faraway", seats: 3, reserved: [adas, bobs] });
  await ada.decline((await invitation).id);
  assert.equal((await declined).player.id, adas);
  await bob.join(id);
  assert.equal((await host.kick(id, bobs)).seats[1].control, "open");
  assert.equal((await host.start(id)).status, "playing");

  const wish = { game: "faraway", seats: 2, turn_seconds: 9005 };
  const [quick] = await Promise.all([ada.quickPlay(wish), bob.quickPlay(wish)]);
  await ada.resign(quick.id);
  for await (const _ of bob.follow(quick.id));
  const again = await bob.rematch(quick.id, { reserve: true });
  assert.deepEqual(again.reserved, [adas]);
  assert.equal((await bob.cancel(again.id)).status, "abandoned");
});

test("exports go on from the last whole line when a proxy ends the answer early", async (t) => {
  const direct = await player();
  const wanted = [];
  for (let count = 0; count < 2; count++) {
    const { id } = await direct.createMatch({ game: "faraway", seats: 2 });
    wanted.push((await direct.cancel(id)).id);
  }
  const asked = [];
  const url = await proxy(t, SERVERS[0], async (request, response, forward) => {
    request.headers["accept-encoding"] = "identity";
    const answer = await forward();
    if (asked.push(request.url) > 1) return relay(answer, response);
    response.end(Buffer.concat(await answer.toArray()).subarray(0, -100));
  });
  const found = [];
  const query = { player: (await direct.me()).id };
  for await (const log of new Turnlog({ url }).exports(query)) found.push(log);
  assert.deepEqual(
    found.map((log) => log.receipt.match),
    wanted,
  );
  assert.ok(asked[1].endsWith(`after=${found[0].cursor}`));
});

test("a missing external id names no player, and a whole link gives its secret", async (t) => {
  const asked = [];
  const url = await proxy(t, SERVERS[0], async (request, response) => {
    asked.push([request.url, Buffer.concat(await request.toArray()).toString()]);
    response.writeHead(200, { "Content-Type": "application/json" }).end("{}");
  });
  const api = new Turnlog({ url });
  for (const call of [api.putAppPlayer, api.appPlayer, api.mintToken, api.eraseAppPlayer]) {
    for (const id of [undefined, null, NaN, 2 ** 53, {}, "", ".."]) {
      await assert.rejects(call(id), { name: "TypeError", message: /external id/ });
    }
  }
  await api.appPlayer(0);
  await api.signInByLink(`${url}/#/sign-in/tp_a.b-c?match=1`);
  assert.deepEqual(asked, [
    ["/api/v1/app/players/0", ""],
    ["/api/v1/tokens/from-link", '{"secret":"tp_a.b-c"}'],
  ]);
});

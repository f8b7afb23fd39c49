// Turnlog's client: one module with no dependency, for browsers and Node 20.

const OVER = ["finished", "abandoned", "voided"];
const PASSING = [0, 429, 502, 503, 504];

/** Whether nothing more will be played in this match. */
export const isOver = (match) => OVER.includes(match.status);

/** A refusal. With `code` "network" and `status` 0, the server could not be reached. */
export class TurnlogError extends Error {
  constructor({ status, code, detail, rule, errors }, { retryAfter, cause } = {}) {
    super(detail, { cause });
    Object.assign(this, { name: "TurnlogError", status, code, detail, rule, errors, retryAfter });
  }
}

export class Turnlog {
  #servers;
  #current = 0;
  #clockOffset = 0;
  /** Each private key under its public key, and that under `match/seat`. Null if not signing. */
  #keys;
  #keyless = new Set();

  constructor({ url, token, lang, retrySeconds = 60, stallSeconds = 35, sign } = {}) {
    const urls = [url ?? new URL(import.meta.url).origin].flat();
    if (!urls.length || !urls.every((server) => /^https?:\/\//.test(server))) {
      throw new TypeError('Give the server: new Turnlog({ url: "http://127.0.0.1:8000" })');
    }
    this.#servers = urls.map((server) => String(server).replace(/(\/api\/v1)?\/*$/, ""));
    this.#keys = sign === true ? new Map() : sign || null;
    Object.assign(this, { token, lang, retrySeconds, stallSeconds });
  }

  // Accounts

  signUp = (name, password, { bot } = {}) =>
    this.#startSession("/players", { name, password, bot, retry_secret: randomHex() }, true);
  signIn = (name, password) => this.#startSession("/tokens", { name, password });
  signInByLink = (link) =>
    this.#startSession("/tokens/from-link", { secret: link.split("?")[0].split("/").pop() });
  signInByJwt = (jwt) => this.#startSession("/tokens", { jwt }, true);
  me = () => this.request("GET", "/me");
  updateMe = (body) => this.request("PATCH", "/me", { body });
  signOut = () => this.#endSession("/tokens/current");
  deleteMe = () => this.#endSession("/me");
  player = (id) => this.request("GET", path`/players/${id}`);

  // With an app's key

  appPlayer = async (externalId) => this.request("GET", appPlayerPath(externalId));
  putAppPlayer = async (externalId, name) =>
    this.request("PUT", appPlayerPath(externalId), { body: { name }, repeatable: true });
  eraseAppPlayer = async (externalId) =>
    this.request("DELETE", appPlayerPath(externalId), { repeatable: true });
  mintToken = async (externalId, body = {}) =>
    this.request("POST", `${appPlayerPath(externalId)}/tokens`, { body, repeatable: true });

  // Games

  games = (query) => collect(this.list("/games", query));
  game = (slug, query) => this.request("GET", path`/games/${slug}`, { query });
  edition = (digest) => this.request("GET", path`/editions/${digest}`);
  scorePad = (slug, body, query) =>
    this.request("POST", path`/games/${slug}/score`, { body, query, repeatable: true });
  leaderboard = (slug, query) => this.request("GET", path`/games/${slug}/leaderboard`, { query });

  // Matches

  matches = (query) => this.request("GET", "/matches", { query });
  match = (id, query) => this.request("GET", path`/matches/${id}`, { query });
  events = (id, query) => collect(this.list(path`/matches/${id}/events`, query));
  createMatch = async (body, { key = randomHex() } = {}) => {
    const sits = body?.join !== false && !body?.players && (body?.bots ?? 0) < body?.seats;
    if (!this.#keys || !sits) return this.request("POST", "/matches", { body, key });
    // Only a join gives a seat its key.
    const opened = await this.request("POST", "/matches", { body: { ...body, join: false }, key });
    return this.join(opened.id, { invite: opened.invite });
  };
  join = async (id, { invite, entropy } = {}) => {
    const body = { invite, entropy: (await this.#entropy(entropy)) ?? randomHex() };
    return this.#post(id, "join", { body, repeatable: true });
  };
  leave = (id) => this.#post(id, "leave");
  resign = async (id) => {
    const signature = this.#keys && (await this.#signEvent("resign", await this.match(id), 1));
    const body = signature ? { signature } : undefined;
    return this.#post(id, "resign", { body, repeatable: true });
  };
  reclaim = (id) => this.#post(id, "reclaim", { repeatable: true });
  rematch = async (id, { reserve, entropy } = {}) => {
    const body = { reserve, entropy: await this.#entropy(entropy) };
    return this.#post(id, "rematch", { body, repeatable: true });
  };
  quickPlay = async (wish, { key } = {}) => {
    const body = { ...wish, entropy: await this.#entropy(wish?.entropy, key) };
    return this.request("POST", "/quick-play", { body, key: key ?? randomHex() });
  };
  fork = async (id, terms, { invite, key } = {}) => {
    const body = { ...terms, entropy: await this.#entropy(terms?.entropy, key) };
    return this.#post(id, "forks", { body, key: key ?? randomHex(), query: { invite } });
  };
  kick = (id, player) => this.#post(id, "kick", { body: { player }, repeatable: true });
  start = (id) => this.#post(id, "start", { repeatable: true });
  cancel = (id) => this.#post(id, "cancel", { repeatable: true });
  decline = (id) => this.#post(id, "decline", { repeatable: true });
  dispute = (id, body, { key = randomHex() } = {}) => this.#post(id, "disputes", { body, key });
  statement = (id, query) => collect(this.list(path`/matches/${id}/statement`, query));
  disputes = (query) => collect(this.list("/disputes", query));
  getDispute = (id) => this.request("GET", path`/disputes/${id}`);
  keys = () => collect(this.list("/keys"));

  /** Answers the prompt of `match`, and no later one. However often it is sent, it counts once. */
  async act(match, action, { key = randomHex(), signal } = {}) {
    if (!match?.prompt) throw new TypeError("act() takes a Match that has a prompt");
    const body = { action, prompt: match.prompt.id };
    if (this.#keys) {
      body.action = JSON.parse(JSON.stringify(action)); // What is signed is what is sent.
      body.signature = await this.#signMove(match, body.action, signal);
    }
    return this.#post(match.id, "actions", { body, key, signal });
  }

  /** Takes back the action that `match.can_undo` names, and no later one. */
  async undo(match, { signal } = {}) {
    if (!match?.can_undo) throw new TypeError("undo() takes a Match whose can_undo is set");
    const seq = match.can_undo;
    const body = { seq, signature: await this.#signEvent("undo", match, seq, signal) };
    return this.#post(match.id, "undo", { body, repeatable: true, signal });
  }

  ticket = async (id, query) =>
    (await this.#post(id, "tickets", { query, repeatable: true })).ticket;

  inboxTicket = async () => (await this.request("POST", "/me/tickets", { repeatable: true })).ticket;

  matchRatings = (id, query) => this.request("GET", path`/matches/${id}/ratings`, { query });

  /** The log, as the text to save. */
  exportMatch = (id, query) =>
    this.request("GET", path`/matches/${id}/export`, { query, text: true });
  inclusion = (id, query) =>
    this.request("GET", path`/matches/${id}/inclusion`, { query, text: true });

  /** Yields the log of each match that is over. After a cut it goes on from the last one. */
  async *exports({ signal, ...query } = {}) {
    let giveUpAt;
    for (let failures = 0; ; failures++) {
      const attempt = this.#attempt(signal);
      try {
        const response = await this.#open(attempt, "GET", "/exports", { query });
        for await (const line of lines(response.body, attempt)) {
          const log = JSON.parse(line);
          [query.after, failures] = [log.cursor, 0];
          giveUpAt = undefined;
          yield log;
        }
        return;
      } catch (error) {
        signal?.throwIfAborted();
        giveUpAt ??= Date.now() + this.retrySeconds * 1000;
        const delay = backoff(error, failures);
        if (!PASSING.includes(error.status) || Date.now() + delay > giveUpAt) throw error;
        this.#leave(attempt, error);
        await sleep(delay, signal);
      } finally {
        attempt.end();
      }
    }
  }

  // Replay

  timeline = (id, query) => this.request("GET", path`/matches/${id}/timeline`, { query });

  /** The HTML file, as the text to save. */
  replayFile = (id, query) =>
    this.request("GET", path`/matches/${id}/replay`, { query, text: true });

  /** `log` is an export as it was saved: its text, its bytes or a File. */
  openLog = (log, { signal } = {}) =>
    this.request("POST", "/replays", { body: new Blob([log]), signal });

  // Signed moves

  /** The public key with which this client signs for your seat, or null if it holds none. */
  async signingKey({ id, you, status }, { signal } = {}) {
    const seat = `${id}/${you}`;
    if (!this.#keys || you === null || this.#keyless.has(seat)) return null;
    if (you === undefined) throw new TypeError("To sign, give a Match with its `you`");
    const known = await this.#keys.get(seat);
    if (known) return known;
    let entropy;
    for await (const { type, data } of this.list(path`/matches/${id}/events`, {}, { signal })) {
      if (type === "match.started") break;
      if (type === "seat.taken" && data.seat === you) entropy = data.entropy;
    }
    const held = entropy && (await this.#keys.get(entropy));
    // Until the start, the seat can change hands.
    if (status !== "open") await (held ? this.#keys.set(seat, entropy) : this.#keyless.add(seat));
    return held ? entropy : null;
  }

  /** What was `chosen`, else a fresh public key. A repeat under its `key` gets the same one. */
  async #entropy(chosen, key) {
    if (chosen !== undefined || !this.#keys) return chosen;
    const earlier = key && (await this.#keys.get(`request/${key}`));
    if (earlier) return earlier;
    // A page served over plain HTTP has no `subtle`, and an older browser no Ed25519.
    const pair = await crypto.subtle?.generateKey("Ed25519", false, ["sign"]).catch(() => null);
    if (!pair) return undefined;
    const entropy = hex(await crypto.subtle.exportKey("raw", pair.publicKey));
    await this.#keys.set(entropy, pair.privateKey);
    if (key) await this.#keys.set(`request/${key}`, entropy);
    return entropy;
  }

  async #signMove(match, chosen, signal) {
    const { id, hash, choices = [] } = match.prompt;
    const key = await this.signingKey(match, { signal });
    if (!key) return undefined;
    // The log has every field, and one that was left out is null there.
    const alike = choices.filter(({ action }) => action.type === chosen.type);
    const nulls = alike.flatMap(({ action }) => Object.keys(action).map((field) => [field, null]));
    const action = { ...Object.fromEntries(nulls), ...chosen };
    return this.#sign(key, "move", match, { prompt: id, hash, action });
  }

  async #signEvent(kind, match, seq, signal) {
    const key = await this.signingKey(match, { signal });
    if (!key) return undefined;
    const query = { after: seq - 1, limit: 1 };
    const page = await this.request("GET", path`/matches/${match.id}/events`, { query, signal });
    return this.#sign(key, kind, match, { seq, hash: page.results[0].hash });
  }

  async #sign(key, kind, { id, you }, named) {
    const privateKey = await this.#keys.get(key);
    if (!privateKey) return undefined;
    const text = `turnlog/1 ${kind}${canonical({ ...named, match: id, seat: you })}`;
    return hex(await crypto.subtle.sign("Ed25519", privateKey, new TextEncoder().encode(text)));
  }

  // People

  say = (id, text, { key = randomHex() } = {}) => this.#post(id, "chat", { body: { text }, key });
  chat = (id, query) => collect(this.list(path`/matches/${id}/chat`, query));
  pushKey = async () => (await this.request("GET", "/push/key")).key;
  addPushSubscription = (body) =>
    this.request("POST", "/me/push-subscriptions", { body, repeatable: true });
  removePushSubscription = (endpoint) =>
    this.request("DELETE", "/me/push-subscriptions", { body: { endpoint }, repeatable: true });
  blocks = () => collect(this.list("/me/blocks"));
  block = (player) => this.request("PUT", path`/me/blocks/${player}`, { repeatable: true });
  unblock = (player) => this.request("DELETE", path`/me/blocks/${player}`, { repeatable: true });
  report = (body, { key = randomHex(), invite } = {}) =>
    this.request("POST", "/reports", { body, key, query: { invite } });
  sanction = (player, body, { key = randomHex() } = {}) =>
    this.request("POST", path`/players/${player}/sanctions`, { body, key });
  liftSanction = (player, id) =>
    this.request("DELETE", path`/players/${player}/sanctions/${id}`, { repeatable: true });

  // Operators

  previewRuling = (dispute, body) =>
    this.request("POST", path`/disputes/${dispute}/preview`, { body, repeatable: true });
  rule = (dispute, body) => this.request("POST", path`/disputes/${dispute}/ruling`, { body });
  audit = (id) => this.request("GET", path`/matches/${id}/audit`);
  inspectMatch = (id, { seen } = {}) => this.#post(id, "inspect", { body: { seen } });
  pause = (id, { seen } = {}) => this.#post(id, "pause", { body: { seen } });
  resume = (id, { seen } = {}) => this.#post(id, "resume", { body: { seen } });
  voidMatch = (id, { seen } = {}) => this.#post(id, "void", { body: { seen } });
  uploadEdition = (game, body, query) =>
    this.request("POST", "/editions", { body, query: { game, ...query }, repeatable: true });

  // An app's notices

  feed = ({ signal, ...query } = {}) => this.request("GET", "/feed", { query, signal });
  createWebhook = (body, { key = randomHex() } = {}) =>
    this.request("POST", "/webhooks", { body, key });
  webhooks = () => collect(this.list("/webhooks"));
  webhook = (id) => this.request("GET", path`/webhooks/${id}`);
  deleteWebhook = (id) => this.request("DELETE", path`/webhooks/${id}`);
  deliveries = (id, query) => this.list(path`/webhooks/${id}/deliveries`, query);

  /** Yields each notice once, in order, until `signal` ends it. */
  async *notices({ after, signal } = {}) {
    const wait = Math.min(25, Math.ceil(this.stallSeconds / 2));
    for (let failures = 0; !signal?.aborted; ) {
      try {
        const page = await this.feed({ after, wait, signal });
        [after, failures] = [page.cursor, 0];
        for (const notice of page.results) if (!signal?.aborted) yield notice;
      } catch (error) {
        if (signal?.aborted) return;
        if (!PASSING.includes(error.status)) throw error;
        await sleep(backoff(error, failures++), signal);
      }
    }
  }

  // Streams

  /** Yields `{ match, events }` until the match is over: each event once, in order. */
  async *follow(id, { after, invite, as, signal, onConnection, onChat, chatAfter = 0 } = {}) {
    let last = after;
    let lastLine = chatAfter;
    let shown = 0;
    let events = [];
    const chat = () => onChat && { chat: true, chat_after: lastLine };
    const query = () => ({ after: last, invite, as, ...chat() });
    const route = path`/matches/${id}/stream`;
    for await (const { event, data } of this.#listen(route, query, signal, onConnection)) {
      if (event === "event") {
        events.push(data);
        last = data.seq;
      } else if (event === "chat") {
        lastLine = data.id;
        onChat(data);
      } else if (event === "match" && data.seq > shown) {
        last = shown = data.seq;
        yield { match: data, events };
        events = [];
        if (isOver(data)) return;
      }
    }
  }

  /** Yields each match that waits for you. After a reconnect, those still waiting come again. */
  async *inbox({ signal, onConnection, onInvitation, onDeclined, onRuling } = {}) {
    const query = () => ({
      ...((onInvitation || onDeclined) && { invitations: true }),
      ...(onRuling && { rulings: true }),
    });
    for await (const { event, data } of this.#listen("/me/stream", query, signal, onConnection)) {
      if (event === "turn") yield data;
      else if (event === "invitation") await onInvitation?.(data);
      else if (event === "declined") await onDeclined?.(data);
      else if (event === "ruling") await onRuling?.(data);
    }
  }

  // Time

  /** The server's time, in milliseconds since 1970, whatever this device's clock says. */
  now = () => Date.now() + this.#clockOffset;

  secondsLeft = (deadline) =>
    deadline ? Math.max(0, Math.ceil((Date.parse(deadline) - this.now()) / 1000)) : null;

  // Any route

  /** `route` is under /api/v1. It is retried only where a second arrival would do no harm. */
  async request(method, route, options = {}) {
    const { key, signal, text, repeatable = method === "GET" || Boolean(key) } = options;
    const giveUpAt = Date.now() + this.retrySeconds * 1000;
    for (let failures = 0; ; failures++) {
      const attempt = this.#attempt(signal);
      try {
        const response = await this.#open(attempt, method, route, options);
        const answer = await attempt.wait(response.text());
        if (text) return answer;
        return answer ? JSON.parse(answer) : undefined;
      } catch (error) {
        signal?.throwIfAborted();
        const delay = backoff(error, failures);
        const harmless = repeatable && PASSING.includes(error.status);
        if (!harmless || Date.now() + delay > giveUpAt) throw error;
        this.#leave(attempt, error);
        await sleep(delay, signal);
      } finally {
        attempt.end();
      }
    }
  }

  /** Yields every result of a list, page after page. */
  async *list(route, query, { signal } = {}) {
    for (;;) {
      const page = await this.request("GET", route, { query, signal });
      yield* page.results;
      if (!page.next) return;
      // Only its query: behind a proxy the link's host may be one that the token must not go to.
      query = Object.fromEntries(new URL(page.next, this.#servers[0]).searchParams);
    }
  }

  #post(id, what, options) {
    return this.request("POST", path`/matches/${id}/${what}`, options);
  }

  async #startSession(route, body, repeatable = false) {
    const session = await this.request("POST", route, { body, repeatable });
    this.token = session.token;
    return session;
  }

  async #endSession(route) {
    await this.request("DELETE", route);
    this.token = undefined;
  }

  /** A stream's messages, through any number of reconnects. `query` says where to resume. */
  async *#listen(route, query, signal, onConnection) {
    for (let failures = 0; !signal?.aborted; failures++) {
      const attempt = this.#attempt(signal);
      let failure;
      try {
        const response = await this.#open(attempt, "GET", route, { query: query() });
        onConnection?.(true);
        for await (const message of messages(response.body, attempt)) {
          if (signal?.aborted) return;
          failures = 0;
          yield message;
        }
      } catch (error) {
        if (signal?.aborted) return;
        if (!PASSING.includes(error.status)) throw error;
        failure = error;
      } finally {
        attempt.end();
      }
      onConnection?.(false);
      this.#leave(attempt, failure);
      await sleep(backoff(failure, failures), signal);
    }
  }

  /** One try at one server. A wait that outlasts `stallSeconds` ends it. */
  #attempt(signal) {
    const controller = new AbortController();
    const abort = () => controller.abort();
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    return {
      server: this.#current,
      signal: controller.signal,
      wait: async (promise) => {
        const timer = setTimeout(abort, this.stallSeconds * 1000);
        try {
          return await promise;
        } catch (cause) {
          const detail = this.#unreachable();
          throw new TurnlogError({ status: 0, code: "network", detail }, { cause });
        } finally {
          clearTimeout(timer);
        }
      },
      end() {
        signal?.removeEventListener("abort", abort);
        abort();
      },
    };
  }

  /** Moves to the next server, unless this one only asked for patience. */
  #leave(attempt, error) {
    if (error?.status !== 429) this.#current = (attempt.server + 1) % this.#servers.length;
  }

  #unreachable() {
    return this.lang?.startsWith("fr")
      ? "Le serveur ne répond pas."
      : "The server isn't answering.";
  }

  async #open(attempt, method, route, { query = {}, body, key }) {
    const url = new URL(`${this.#servers[attempt.server]}/api/v1${route}`);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, value);
    }
    const headers = new Headers();
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    if (this.lang) headers.set("Accept-Language", this.lang);
    if (key) headers.set("Idempotency-Key", key);
    if (body) headers.set("Content-Type", "application/json");
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const init = { method, headers, body: sent, signal: attempt.signal };
    const response = await attempt.wait(fetch(url, init));
    const now = Date.parse(response.headers.get("Turnlog-Now"));
    const mayBeCached = response.headers.get("Cache-Control")?.includes("max-age");
    if (now && !mayBeCached) this.#clockOffset = now - Date.now();
    if (response.ok) return response;
    const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    const { status } = response;
    // A proxy's error page is no problem document.
    const problem = await attempt.wait(response.json().catch(() => null));
    const detail = PASSING.includes(status) ? this.#unreachable() : `HTTP ${status}`;
    throw new TurnlogError({ code: "http_error", detail, ...problem, status }, { retryAfter });
  }
}

/** The lines of a body. One that the connection's end cuts short is never yielded. */
async function* lines(body, attempt) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const { value, done } = await attempt.wait(reader.read());
    if (done) {
      // A proxy may close a cut answer as if it were whole.
      return rest ? attempt.wait(Promise.reject(new Error("cut short"))) : undefined;
    }
    const found = decoder.decode(value, { stream: true }).split("\n");
    found[0] = rest + found[0];
    rest = found.pop();
    for (const line of found) yield line.endsWith("\r") ? line.slice(0, -1) : line;
  }
}

/** Server-sent events, each once it is whole. */
async function* messages(body, attempt) {
  let fields = {};
  for await (const line of lines(body, attempt)) {
    if (line) {
      const [, name, text] = /^([^:]*):? ?(.*)$/s.exec(line);
      fields[name] = text;
    } else {
      if (fields.data) yield { event: fields.event, data: JSON.parse(fields.data) };
      fields = {};
    }
  }
}

/** In milliseconds. The jitter keeps a restarted server's clients from all coming back at once. */
const backoff = (error, failures) =>
  (error?.retryAfter ?? 0) * 1000 + Math.min(5000, 100 * 2 ** failures) * (0.5 + Math.random() / 2);

function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

// A Match stands for its id.
const path = (parts, ...values) =>
  String.raw(parts, ...values.map((value) => encodeURIComponent(value?.id ?? value)));

/** As text, every missing id or object would name one player, whom those users would share. */
function appPlayerPath(externalId) {
  if (typeof externalId !== "string" && !Number.isSafeInteger(externalId)) {
    throw new TypeError(`An external id is a string or a whole number, not ${externalId}`);
  }
  if (["", ".", ".."].includes(externalId)) {
    throw new TypeError(`fetch can't send the external id "${externalId}"`);
  }
  return path`/app/players/${externalId}`;
}

// Not randomUUID, which a page served over plain HTTP doesn't have.
const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** RFC 8785, for the values that a log can hold. */
function canonical(value) {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

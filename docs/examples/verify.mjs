#!/usr/bin/env node
// Checks an export's chain, dice, receipts and signatures, by docs/log.md. It knows no rules.
//
//     node verify.mjs EXPORT [--key HEX]... [--receipt FILE]... [--signed SEAT[=KEY]]...
//
// Exit status: 0 all of these hold, 1 one fails, 2 a file or a receipt could not be checked.

import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";

class Fault extends Error {}

function need(truth, seq, why) {
  if (!truth) throw new Fault(`Unsound${seq ? ` at event ${seq}` : ""}: ${why}.`);
}

const isObject = (value) => value instanceof Object && !Array.isArray(value);
const isHex = (text, bytes) => new RegExp(`^[0-9a-f]{${2 * bytes}}$`).test(text);
const fromHex = (text) => Buffer.from(text, "hex");
const same = (a, b) => canonical(a) === canonical(b);
const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hmac = (key, ...parts) =>
  parts.reduce((mac, part) => mac.update(part), createHmac("sha256", key)).digest();

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

function loggable(value) {
  if (typeof value === "number") return Number.isSafeInteger(value);
  if (typeof value === "string") return value.isWellFormed() && !value.includes("\0");
  return Object.entries(value ?? {}).every(([k, v]) => /^[\x01-\x7f]*$/.test(k) && loggable(v));
}

const hasDigest = (edition, digest) =>
  edition && loggable(edition) && sha256(canonical(edition)) === digest;

/** With each accent as one character. No language has a run of 31, and sorting one is slow. */
function composed(value) {
  if (typeof value === "string") return /\p{M}{31}/u.test(value) ? value : value.normalize("NFC");
  if (Array.isArray(value)) return value.map(composed);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, composed(item)]));
}

function hint(value) {
  const garbled = /Ã[¡-ª¬-º¼½‰‡€]|Å[“’]|â€[™œ“”¦]|Â[«»°]|\ufffd/.test(JSON.stringify(value));
  return garbled ? ": it looks garbled, as when UTF-8 is opened as Windows-1252" : "";
}

function checkChain({ edition, events }) {
  const created = events[0]?.data;
  need(events[0]?.type === "match.created" && isHex(created?.secret, 32), 1, "it opens no match");
  need(sha256(fromHex(created.secret)) === created.commitment, 1, "the commitment is wrong");
  need(hasDigest(edition, created.edition), 1, `the edition was changed${hint(edition)}`);
  const key = hmac(fromHex(created.secret), "chain");
  let [previous, time] = [Buffer.alloc(32), ""];
  for (const [index, event] of events.entries()) {
    const { hash, ...body } = event ?? {};
    const seq = index + 1;
    const whole = same(Object.keys(body).sort(), ["at", "data", "seq", "type"]) && loggable(body);
    need(whole && typeof body.type === "string" && isObject(body.data), seq, "it is malformed");
    need(body.seq === seq, seq, "an event was dropped, added or moved");
    need(body.at && new Date(body.at).toJSON() === body.at, seq, "its time is malformed");
    need(body.at >= time, seq, "its time goes back");
    [previous, time] = [hmac(key, previous, canonical(body)), body.at];
    need(previous.toString("hex") === hash, seq, `its hash is wrong${hint(body)}`);
  }
}

function checkOver({ events }) {
  const over = /^match\.(scored|abandoned|voided|amended)$/.test(events.at(-1).type);
  need(over, events.length + 1, "the log is cut off");
}

// What only turnlog/2 has: types of event, and fields of older types as "type field".
const NEWER = [
  ...["action.undone", "undo.renewed"],
  ...["match.created bank_seconds", "match.created undo"],
  ...["match.filled", "match.created open_seconds", "match.abandoned cancelled"],
  "match.created forked_from",
];

function checkFormat({ format, events }) {
  const names = ({ type, data }) => [type, ...Object.keys(data).map((key) => `${type} ${key}`)];
  const newer = events.find((event) => names(event).some((name) => NEWER.includes(name)));
  const due = newer ? "turnlog/2" : "turnlog/1";
  need(format === due, newer?.seq, `the file's format is ${format}, and this log's is ${due}`);
}

/** What needs no rules: an undo names the last action, which was its own player's and drew nothing. */
function checkUndos({ events }) {
  let last = null;
  for (const { seq, type, data } of events) {
    if (type === "action") last = data.by === "player" ? { seq, seat: data.seat } : null;
    else if (Object.hasOwn(DRAWS, type)) last = null;
    else if (type === "action.undone") {
      const allowed = events[0].data.undo === true && last;
      need(allowed && last.seq === data.seq && last.seat === data.seat, seq, "it can't be undone");
      last = null;
    }
  }
}

function diceOf(seed, k) {
  let i = 0;
  function below(bound) {
    const m = BigInt(bound);
    for (;;) {
      const word = hmac(seed, `${k}:${i++}`).readBigUInt64BE();
      if (word < 2n ** 64n - (2n ** 64n % m)) return Number(word % m);
    }
  }
  function shuffle(items) {
    const order = [...items];
    for (let j = order.length - 1; j >= 1; j--) {
      const other = below(j + 1);
      [order[j], order[other]] = [order[other], order[j]];
    }
    return order;
  }
  return { k, below, shuffle, die: (faces) => faces[below(faces.length)] };
}

const rising = (numbers) => [...numbers].sort((a, b) => a - b);
const numbers = (cards) => rising(cards.map((card) => card.number));
const throwDice = (data, dice) => ({ dice: data.dice.map(() => dice.die([0, 0, 1, 2, 3, 4])) });

// By type of event, the fields that its draws must give. A † draw takes its words and gives none.
const DRAWS = {
  "faraway.decks_shuffled": (_, dice, edition) => ({
    regions: dice.shuffle(numbers(edition.regions)),
    sanctuaries: dice.shuffle(numbers(edition.sanctuaries)),
  }),
  "faraway.regions_reshuffled": (data, dice) => ({ regions: dice.shuffle(rising(data.regions)) }),
  "dictator.deck_shuffled": (data, dice, { cards }) =>
    dice.k === 0
      ? { order: dice.shuffle(cards.flatMap((card) => Array(card.copies ?? 1).fill(card.id))) }
      : void dice.shuffle(data.order),
  "dictator.rolled": (data, dice) => ({ faces: data.faces.map(() => 1 + dice.below(data.sides)) }),
  "globalliance.cards_shuffled": (data, dice, { cards }) =>
    dice.k === 0 ? { deck: dice.shuffle(numbers(cards)) } : void dice.shuffle(data.deck),
  "globalliance.characters_shuffled": (data, dice) => ({ pile: dice.shuffle(rising(data.pile)) }),
  "globalliance.rolled_off": throwDice,
  "globalliance.dice_rolled": throwDice,
  "globalliance.bet_rolled": (data, dice, { squares }) => ({
    face: dice.die(
      squares[data.square].kind === "casino" ? ["C", "C", 0, 2, 5, 10] : ["B", "B", 0, 1, 2, 5],
    ),
  }),
  "globalliance.lottery_drawn": (data, dice) => void dice.below(data.tickets),
};

// By game, the versions of its rules whose draws are all above.
const DICE_KNOWN = { faraway: [1], "american-dictator": [1, 2], globalliance: [1, 2] };

/** Gives the number of events whose draws were recomputed, and a note if any were skipped. */
function checkDice({ edition, events }) {
  const { game, rules_version, secret } = events[0].data;
  if (!Object.hasOwn(DICE_KNOWN, game) || !DICE_KNOWN[game].includes(rules_version)) {
    return { draws: 0, skipped: "Dice skipped: all, since these rules are not known here." };
  }
  const entropy = [];
  let [seed, dice, draws, needingRules] = [null, null, 0, 0];
  for (const { seq, type, data } of events) {
    try {
      if (type === "seat.taken") {
        need(data.seat >= 0 && data.seat < events.length, seq, "there is no such seat");
        entropy[data.seat] = data.entropy;
      } else if (type === "match.started") {
        seed = hmac(fromHex(secret), "dice", canonical(entropy));
        dice = diceOf(seed, 0);
      } else if (type === "action") {
        dice = diceOf(seed, dice.k + 1);
        const random = game === "faraway" || data.action.type === "pick_home";
        if (data.by === "timeout" && random) {
          dice.below(1);
          needingRules++;
        }
      } else if (Object.hasOwn(DRAWS, type)) {
        const due = DRAWS[type](data, dice, edition);
        for (const field in due) {
          need(same(data[field], due[field]), seq, `the dice give another "${field}"`);
        }
        if (due) draws++;
        else needingRules++;
      }
    } catch (error) {
      need(error instanceof Fault, seq, "its data is malformed");
      throw error;
    }
  }
  const skipped = needingRules && `Dice skipped: ${needingRules} draws that need the rules.`;
  return { draws, skipped };
}

function verifies(signature, key, text) {
  const jwk = { kty: "OKP", crv: "Ed25519", x: fromHex(key).toString("base64url") };
  const publicKey = createPublicKey({ key: jwk, format: "jwk" });
  return verify(null, Buffer.from(text), publicKey, fromHex(signature));
}

const PRIME = 2n ** 255n - 19n;
const Y_OF_ORDER_8 = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;

/** False for a point of small order, and for one whose y is not below the prime. */
function isLargePoint(text) {
  if (typeof text !== "string" || !isHex(text, 32)) return false;
  const y = BigInt(`0x${fromHex(text).reverse().toString("hex")}`) % 2n ** 255n;
  return y < PRIME && ![0n, 1n, PRIME - 1n, Y_OF_ORDER_8, PRIME - Y_OF_ORDER_8].includes(y);
}

/** Each seat's key, and by `seq` the text that its player would sign for each thing they did. */
function signable(events) {
  const seats = new Map();
  for (const { seq, type, data } of events) {
    if (!/^(seat\.(taken|left|resigned)|action(\.undone)?)$/.test(type)) continue;
    if (!seats.has(data.seat)) seats.set(data.seat, { texts: new Map(), lastAction: 1, others: 0 });
    const seat = seats.get(data.seat);
    const text = (kind, named, more) => {
      const hash = events[named - 1]?.hash;
      const all = { match: events[0].data.match, seat: data.seat, hash, ...more };
      // A copy of an earlier move names a prompt that is already answered.
      const fresh = kind === "resign" || (named >= seat.lastAction && named < seq);
      seat.texts.set(seq, fresh && Number.isInteger(named) && `turnlog/1 ${kind}${canonical(all)}`);
    };
    if (type === "seat.resigned") text("resign", 1, { seq: 1 });
    else if (type === "action.undone") text("undo", data.seq, { seq: data.seq });
    else if (type !== "action") seat.key = isLargePoint(data.entropy) ? data.entropy : null;
    else if (data.by !== "player") seat.others++;
    else text("move", data.prompt, { prompt: data.prompt, action: data.action });
    if (type === "action") seat.lastAction = seq;
    if (type === "seat.taken" || type === "seat.left") seat.takenAt = seq;
  }
  return seats;
}

function checkSignatures({ events, signatures = {} }) {
  need(isObject(signatures), null, "its signatures are not an object");
  const seats = signable(events);
  for (const [name, signature] of Object.entries(signatures)) {
    const event = /^[1-9]\d*$/.test(name) && events[name - 1];
    need(event, null, "a signature is for no event");
    const { key, texts } = seats.get(event.data.seat) ?? {};
    const text = key && texts.get(event.seq);
    need(text, event.seq, "it has a signature, and no seat's key could have signed it");
    const whole = typeof signature === "string" && isHex(signature, 64);
    const right = whole && isLargePoint(signature.slice(0, 64)) && verifies(signature, key, text);
    need(right, event.seq, "its signature is wrong");
  }
}

/** As players count it, and then as the log and `--signed` do. */
const seatNumber = (seat) => `${seat + 1} (index ${seat})`;

/** The seats that have a key or are in `demanded`. The counts hold if `checkSignatures` passes. */
function readSigners({ events, signatures }, demanded) {
  const seats = [...signable(events)].filter(([seat]) => Number.isInteger(seat));
  const shown = seats.filter(([seat, { key }]) => key || demanded.has(seat));
  return shown.map(([seat, { key, texts, others, takenAt }]) => {
    const unsigned = [...texts.keys()].filter((seq) => !signatures?.[seq]);
    const note = [
      `Seat ${seatNumber(seat)} has ${key ? `the key ${key}` : "no key"},`,
      `and the file has signatures for ${texts.size - unsigned.length} of its ${texts.size} moves.`,
      unsigned.length && unsigned.length < texts.size && `Unsigned events: ${unsigned.join(", ")}.`,
      others && `Timeouts and bots played ${others} for it.`,
    ];
    return { seat, key, takenAt, unsigned, note: note.filter(Boolean).join(" ") };
  });
}

/** Each seat in `demanded` must have signed all that it did, under the key given for it, if any. */
function checkDemands(signers, demanded) {
  for (const [number, wanted] of demanded) {
    const seat = signers.find((each) => each.seat === number);
    need(seat, null, `nobody took seat ${seatNumber(number)}`);
    const holder = signers.find(({ key }) => key === wanted);
    const whose = holder ? `, which seat ${seatNumber(holder.seat)} has` : "";
    const other = `seat ${seatNumber(number)} does not have the key ${wanted}${whose}`;
    need(!wanted || wanted === seat.key, seat.takenAt, other);
    const why = `it is put down to seat ${seatNumber(number)}, and is not signed`;
    need(!seat.unsigned.length, seat.unsigned[0], why);
  }
}

function readDemands(texts) {
  const demanded = new Map();
  for (const text of texts) {
    const [, seat, key] = /^(\d{1,3})(?:=([0-9a-f]{64}))?$/.exec(text.trim().toLowerCase()) ?? [];
    if (!seat) throw new Error("--signed takes SEAT, or SEAT=KEY with a key of 64 hex digits");
    const earlier = demanded.get(+seat);
    if (key && earlier && key !== earlier) throw new Error(`seat ${seat} is given two keys`);
    demanded.set(+seat, key ?? earlier);
  }
  return demanded;
}

const INHERITED = ["game", "rules_version", "edition", "seats", "options"];
const BETWEEN_STEPS = /^(match\.(?!started$)|seat\.|clock\.|undo\.)/;

/** A fork's ancestors are each a log of its own, and each begins where the one before stops. */
function checkAncestry({ edition, events, ancestry }) {
  const fork = events[0].data;
  if (!Object.hasOwn(fork, "forked_from")) return null;
  need(Array.isArray(ancestry) && ancestry.length, 1, "it is a fork, and its ancestry is missing");
  let [reached, count] = [null, 0];
  for (const [index, ancestor] of ancestry.entries()) {
    try {
      need(Array.isArray(ancestor?.events), null, "it has no list of events");
      const log = { ...ancestor, edition };
      checkChain(log);
      const [{ data: created }, { seq, hash, type }] = [log.events[0], log.events.at(-1)];
      need(same(created.forked_from ?? null, reached), 1, "it does not follow the one before");
      for (const field of INHERITED) need(same(created[field], fork[field]), 1, `other ${field}`);
      need(!BETWEEN_STEPS.test(type), seq, "it ends neither the set-up, an action nor an undo");
      checkDice(log);
      checkUndos(log);
      checkSignatures(log);
      [reached, count] = [{ match: created.match, seq, hash }, count + seq];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      need(false, 1, `ancestor ${index + 1} is u${error.message.slice(1, -1)}`);
    }
  }
  need(count <= 100_000, 1, "its ancestry passes 100,000 events");
  need(same(fork.forked_from, reached), 1, "its ancestry does not end on its forked_from");
  const parent = String(reached.match).replace(/[^\w-]/g, "?").slice(0, 64);
  return `It is a fork of match ${parent}: ${count} earlier events are unbroken too.`;
}

function isSigned(receipt) {
  const { key, signature, ...claims } = receipt ?? {};
  if (![key, signature].every((text) => typeof text === "string")) return false;
  if (!isHex(key, 32) || !isHex(signature, 64) || !loggable(claims)) return false;
  return verifies(signature, key, `turnlog/1 receipt${canonical(claims)}`);
}

function checkReceipt({ match, seq, hash, action }, events) {
  need(match === events[0].data.match, null, "a receipt is for another match");
  need(Number.isInteger(seq), null, "a receipt names no event");
  if (action) {
    const { type, data } = events[action.seq - 1] ?? {};
    const played = type === "action" && data.by === "player" && data.seat === action.seat;
    need(played && same(data.action, action.action), +action.seq, "a receipt has another action");
  }
  need(seq <= events.length, events.length + 1, "the log is cut off before a receipt's event");
  need(events[seq - 1]?.hash === hash, seq, "a receipt has another hash: the log was rewritten");
}

function checkReceipts({ events, receipt }, trusted, brought) {
  need(isSigned(receipt), null, "the file's receipt is not well signed");
  checkReceipt(receipt, events);
  need(receipt.seq === events.length, receipt.seq + 1, "the file's receipt stops before it");
  const keys = trusted.length ? trusted : [receipt.key];
  need(keys.includes(receipt.key), null, `the key ${receipt.key} is not a trusted one`);
  const counted = brought.filter((other) => isSigned(other) && keys.includes(other.key));
  for (const other of counted) checkReceipt(other, events);
  const notes = [`Key ${receipt.key}: ${trusted.length ? "trusted" : "unchecked"}.`];
  const receipted = new Set(counted.map(({ action }) => action?.seq));
  for (const { seq, type, data } of events) {
    if (type !== "action.undone" || !receipted.has(data.seq)) continue;
    notes.push(`A receipt is for event ${data.seq}. The seat took it back at event ${seq}.`);
  }
  const nothing = brought.length - counted.length;
  if (nothing) notes.push(`Counted for nothing, badly signed or under another key: ${nothing}.`);
  return { notes, allChecked: !nothing };
}

/** One receipt, a list, or whole answers of the API. Any other item of a list is a bad receipt. */
function receiptsIn(kept) {
  if (Array.isArray(kept)) {
    const items = kept.filter((item) => item?.receipt !== null);
    return items.flatMap((item) => (receiptsIn(item).length ? receiptsIn(item) : [item]));
  }
  if (!isObject(kept)) return [];
  return "signature" in kept ? [kept] : [kept.receipt, kept.results].flatMap(receiptsIn);
}

function readReceipts(path) {
  const found = receiptsIn(readJson(path));
  if (!found.length) throw new Error(`${path} holds no receipt`);
  return found;
}

/** What `attempt` gives. If it throws, the error's message becomes what `cause` gives. */
function explained(attempt, cause) {
  try {
    return attempt();
  } catch (error) {
    throw new Error(cause(error));
  }
}

function readJson(path) {
  const saved = readFileSync(path === "-" ? 0 : path);
  const unzip = () => gunzipSync(saved, { maxOutputLength: 64 * 2 ** 20 });
  const whyNot = (error) =>
    `the gzip file ${error instanceof RangeError ? "holds over 64 MiB" : "is damaged or cut off"}`;
  const bytes = saved.toString("hex", 0, 2) === "1f8b" ? explained(unzip, whyNot) : saved;
  const marks = { fffe: "utf-16le", feff: "utf-16be" };
  const encoding = marks[bytes.toString("hex", 0, 2)] ?? "utf-8";
  const notText = "it is a binary file, or text in another encoding: save it as UTF-8";
  const decoder = new TextDecoder(encoding, { fatal: true });
  const text = explained(() => decoder.decode(bytes), () => notText);
  explained(
    () => JSON.parse(text),
    (error) => {
      if (text.includes("\0")) return notText;
      if (!text.trim()) return "it is empty";
      const many = /^\s*\{.*\}\s*[\r\n]\s*\{/.test(text);
      return many ? "it has a document on each line: give one, as `head -1` does" : error.message;
    },
  );
  // JSON.parse takes 1.0 for 1 and the last of two equal keys. The log allows neither.
  const keys = [];
  const tokens = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]|-?\d+[.eE][-+\deE]*/g;
  const strict = text.replace(tokens, (token, string, colon) => {
    if (token === "{") keys.push(new Set());
    else if (token === "}") keys.pop();
    else if (!string) return "0.5";
    else if (colon && keys.at(-1).size === keys.at(-1).add(JSON.parse(string)).size) {
      throw new Error(`the key ${string.slice(0, 40)} appears twice in one object`);
    }
    return token;
  });
  return JSON.parse(strict);
}

let signers = [];
try {
  const many = { type: "string", multiple: true, default: [] };
  const options = { key: many, receipt: many, signed: many };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("give one export");
  const trusted = values.key.map((key) => key.trim().replace(/^"+|"+$/g, "").toLowerCase());
  if (!trusted.every((key) => isHex(key, 32))) throw new Error("a key is 64 hex digits");
  const demanded = readDemands(values.signed);
  const log = readJson(positionals[0]);
  if (Array.isArray(log)) throw new Error("it is an array: give one export, as `jq '.[0]'` does");
  const known = ["turnlog/1", "turnlog/2"].includes(log?.format);
  if (!known || !Array.isArray(log.events)) throw new Error("not an export");
  const brought = values.receipt.flatMap(readReceipts);
  if (!hasDigest(log.edition, log.events[0]?.data?.edition)) log.edition = composed(log.edition);
  checkChain(log);
  const descent = checkAncestry(log);
  checkOver(log);
  signers = readSigners(log, demanded);
  const { draws, skipped } = checkDice(log);
  const { notes, allChecked } = checkReceipts(log, trusted, brought);
  checkUndos(log);
  checkFormat(log);
  checkSignatures(log);
  checkDemands(signers, demanded);
  console.log(`Rules unchecked: ${log.events.length} events are unbroken, ${draws} draws agree.`);
  if (skipped) console.log(skipped);
  if (descent) console.log(descent);
  console.log(notes.join("\n"));
  if (!allChecked) process.exitCode = 2;
} catch (error) {
  const fault = error instanceof Fault;
  // The parser's message quotes the file, which must not steer the terminal.
  console.log(fault ? error.message : `Unreadable: ${error.message.replace(/[^ -~]/g, "?")}`);
  process.exitCode = fault ? 1 : 2;
}
for (const { note } of signers) console.log(note);

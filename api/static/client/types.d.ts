// Turnlog's API, generated from its OpenAPI document. Do not edit.

export interface AccountChange {
  /** By default `null`. */
  name?: string | null;
  /** By default `null`. */
  password?: string | null;
}

export type Acted =
  | AmericanDictatorActed
  | AmericanDictatorV2Acted
  | FarawayActed
  | GloballianceActed
  | GloballianceV2Acted;

export interface Acting {
  action: Action;
  /** The id of the prompt that this answers, so that a late click can't land on the next one. By default `null`. */
  prompt?: number | null;
  /**
   * By your seat's key, in hex: of `turnlog/1 move`, then the canonical JSON of `match`, `seat`,
   * `prompt`, the prompt's `hash`, and `action` with every field. By default `null`.
   */
  signature?: string | null;
}

export type Action =
  | AmericanDictatorAction
  | AmericanDictatorV2Action
  | FarawayAction
  | GloballianceAction
  | GloballianceV2Action;

export interface ActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: { [key: string]: unknown };
  prompt: number;
  deadline: string | null;
}

export interface ActionUndone {
  seat: number;
  /** Of the `action` that is taken back, with all that followed from it. */
  seq: number;
  /** Of the prompt that reopens. */
  deadline: string | null;
}

export interface Alive {
  alive: boolean;
}

export interface AmendedResult {
  standings: Standing[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: true;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** A seat's corrected standing. It keeps the score and the sheet that are left out. */
export interface Amendment {
  seat: number;
  /** Left out, it follows the scores, among the places that the other seats' ranks leave. */
  rank?: number;
  score?: number;
  sheet?: unknown;
}

export interface AppPlayer {
  /** What matches and notices call them. */
  id: string;
  name: string;
  external_id: string;
}

export interface AppPlayerName {
  /** 1 to 64 visible characters. It need not be unique. */
  name: string;
}

export interface AppToken {
  token: string;
  expires_at: string;
  /** Signs in to the web table, once and within ten minutes, until `expires_at`. */
  link: string;
}

export interface Audit {
  match: string;
  /** The last event that the clocks, the inspections and the ledgers take in. */
  seq: number;
  commitment: string;
  verdict: AuditVerdict;
  clocks: SeatClock[];
  refusals: RefusalNoted[];
  outages: OutageNoted[];
  inspections: Inspection[];
  rolls: Roll[];
  /** Empty where no money has moved. */
  ledgers: SeatLedger[];
  /** Those that came with disputes. */
  receipts: ReceiptBrought[];
  /** For each seat that has a key. A wrong signature makes the verdict `unsound`. */
  signatures: SeatSignatures[];
}

export interface AuditVerdict {
  status: "rules_unchecked" | "sound" | "unreadable" | "unsound";
  /** The first bad event. */
  seq: number | null;
  text: string;
}

export interface Block {
  player: PlayerNamed;
  created_at: string;
}

export interface BlockPage {
  results: Block[];
  next: string | null;
}

export interface ChatLine {
  /** It rises with each line, though not by one. */
  id: number;
  seat: number;
  /** As it was typed: show it as text, never as markup. */
  text: string;
  at: string;
}

export interface ChatLinePage {
  results: ChatLine[];
  next: string | null;
}

export interface Choice {
  label: string;
  /** It can be posted as it is. */
  action: Action;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

/** The action that a receipt vouches for, and where the log holds it. */
export interface Click {
  seq: number;
  seat: number;
  action: { [key: string]: unknown };
}

export interface ClockChange {
  seq: number;
  at: string;
  cause: "paused" | "renewed" | "resumed";
  /** From then on. Null during a pause. */
  deadline: string | null;
}

export interface ClockRenewed {
  seat: number;
  deadline: string;
  from: string;
  to: string;
}

/** A player's finished matches, rated or not. Each is in one of the three. */
export interface ConductCounts {
  /** Played to the end. */
  finished: number;
  resigned: number;
  /** The seat ended on autopilot, or most of its moves were not its own. */
  abandoned: number;
}

/** A player has said no to a table that you host. */
export interface Declined {
  match: MatchSummary;
  player: PlayerNamed;
}

export interface Delivery {
  /** Its `id`, which is the `webhook-id`. */
  notice: string;
  type: "dispute.ruled" | "match.abandoned" | "match.amended" | "match.finished" | "match.started" | "match.voided" | "player.erased" | "turn.waiting";
  status: "delivered" | "failed" | "pending";
  /** The oldest first. */
  attempts: DeliveryAttempt[];
  next_attempt_at: string | null;
}

export interface DeliveryAttempt {
  at: string;
  /** Of the receiver's HTTP answer. */
  status: number | null;
  /** Why there was no answer. */
  error: "bad_answer" | "connection" | "dns" | "not_allowed" | "timeout" | "tls" | null;
}

export interface DeliveryPage {
  results: Delivery[];
  next: string | null;
}

export interface Dispute {
  id: string;
  status: "open" | "rejected" | "upheld";
  match: string;
  seq: number;
  seat: number;
  player: PlayerNamed;
  /** Null once the player's account is erased. */
  reason: string | null;
  /** The receipt may hold a hidden move, so it is shown in the match's audit alone. */
  has_receipt: boolean;
  created_at: string;
  /** Null, like all that follows, until the ruling. */
  remedy: "amend" | "none" | "void" | null;
  /** The event that voided or amended the match. */
  remedy_seq: number | null;
  note: string | null;
  operator: string | null;
  ruled_at: string | null;
}

export interface DisputePage {
  results: Dispute[];
  next: string | null;
}

/** One call on the dice. */
export interface Draw {
  kind: "below" | "die" | "shuffle";
  /** The number of faces, the number of items shuffled, or the bound. */
  among: number;
  result: unknown;
}

export type Edition =
  | AmericanDictatorEdition
  | AmericanDictatorV2Edition
  | FarawayEdition
  | GloballianceEdition
  | GloballianceV2Edition;

export interface EditionListed {
  digest: string;
  name: string;
  builtin: boolean;
}

export type EditionUpload = NewEdition | Edition;

export interface EditionUploaded {
  /** Give it as the `edition` of a new match. */
  digest: string;
  game: string;
}

/** The browser's subscription, or just its `endpoint`. With none, all of yours end. */
export interface EndedPushSubscription {
  /** By default `null`. */
  endpoint?: string | null;
}

/** A fact of a match. All see its `seq`, `type` and `hash`; `data` is cut for the viewer. */
export type Event =
  | AmericanDictatorEvent
  | AmericanDictatorV2Event
  | FarawayEvent
  | GloballianceEvent
  | GloballianceV2Event;

export interface EventPage {
  results: Event[];
  next: string | null;
}

/** A match's whole log, with its proof. */
export interface Export {
  format: "turnlog/1" | "turnlog/2";
  /** By seat. It is outside the proof. */
  names: (string | null)[];
  edition: Edition;
  events: {
    seq: number;
    at: string;
    type: string;
    hash: string;
    /** As in an Event, with nothing hidden. */
    data: { [key: string]: unknown };
  }[];
  receipt: Receipt;
  /** Players' signatures, by their event's `seq`. Absent if nobody signed. */
  signatures?: { [key: string]: string };
  /** Of a fork: each log that it descends from, the oldest first. */
  ancestry?: {
    events: {
      seq: number;
      at: string;
      type: string;
      hash: string;
      /** As in an Event, with nothing hidden. */
      data: { [key: string]: unknown };
    }[];
    /** Players' signatures, by their event's `seq`. Absent if nobody signed. */
    signatures?: { [key: string]: string };
  }[];
}

export interface FeedPage {
  results: Notice[];
  /** The next request's `after`. */
  cursor: string;
}

/** The event of its parent after which a fork begins. */
export interface ForkOrigin {
  match: string;
  seq: number;
  hash: string;
}

/** Whoever can read that match knows this one's hands and decks. */
export interface ForkedFrom {
  match: string;
  /** The event after which the fork begins. */
  seq: number;
}

export interface Game {
  slug: string;
  name: string;
  summary: string;
  min_seats: number;
  max_seats: number;
  /** The rules described here. Unless others were asked for, those that a new match gets. */
  rules_version: number;
  /** All that are installed, the oldest first. */
  rules_versions: number[];
  /** The default first. */
  editions: EditionListed[];
  /** JSON Schemas of `options`, `actions`, `events` and `view`; often `edition` and `sheet`. */
  schemas: { [key: string]: unknown };
}

export interface GamePage {
  results: Game[];
  next: string | null;
}

export interface Inspection {
  seq: number;
  at: string;
  operator: string;
}

export interface Joining {
  /** By default `null`. */
  invite?: string | null;
  /**
   * Mixed into the dice, so that the server can't have chosen them. To sign your moves, give a
   * fresh Ed25519 public key. By default `""`.
   */
  entropy?: string;
}

export interface KeyListed {
  /** An Ed25519 public key, in hex. */
  key: string;
  current: boolean;
  since: string;
}

export interface KeyListedPage {
  results: KeyListed[];
  next: string | null;
}

export interface Kicking {
  /** The id of a player who sits at the table. */
  player: string;
}

export interface Leader {
  game: string;
  /** `mu` less three `sigma`: a skill that the player very probably has at least. */
  rating: number;
  mu: number;
  sigma: number;
  played: number;
  won: number;
  /** Until ten matches against five or more accounts that were a day old, and made a move. */
  provisional: boolean;
  rank: number;
  player: PlayerNamed;
}

export interface LeaderPage {
  results: Leader[];
  next: string | null;
}

export interface LedgerLine {
  seq: number;
  /** The game's, `undone` for a payment that an undo reversed, or `forked` for a fork's cash. */
  reason: string;
  /** The seat or the bank at the other end. */
  other: number | string;
  /** Negative when the seat paid. */
  amount: number;
  balance: number;
  /** The numbered rule that asks for it, in a game that has some. */
  rule: string | null;
  /** The `seq` of the move that led to it. For a debt, that is the move that brought the debt. */
  cause: number | null;
  /** The `seq` of the payment that it gives back. */
  undoes: number | null;
}

/** One playing of a game, as one viewer may see it. */
export type Match = AmericanDictatorAnyMatch | FarawayMatch | GloballianceAnyMatch;

export interface MatchAbandoned {
  /** The table was closed on request, whether or not its time was up. */
  cancelled?: boolean;
}

export interface MatchAmended {
  operator: string;
  dispute: string | null;
  standings: Standing[];
}

export interface MatchCreated {
  match: string;
  game: string;
  rules_version: number;
  edition: string;
  seats: number;
  options: { [key: string]: unknown };
  turn_seconds: number | null;
  commitment: string;
  /** Absent but for `as=all`. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export interface MatchEnded {
  ending: string;
}

/** The table waits no longer: a bot now takes each free seat. */
export type MatchFilled = { [key: string]: never };

export interface MatchInspected {
  operator: string;
}

export interface MatchPaused {
  operator: string;
}

export interface MatchRatings {
  /** The match counts, or still can, and is not rated yet. */
  pending: boolean;
  /** By seat. Empty while it is pending, and for a match that doesn't count. */
  results: RatingChange[];
}

export interface MatchResumed {
  operator: string;
}

export interface MatchScored {
  standings: Standing[];
}

export type MatchStarted = { [key: string]: never };

/** A match in a list: it has no `view` and no `prompt`. */
export type MatchSummary =
  | AmericanDictatorAnyMatchSummary
  | FarawayMatchSummary
  | GloballianceAnyMatchSummary;

export interface MatchSummaryPage {
  results: MatchSummary[];
  next: string | null;
}

export interface MatchVoided {
  operator: string;
  dispute: string | null;
}

export interface Me {
  id: string;
  name: string;
  guest: boolean;
  operator: boolean;
  created_at: string;
  /** It is a program's account. */
  bot: boolean;
  /** Those that are in force, the newest first. */
  sanctions: Sanction[];
  /** When someone last signed in to this account with a link from an operator. */
  sign_in_link_used_at: string | null;
  /** The name of the app whose player you are. */
  app?: string;
}

export interface NewAppToken {
  /** How long the token works. By default `86400`. */
  seconds?: number;
  /** The id of a match that the player may see. `link` leads to its table, not the lobby. By default `null`. */
  match?: string | null;
}

export interface NewChatLine {
  text: string;
}

export interface NewDispute {
  /** The event that is disputed. */
  seq: number;
  reason: string;
  /** One that the player kept. The operator sees it checked against the log. By default `null`. */
  receipt?: Receipt | null;
}

/** The body may also be the edition alone, just as its file was saved. */
export interface NewEdition {
  edition: Edition;
  /** By default `?game=`, or else the game whose editions have these fields. By default `null`. */
  game?: string | null;
}

/** A moment of a finished match to play on from. */
export interface NewFork {
  /** An event. The position is that after the last whole action by then, or after the set-up. */
  at: number;
  /** Yours. By default, the first that owes a decision. By default `null`. */
  seat?: number | null;
  /** How many of the other seats bots take. By default, all of them. By default `null`. */
  bots?: number | null;
  /** Null for no clock. Left out, the fork has its parent's clock and time banks. */
  turn_seconds?: number | null;
  /** By default its parent's. A private match's fork can't be public. By default `null`. */
  visibility?: "private" | "public" | null;
  /** As in joining. By default `""`. */
  entropy?: string;
}

/** A table to open. */
export type NewMatch = AmericanDictatorAnyNewMatch | FarawayNewMatch | GloballianceAnyNewMatch;

/** What the browser's `PushSubscription.toJSON()` gives. */
export interface NewPushSubscription {
  endpoint: string;
  keys: PushSubscriptionKeys;
}

export interface NewReport {
  player: string;
  reason: string;
  /** Where it happened. If you sat there, operators can then read its chat. By default `null`. */
  match?: string | null;
}

export interface NewRuling {
  outcome: "rejected" | "upheld";
  /** By default `"none"`. */
  remedy?: "amend" | "none" | "void";
  /** The player reads it. It stays outside the log. By default `""`. */
  note?: string;
  /** With the remedy `amend`: one for each seat. By default `null`. */
  standings?: Amendment[] | null;
  /** The match's `seq` as you saw it: refused if its status or standings have changed since. By default `null`. */
  seen?: number | null;
}

export interface NewSanction {
  kind: "mute" | "rename" | "suspend";
  /** The player reads it. */
  reason: string;
  /** With none, it lasts until it is lifted. By default `null`. */
  until?: string | null;
}

export interface NewWebhook {
  /** A public `https` URL, unless the operator allows another. */
  url: string;
  /** Left out, every type, including any that is added later. By default `null`. */
  types?: ("dispute.ruled" | "match.abandoned" | "match.amended" | "match.finished" | "match.started" | "match.voided" | "player.erased" | "turn.waiting")[] | null;
}

/** An empty body. */
export type Nothing = { [key: string]: never };

export interface Notice {
  /** The same in the feed and as `webhook-id`. It also serves as the feed's `after`. */
  id: string;
  type: "dispute.ruled" | "match.abandoned" | "match.amended" | "match.finished" | "match.started" | "match.voided" | "player.erased" | "turn.waiting";
  /** When it happened. */
  timestamp: string;
  data: NoticeData;
}

export interface NoticeData {
  /** In all but `player.erased`. */
  match?: string;
  /** In `match.*`, if you host the match. */
  tags?: string[];
  /** In `match.*`, if you host the match. */
  metadata?: { [key: string]: unknown };
  /** In `match.finished` and `match.amended`. */
  standings?: NoticeStanding[];
  /** In `turn.waiting` and `player.erased`. */
  player?: string;
  /** In `turn.waiting`, until the player is erased. */
  external_id?: string;
  /** In `turn.waiting`. Null with no clock. */
  deadline?: string | null;
  /** In `dispute.ruled`, as `outcome` and `remedy` are. */
  dispute?: string;
  outcome?: "rejected" | "upheld";
  remedy?: "amend" | "none" | "void";
}

export interface NoticeStanding {
  seat: number;
  rank: number;
  score: number;
  sheet: unknown;
  /** Null for a bot. */
  player: string | null;
  /** For your own player, until they are erased. */
  external_id?: string;
}

export interface OpenedLog {
  verdict: Verdict;
  /** It stops before an unsound log's first bad event. Null if no event could be checked. */
  recording: Recording | null;
}

export interface Operating {
  /** The match's `seq` as you saw it: refused if its status or standings have changed since. By default `null`. */
  seen?: number | null;
}

export interface OutageNoted {
  from: string;
  to: string;
}

export type Pad = FarawayPad;

export interface PadScore {
  score: number;
  sheet: FarawaySheet;
  lines: SheetLine[];
}

export interface Player {
  id: string;
  name: string;
  created_at: string;
  /** Over all games. */
  record: Tally;
  /** One for each game that they have finished a match of, against people alone. */
  ratings: Rating[];
  /** It is a program's account. */
  bot: boolean;
  conduct: ConductCounts;
  /** The name of the app whose player it is. */
  app?: string;
}

export interface PlayerNamed {
  id: string;
  /** Null once the account is erased. */
  name: string | null;
  /** It is a program's account. */
  bot?: boolean;
  /** The name of the app whose player it is. */
  app?: string;
}

export interface Problem {
  type: string;
  title: string;
  status: number;
  /** Stable: branch on this. */
  code: "invalid_request" | "unauthenticated" | "not_seated" | "forbidden" | "muted" | "suspended" | "not_found" | "method_not_allowed" | "not_your_turn" | "stale_prompt" | "stale_match" | "cannot_undo" | "match_full" | "wrong_status" | "name_taken" | "cursor_expired" | "too_large" | "illegal_action" | "bad_signature" | "idempotency_key_reused" | "rate_limited" | "unavailable" | "internal_error";
  /** The cause, for a person. */
  detail: string;
  /** By field. */
  errors?: { [key: string]: string[] };
  /** The numbered rule that forbids the action. */
  rule?: string;
}

/** A decision that you owe. */
export interface Prompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: Choice[];
}

export interface PromptTimed {
  id: number;
  kind: string;
  opened_at: string;
  /** As it was first set. */
  deadline: string | null;
  changes: ClockChange[];
  closed_seq: number | null;
  closed_at: string | null;
  /** Null while it is open; `withdrawn` if play moved on and no longer asked for it. */
  by: "bot" | "player" | "timeout" | "withdrawn" | null;
  /** How much of the deadline came from the seat's bank. Null if it could not draw on one. */
  bank_ms: number | null;
  /** What closing it took from the bank. */
  bank_spent_ms: number;
  /** The undo that reopened it under another id. Its bank time is charged there. */
  undone_seq: number | null;
}

export interface PushKey {
  /** In base64url: the `applicationServerKey` of `pushManager.subscribe`. */
  key: string;
}

export interface PushSubscription {
  endpoint: string;
}

export interface PushSubscriptionKeys {
  p256dh: string;
  auth: string;
}

/** A table to find. You are seated only with players who asked for the same. */
export interface QuickPlay {
  game: string;
  seats: number;
  /** By default `120`. */
  turn_seconds?: number;
  /** Bots take the seats that are still free this long after the table opened. By default `null`. */
  bots_after_seconds?: number | null;
  /** As when joining. A seat at which you already wait keeps its own. By default `""`. */
  entropy?: string;
}

export interface Rating {
  game: string;
  /** `mu` less three `sigma`: a skill that the player very probably has at least. */
  rating: number;
  mu: number;
  sigma: number;
  played: number;
  won: number;
  /** Until ten matches against five or more accounts that were a day old, and made a move. */
  provisional: boolean;
}

export interface RatingChange {
  seat: number;
  /** Just after this match. */
  rating: number;
  change: number;
  provisional: boolean;
  /** A seat that resigned or was abandoned never gains. */
  conduct: "abandoned" | "finished" | "resigned";
}

/** Moves need only the database, so only it decides the status. */
export interface Ready {
  database: boolean;
  broker: boolean;
  clock: boolean;
  /** No worker works, so this server plays timeouts and bots, and scores matches. */
  standing_in: boolean;
}

/** Keep it: it proves that the log held this event, and any rewriting of it shows. */
export interface Receipt {
  match: string;
  seq: number;
  hash: string;
  action?: Click;
  issued_at?: string;
  key: string;
  signature: string;
}

export interface ReceiptBrought {
  dispute: string;
  receipt: { [key: string]: unknown };
  check: ReceiptCheck;
}

/** A receipt's result. Only `contradicted` and `other_match` count against the log. */
export interface ReceiptCheck {
  holds: boolean;
  status: "contradicted" | "forged" | "holds" | "malformed" | "other_key" | "other_match";
  text: string;
  /** The event that it vouches for; if it is contradicted, the one where that shows. */
  seq: number | null;
}

/** Put `value` at `path`, a list of keys and indexes. An empty path replaces the whole. */
export interface RecordedChange {
  path: (string | number)[];
  value: unknown;
}

/** The match as one viewer saw it. */
export interface RecordedViewer {
  /** Those that differ from the recording's own. */
  events: Event[];
  /** For each event, what it changed in the `view`. */
  views: RecordedChange[][];
  /** By `seq`, the text of the prompt that was then open. */
  questions: { [key: string]: string };
}

/** A match at every event, as each viewer saw it. */
export interface Recording {
  /** Its `slug`, `name` and `summary`. */
  game: { [key: string]: string };
  edition: unknown;
  /** A spectator's Match after the last event, less what no log holds, such as `visibility`. */
  match: { [key: string]: unknown };
  /** With nothing hidden. */
  events: Event[];
  /** For each event, what it changed in `status`, `waiting_on` and each seat's own fields. */
  moments: RecordedChange[][];
  /** By `as`: `all`, `spectator` or a seat's number. */
  viewers: { [key: string]: RecordedViewer };
  timeline: TimelinePoint[];
}

export interface RefusalNoted {
  seat: number;
  arrived_at: string;
  /** The match's last event at that moment. */
  seq: number;
  /** The prompt that the request named. */
  prompt: number | null;
  /** Null if it was no action of the game. */
  action: { [key: string]: unknown } | null;
  code: string;
  rule: string | null;
}

export interface Rematching {
  /** If this opens the table, only the old match's players may sit at it. By default `false`. */
  reserve?: boolean;
  /** As when joining. By default `""`. */
  entropy?: string;
}

export interface Report {
  id: string;
  player: string;
  match: string | null;
  reason: string | null;
  created_at: string;
}

export interface Resigning {
  /**
   * By your seat's key, in hex: of `turnlog/1 resign`, then the canonical JSON of `match`,
   * `seat`, a `seq` of 1 and that event's `hash`. By default `null`.
   */
  signature?: string | null;
}

export interface Result {
  standings: Standing[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: boolean;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** An event that chance decided, beside what the committed dice give. */
export interface Roll {
  seq: number;
  type: string;
  k: number;
  drawn: Draw[];
  recorded: unknown;
  recomputed: unknown;
  agrees: boolean;
}

export interface RulingEffect {
  /** The match's `seq` now. */
  seen: number;
  seats: SeatEffect[];
}

export interface Sanction {
  id: string;
  player: string;
  kind: "mute" | "rename" | "suspend";
  /** Null once the operator's account is erased. */
  reason: string | null;
  created_at: string;
  /** Null if it lasts until it is lifted. */
  until: string | null;
}

export interface Seat {
  seat: number;
  player: PlayerNamed | null;
  /** Who plays it now. `autopilot` is a bot standing in after timeouts. */
  control: "autopilot" | "bot" | "open" | "player" | "resigned";
  /** What the match's sentences call it: its player, its bot, or its number counted from 1. */
  name: string;
  /** The game has eliminated it. */
  out?: boolean;
  /** What is left of its time bank, as of the last event. Absent in a match with no banks. */
  bank_ms?: number;
}

export interface SeatAutopiloted {
  seat: number;
}

export interface SeatClock {
  seat: number;
  prompts: PromptTimed[];
}

export interface SeatEffect {
  seat: number;
  before: SeatOutcome;
  after: SeatOutcome;
}

export interface SeatLedger {
  seat: number;
  balance: number;
  lines: LedgerLine[];
}

export interface SeatLeft {
  seat: number;
}

export interface SeatOutcome {
  /** Null, like `score`, in a match that has no result. */
  rank: number | null;
  score: number | null;
  /** What this match does to the player's rating. Null if it is not rated. */
  rating_change: number | null;
  /** Their rating today. Null too if more than 200 matches would have to be rated again. */
  rating: number | null;
}

export interface SeatReclaimed {
  seat: number;
}

export interface SeatResigned {
  seat: number;
}

/** Which of a player's own actions, undos and resignations their seat's key has signed. */
export interface SeatSignatures {
  seat: number;
  /** The seat's entropy, if it can be a key. Only its player knows whether it is theirs. */
  key: string | null;
  signed: number[];
  /** Each a `seq`. For these, that the player did it is the server's word. */
  unsigned: number[];
  /** How many actions timeouts and bots played for the seat. Nobody signs those. */
  played_for_it: number;
}

export interface SeatTaken {
  seat: number;
  player: string | null;
  entropy: string;
}

export interface Session {
  id: string;
  name: string;
  token: string;
  /** For an app's player, when the token stops working. */
  expires_at?: string;
  /** For an app's player, the app's name. */
  app?: string;
}

/** One line of a score sheet, in words. */
export interface SheetLine {
  text: string;
  points: number | null;
}

/** A `name` and a `password`, or else a `jwt`. */
export interface SignIn {
  name?: string;
  password?: string;
  /** From an identity provider that an app trusts. Its `sub` is the player's external id. */
  jwt?: string;
}

export interface SignInByLink {
  /** What follows `#/sign-in/` in the link. */
  secret: string;
}

export interface SignUp {
  /** 1 to 64 visible characters, with no control character. */
  name: string;
  /** 8 to 256 characters. With none, the player is a guest, who may set one later. By default `null`. */
  password?: string | null;
  /** Marks a program's account, for good. Quick play doesn't seat it with people. By default `false`. */
  bot?: boolean;
  /** Random hex digits. For ten minutes, the same request then gives the same player. By default `null`. */
  retry_secret?: string | null;
}

export interface Standing {
  seat: number;
  rank: number;
  score: number;
  sheet: unknown;
}

/** A seat's payments, the earliest first. */
export interface Statement {
  seat: number;
  /** Its cash now. */
  balance: number;
  results: StatementLine[];
  next: string | null;
}

/** A payment that the seat made or got. */
export interface StatementLine {
  seq: number;
  /** The game's, `undone` for a payment that an undo reversed, or `forked` for a fork's cash. */
  reason: string;
  /** The seat or the bank at the other end. */
  other: number | string;
  /** Negative when the seat paid. */
  amount: number;
  balance: number;
  /** The numbered rule that asks for it, in a game that has some. */
  rule: string | null;
  /** The `seq` of the move that led to it. For a debt, that is the move that brought the debt. */
  cause: number | null;
  /** The `seq` of the payment that it gives back. */
  undoes: number | null;
  /** The payment in words. */
  text: string;
}

export interface Tally {
  played: number;
  won: number;
}

export interface TicketIssued {
  ticket: string;
}

export interface Timeline {
  /** In order. The last has the match's scores. */
  results: TimelinePoint[];
}

/** The scores after an event. They stand until the next point. */
export interface TimelinePoint {
  seq: number;
  /** By seat: what each would have scored, had the match ended there. */
  scores: number[];
}

/** As `clock.renewed`, for the prompt that an undo of the last action would reopen. */
export interface UndoRenewed {
  seat: number;
  deadline: string;
  from: string;
  to: string;
}

export interface Undoing {
  /** Of the action to take back: the Match's `can_undo`. */
  seq: number;
  /**
   * By your seat's key, in hex: of `turnlog/1 undo`, then the canonical JSON of `match`, `seat`,
   * `seq` and that action's `hash`. By default `null`.
   */
  signature?: string | null;
}

/** Words, and a price, for one value of a parameter's `enum`. */
export interface ValueLabel {
  value: unknown;
  label: string;
  cost?: number;
  /** With this value chosen, it holds in place of the choice's own. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
}

/** The result of checking one log. */
export interface Verdict {
  status: "rules_unchecked" | "sound" | "unreadable" | "unsound";
  /** The first bad event, or the first that is missing. */
  seq: number | null;
  text: string;
  match: string | null;
  game: string | null;
  /** How many passed the check of their form and chain. */
  events: number;
  /** The key under which a file's receipt is signed. */
  key: string | null;
  /** None where no trusted key was given. */
  key_trusted: boolean | null;
  notes: string[];
  /** One for each receipt that was brought, in order. */
  receipts: ReceiptCheck[];
  /** For each seat that has a key, or that was asked about. */
  signatures: SeatSignatures[];
  /** Only where asked for, and only as far as the first bad event. */
  rolls: Roll[];
}

export type View =
  | AmericanDictatorView
  | AmericanDictatorV2View
  | FarawayView
  | GloballianceView
  | GloballianceV2View;

export interface WaitingOn {
  seat: number;
  kind: string;
  /** Null with no clock, and during a pause. If all are on autopilot, when bots take over. */
  deadline: string | null;
  /** Letting the time run out is a way to answer, and it draws on no bank. */
  optional?: boolean;
}

export interface Webhook {
  id: string;
  url: string;
  /** Null for all. */
  types: ("dispute.ruled" | "match.abandoned" | "match.amended" | "match.finished" | "match.started" | "match.voided" | "player.erased" | "turn.waiting")[] | null;
  created_at: string;
}

export interface WebhookCreated {
  id: string;
  url: string;
  /** Null for all. */
  types: ("dispute.ruled" | "match.abandoned" | "match.amended" | "match.finished" | "match.started" | "match.voided" | "player.erased" | "turn.waiting")[] | null;
  created_at: string;
  /** For a Standard Webhooks library. It is not shown again. */
  secret: string;
}

export interface WebhookPage {
  results: Webhook[];
  next: string | null;
}

/** Buy the city on offer. */
export interface AmericanDictatorAccept {
  type: "accept";
}

export interface AmericanDictatorActed {
  match: AmericanDictatorMatch;
  events: AmericanDictatorEvent[];
  receipt: Receipt;
}

export type AmericanDictatorAction =
  | AmericanDictatorRoll
  | AmericanDictatorEndTurn
  | AmericanDictatorGoTo
  | AmericanDictatorPickSeat
  | AmericanDictatorPickCity
  | AmericanDictatorBuy
  | AmericanDictatorAuction
  | AmericanDictatorBid
  | AmericanDictatorPass
  | AmericanDictatorConquer
  | AmericanDictatorPayRent
  | AmericanDictatorBuild
  | AmericanDictatorSellImprovement
  | AmericanDictatorSellCity
  | AmericanDictatorOffer
  | AmericanDictatorAuctionCity
  | AmericanDictatorAccept
  | AmericanDictatorDecline
  | AmericanDictatorLiquidate
  | AmericanDictatorStake
  | AmericanDictatorPayBail
  | AmericanDictatorPlayPardon
  | AmericanDictatorOverrule
  | AmericanDictatorPassUntilTurn;

export type AmericanDictatorActionSeen =
  | AmericanDictatorRoll
  | AmericanDictatorEndTurn
  | AmericanDictatorGoTo
  | AmericanDictatorPickSeat
  | AmericanDictatorPickCity
  | AmericanDictatorBuy
  | AmericanDictatorAuction
  | AmericanDictatorBid
  | AmericanDictatorPass
  | AmericanDictatorConquer
  | AmericanDictatorPayRent
  | AmericanDictatorBuild
  | AmericanDictatorSellImprovement
  | AmericanDictatorSellCity
  | AmericanDictatorOffer
  | AmericanDictatorAuctionCity
  | AmericanDictatorAccept
  | AmericanDictatorDecline
  | AmericanDictatorLiquidate
  | AmericanDictatorStake
  | AmericanDictatorPayBail
  | AmericanDictatorPlayPardon
  | AmericanDictatorOverrule
  | AmericanDictatorPassUntilTurn;

export interface AmericanDictatorActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: AmericanDictatorActionSeen;
  prompt: number;
  deadline: string | null;
}

export type AmericanDictatorActionTakenEvent = AmericanDictatorEventFrame & {
  type: "action";
  data: AmericanDictatorActionTaken;
};

export type AmericanDictatorActionUndoneEvent = AmericanDictatorEventFrame & {
  type: "action.undone";
  data: ActionUndone;
};

/** A match's options, with every default filled in. */
export interface AmericanDictatorAgreedOptions {
  /** No city target: the last solvent seat wins. */
  long_game: boolean;
  /** After this round, most cities wins. */
  max_rounds: number;
  overrule_seconds: number | null;
}

/** Under any version of the rules: see `rules_version`. */
export type AmericanDictatorAnyMatch = AmericanDictatorMatch | AmericanDictatorV2Match;

/** Under any version of the rules: see `rules_version`. */
export type AmericanDictatorAnyMatchSummary =
  | AmericanDictatorMatchSummary
  | AmericanDictatorV2MatchSummary;

/** Under any version of the rules: see `rules_version`. */
export type AmericanDictatorAnyNewMatch = AmericanDictatorNewMatch | AmericanDictatorV2NewMatch;

/** Put the city under the pawn up for auction. */
export interface AmericanDictatorAuction {
  type: "auction";
}

/** Auction a bare city of one's own. */
export interface AmericanDictatorAuctionCity {
  type: "auction_city";
  city: string;
  reserve: number;
}

/** Nobody bid, and the city stayed where it was. */
export interface AmericanDictatorAuctionFailed {
  city: string;
  seller: number | null;
}

export type AmericanDictatorAuctionFailedEvent = AmericanDictatorEventFrame & {
  type: "dictator.auction_failed";
  data: AmericanDictatorAuctionFailed;
};

/** A seat put a city up for auction: its own, or with no `seller` the Treasury's. */
export interface AmericanDictatorAuctionOpened {
  seat: number;
  city: string;
  seller: number | null;
  reserve: number;
  bidders: number[];
}

export type AmericanDictatorAuctionOpenedEvent = AmericanDictatorEventFrame & {
  type: "dictator.auction_opened";
  data: AmericanDictatorAuctionOpened;
};

/** The high bidder got the city. */
export interface AmericanDictatorAuctionWon {
  seat: number;
  city: string;
  seller: number | null;
  price: number;
}

export type AmericanDictatorAuctionWonEvent = AmericanDictatorEventFrame & {
  type: "dictator.auction_won";
  data: AmericanDictatorAuctionWon;
};

/** The seat is to name its stake. */
export interface AmericanDictatorBetting {
  type: "betting";
  seat: number;
}

/** Top the high bid. */
export interface AmericanDictatorBid {
  type: "bid";
  amount: number;
}

/** A seat took the lead in an auction. */
export interface AmericanDictatorBidPlaced {
  seat: number;
  city: string;
  amount: number;
}

export type AmericanDictatorBidPlacedEvent = AmericanDictatorEventFrame & {
  type: "dictator.bid_placed";
  data: AmericanDictatorBidPlaced;
};

/** A seat left an auction, by choice or because it was `short` of the next bid. */
export interface AmericanDictatorBidderPassed {
  seat: number;
  city: string;
  short: boolean;
}

export type AmericanDictatorBidderPassedEvent = AmericanDictatorEventFrame & {
  type: "dictator.bidder_passed";
  data: AmericanDictatorBidderPassed;
};

/** An auction that the seat opened. The first of `bidders` speaks next. */
export interface AmericanDictatorBidding {
  type: "bidding";
  seat: number;
  city: string;
  seller: number | null;
  bidders: number[];
  minimum: number;
  leader: number | null;
  bid: number | null;
}

/** Add a city's next improvement. */
export interface AmericanDictatorBuild {
  type: "build";
  city: string;
}

/** Buy the city under the pawn, at its price. */
export interface AmericanDictatorBuy {
  type: "buy";
}

/** The top card went face up on the discards. It may wait for a `pick` or for a `judge`. */
export interface AmericanDictatorCardDrawn {
  seat: number;
  card: string;
  pick: "city" | "seat" | null;
  judge: number | null;
}

export type AmericanDictatorCardDrawnEvent = AmericanDictatorEventFrame & {
  type: "dictator.card_drawn";
  data: AmericanDictatorCardDrawn;
};

/** A card had nothing to act on. */
export interface AmericanDictatorCardFizzled {
  seat: number;
  card: string;
}

export type AmericanDictatorCardFizzledEvent = AmericanDictatorEventFrame & {
  type: "dictator.card_fizzled";
  data: AmericanDictatorCardFizzled;
};

export interface AmericanDictatorCasino {
  kind: "casino";
  id: string;
  name: AmericanDictatorText;
}

export interface AmericanDictatorChoice {
  label: string;
  /** It can be posted as it is. */
  action: AmericanDictatorAction;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

export interface AmericanDictatorCity {
  kind: "city";
  id: string;
  name: AmericanDictatorText;
  price: number;
  improvement_cost: number;
  /** Bare, then with a golf course, a resort and a tower. */
  rents: [number, number, number, number];
}

/** A seat bought the city that it landed on. */
export interface AmericanDictatorCityBought {
  seat: number;
  city: string;
  price: number;
}

export type AmericanDictatorCityBoughtEvent = AmericanDictatorEventFrame & {
  type: "dictator.city_bought";
  data: AmericanDictatorCityBought;
};

/** The attacker took the city with its improvements. */
export interface AmericanDictatorCityConquered {
  seat: number;
  city: string;
  loser: number;
  attack: number;
  defence: number;
}

export type AmericanDictatorCityConqueredEvent = AmericanDictatorEventFrame & {
  type: "dictator.city_conquered";
  data: AmericanDictatorCityConquered;
};

/** The owner kept the city. */
export interface AmericanDictatorCityDefended {
  seat: number;
  city: string;
  attacker: number;
  attack: number;
  defence: number;
}

export type AmericanDictatorCityDefendedEvent = AmericanDictatorEventFrame & {
  type: "dictator.city_defended";
  data: AmericanDictatorCityDefended;
};

/** The seat is to choose a city for its card. */
export interface AmericanDictatorCityPick {
  type: "city_pick";
  seat: number;
  card: string;
}

/** A bare city went back to the Treasury. */
export interface AmericanDictatorCitySold {
  seat: number;
  city: string;
  price: number;
}

export type AmericanDictatorCitySoldEvent = AmericanDictatorEventFrame & {
  type: "dictator.city_sold";
  data: AmericanDictatorCitySold;
};

export type AmericanDictatorClockRenewedEvent = AmericanDictatorEventFrame & {
  type: "clock.renewed";
  data: ClockRenewed;
};

export interface AmericanDictatorCollectFromEach {
  effect: "collect_from_each";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** Attack the city under the pawn. */
export interface AmericanDictatorConquer {
  type: "conquer";
}

/** A seat attacked a city. A `free` attempt comes from a card, and risks no rent. */
export interface AmericanDictatorConquestAttempted {
  seat: number;
  city: string;
  defender: number;
  free: boolean;
}

export type AmericanDictatorConquestAttemptedEvent = AmericanDictatorEventFrame & {
  type: "dictator.conquest_attempted";
  data: AmericanDictatorConquestAttempted;
};

/** A visitor chose the rent over a fight. */
export interface AmericanDictatorConquestDeclined {
  seat: number;
  city: string;
}

export type AmericanDictatorConquestDeclinedEvent = AmericanDictatorEventFrame & {
  type: "dictator.conquest_declined";
  data: AmericanDictatorConquestDeclined;
};

/** A sum that the seat owes, and how many offers or auctions it has tried for it. */
export interface AmericanDictatorDebt {
  type: "debt";
  seat: number;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  improvements: number | null;
  deals: number;
}

/** A seat owed more than it held. */
export interface AmericanDictatorDebtIncurred {
  seat: number;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  improvements: number | null;
  /** The payer and payee of each further payment of the same card, which waits for this one. */
  queued: [number, (number | string)][];
}

export type AmericanDictatorDebtIncurredEvent = AmericanDictatorEventFrame & {
  type: "dictator.debt_incurred";
  data: AmericanDictatorDebtIncurred;
};

/** A new deck was made. Its `order`, top card first, is the game's one secret. */
export interface AmericanDictatorDeckShuffled {
  size: number;
  /** Absent but for `as=all`. */
  order?: string[];
}

export type AmericanDictatorDeckShuffledEvent = AmericanDictatorEventFrame & {
  type: "dictator.deck_shuffled";
  data: AmericanDictatorDeckShuffled;
};

/** Turn the offer down. */
export interface AmericanDictatorDecline {
  type: "decline";
}

/** An owned city: its improvements, its rent, and the sides of the die that defends it. */
export interface AmericanDictatorDeed {
  owner: number;
  level: number;
  rent: number;
  defence: number;
}

/** A seat went On ICE, through its own doing or sent `by` another. */
export interface AmericanDictatorDetained {
  seat: number;
  by: number;
  cause: "card" | "double_one" | "square";
}

export type AmericanDictatorDetainedEvent = AmericanDictatorEventFrame & {
  type: "dictator.detained";
  data: AmericanDictatorDetained;
};

/** A double 1 found every opponent already On ICE. */
export interface AmericanDictatorDetentionSkipped {
  seat: number;
}

export type AmericanDictatorDetentionSkippedEvent = AmericanDictatorEventFrame & {
  type: "dictator.detention_skipped";
  data: AmericanDictatorDetentionSkipped;
};

export interface AmericanDictatorDictatorSeat {
  seat: number;
  cash: number;
  square: number;
  cities: number;
  net_worth: number;
  on_ice: boolean;
  pardons: number;
  bankrupt: boolean;
}

/** The seat is to send an opponent On ICE. */
export interface AmericanDictatorDoubleOne {
  type: "double_one";
  seat: number;
}

/** The seat is to choose between the Supreme Court and Get Elected. */
export interface AmericanDictatorDoubleSix {
  type: "double_six";
  seat: number;
}

/** A card was due, but the turn had drawn its three. */
export interface AmericanDictatorDrawSkipped {
  seat: number;
}

export type AmericanDictatorDrawSkippedEvent = AmericanDictatorEventFrame & {
  type: "dictator.draw_skipped";
  data: AmericanDictatorDrawSkipped;
};

/** The seat attacks the city. */
export interface AmericanDictatorDuel {
  type: "duel";
  seat: number;
  city: string;
  defender: number;
  free: boolean;
  attack: number | null;
  defence: number | null;
}

/** A board, clockwise from Get Elected, and a deck of Questionable Decisions. */
export interface AmericanDictatorEdition {
  name: AmericanDictatorText;
  about: AmericanDictatorText;
  /** The squares at the pentagon's corners, for drawing it. */
  corners: [number, number, number, number, number];
  squares: (AmericanDictatorCity | AmericanDictatorGetElected | AmericanDictatorCasino | AmericanDictatorOnIce | AmericanDictatorQuestionableDecisions | AmericanDictatorSupremeCourt)[];
  cards: (AmericanDictatorGain | AmericanDictatorPay | AmericanDictatorCollectFromEach | AmericanDictatorPayEach | AmericanDictatorPayPerImprovement | AmericanDictatorMoveTo | AmericanDictatorMoveBy | AmericanDictatorGoOnIce | AmericanDictatorSendOnIce | AmericanDictatorFreeImprovement | AmericanDictatorLoseImprovement | AmericanDictatorFreeConquest | AmericanDictatorTakeJustice | AmericanDictatorPardoned)[];
}

/** Hand the dice to the next seat. */
export interface AmericanDictatorEndTurn {
  type: "end_turn";
}

/** A try for a 7 missed, which ends the turn. */
export interface AmericanDictatorEscapeFailed {
  seat: number;
}

export type AmericanDictatorEscapeFailedEvent = AmericanDictatorEventFrame & {
  type: "dictator.escape_failed";
  data: AmericanDictatorEscapeFailed;
};

export type AmericanDictatorEvent =
  | AmericanDictatorMatchCreatedEvent
  | AmericanDictatorSeatTakenEvent
  | AmericanDictatorSeatLeftEvent
  | AmericanDictatorMatchFilledEvent
  | AmericanDictatorMatchStartedEvent
  | AmericanDictatorActionTakenEvent
  | AmericanDictatorActionUndoneEvent
  | AmericanDictatorSeatResignedEvent
  | AmericanDictatorSeatAutopilotedEvent
  | AmericanDictatorSeatReclaimedEvent
  | AmericanDictatorClockRenewedEvent
  | AmericanDictatorUndoRenewedEvent
  | AmericanDictatorMatchPausedEvent
  | AmericanDictatorMatchResumedEvent
  | AmericanDictatorMatchInspectedEvent
  | AmericanDictatorMatchEndedEvent
  | AmericanDictatorMatchScoredEvent
  | AmericanDictatorMatchAbandonedEvent
  | AmericanDictatorMatchVoidedEvent
  | AmericanDictatorMatchAmendedEvent
  | AmericanDictatorDeckShuffledEvent
  | AmericanDictatorCardDrawnEvent
  | AmericanDictatorDrawSkippedEvent
  | AmericanDictatorTargetPickedEvent
  | AmericanDictatorCardFizzledEvent
  | AmericanDictatorPardonKeptEvent
  | AmericanDictatorPardonPlayedEvent
  | AmericanDictatorJusticeTakenEvent
  | AmericanDictatorUpheldEvent
  | AmericanDictatorOverruledEvent
  | AmericanDictatorCityBoughtEvent
  | AmericanDictatorCitySoldEvent
  | AmericanDictatorConquestDeclinedEvent
  | AmericanDictatorConquestAttemptedEvent
  | AmericanDictatorCityConqueredEvent
  | AmericanDictatorCityDefendedEvent
  | AmericanDictatorImprovementBuiltEvent
  | AmericanDictatorImprovementSoldEvent
  | AmericanDictatorImprovementLostEvent
  | AmericanDictatorAuctionOpenedEvent
  | AmericanDictatorBidPlacedEvent
  | AmericanDictatorBidderPassedEvent
  | AmericanDictatorAuctionWonEvent
  | AmericanDictatorAuctionFailedEvent
  | AmericanDictatorOfferMadeEvent
  | AmericanDictatorOfferAcceptedEvent
  | AmericanDictatorOfferDeclinedEvent
  | AmericanDictatorDebtIncurredEvent
  | AmericanDictatorWentBankruptEvent
  | AmericanDictatorStakePlacedEvent
  | AmericanDictatorWagerSettledEvent
  | AmericanDictatorTurnStartedEvent
  | AmericanDictatorRolledEvent
  | AmericanDictatorShortcutEarnedEvent
  | AmericanDictatorMovedEvent
  | AmericanDictatorLandedEvent
  | AmericanDictatorDetainedEvent
  | AmericanDictatorDetentionSkippedEvent
  | AmericanDictatorReleasedEvent
  | AmericanDictatorEscapeFailedEvent
  | AmericanDictatorGameEndedEvent
  | AmericanDictatorPaidEvent;

/** What every event has, whatever its type. */
export interface AmericanDictatorEventFrame {
  seq: number;
  at: string;
  hash: string;
  /** The event in words. */
  text: string;
  /** The table after it, with `views=true`. */
  view?: AmericanDictatorView;
}

export interface AmericanDictatorFreeConquest {
  effect: "free_conquest";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorFreeImprovement {
  effect: "free_improvement";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorGain {
  effect: "gain";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** The game reached one of its three endings. */
export interface AmericanDictatorGameEnded {
  ending: "bankruptcy" | "cities" | "round_limit";
  winners: number[];
}

export type AmericanDictatorGameEndedEvent = AmericanDictatorEventFrame & {
  type: "dictator.game_ended";
  data: AmericanDictatorGameEnded;
};

export interface AmericanDictatorGetElected {
  kind: "get_elected";
  id: string;
  name: AmericanDictatorText;
}

export interface AmericanDictatorGoOnIce {
  effect: "go_on_ice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** Choose where a double 6 leads. */
export interface AmericanDictatorGoTo {
  type: "go_to";
  square: number;
}

/** A city rose to `level`: 1 is a golf course, 2 a resort, 3 a tower. */
export interface AmericanDictatorImprovementBuilt {
  seat: number;
  city: string;
  level: number;
  free: boolean;
}

export type AmericanDictatorImprovementBuiltEvent = AmericanDictatorEventFrame & {
  type: "dictator.improvement_built";
  data: AmericanDictatorImprovementBuilt;
};

/** A card took a city's top improvement, leaving it at `level`. */
export interface AmericanDictatorImprovementLost {
  seat: number;
  city: string;
  level: number;
}

export type AmericanDictatorImprovementLostEvent = AmericanDictatorEventFrame & {
  type: "dictator.improvement_lost";
  data: AmericanDictatorImprovementLost;
};

/** A city's top improvement went to the Treasury, leaving it at `level`. */
export interface AmericanDictatorImprovementSold {
  seat: number;
  city: string;
  level: number;
}

export type AmericanDictatorImprovementSoldEvent = AmericanDictatorEventFrame & {
  type: "dictator.improvement_sold";
  data: AmericanDictatorImprovementSold;
};

/** A seat took the Justice from `loser`, or from the Court. */
export interface AmericanDictatorJusticeTaken {
  seat: number;
  loser: number | null;
}

export type AmericanDictatorJusticeTakenEvent = AmericanDictatorEventFrame & {
  type: "dictator.justice_taken";
  data: AmericanDictatorJusticeTaken;
};

/** The square under a pawn took effect. `decision` is the prompt that it opened. */
export interface AmericanDictatorLanded {
  seat: number;
  square: number;
  decision: "buy" | "conquer" | "stake" | null;
}

export type AmericanDictatorLandedEvent = AmericanDictatorEventFrame & {
  type: "dictator.landed";
  data: AmericanDictatorLanded;
};

/** The square under the pawn is still to be resolved. */
export interface AmericanDictatorLanding {
  type: "landing";
  seat: number;
}

/** Sell to the Treasury, cheapest first, until a debt is covered or nothing is left. */
export interface AmericanDictatorLiquidate {
  type: "liquidate";
}

export interface AmericanDictatorLoseImprovement {
  effect: "lose_improvement";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** One playing of a game, as one viewer may see it. */
export interface AmericanDictatorMatch {
  id: string;
  game: "american-dictator";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: AmericanDictatorAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: AmericanDictatorResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
  /** The viewer's own decision, if one is owed. */
  prompt: AmericanDictatorPrompt | null;
  /** The `seq` of the action that the viewer may take back now. */
  can_undo: number | null;
  /** The whole table, enough to draw it. */
  view: AmericanDictatorView;
  /** After creating, joining or undoing. */
  receipt?: Receipt;
}

export type AmericanDictatorMatchAbandonedEvent = AmericanDictatorEventFrame & {
  type: "match.abandoned";
  data: MatchAbandoned;
};

export type AmericanDictatorMatchAmendedEvent = AmericanDictatorEventFrame & {
  type: "match.amended";
  data: MatchAmended;
};

export interface AmericanDictatorMatchCreated {
  match: string;
  game: "american-dictator";
  rules_version: 1;
  edition: string;
  seats: number;
  options: AmericanDictatorAgreedOptions;
  turn_seconds: number | null;
  commitment: string;
  /** Absent until the match is over. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export type AmericanDictatorMatchCreatedEvent = AmericanDictatorEventFrame & {
  type: "match.created";
  data: AmericanDictatorMatchCreated;
};

export type AmericanDictatorMatchEndedEvent = AmericanDictatorEventFrame & {
  type: "match.ended";
  data: MatchEnded;
};

export type AmericanDictatorMatchFilledEvent = AmericanDictatorEventFrame & {
  type: "match.filled";
  data: MatchFilled;
};

export type AmericanDictatorMatchInspectedEvent = AmericanDictatorEventFrame & {
  type: "match.inspected";
  data: MatchInspected;
};

export type AmericanDictatorMatchPausedEvent = AmericanDictatorEventFrame & {
  type: "match.paused";
  data: MatchPaused;
};

export type AmericanDictatorMatchResumedEvent = AmericanDictatorEventFrame & {
  type: "match.resumed";
  data: MatchResumed;
};

export interface AmericanDictatorMatchScored {
  standings: AmericanDictatorStanding[];
}

export type AmericanDictatorMatchScoredEvent = AmericanDictatorEventFrame & {
  type: "match.scored";
  data: AmericanDictatorMatchScored;
};

export type AmericanDictatorMatchStartedEvent = AmericanDictatorEventFrame & {
  type: "match.started";
  data: MatchStarted;
};

/** A match in a list: it has no `view` and no `prompt`. */
export interface AmericanDictatorMatchSummary {
  id: string;
  game: "american-dictator";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: AmericanDictatorAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: AmericanDictatorResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
}

export type AmericanDictatorMatchVoidedEvent = AmericanDictatorEventFrame & {
  type: "match.voided";
  data: MatchVoided;
};

export interface AmericanDictatorMoveBy {
  effect: "move_by";
  steps: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorMoveTo {
  effect: "move_to";
  to: string;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** A pawn moved. Its square is resolved by `landed`, unless a card moves it again first. */
export interface AmericanDictatorMoved {
  seat: number;
  origin: number;
  square: number;
  cause: "card" | "double_one" | "double_six" | "roll";
  /** None for a direct move; negative for a move back. */
  steps: number | null;
  passed_start: boolean;
}

export type AmericanDictatorMovedEvent = AmericanDictatorEventFrame & {
  type: "dictator.moved";
  data: AmericanDictatorMoved;
};

/** A table to open. */
export interface AmericanDictatorNewMatch {
  game: "american-dictator";
  seats: number;
  /** How many of the last seats bots take. By default `0`. */
  bots?: number;
  /** Null for no clock. By default `120`. */
  turn_seconds?: number | null;
  /** Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`. By default `null`. */
  bank_seconds?: number | null;
  /** A player may take back their last action, if it showed them nothing. By default `false`. */
  undo?: boolean;
  options?: AmericanDictatorOptions;
  /** A digest, or the name of a built-in edition. By default `null`. */
  edition?: string | null;
  /** By default `"public"`. */
  visibility?: "private" | "public";
  /** False opens a table for others, or lets the creator see the commitment before joining. By default `true`. */
  join?: boolean;
  /** One of the game's `rules_versions`, or `latest`. By default, its `rules_version`. */
  rules_version?: 1;
  /** Ids of players. Only they and you may sit, and they need no invite. By default `null`. */
  reserved?: string[] | null;
  /** How long the table waits to be filled before it is abandoned. By default `86400`. */
  open_seconds?: number;
  /** False keeps it out of ratings. By default `true`. */
  rated?: boolean;
  /** From an app: ids of its own players, who are seated in this order. By default `null`. */
  players?: string[] | null;
  /** To find it by, with `hosted=true&tag=`. Only you are shown them. By default `[]`. */
  tags?: string[];
  /** Anything of your own, in at most 4 KiB. Only you are shown it. By default `{}`. */
  metadata?: { [key: string]: unknown };
}

/** Offer a bare city to one opponent. */
export interface AmericanDictatorOffer {
  type: "offer";
  city: string;
  buyer: number;
  price: number;
}

/** The buyer got the city. */
export interface AmericanDictatorOfferAccepted {
  seat: number;
  city: string;
  seller: number;
  price: number;
}

export type AmericanDictatorOfferAcceptedEvent = AmericanDictatorEventFrame & {
  type: "dictator.offer_accepted";
  data: AmericanDictatorOfferAccepted;
};

/** The buyer said no. */
export interface AmericanDictatorOfferDeclined {
  seat: number;
  city: string;
  seller: number;
  price: number;
}

export type AmericanDictatorOfferDeclinedEvent = AmericanDictatorEventFrame & {
  type: "dictator.offer_declined";
  data: AmericanDictatorOfferDeclined;
};

/** A seat offered a city to a buyer. */
export interface AmericanDictatorOfferMade {
  seat: number;
  city: string;
  buyer: number;
  price: number;
}

export type AmericanDictatorOfferMadeEvent = AmericanDictatorEventFrame & {
  type: "dictator.offer_made";
  data: AmericanDictatorOfferMade;
};

export interface AmericanDictatorOnIce {
  kind: "on_ice";
  id: string;
  name: AmericanDictatorText;
}

export interface AmericanDictatorOptions {
  /** No city target: the last solvent seat wins. By default `false`. */
  long_game?: boolean;
  /** After this round, most cities wins. By default `200`. */
  max_rounds?: number;
  /** By default `null`. */
  overrule_seconds?: number | null;
}

/** Spend the Justice on the roll or card under review. */
export interface AmericanDictatorOverrule {
  type: "overrule";
}

/** The holder spent the Justice `against` a seat's roll or card. */
export interface AmericanDictatorOverruled {
  seat: number;
  against: number;
  roll: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start" | null;
  card: string | null;
}

export type AmericanDictatorOverruledEvent = AmericanDictatorEventFrame & {
  type: "dictator.overruled";
  data: AmericanDictatorOverruled;
};

/** Money moved, for a `reason` and over the `city` or `card` named. */
export interface AmericanDictatorPaid {
  payer: number | string;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  /** How many improvements set a rent or a card's charge. */
  improvements: number | null;
  /** The pending debt that this closes. It exceeds `amount` when the payer is bankrupt. */
  debt: number | null;
}

export type AmericanDictatorPaidEvent = AmericanDictatorEventFrame & {
  type: "dictator.paid";
  data: AmericanDictatorPaid;
};

/** The drawer took a Pardoned card into their hand. */
export interface AmericanDictatorPardonKept {
  seat: number;
  card: string;
}

export type AmericanDictatorPardonKeptEvent = AmericanDictatorEventFrame & {
  type: "dictator.pardon_kept";
  data: AmericanDictatorPardonKept;
};

/** A Pardoned card was played, and discarded whatever the `judge` rules. */
export interface AmericanDictatorPardonPlayed {
  seat: number;
  card: string;
  judge: number | null;
}

export type AmericanDictatorPardonPlayedEvent = AmericanDictatorEventFrame & {
  type: "dictator.pardon_played";
  data: AmericanDictatorPardonPlayed;
};

export interface AmericanDictatorPardoned {
  effect: "pardoned";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** Leave an auction, or let a roll or card stand. */
export interface AmericanDictatorPass {
  type: "pass";
}

/** Let this stand, and until one's next turn be asked only when concerned. */
export interface AmericanDictatorPassUntilTurn {
  type: "pass_until_turn";
}

export interface AmericanDictatorPay {
  effect: "pay";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** Pay to leave On ICE. */
export interface AmericanDictatorPayBail {
  type: "pay_bail";
}

export interface AmericanDictatorPayEach {
  effect: "pay_each";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorPayPerImprovement {
  effect: "pay_per_improvement";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** Pay the rent without a fight. */
export interface AmericanDictatorPayRent {
  type: "pay_rent";
}

/** Choose the city that a card acts on. */
export interface AmericanDictatorPickCity {
  type: "pick_city";
  city: string;
}

/** Choose the opponent who goes On ICE. */
export interface AmericanDictatorPickSeat {
  type: "pick_seat";
  seat: number;
}

/** A card on the table, with the city or opponent that was picked for it. */
export interface AmericanDictatorPlay {
  seat: number;
  card: string;
  city: string | null;
  opponent: number | null;
  from_hand: boolean;
}

/** Play a Pardoned card to leave On ICE. */
export interface AmericanDictatorPlayPardon {
  type: "play_pardon";
}

/** A decision that you owe. */
export interface AmericanDictatorPrompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: AmericanDictatorChoice[];
}

/** The seat is to accept or decline an offer. */
export interface AmericanDictatorProposal {
  type: "proposal";
  seat: number;
  city: string;
  seller: number;
  price: number;
}

/** The seat is to buy or auction the city. */
export interface AmericanDictatorPurchase {
  type: "purchase";
  seat: number;
  city: string;
}

export interface AmericanDictatorQuestionableDecisions {
  kind: "questionable_decisions";
  id: string;
  name: AmericanDictatorText;
}

/** A seat left On ICE. */
export interface AmericanDictatorReleased {
  seat: number;
  cause: "bail" | "pardon" | "seven";
}

export type AmericanDictatorReleasedEvent = AmericanDictatorEventFrame & {
  type: "dictator.released";
  data: AmericanDictatorReleased;
};

export interface AmericanDictatorResult {
  standings: AmericanDictatorStanding[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: false;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** The seat holds the Justice, and may overrule the roll or else the card. */
export interface AmericanDictatorReview {
  type: "review";
  seat: number;
  roll: AmericanDictatorThrow | null;
  card: AmericanDictatorPlay | null;
}

/** Roll to move or, On ICE, try for a 7. */
export interface AmericanDictatorRoll {
  type: "roll";
}

/** Dice were rolled. With a `judge`, they wait for that seat's ruling. */
export interface AmericanDictatorRolled {
  seat: number;
  purpose: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start";
  sides: number;
  faces: number[];
  judge: number | null;
}

export type AmericanDictatorRolledEvent = AmericanDictatorEventFrame & {
  type: "dictator.rolled";
  data: AmericanDictatorRolled;
};

export type AmericanDictatorSeatAutopilotedEvent = AmericanDictatorEventFrame & {
  type: "seat.autopiloted";
  data: SeatAutopiloted;
};

export type AmericanDictatorSeatLeftEvent = AmericanDictatorEventFrame & {
  type: "seat.left";
  data: SeatLeft;
};

/** The seat is to choose an opponent for its card. */
export interface AmericanDictatorSeatPick {
  type: "seat_pick";
  seat: number;
  card: string;
}

export type AmericanDictatorSeatReclaimedEvent = AmericanDictatorEventFrame & {
  type: "seat.reclaimed";
  data: SeatReclaimed;
};

export type AmericanDictatorSeatResignedEvent = AmericanDictatorEventFrame & {
  type: "seat.resigned";
  data: SeatResigned;
};

export type AmericanDictatorSeatTakenEvent = AmericanDictatorEventFrame & {
  type: "seat.taken";
  data: SeatTaken;
};

/** Sell a bare city to the Treasury. */
export interface AmericanDictatorSellCity {
  type: "sell_city";
  city: string;
}

/** Sell a city's top improvement to the Treasury. */
export interface AmericanDictatorSellImprovement {
  type: "sell_improvement";
  city: string;
}

export interface AmericanDictatorSendOnIce {
  effect: "send_on_ice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** What a seat ended with. Its score is `cities`, and `net_worth` breaks ties. */
export interface AmericanDictatorSheet {
  cities: number;
  cash: number;
  city_value: number;
  improvement_value: number;
  net_worth: number;
  /** 1 for the first seat to go bankrupt, 2 for the second, and so on. */
  bankrupt: number | null;
}

/** A double 6 stood: the seat chooses where to go. */
export interface AmericanDictatorShortcutEarned {
  seat: number;
}

export type AmericanDictatorShortcutEarnedEvent = AmericanDictatorEventFrame & {
  type: "dictator.shortcut_earned";
  data: AmericanDictatorShortcutEarned;
};

/** Bet at the Casino. */
export interface AmericanDictatorStake {
  type: "stake";
  amount: number;
}

/** A seat bet against the die of `croupier`, the seat on its left. */
export interface AmericanDictatorStakePlaced {
  seat: number;
  croupier: number;
  stake: number;
}

export type AmericanDictatorStakePlacedEvent = AmericanDictatorEventFrame & {
  type: "dictator.stake_placed";
  data: AmericanDictatorStakePlaced;
};

export interface AmericanDictatorStanding {
  seat: number;
  rank: number;
  score: number;
  sheet: AmericanDictatorSheet;
}

export interface AmericanDictatorSupremeCourt {
  kind: "supreme_court";
  id: string;
  name: AmericanDictatorText;
}

export interface AmericanDictatorTakeJustice {
  effect: "take_justice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorText;
  /** By default `1`. */
  copies?: number;
}

/** The drawer chose the card's city or opponent. */
export interface AmericanDictatorTargetPicked {
  seat: number;
  card: string;
  city: string | null;
  opponent: number | null;
  judge: number | null;
}

export type AmericanDictatorTargetPickedEvent = AmericanDictatorEventFrame & {
  type: "dictator.target_picked";
  data: AmericanDictatorTargetPicked;
};

/** Words that are data, such as a card's name in an edition. English stands in for the rest. */
export interface AmericanDictatorText {
  en: string;
  fr: string;
}

/** Dice on the table. */
export interface AmericanDictatorThrow {
  seat: number;
  purpose: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start";
  sides: number;
  faces: number[];
}

/** A seat's turn began. The first of these names the starting seat. */
export interface AmericanDictatorTurnStarted {
  seat: number;
  round: number;
}

export type AmericanDictatorTurnStartedEvent = AmericanDictatorEventFrame & {
  type: "dictator.turn_started";
  data: AmericanDictatorTurnStarted;
};

export type AmericanDictatorUndoRenewedEvent = AmericanDictatorEventFrame & {
  type: "undo.renewed";
  data: UndoRenewed;
};

/** The Justice's holder let a roll or card stand. */
export interface AmericanDictatorUpheld {
  seat: number;
  until_turn: boolean;
}

export type AmericanDictatorUpheldEvent = AmericanDictatorEventFrame & {
  type: "dictator.upheld";
  data: AmericanDictatorUpheld;
};

export interface AmericanDictatorView {
  round: number;
  max_rounds: number;
  /** The cities that win; None in the long game. */
  target: number | null;
  first: number | null;
  turn: number | null;
  phase: "end_turn" | "on_ice" | "over" | "roll";
  deals_left: number;
  seats: AmericanDictatorDictatorSeat[];
  /** By id. A city that is absent has no owner. */
  cities: { [key: string]: AmericanDictatorDeed };
  justice: number | null;
  justice_quiet: boolean;
  last_roll: AmericanDictatorThrow | null;
  last_card: AmericanDictatorPlay | null;
  /** What is under way, the innermost last. */
  pending: (AmericanDictatorLanding | AmericanDictatorDoubleOne | AmericanDictatorDoubleSix | AmericanDictatorPurchase | AmericanDictatorVisit | AmericanDictatorDuel | AmericanDictatorBidding | AmericanDictatorProposal | AmericanDictatorBetting | AmericanDictatorWager | AmericanDictatorCityPick | AmericanDictatorSeatPick | AmericanDictatorReview | AmericanDictatorDebt)[];
  deck_size: number;
  discards: string[];
  ending: "bankruptcy" | "cities" | "round_limit" | null;
  /** D26: the top card first, and only for a viewer who sees everything. */
  deck?: string[];
}

/** The seat is to attack the city or pay its rent. */
export interface AmericanDictatorVisit {
  type: "visit";
  seat: number;
  city: string;
}

/** The seat gambles against the die of `croupier`. */
export interface AmericanDictatorWager {
  type: "wager";
  seat: number;
  croupier: number;
  stake: number;
  gamble: number | null;
  house: number | null;
}

/** The Casino's two dice were compared. */
export interface AmericanDictatorWagerSettled {
  seat: number;
  stake: number;
  gamble: number;
  house: number;
  won: boolean;
}

export type AmericanDictatorWagerSettledEvent = AmericanDictatorEventFrame & {
  type: "dictator.wager_settled";
  data: AmericanDictatorWagerSettled;
};

/** A seat left the game, `unpaid` dollars short. Its Justice and Pardoned cards went back. */
export interface AmericanDictatorWentBankrupt {
  seat: number;
  creditor: number | string;
  unpaid: number;
}

export type AmericanDictatorWentBankruptEvent = AmericanDictatorEventFrame & {
  type: "dictator.went_bankrupt";
  data: AmericanDictatorWentBankrupt;
};

/** Buy the city on offer. */
export interface AmericanDictatorV2Accept {
  type: "accept";
}

export interface AmericanDictatorV2Acted {
  match: AmericanDictatorV2Match;
  events: AmericanDictatorV2Event[];
  receipt: Receipt;
}

export type AmericanDictatorV2Action =
  | AmericanDictatorV2Roll
  | AmericanDictatorV2EndTurn
  | AmericanDictatorV2GoTo
  | AmericanDictatorV2PickSeat
  | AmericanDictatorV2PickCity
  | AmericanDictatorV2Buy
  | AmericanDictatorV2Auction
  | AmericanDictatorV2Bid
  | AmericanDictatorV2Pass
  | AmericanDictatorV2Conquer
  | AmericanDictatorV2PayRent
  | AmericanDictatorV2Build
  | AmericanDictatorV2SellImprovement
  | AmericanDictatorV2SellCity
  | AmericanDictatorV2Offer
  | AmericanDictatorV2AuctionCity
  | AmericanDictatorV2Accept
  | AmericanDictatorV2Decline
  | AmericanDictatorV2Liquidate
  | AmericanDictatorV2Stake
  | AmericanDictatorV2PayBail
  | AmericanDictatorV2PlayPardon
  | AmericanDictatorV2Overrule
  | AmericanDictatorV2PassUntilTurn
  | AmericanDictatorV2PassUnlessHit
  | AmericanDictatorV2WatchAll
  | AmericanDictatorV2Counter;

export type AmericanDictatorV2ActionSeen =
  | AmericanDictatorV2Roll
  | AmericanDictatorV2EndTurn
  | AmericanDictatorV2GoTo
  | AmericanDictatorV2PickSeat
  | AmericanDictatorV2PickCity
  | AmericanDictatorV2Buy
  | AmericanDictatorV2Auction
  | AmericanDictatorV2Bid
  | AmericanDictatorV2Pass
  | AmericanDictatorV2Conquer
  | AmericanDictatorV2PayRent
  | AmericanDictatorV2Build
  | AmericanDictatorV2SellImprovement
  | AmericanDictatorV2SellCity
  | AmericanDictatorV2Offer
  | AmericanDictatorV2AuctionCity
  | AmericanDictatorV2Accept
  | AmericanDictatorV2Decline
  | AmericanDictatorV2Liquidate
  | AmericanDictatorV2Stake
  | AmericanDictatorV2PayBail
  | AmericanDictatorV2PlayPardon
  | AmericanDictatorV2Overrule
  | AmericanDictatorV2PassUntilTurn
  | AmericanDictatorV2PassUnlessHit
  | AmericanDictatorV2WatchAll
  | AmericanDictatorV2Counter;

export interface AmericanDictatorV2ActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: AmericanDictatorV2ActionSeen;
  prompt: number;
  deadline: string | null;
}

export type AmericanDictatorV2ActionTakenEvent = AmericanDictatorV2EventFrame & {
  type: "action";
  data: AmericanDictatorV2ActionTaken;
};

export type AmericanDictatorV2ActionUndoneEvent = AmericanDictatorV2EventFrame & {
  type: "action.undone";
  data: ActionUndone;
};

/** A match's options, with every default filled in. */
export interface AmericanDictatorV2AgreedOptions {
  /** No city target: the last solvent seat wins. */
  long_game: boolean;
  /** After this round, most cities wins. */
  max_rounds: number;
  overrule_seconds: number | null;
  /** Cities may be sold to rivals in any turn, not only in debt. */
  free_trade: boolean;
  /** Attacks are automatic, and so is a turn's end with nothing new to build. */
  quick_turns: boolean;
}

/** Put the city under the pawn up for auction. */
export interface AmericanDictatorV2Auction {
  type: "auction";
}

/** Auction a bare city of one's own. */
export interface AmericanDictatorV2AuctionCity {
  type: "auction_city";
  city: string;
  reserve: number;
}

/** Nobody bid, and the city stayed where it was. */
export interface AmericanDictatorV2AuctionFailed {
  city: string;
  seller: number | null;
}

export type AmericanDictatorV2AuctionFailedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.auction_failed";
  data: AmericanDictatorV2AuctionFailed;
};

/** A seat put a city up for auction: its own, or with no `seller` the Treasury's. */
export interface AmericanDictatorV2AuctionOpened {
  seat: number;
  city: string;
  seller: number | null;
  reserve: number;
  bidders: number[];
}

export type AmericanDictatorV2AuctionOpenedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.auction_opened";
  data: AmericanDictatorV2AuctionOpened;
};

/** The high bidder got the city. */
export interface AmericanDictatorV2AuctionWon {
  seat: number;
  city: string;
  seller: number | null;
  price: number;
}

export type AmericanDictatorV2AuctionWonEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.auction_won";
  data: AmericanDictatorV2AuctionWon;
};

/** The seat is to name its stake. */
export interface AmericanDictatorV2Betting {
  type: "betting";
  seat: number;
}

/** Top the high bid. */
export interface AmericanDictatorV2Bid {
  type: "bid";
  amount: number;
}

/** A seat took the lead in an auction. */
export interface AmericanDictatorV2BidPlaced {
  seat: number;
  city: string;
  amount: number;
}

export type AmericanDictatorV2BidPlacedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.bid_placed";
  data: AmericanDictatorV2BidPlaced;
};

/** A seat left an auction, by choice or because it was `short` of the next bid. */
export interface AmericanDictatorV2BidderPassed {
  seat: number;
  city: string;
  short: boolean;
}

export type AmericanDictatorV2BidderPassedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.bidder_passed";
  data: AmericanDictatorV2BidderPassed;
};

/** An auction that the seat opened. The first of `bidders` speaks next. */
export interface AmericanDictatorV2Bidding {
  type: "bidding";
  seat: number;
  city: string;
  seller: number | null;
  bidders: number[];
  minimum: number;
  leader: number | null;
  bid: number | null;
}

/** Add a city's next improvement. */
export interface AmericanDictatorV2Build {
  type: "build";
  city: string;
}

/** Buy the city under the pawn, at its price. */
export interface AmericanDictatorV2Buy {
  type: "buy";
}

/** The top card went face up on the discards. It may wait for a `pick` or for a `judge`. */
export interface AmericanDictatorV2CardDrawn {
  seat: number;
  card: string;
  pick: "city" | "seat" | null;
  judge: number | null;
}

export type AmericanDictatorV2CardDrawnEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.card_drawn";
  data: AmericanDictatorV2CardDrawn;
};

/** A card had nothing to act on. */
export interface AmericanDictatorV2CardFizzled {
  seat: number;
  card: string;
}

export type AmericanDictatorV2CardFizzledEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.card_fizzled";
  data: AmericanDictatorV2CardFizzled;
};

export interface AmericanDictatorV2Casino {
  kind: "casino";
  id: string;
  name: AmericanDictatorV2Text;
}

export interface AmericanDictatorV2Choice {
  label: string;
  /** It can be posted as it is. */
  action: AmericanDictatorV2Action;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

export interface AmericanDictatorV2City {
  kind: "city";
  id: string;
  name: AmericanDictatorV2Text;
  price: number;
  improvement_cost: number;
  /** Bare, then with a golf course, a resort and a tower. */
  rents: [number, number, number, number];
}

/** A seat bought the city that it landed on. */
export interface AmericanDictatorV2CityBought {
  seat: number;
  city: string;
  price: number;
}

export type AmericanDictatorV2CityBoughtEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.city_bought";
  data: AmericanDictatorV2CityBought;
};

/** The attacker took the city with its improvements. */
export interface AmericanDictatorV2CityConquered {
  seat: number;
  city: string;
  loser: number;
  attack: number;
  defence: number;
}

export type AmericanDictatorV2CityConqueredEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.city_conquered";
  data: AmericanDictatorV2CityConquered;
};

/** The owner kept the city. */
export interface AmericanDictatorV2CityDefended {
  seat: number;
  city: string;
  attacker: number;
  attack: number;
  defence: number;
}

export type AmericanDictatorV2CityDefendedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.city_defended";
  data: AmericanDictatorV2CityDefended;
};

/** The seat is to choose a city for its card. */
export interface AmericanDictatorV2CityPick {
  type: "city_pick";
  seat: number;
  card: string;
}

/** A bare city went back to the Treasury. */
export interface AmericanDictatorV2CitySold {
  seat: number;
  city: string;
  price: number;
}

export type AmericanDictatorV2CitySoldEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.city_sold";
  data: AmericanDictatorV2CitySold;
};

export type AmericanDictatorV2ClockRenewedEvent = AmericanDictatorV2EventFrame & {
  type: "clock.renewed";
  data: ClockRenewed;
};

export interface AmericanDictatorV2CollectFromEach {
  effect: "collect_from_each";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** Attack the city under the pawn. */
export interface AmericanDictatorV2Conquer {
  type: "conquer";
}

/** A seat attacked a city. A `free` attempt comes from a card, and risks no rent. */
export interface AmericanDictatorV2ConquestAttempted {
  seat: number;
  city: string;
  defender: number;
  free: boolean;
}

export type AmericanDictatorV2ConquestAttemptedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.conquest_attempted";
  data: AmericanDictatorV2ConquestAttempted;
};

/** A visitor chose the rent over a fight. */
export interface AmericanDictatorV2ConquestDeclined {
  seat: number;
  city: string;
}

export type AmericanDictatorV2ConquestDeclinedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.conquest_declined";
  data: AmericanDictatorV2ConquestDeclined;
};

/** Answer an offer with a price of one's own. */
export interface AmericanDictatorV2Counter {
  type: "counter";
  price: number;
}

/** The seller took the buyer's price, and the buyer got the city. */
export interface AmericanDictatorV2CounterAccepted {
  seat: number;
  city: string;
  buyer: number;
  price: number;
}

export type AmericanDictatorV2CounterAcceptedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.counter_accepted";
  data: AmericanDictatorV2CounterAccepted;
};

/** The seller kept the city. */
export interface AmericanDictatorV2CounterDeclined {
  seat: number;
  city: string;
  buyer: number;
  price: number;
}

export type AmericanDictatorV2CounterDeclinedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.counter_declined";
  data: AmericanDictatorV2CounterDeclined;
};

/** The seat is to accept or decline the price that its buyer has named. */
export interface AmericanDictatorV2CounterOffer {
  type: "counter_offer";
  seat: number;
  city: string;
  buyer: number;
  price: number;
}

/** A sum that the seat owes, and how many offers or auctions it has tried for it. */
export interface AmericanDictatorV2Debt {
  type: "debt";
  seat: number;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  improvements: number | null;
  deals: number;
}

/** A seat owed more than it held. */
export interface AmericanDictatorV2DebtIncurred {
  seat: number;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  improvements: number | null;
  /** The payer and payee of each further payment of the same card, which waits for this one. */
  queued: [number, (number | string)][];
}

export type AmericanDictatorV2DebtIncurredEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.debt_incurred";
  data: AmericanDictatorV2DebtIncurred;
};

/** A new deck was made. Its `order`, top card first, is the game's one secret. */
export interface AmericanDictatorV2DeckShuffled {
  size: number;
  /** Absent but for `as=all`. */
  order?: string[];
}

export type AmericanDictatorV2DeckShuffledEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.deck_shuffled";
  data: AmericanDictatorV2DeckShuffled;
};

/** Turn the offer down. */
export interface AmericanDictatorV2Decline {
  type: "decline";
}

/** An owned city: its improvements, its rent, and the sides of the die that defends it. */
export interface AmericanDictatorV2Deed {
  owner: number;
  level: number;
  rent: number;
  defence: number;
}

/** A seat went On ICE, through its own doing or sent `by` another. */
export interface AmericanDictatorV2Detained {
  seat: number;
  by: number;
  cause: "card" | "double_one" | "square";
}

export type AmericanDictatorV2DetainedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.detained";
  data: AmericanDictatorV2Detained;
};

/** A double 1 found every opponent already On ICE. */
export interface AmericanDictatorV2DetentionSkipped {
  seat: number;
}

export type AmericanDictatorV2DetentionSkippedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.detention_skipped";
  data: AmericanDictatorV2DetentionSkipped;
};

export interface AmericanDictatorV2DictatorSeat {
  seat: number;
  cash: number;
  square: number;
  cities: number;
  net_worth: number;
  on_ice: boolean;
  pardons: number;
  bankrupt: boolean;
}

/** The seat is to send an opponent On ICE. */
export interface AmericanDictatorV2DoubleOne {
  type: "double_one";
  seat: number;
}

/** The seat is to choose between the Supreme Court and Get Elected. */
export interface AmericanDictatorV2DoubleSix {
  type: "double_six";
  seat: number;
}

/** A card was due, but the turn had drawn its three. */
export interface AmericanDictatorV2DrawSkipped {
  seat: number;
}

export type AmericanDictatorV2DrawSkippedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.draw_skipped";
  data: AmericanDictatorV2DrawSkipped;
};

/** The seat attacks the city. */
export interface AmericanDictatorV2Duel {
  type: "duel";
  seat: number;
  city: string;
  defender: number;
  free: boolean;
  attack: number | null;
  defence: number | null;
}

/** A board, clockwise from Get Elected, and a deck of Questionable Decisions. */
export interface AmericanDictatorV2Edition {
  name: AmericanDictatorV2Text;
  about: AmericanDictatorV2Text;
  /** The squares at the pentagon's corners, for drawing it. */
  corners: [number, number, number, number, number];
  squares: (AmericanDictatorV2City | AmericanDictatorV2GetElected | AmericanDictatorV2Casino | AmericanDictatorV2OnIce | AmericanDictatorV2QuestionableDecisions | AmericanDictatorV2SupremeCourt)[];
  cards: (AmericanDictatorV2Gain | AmericanDictatorV2Pay | AmericanDictatorV2CollectFromEach | AmericanDictatorV2PayEach | AmericanDictatorV2PayPerImprovement | AmericanDictatorV2MoveTo | AmericanDictatorV2MoveBy | AmericanDictatorV2GoOnIce | AmericanDictatorV2SendOnIce | AmericanDictatorV2FreeImprovement | AmericanDictatorV2LoseImprovement | AmericanDictatorV2FreeConquest | AmericanDictatorV2TakeJustice | AmericanDictatorV2Pardoned)[];
}

/** Hand the dice to the next seat. */
export interface AmericanDictatorV2EndTurn {
  type: "end_turn";
}

/** A try for a 7 missed, which ends the turn. */
export interface AmericanDictatorV2EscapeFailed {
  seat: number;
}

export type AmericanDictatorV2EscapeFailedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.escape_failed";
  data: AmericanDictatorV2EscapeFailed;
};

export type AmericanDictatorV2Event =
  | AmericanDictatorV2MatchCreatedEvent
  | AmericanDictatorV2SeatTakenEvent
  | AmericanDictatorV2SeatLeftEvent
  | AmericanDictatorV2MatchFilledEvent
  | AmericanDictatorV2MatchStartedEvent
  | AmericanDictatorV2ActionTakenEvent
  | AmericanDictatorV2ActionUndoneEvent
  | AmericanDictatorV2SeatResignedEvent
  | AmericanDictatorV2SeatAutopilotedEvent
  | AmericanDictatorV2SeatReclaimedEvent
  | AmericanDictatorV2ClockRenewedEvent
  | AmericanDictatorV2UndoRenewedEvent
  | AmericanDictatorV2MatchPausedEvent
  | AmericanDictatorV2MatchResumedEvent
  | AmericanDictatorV2MatchInspectedEvent
  | AmericanDictatorV2MatchEndedEvent
  | AmericanDictatorV2MatchScoredEvent
  | AmericanDictatorV2MatchAbandonedEvent
  | AmericanDictatorV2MatchVoidedEvent
  | AmericanDictatorV2MatchAmendedEvent
  | AmericanDictatorV2DeckShuffledEvent
  | AmericanDictatorV2CardDrawnEvent
  | AmericanDictatorV2DrawSkippedEvent
  | AmericanDictatorV2TargetPickedEvent
  | AmericanDictatorV2CardFizzledEvent
  | AmericanDictatorV2PardonKeptEvent
  | AmericanDictatorV2PardonPlayedEvent
  | AmericanDictatorV2JusticeTakenEvent
  | AmericanDictatorV2UpheldEvent
  | AmericanDictatorV2OverruledEvent
  | AmericanDictatorV2CityBoughtEvent
  | AmericanDictatorV2CitySoldEvent
  | AmericanDictatorV2ConquestDeclinedEvent
  | AmericanDictatorV2ConquestAttemptedEvent
  | AmericanDictatorV2CityConqueredEvent
  | AmericanDictatorV2CityDefendedEvent
  | AmericanDictatorV2ImprovementBuiltEvent
  | AmericanDictatorV2ImprovementSoldEvent
  | AmericanDictatorV2ImprovementLostEvent
  | AmericanDictatorV2AuctionOpenedEvent
  | AmericanDictatorV2BidPlacedEvent
  | AmericanDictatorV2BidderPassedEvent
  | AmericanDictatorV2AuctionWonEvent
  | AmericanDictatorV2AuctionFailedEvent
  | AmericanDictatorV2OfferMadeEvent
  | AmericanDictatorV2OfferAcceptedEvent
  | AmericanDictatorV2OfferDeclinedEvent
  | AmericanDictatorV2DebtIncurredEvent
  | AmericanDictatorV2WentBankruptEvent
  | AmericanDictatorV2StakePlacedEvent
  | AmericanDictatorV2WagerSettledEvent
  | AmericanDictatorV2TurnStartedEvent
  | AmericanDictatorV2RolledEvent
  | AmericanDictatorV2ShortcutEarnedEvent
  | AmericanDictatorV2Moved2Event
  | AmericanDictatorV2LandedEvent
  | AmericanDictatorV2DetainedEvent
  | AmericanDictatorV2DetentionSkippedEvent
  | AmericanDictatorV2ReleasedEvent
  | AmericanDictatorV2EscapeFailedEvent
  | AmericanDictatorV2GameEndedEvent
  | AmericanDictatorV2PaidEvent
  | AmericanDictatorV2StartPassedEvent
  | AmericanDictatorV2UpheldUnlessHitEvent
  | AmericanDictatorV2WatchResumedEvent
  | AmericanDictatorV2OfferCounteredEvent
  | AmericanDictatorV2CounterAcceptedEvent
  | AmericanDictatorV2CounterDeclinedEvent;

/** What every event has, whatever its type. */
export interface AmericanDictatorV2EventFrame {
  seq: number;
  at: string;
  hash: string;
  /** The event in words. */
  text: string;
  /** The table after it, with `views=true`. */
  view?: AmericanDictatorV2View;
}

export interface AmericanDictatorV2FreeConquest {
  effect: "free_conquest";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorV2FreeImprovement {
  effect: "free_improvement";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorV2Gain {
  effect: "gain";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** The game reached one of its three endings. */
export interface AmericanDictatorV2GameEnded {
  ending: "bankruptcy" | "cities" | "round_limit";
  winners: number[];
}

export type AmericanDictatorV2GameEndedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.game_ended";
  data: AmericanDictatorV2GameEnded;
};

export interface AmericanDictatorV2GetElected {
  kind: "get_elected";
  id: string;
  name: AmericanDictatorV2Text;
}

export interface AmericanDictatorV2GoOnIce {
  effect: "go_on_ice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** Choose where a double 6 leads. */
export interface AmericanDictatorV2GoTo {
  type: "go_to";
  square: number;
}

/** A city rose to `level`: 1 is a golf course, 2 a resort, 3 a tower. */
export interface AmericanDictatorV2ImprovementBuilt {
  seat: number;
  city: string;
  level: number;
  free: boolean;
}

export type AmericanDictatorV2ImprovementBuiltEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.improvement_built";
  data: AmericanDictatorV2ImprovementBuilt;
};

/** A card took a city's top improvement, leaving it at `level`. */
export interface AmericanDictatorV2ImprovementLost {
  seat: number;
  city: string;
  level: number;
}

export type AmericanDictatorV2ImprovementLostEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.improvement_lost";
  data: AmericanDictatorV2ImprovementLost;
};

/** A city's top improvement went to the Treasury, leaving it at `level`. */
export interface AmericanDictatorV2ImprovementSold {
  seat: number;
  city: string;
  level: number;
}

export type AmericanDictatorV2ImprovementSoldEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.improvement_sold";
  data: AmericanDictatorV2ImprovementSold;
};

/** A seat took the Justice from `loser`, or from the Court. */
export interface AmericanDictatorV2JusticeTaken {
  seat: number;
  loser: number | null;
}

export type AmericanDictatorV2JusticeTakenEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.justice_taken";
  data: AmericanDictatorV2JusticeTaken;
};

/** The square under a pawn took effect. `decision` is the prompt that it opened. */
export interface AmericanDictatorV2Landed {
  seat: number;
  square: number;
  decision: "buy" | "conquer" | "stake" | null;
}

export type AmericanDictatorV2LandedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.landed";
  data: AmericanDictatorV2Landed;
};

/** The square under the pawn is still to be resolved. */
export interface AmericanDictatorV2Landing {
  type: "landing";
  seat: number;
}

/** Sell to the Treasury, cheapest first, until a debt is covered or nothing is left. */
export interface AmericanDictatorV2Liquidate {
  type: "liquidate";
}

export interface AmericanDictatorV2LoseImprovement {
  effect: "lose_improvement";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** One playing of a game, as one viewer may see it. */
export interface AmericanDictatorV2Match {
  id: string;
  game: "american-dictator";
  rules_version: 2;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: AmericanDictatorV2AgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: AmericanDictatorV2Result | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
  /** The viewer's own decision, if one is owed. */
  prompt: AmericanDictatorV2Prompt | null;
  /** The `seq` of the action that the viewer may take back now. */
  can_undo: number | null;
  /** The whole table, enough to draw it. */
  view: AmericanDictatorV2View;
  /** After creating, joining or undoing. */
  receipt?: Receipt;
}

export type AmericanDictatorV2MatchAbandonedEvent = AmericanDictatorV2EventFrame & {
  type: "match.abandoned";
  data: MatchAbandoned;
};

export type AmericanDictatorV2MatchAmendedEvent = AmericanDictatorV2EventFrame & {
  type: "match.amended";
  data: MatchAmended;
};

export interface AmericanDictatorV2MatchCreated {
  match: string;
  game: "american-dictator";
  rules_version: 2;
  edition: string;
  seats: number;
  options: AmericanDictatorV2AgreedOptions;
  turn_seconds: number | null;
  commitment: string;
  /** Absent until the match is over. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export type AmericanDictatorV2MatchCreatedEvent = AmericanDictatorV2EventFrame & {
  type: "match.created";
  data: AmericanDictatorV2MatchCreated;
};

export type AmericanDictatorV2MatchEndedEvent = AmericanDictatorV2EventFrame & {
  type: "match.ended";
  data: MatchEnded;
};

export type AmericanDictatorV2MatchFilledEvent = AmericanDictatorV2EventFrame & {
  type: "match.filled";
  data: MatchFilled;
};

export type AmericanDictatorV2MatchInspectedEvent = AmericanDictatorV2EventFrame & {
  type: "match.inspected";
  data: MatchInspected;
};

export type AmericanDictatorV2MatchPausedEvent = AmericanDictatorV2EventFrame & {
  type: "match.paused";
  data: MatchPaused;
};

export type AmericanDictatorV2MatchResumedEvent = AmericanDictatorV2EventFrame & {
  type: "match.resumed";
  data: MatchResumed;
};

export interface AmericanDictatorV2MatchScored {
  standings: AmericanDictatorV2Standing[];
}

export type AmericanDictatorV2MatchScoredEvent = AmericanDictatorV2EventFrame & {
  type: "match.scored";
  data: AmericanDictatorV2MatchScored;
};

export type AmericanDictatorV2MatchStartedEvent = AmericanDictatorV2EventFrame & {
  type: "match.started";
  data: MatchStarted;
};

/** A match in a list: it has no `view` and no `prompt`. */
export interface AmericanDictatorV2MatchSummary {
  id: string;
  game: "american-dictator";
  rules_version: 2;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: AmericanDictatorV2AgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: AmericanDictatorV2Result | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
}

export type AmericanDictatorV2MatchVoidedEvent = AmericanDictatorV2EventFrame & {
  type: "match.voided";
  data: MatchVoided;
};

export interface AmericanDictatorV2MoveBy {
  effect: "move_by";
  steps: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorV2MoveTo {
  effect: "move_to";
  to: string;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** A pawn moved. `landed` resolves its square, and then `start_passed` any passing. */
export interface AmericanDictatorV2Moved2 {
  seat: number;
  origin: number;
  square: number;
  cause: "card" | "double_one" | "double_six" | "roll";
  /** None for a direct move; negative for a move back. */
  steps: number | null;
  passed_start: boolean;
}

export type AmericanDictatorV2Moved2Event = AmericanDictatorV2EventFrame & {
  type: "dictator.moved";
  data: AmericanDictatorV2Moved2;
};

/** A table to open. */
export interface AmericanDictatorV2NewMatch {
  game: "american-dictator";
  seats: number;
  /** How many of the last seats bots take. By default `0`. */
  bots?: number;
  /** Null for no clock. By default `120`. */
  turn_seconds?: number | null;
  /** Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`. By default `null`. */
  bank_seconds?: number | null;
  /** A player may take back their last action, if it showed them nothing. By default `false`. */
  undo?: boolean;
  options?: AmericanDictatorV2Options;
  /** A digest, or the name of a built-in edition. By default `null`. */
  edition?: string | null;
  /** By default `"public"`. */
  visibility?: "private" | "public";
  /** False opens a table for others, or lets the creator see the commitment before joining. By default `true`. */
  join?: boolean;
  /** One of the game's `rules_versions`, or `latest`. By default, its `rules_version`. */
  rules_version: 2 | "latest";
  /** Ids of players. Only they and you may sit, and they need no invite. By default `null`. */
  reserved?: string[] | null;
  /** How long the table waits to be filled before it is abandoned. By default `86400`. */
  open_seconds?: number;
  /** False keeps it out of ratings. By default `true`. */
  rated?: boolean;
  /** From an app: ids of its own players, who are seated in this order. By default `null`. */
  players?: string[] | null;
  /** To find it by, with `hosted=true&tag=`. Only you are shown them. By default `[]`. */
  tags?: string[];
  /** Anything of your own, in at most 4 KiB. Only you are shown it. By default `{}`. */
  metadata?: { [key: string]: unknown };
}

/** Offer a bare city to one opponent. */
export interface AmericanDictatorV2Offer {
  type: "offer";
  city: string;
  buyer: number;
  price: number;
}

/** The buyer got the city. */
export interface AmericanDictatorV2OfferAccepted {
  seat: number;
  city: string;
  seller: number;
  price: number;
}

export type AmericanDictatorV2OfferAcceptedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.offer_accepted";
  data: AmericanDictatorV2OfferAccepted;
};

/** The buyer answered an offer with a price of their own. */
export interface AmericanDictatorV2OfferCountered {
  seat: number;
  city: string;
  seller: number;
  price: number;
}

export type AmericanDictatorV2OfferCounteredEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.offer_countered";
  data: AmericanDictatorV2OfferCountered;
};

/** The buyer said no. */
export interface AmericanDictatorV2OfferDeclined {
  seat: number;
  city: string;
  seller: number;
  price: number;
}

export type AmericanDictatorV2OfferDeclinedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.offer_declined";
  data: AmericanDictatorV2OfferDeclined;
};

/** A seat offered a city to a buyer. */
export interface AmericanDictatorV2OfferMade {
  seat: number;
  city: string;
  buyer: number;
  price: number;
}

export type AmericanDictatorV2OfferMadeEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.offer_made";
  data: AmericanDictatorV2OfferMade;
};

export interface AmericanDictatorV2OnIce {
  kind: "on_ice";
  id: string;
  name: AmericanDictatorV2Text;
}

export interface AmericanDictatorV2Options {
  /** No city target: the last solvent seat wins. By default `false`. */
  long_game?: boolean;
  /** After this round, most cities wins. By default `200`. */
  max_rounds?: number;
  /** By default `null`. */
  overrule_seconds?: number | null;
  /** Cities may be sold to rivals in any turn, not only in debt. By default `false`. */
  free_trade?: boolean;
  /** Attacks are automatic, and so is a turn's end with nothing new to build. By default `false`. */
  quick_turns?: boolean;
}

/** Spend the Justice on the roll or card under review. */
export interface AmericanDictatorV2Overrule {
  type: "overrule";
}

/** The holder spent the Justice `against` a seat's roll or card. */
export interface AmericanDictatorV2Overruled {
  seat: number;
  against: number;
  roll: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start" | null;
  card: string | null;
}

export type AmericanDictatorV2OverruledEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.overruled";
  data: AmericanDictatorV2Overruled;
};

/** Money moved, for a `reason` and over the `city` or `card` named. */
export interface AmericanDictatorV2Paid {
  payer: number | string;
  payee: number | string;
  amount: number;
  reason: string;
  city: string | null;
  card: string | null;
  /** How many improvements set a rent or a card's charge. */
  improvements: number | null;
  /** The pending debt that this closes. It exceeds `amount` when the payer is bankrupt. */
  debt: number | null;
}

export type AmericanDictatorV2PaidEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.paid";
  data: AmericanDictatorV2Paid;
};

/** The drawer took a Pardoned card into their hand. */
export interface AmericanDictatorV2PardonKept {
  seat: number;
  card: string;
}

export type AmericanDictatorV2PardonKeptEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.pardon_kept";
  data: AmericanDictatorV2PardonKept;
};

/** A Pardoned card was played, and discarded whatever the `judge` rules. */
export interface AmericanDictatorV2PardonPlayed {
  seat: number;
  card: string;
  judge: number | null;
}

export type AmericanDictatorV2PardonPlayedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.pardon_played";
  data: AmericanDictatorV2PardonPlayed;
};

export interface AmericanDictatorV2Pardoned {
  effect: "pardoned";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** Leave an auction, or let a roll or card stand. */
export interface AmericanDictatorV2Pass {
  type: "pass";
}

/** Let this stand, and from now on be asked only when hit. */
export interface AmericanDictatorV2PassUnlessHit {
  type: "pass_unless_hit";
}

/** Let this stand, and until one's next turn be asked only when concerned. */
export interface AmericanDictatorV2PassUntilTurn {
  type: "pass_until_turn";
}

/** The seat has passed Get Elected, and draws a card once its square is resolved. */
export interface AmericanDictatorV2Passing {
  type: "passing";
  seat: number;
}

export interface AmericanDictatorV2Pay {
  effect: "pay";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** Pay to leave On ICE. */
export interface AmericanDictatorV2PayBail {
  type: "pay_bail";
}

export interface AmericanDictatorV2PayEach {
  effect: "pay_each";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

export interface AmericanDictatorV2PayPerImprovement {
  effect: "pay_per_improvement";
  amount: number;
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** Pay the rent without a fight. */
export interface AmericanDictatorV2PayRent {
  type: "pay_rent";
}

/** Choose the city that a card acts on. */
export interface AmericanDictatorV2PickCity {
  type: "pick_city";
  city: string;
}

/** Choose the opponent who goes On ICE. */
export interface AmericanDictatorV2PickSeat {
  type: "pick_seat";
  seat: number;
}

/** A card on the table, with the city or opponent that was picked for it. */
export interface AmericanDictatorV2Play {
  seat: number;
  card: string;
  city: string | null;
  opponent: number | null;
  from_hand: boolean;
}

/** Play a Pardoned card to leave On ICE. */
export interface AmericanDictatorV2PlayPardon {
  type: "play_pardon";
}

/** A decision that you owe. */
export interface AmericanDictatorV2Prompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: AmericanDictatorV2Choice[];
}

/** The seat is to accept or decline an offer. */
export interface AmericanDictatorV2Proposal {
  type: "proposal";
  seat: number;
  city: string;
  seller: number;
  price: number;
}

/** The seat is to buy or auction the city. */
export interface AmericanDictatorV2Purchase {
  type: "purchase";
  seat: number;
  city: string;
}

export interface AmericanDictatorV2QuestionableDecisions {
  kind: "questionable_decisions";
  id: string;
  name: AmericanDictatorV2Text;
}

/** A seat left On ICE. */
export interface AmericanDictatorV2Released {
  seat: number;
  cause: "bail" | "pardon" | "seven";
}

export type AmericanDictatorV2ReleasedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.released";
  data: AmericanDictatorV2Released;
};

export interface AmericanDictatorV2Result {
  standings: AmericanDictatorV2Standing[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: false;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** The seat holds the Justice, and may overrule the roll or else the card. */
export interface AmericanDictatorV2Review {
  type: "review";
  seat: number;
  roll: AmericanDictatorV2Throw | null;
  card: AmericanDictatorV2Play | null;
}

/** Roll to move or, On ICE, try for a 7. */
export interface AmericanDictatorV2Roll {
  type: "roll";
}

/** Dice were rolled. With a `judge`, they wait for that seat's ruling. */
export interface AmericanDictatorV2Rolled {
  seat: number;
  purpose: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start";
  sides: number;
  faces: number[];
  judge: number | null;
}

export type AmericanDictatorV2RolledEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.rolled";
  data: AmericanDictatorV2Rolled;
};

export type AmericanDictatorV2SeatAutopilotedEvent = AmericanDictatorV2EventFrame & {
  type: "seat.autopiloted";
  data: SeatAutopiloted;
};

export type AmericanDictatorV2SeatLeftEvent = AmericanDictatorV2EventFrame & {
  type: "seat.left";
  data: SeatLeft;
};

/** The seat is to choose an opponent for its card. */
export interface AmericanDictatorV2SeatPick {
  type: "seat_pick";
  seat: number;
  card: string;
}

export type AmericanDictatorV2SeatReclaimedEvent = AmericanDictatorV2EventFrame & {
  type: "seat.reclaimed";
  data: SeatReclaimed;
};

export type AmericanDictatorV2SeatResignedEvent = AmericanDictatorV2EventFrame & {
  type: "seat.resigned";
  data: SeatResigned;
};

export type AmericanDictatorV2SeatTakenEvent = AmericanDictatorV2EventFrame & {
  type: "seat.taken";
  data: SeatTaken;
};

/** Sell a bare city to the Treasury. */
export interface AmericanDictatorV2SellCity {
  type: "sell_city";
  city: string;
}

/** Sell a city's top improvement to the Treasury. */
export interface AmericanDictatorV2SellImprovement {
  type: "sell_improvement";
  city: string;
}

export interface AmericanDictatorV2SendOnIce {
  effect: "send_on_ice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** What a seat ended with. Its score is `cities`, and `net_worth` breaks ties. */
export interface AmericanDictatorV2Sheet {
  cities: number;
  cash: number;
  city_value: number;
  improvement_value: number;
  net_worth: number;
  /** 1 for the first seat to go bankrupt, 2 for the second, and so on. */
  bankrupt: number | null;
}

/** A double 6 stood: the seat chooses where to go. */
export interface AmericanDictatorV2ShortcutEarned {
  seat: number;
}

export type AmericanDictatorV2ShortcutEarnedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.shortcut_earned";
  data: AmericanDictatorV2ShortcutEarned;
};

/** Bet at the Casino. */
export interface AmericanDictatorV2Stake {
  type: "stake";
  amount: number;
}

/** A seat bet against the die of `croupier`, the seat on its left. */
export interface AmericanDictatorV2StakePlaced {
  seat: number;
  croupier: number;
  stake: number;
}

export type AmericanDictatorV2StakePlacedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.stake_placed";
  data: AmericanDictatorV2StakePlaced;
};

export interface AmericanDictatorV2Standing {
  seat: number;
  rank: number;
  score: number;
  sheet: AmericanDictatorV2Sheet;
}

/** A seat that passed Get Elected has resolved its square, and is now due a card. */
export interface AmericanDictatorV2StartPassed {
  seat: number;
}

export type AmericanDictatorV2StartPassedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.start_passed";
  data: AmericanDictatorV2StartPassed;
};

export interface AmericanDictatorV2SupremeCourt {
  kind: "supreme_court";
  id: string;
  name: AmericanDictatorV2Text;
}

export interface AmericanDictatorV2TakeJustice {
  effect: "take_justice";
  id: string;
  /** The story. The game words the effect itself, so the two can't disagree. */
  text: AmericanDictatorV2Text;
  /** By default `1`. */
  copies?: number;
}

/** The drawer chose the card's city or opponent. */
export interface AmericanDictatorV2TargetPicked {
  seat: number;
  card: string;
  city: string | null;
  opponent: number | null;
  judge: number | null;
}

export type AmericanDictatorV2TargetPickedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.target_picked";
  data: AmericanDictatorV2TargetPicked;
};

/** Words that are data, such as a card's name in an edition. English stands in for the rest. */
export interface AmericanDictatorV2Text {
  en: string;
  fr: string;
}

/** Dice on the table. */
export interface AmericanDictatorV2Throw {
  seat: number;
  purpose: "attack" | "defence" | "escape" | "gamble" | "house" | "move" | "start";
  sides: number;
  faces: number[];
}

/** A seat's turn began. The first of these names the starting seat. */
export interface AmericanDictatorV2TurnStarted {
  seat: number;
  round: number;
}

export type AmericanDictatorV2TurnStartedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.turn_started";
  data: AmericanDictatorV2TurnStarted;
};

export type AmericanDictatorV2UndoRenewedEvent = AmericanDictatorV2EventFrame & {
  type: "undo.renewed";
  data: UndoRenewed;
};

/** The Justice's holder let a roll or card stand. */
export interface AmericanDictatorV2Upheld {
  seat: number;
  until_turn: boolean;
}

export type AmericanDictatorV2UpheldEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.upheld";
  data: AmericanDictatorV2Upheld;
};

/** The Justice's holder let a roll or card stand, and will be asked only when hit. */
export interface AmericanDictatorV2UpheldUnlessHit {
  seat: number;
}

export type AmericanDictatorV2UpheldUnlessHitEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.upheld_unless_hit";
  data: AmericanDictatorV2UpheldUnlessHit;
};

export interface AmericanDictatorV2View {
  round: number;
  max_rounds: number;
  /** The cities that win; None in the long game. */
  target: number | null;
  first: number | null;
  turn: number | null;
  phase: "end_turn" | "on_ice" | "over" | "roll";
  deals_left: number;
  seats: AmericanDictatorV2DictatorSeat[];
  /** By id. A city that is absent has no owner. */
  cities: { [key: string]: AmericanDictatorV2Deed };
  justice: number | null;
  justice_quiet: boolean;
  last_roll: AmericanDictatorV2Throw | null;
  last_card: AmericanDictatorV2Play | null;
  /** What is under way, the innermost last. */
  pending: (AmericanDictatorV2Landing | AmericanDictatorV2DoubleOne | AmericanDictatorV2DoubleSix | AmericanDictatorV2Purchase | AmericanDictatorV2Visit | AmericanDictatorV2Duel | AmericanDictatorV2Bidding | AmericanDictatorV2Proposal | AmericanDictatorV2Betting | AmericanDictatorV2Wager | AmericanDictatorV2CityPick | AmericanDictatorV2SeatPick | AmericanDictatorV2Review | AmericanDictatorV2Debt | AmericanDictatorV2Passing | AmericanDictatorV2CounterOffer)[];
  deck_size: number;
  discards: string[];
  ending: "bankruptcy" | "cities" | "round_limit" | null;
  /** D26: the top card first, and only for a viewer who sees everything. */
  deck?: string[];
  /** D19: the holder is asked only when hit, until they play `watch_all`. */
  justice_unless_hit: boolean;
}

/** The seat is to attack the city or pay its rent. */
export interface AmericanDictatorV2Visit {
  type: "visit";
  seat: number;
  city: string;
}

/** The seat gambles against the die of `croupier`. */
export interface AmericanDictatorV2Wager {
  type: "wager";
  seat: number;
  croupier: number;
  stake: number;
  gamble: number | null;
  house: number | null;
}

/** The Casino's two dice were compared. */
export interface AmericanDictatorV2WagerSettled {
  seat: number;
  stake: number;
  gamble: number;
  house: number;
  won: boolean;
}

export type AmericanDictatorV2WagerSettledEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.wager_settled";
  data: AmericanDictatorV2WagerSettled;
};

/** Be asked about every roll and card again. */
export interface AmericanDictatorV2WatchAll {
  type: "watch_all";
}

/** The Justice's holder will be asked about every roll and card again. */
export interface AmericanDictatorV2WatchResumed {
  seat: number;
}

export type AmericanDictatorV2WatchResumedEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.watch_resumed";
  data: AmericanDictatorV2WatchResumed;
};

/** A seat left the game, `unpaid` dollars short. Its Justice and Pardoned cards went back. */
export interface AmericanDictatorV2WentBankrupt {
  seat: number;
  creditor: number | string;
  unpaid: number;
}

export type AmericanDictatorV2WentBankruptEvent = AmericanDictatorV2EventFrame & {
  type: "dictator.went_bankrupt";
  data: AmericanDictatorV2WentBankrupt;
};

export interface FarawayActed {
  match: FarawayMatch;
  events: FarawayEvent[];
  receipt: Receipt;
}

export type FarawayAction =
  | FarawayKeepRegions
  | FarawayPlayRegion
  | FarawayDraftRegion
  | FarawayKeepSanctuary;

export type FarawayActionSeen =
  | FarawayKeepRegionsSeen
  | FarawayPlayRegionSeen
  | FarawayDraftRegion
  | FarawayKeepSanctuary;

export interface FarawayActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: FarawayActionSeen;
  prompt: number;
  deadline: string | null;
}

export type FarawayActionTakenEvent = FarawayEventFrame & {
  type: "action";
  data: FarawayActionTaken;
};

export type FarawayActionUndoneEvent = FarawayEventFrame & {
  type: "action.undone";
  data: ActionUndone;
};

/** A match's options, with every default filled in. */
export interface FarawayAgreedOptions {
  /** F3: each seat is dealt five regions and keeps three. */
  advanced_setup: boolean;
}

export interface FarawayChoice {
  label: string;
  /** It can be posted as it is. */
  action: FarawayAction;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

export type FarawayClockRenewedEvent = FarawayEventFrame & {
  type: "clock.renewed";
  data: ClockRenewed;
};

/** F2: the order of both decks, top card first. */
export interface FarawayDecksShuffled {
  /** Absent but for `as=all`. */
  regions?: number[];
  /** Absent but for `as=all`. */
  sanctuaries?: number[];
}

export type FarawayDecksShuffledEvent = FarawayEventFrame & {
  type: "faraway.decks_shuffled";
  data: FarawayDecksShuffled;
};

/** F6: take a region from the river. */
export interface FarawayDraftRegion {
  type: "draft_region";
  card: number;
}

/** F7: a seat whose draw was short drew from the sanctuaries returned since. */
export interface FarawayDrawToppedUp {
  seat: number;
  count: number;
  short: number;
  /** Absent but for its own seat, and for `as=all`. */
  cards?: number[];
}

export type FarawayDrawToppedUpEvent = FarawayEventFrame & {
  type: "faraway.draw_topped_up";
  data: FarawayDrawToppedUp;
};

/** An edition of Faraway. It has enough cards for six seats. */
export interface FarawayEdition {
  /** By default `""`. */
  name?: string;
  /** By default `""`. */
  credit?: string;
  regions: FarawayRegion[];
  sanctuaries: FarawaySanctuary[];
}

export type FarawayEvent =
  | FarawayMatchCreatedEvent
  | FarawaySeatTakenEvent
  | FarawaySeatLeftEvent
  | FarawayMatchFilledEvent
  | FarawayMatchStartedEvent
  | FarawayActionTakenEvent
  | FarawayActionUndoneEvent
  | FarawaySeatResignedEvent
  | FarawaySeatAutopilotedEvent
  | FarawaySeatReclaimedEvent
  | FarawayClockRenewedEvent
  | FarawayUndoRenewedEvent
  | FarawayMatchPausedEvent
  | FarawayMatchResumedEvent
  | FarawayMatchInspectedEvent
  | FarawayMatchEndedEvent
  | FarawayMatchScoredEvent
  | FarawayMatchAbandonedEvent
  | FarawayMatchVoidedEvent
  | FarawayMatchAmendedEvent
  | FarawayDecksShuffledEvent
  | FarawayRegionsDealtEvent
  | FarawayRegionsKeptEvent
  | FarawayRegionsReshuffledEvent
  | FarawayRoundStartedEvent
  | FarawayRegionPlayedEvent
  | FarawayRegionsRevealedEvent
  | FarawaySanctuariesDrawnEvent
  | FarawayDrawToppedUpEvent
  | FarawayRegionDraftedEvent
  | FarawaySanctuaryKeptEvent
  | FarawayRegionDiscardedEvent
  | FarawayJourneyEndedEvent;

/** What every event has, whatever its type. */
export interface FarawayEventFrame {
  seq: number;
  at: string;
  hash: string;
  /** The event in words. */
  text: string;
  /** The table after it, with `views=true`. */
  view?: FarawayView;
}

/** The eighth round is over. */
export type FarawayJourneyEnded = { [key: string]: never };

export type FarawayJourneyEndedEvent = FarawayEventFrame & {
  type: "faraway.journey_ended";
  data: FarawayJourneyEnded;
};

/** F3: keep three of the five regions dealt, in any order. */
export interface FarawayKeepRegions {
  type: "keep_regions";
  cards: [number, number, number];
}

/** F3: keep three of the five regions dealt, in any order. */
export interface FarawayKeepRegionsSeen {
  type: "keep_regions";
  /** Absent but for its own seat, and for `as=all`. */
  cards?: [number, number, number];
}

/** F6: keep one of the sanctuaries drawn. */
export interface FarawayKeepSanctuary {
  type: "keep_sanctuary";
  card: number;
}

/** F12: one card's fame, with what was counted for it or what it lacked. */
export interface FarawayLine {
  card: number;
  fame: number;
  per?: string[];
  /** How many of `per` were in sight. */
  count?: number;
  /** How many more of each symbol the region needed. */
  missing?: { [key: string]: number };
}

/** One playing of a game, as one viewer may see it. */
export interface FarawayMatch {
  id: string;
  game: "faraway";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: FarawayAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: FarawayResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
  /** The viewer's own decision, if one is owed. */
  prompt: FarawayPrompt | null;
  /** The `seq` of the action that the viewer may take back now. */
  can_undo: number | null;
  /** The whole table, enough to draw it. */
  view: FarawayView;
  /** After creating, joining or undoing. */
  receipt?: Receipt;
}

export type FarawayMatchAbandonedEvent = FarawayEventFrame & {
  type: "match.abandoned";
  data: MatchAbandoned;
};

export type FarawayMatchAmendedEvent = FarawayEventFrame & {
  type: "match.amended";
  data: MatchAmended;
};

export interface FarawayMatchCreated {
  match: string;
  game: "faraway";
  rules_version: 1;
  edition: string;
  seats: number;
  options: FarawayAgreedOptions;
  turn_seconds: number | null;
  commitment: string;
  /** Absent until the match is over. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export type FarawayMatchCreatedEvent = FarawayEventFrame & {
  type: "match.created";
  data: FarawayMatchCreated;
};

export type FarawayMatchEndedEvent = FarawayEventFrame & {
  type: "match.ended";
  data: MatchEnded;
};

export type FarawayMatchFilledEvent = FarawayEventFrame & {
  type: "match.filled";
  data: MatchFilled;
};

export type FarawayMatchInspectedEvent = FarawayEventFrame & {
  type: "match.inspected";
  data: MatchInspected;
};

export type FarawayMatchPausedEvent = FarawayEventFrame & {
  type: "match.paused";
  data: MatchPaused;
};

export type FarawayMatchResumedEvent = FarawayEventFrame & {
  type: "match.resumed";
  data: MatchResumed;
};

export interface FarawayMatchScored {
  standings: FarawayStanding[];
}

export type FarawayMatchScoredEvent = FarawayEventFrame & {
  type: "match.scored";
  data: FarawayMatchScored;
};

export type FarawayMatchStartedEvent = FarawayEventFrame & {
  type: "match.started";
  data: MatchStarted;
};

/** A match in a list: it has no `view` and no `prompt`. */
export interface FarawayMatchSummary {
  id: string;
  game: "faraway";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: FarawayAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: FarawayResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
}

export type FarawayMatchVoidedEvent = FarawayEventFrame & {
  type: "match.voided";
  data: MatchVoided;
};

/** A table to open. */
export interface FarawayNewMatch {
  game: "faraway";
  seats: number;
  /** How many of the last seats bots take. By default `0`. */
  bots?: number;
  /** Null for no clock. By default `120`. */
  turn_seconds?: number | null;
  /** Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`. By default `null`. */
  bank_seconds?: number | null;
  /** A player may take back their last action, if it showed them nothing. By default `false`. */
  undo?: boolean;
  options?: FarawayOptions;
  /** A digest, or the name of a built-in edition. By default `null`. */
  edition?: string | null;
  /** By default `"public"`. */
  visibility?: "private" | "public";
  /** False opens a table for others, or lets the creator see the commitment before joining. By default `true`. */
  join?: boolean;
  /** One of the game's `rules_versions`, or `latest`. By default, its `rules_version`. */
  rules_version?: 1 | "latest";
  /** Ids of players. Only they and you may sit, and they need no invite. By default `null`. */
  reserved?: string[] | null;
  /** How long the table waits to be filled before it is abandoned. By default `86400`. */
  open_seconds?: number;
  /** False keeps it out of ratings. By default `true`. */
  rated?: boolean;
  /** From an app: ids of its own players, who are seated in this order. By default `null`. */
  players?: string[] | null;
  /** To find it by, with `hosted=true&tag=`. Only you are shown them. By default `[]`. */
  tags?: string[];
  /** Anything of your own, in at most 4 KiB. Only you are shown it. By default `{}`. */
  metadata?: { [key: string]: unknown };
}

export interface FarawayOptions {
  /** F3: each seat is dealt five regions and keeps three. By default `false`. */
  advanced_setup?: boolean;
}

/** The cards in front of a seat: up to eight regions, left to right, and its sanctuaries. */
export interface FarawayPad {
  regions: number[];
  /** By default `[]`. */
  sanctuaries?: number[];
}

/** F4: play a region from the hand, face down. */
export interface FarawayPlayRegion {
  type: "play_region";
  card: number;
}

/** F4: play a region from the hand, face down. */
export interface FarawayPlayRegionSeen {
  type: "play_region";
  /** Absent but for its own seat, and for `as=all`. */
  card?: number;
}

/** A decision that you owe. */
export interface FarawayPrompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: FarawayChoice[];
}

export interface FarawayRegion {
  number: number;
  /** By default `false`. */
  night?: boolean;
  /** By default `0`. */
  clues?: number;
  /** By default `{"stone": 0, "chimera": 0, "thistle": 0}`. */
  symbols?: FarawaySymbols;
  /** By default `0`. */
  fame?: number;
  /** What the fame is multiplied by: one thing or two biomes. Empty for flat fame. By default `[]`. */
  per?: ("blue" | "green" | "red" | "yellow" | "biome_set" | "chimera" | "clue" | "night" | "stone" | "thistle")[];
  biome: "blue" | "green" | "red" | "yellow";
  /** By default `{"stone": 0, "chimera": 0, "thistle": 0}`. */
  needs?: FarawaySymbols;
}

/** F8: the river's last card left the game. */
export interface FarawayRegionDiscarded {
  card: number;
}

export type FarawayRegionDiscardedEvent = FarawayEventFrame & {
  type: "faraway.region_discarded";
  data: FarawayRegionDiscarded;
};

/** F6: a seat took a region from the river. */
export interface FarawayRegionDrafted {
  seat: number;
  card: number;
}

export type FarawayRegionDraftedEvent = FarawayEventFrame & {
  type: "faraway.region_drafted";
  data: FarawayRegionDrafted;
};

/** F4: a seat laid a region face down. */
export interface FarawayRegionPlayed {
  seat: number;
  /** Absent but for its own seat, and for `as=all`. */
  card?: number;
}

export type FarawayRegionPlayedEvent = FarawayEventFrame & {
  type: "faraway.region_played";
  data: FarawayRegionPlayed;
};

/** F2, F3: a seat's first hand. */
export interface FarawayRegionsDealt {
  seat: number;
  count: number;
  /** Absent but for its own seat, and for `as=all`. */
  cards?: number[];
}

export type FarawayRegionsDealtEvent = FarawayEventFrame & {
  type: "faraway.regions_dealt";
  data: FarawayRegionsDealt;
};

/** F3: a seat kept three regions and gave the others back. */
export interface FarawayRegionsKept {
  seat: number;
  /** Absent but for its own seat, and for `as=all`. */
  cards?: number[];
  /** Absent but for its own seat, and for `as=all`. */
  returned?: number[];
}

export type FarawayRegionsKeptEvent = FarawayEventFrame & {
  type: "faraway.regions_kept";
  data: FarawayRegionsKept;
};

/** F3: the new order of the region deck. */
export interface FarawayRegionsReshuffled {
  /** Absent but for `as=all`. */
  regions?: number[];
}

export type FarawayRegionsReshuffledEvent = FarawayEventFrame & {
  type: "faraway.regions_reshuffled";
  data: FarawayRegionsReshuffled;
};

/** F4: each seat's card, and the order of turns that they give. */
export interface FarawayRegionsRevealed {
  cards: number[];
  order: number[];
}

export type FarawayRegionsRevealedEvent = FarawayEventFrame & {
  type: "faraway.regions_revealed";
  data: FarawayRegionsRevealed;
};

export interface FarawayResult {
  standings: FarawayStanding[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: false;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** F2, F8: a round, with its river. The last has none. */
export interface FarawayRoundStarted {
  round: number;
  river: number[];
}

export type FarawayRoundStartedEvent = FarawayEventFrame & {
  type: "faraway.round_started";
  data: FarawayRoundStarted;
};

/** F5: a seat drew `count` sanctuaries, which is `short` fewer than its due (F7). */
export interface FarawaySanctuariesDrawn {
  seat: number;
  count: number;
  short: number;
  /** Absent but for its own seat, and for `as=all`. */
  cards?: number[];
}

export type FarawaySanctuariesDrawnEvent = FarawayEventFrame & {
  type: "faraway.sanctuaries_drawn";
  data: FarawaySanctuariesDrawn;
};

export interface FarawaySanctuary {
  number: number;
  /** By default `false`. */
  night?: boolean;
  /** By default `0`. */
  clues?: number;
  /** By default `{"stone": 0, "chimera": 0, "thistle": 0}`. */
  symbols?: FarawaySymbols;
  /** By default `0`. */
  fame?: number;
  /** What the fame is multiplied by: one thing or two biomes. Empty for flat fame. By default `[]`. */
  per?: ("blue" | "green" | "red" | "yellow" | "biome_set" | "chimera" | "clue" | "night" | "stone" | "thistle")[];
  /** By default `null`. */
  biome?: "blue" | "green" | "red" | "yellow" | null;
}

/** F6: a seat kept a sanctuary, and the others went under the deck. */
export interface FarawaySanctuaryKept {
  seat: number;
  card: number;
  /** Absent but for its own seat, and for `as=all`. */
  returned?: number[];
}

export type FarawaySanctuaryKeptEvent = FarawayEventFrame & {
  type: "faraway.sanctuary_kept";
  data: FarawaySanctuaryKept;
};

export type FarawaySeatAutopilotedEvent = FarawayEventFrame & {
  type: "seat.autopiloted";
  data: SeatAutopiloted;
};

export type FarawaySeatLeftEvent = FarawayEventFrame & {
  type: "seat.left";
  data: SeatLeft;
};

export type FarawaySeatReclaimedEvent = FarawayEventFrame & {
  type: "seat.reclaimed";
  data: SeatReclaimed;
};

export type FarawaySeatResignedEvent = FarawayEventFrame & {
  type: "seat.resigned";
  data: SeatResigned;
};

export type FarawaySeatTakenEvent = FarawayEventFrame & {
  type: "seat.taken";
  data: SeatTaken;
};

/** One seat. The last three fields are there only for the seat itself. */
export interface FarawaySeatView {
  /** Its row, left to right. */
  regions: number[];
  sanctuaries: number[];
  /** Every card that it took from a river, whether it still holds it or not. */
  drafted: number[];
  hand_size: number;
  /** It has a card face down. */
  has_played: boolean;
  candidate_count: number;
  hand?: number[];
  face_down?: number | null;
  candidates?: number[];
}

export interface FarawaySheet {
  /** Left to right. */
  regions: FarawayLine[];
  sanctuaries: FarawayLine[];
}

export interface FarawayStanding {
  seat: number;
  rank: number;
  score: number;
  sheet: FarawaySheet;
}

export interface FarawaySymbols {
  /** By default `0`. */
  stone?: number;
  /** By default `0`. */
  chimera?: number;
  /** By default `0`. */
  thistle?: number;
}

export type FarawayUndoRenewedEvent = FarawayEventFrame & {
  type: "undo.renewed";
  data: UndoRenewed;
};

/** Cards are numbers in the match's edition. No seat or spectator is shown the decks. */
export interface FarawayView {
  phase: "drafting" | "exploring" | "over" | "setup";
  round: number;
  river: number[];
  discarded: number[];
  /** While drafting, the seats from the lowest card played to the highest. */
  order: number[];
  turn: number | null;
  region_deck_size: number;
  sanctuary_deck_size: number;
  seats: FarawaySeatView[];
  region_deck?: number[];
  sanctuary_deck?: number[];
}

export interface GloballianceAccept {
  type: "accept";
}

export interface GloballianceActed {
  match: GloballianceMatch;
  events: GloballianceEvent[];
  receipt: Receipt;
}

export type GloballianceAction =
  | GloballiancePickPioneer
  | GloballiancePickHome
  | GloballianceRoll
  | GloballianceCheckIn
  | GloballianceFly
  | GloballianceMove
  | GloballianceEnterTunnel
  | GloballianceLeaveTunnel
  | GloballianceHop
  | GloballianceBuy
  | GloballianceBuyOut
  | GloballianceSell
  | GloballianceSellCheapest
  | GloballianceDraw
  | GloballiancePlace
  | GloballianceRepatriate
  | GloballianceMakeFreeAgent
  | GloballianceRelocate
  | GloballianceSteal
  | GloballiancePlaceImmunity
  | GloballianceBuyInsurance
  | GloballianceSpendInsurance
  | GloballiancePayLoss
  | GloballianceOfferToBuy
  | GloballianceOfferToSell
  | GloballianceAccept
  | GloballianceBet
  | GloballianceBuyTicket
  | GloballianceBorrow
  | GloballianceRepay
  | GloballianceDecline
  | GloballianceEndTurn;

export type GloballianceActionSeen =
  | GloballiancePickPioneer
  | GloballiancePickHomeSeen
  | GloballianceRoll
  | GloballianceCheckIn
  | GloballianceFly
  | GloballianceMove
  | GloballianceEnterTunnel
  | GloballianceLeaveTunnel
  | GloballianceHop
  | GloballianceBuy
  | GloballianceBuyOut
  | GloballianceSell
  | GloballianceSellCheapest
  | GloballianceDraw
  | GloballiancePlace
  | GloballianceRepatriate
  | GloballianceMakeFreeAgent
  | GloballianceRelocate
  | GloballianceSteal
  | GloballiancePlaceImmunity
  | GloballianceBuyInsurance
  | GloballianceSpendInsurance
  | GloballiancePayLoss
  | GloballianceOfferToBuy
  | GloballianceOfferToSell
  | GloballianceAccept
  | GloballianceBet
  | GloballianceBuyTicket
  | GloballianceBorrow
  | GloballianceRepay
  | GloballianceDecline
  | GloballianceEndTurn;

export interface GloballianceActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: GloballianceActionSeen;
  prompt: number;
  deadline: string | null;
}

export type GloballianceActionTakenEvent = GloballianceEventFrame & {
  type: "action";
  data: GloballianceActionTaken;
};

export type GloballianceActionUndoneEvent = GloballianceEventFrame & {
  type: "action.undone";
  data: ActionUndone;
};

/** A match's options, with every default filled in. */
export interface GloballianceAgreedOptions {
  /** What ends the match before its last round. */
  endings: ("home_complete" | "last_character" | "last_hotel")[];
  /** The most turns that each seat plays. */
  max_rounds: number;
  retirement_age: number | null;
  banker_seat: number | null;
  /** Add a reading to each score sheet. */
  astrology: boolean;
}

export interface GloballianceAirport {
  kind: "airport";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  /** The leg to the next territory clockwise, on this level. */
  fare_onward: number;
  /** The leg to the level above, in this territory. Level 4 has none. By default `null`. */
  fare_up?: number | null;
}

export interface GloballianceAlliance {
  kind: "alliance";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
}

/** Under any version of the rules: see `rules_version`. */
export type GloballianceAnyMatch = GloballianceMatch | GloballianceV2Match;

/** Under any version of the rules: see `rules_version`. */
export type GloballianceAnyMatchSummary = GloballianceMatchSummary | GloballianceV2MatchSummary;

/** Under any version of the rules: see `rules_version`. */
export type GloballianceAnyNewMatch = GloballianceNewMatch | GloballianceV2NewMatch;

export interface GloballianceBet {
  type: "bet";
  stake: number;
}

export interface GloballianceBetRolled {
  seat: number;
  square: number;
  stake: number;
  face: number | string;
}

export type GloballianceBetRolledEvent = GloballianceEventFrame & {
  type: "globalliance.bet_rolled";
  data: GloballianceBetRolled;
};

/** A compulsory charge. */
export interface GloballianceBill {
  payee: number | string;
  amount: number;
  reason: string;
  square: number | null;
  card: number | null;
}

export interface GloballianceBorrow {
  type: "borrow";
  amount: number;
}

export interface GloballianceBuy {
  type: "buy";
  hotel: number;
  shares: number;
}

export interface GloballianceBuyInsurance {
  type: "buy_insurance";
}

export interface GloballianceBuyOut {
  type: "buy_out";
  hotel: number;
  seller: number;
}

export interface GloballianceBuyTicket {
  type: "buy_ticket";
}

export interface GloballianceCardDrawn {
  seat: number;
  card: number;
  kept: boolean;
}

export type GloballianceCardDrawnEvent = GloballianceEventFrame & {
  type: "globalliance.card_drawn";
  data: GloballianceCardDrawn;
};

export interface GloballianceCardsShuffled {
  /** Absent but for `as=all`. */
  deck?: number[];
}

export type GloballianceCardsShuffledEvent = GloballianceEventFrame & {
  type: "globalliance.cards_shuffled";
  data: GloballianceCardsShuffled;
};

export interface GloballianceCashRanShort {
  seat: number;
  bills: GloballianceBill[];
  then: "character" | "end" | "next" | "purchase" | "square" | "stay" | "theft" | "upkeep" | "via";
}

export type GloballianceCashRanShortEvent = GloballianceEventFrame & {
  type: "globalliance.cash_ran_short";
  data: GloballianceCashRanShort;
};

export interface GloballianceCasino {
  kind: "casino";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  stay: number;
}

export interface GloballianceCharacterCard {
  number: number;
  name: string;
  origin: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  /** Month and day, as in `03-21`. */
  birthday: string;
  traits: GloballianceText;
}

export interface GloballianceCharacterDisplaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceCharacterDisplacedEvent = GloballianceEventFrame & {
  type: "globalliance.character_displaced";
  data: GloballianceCharacterDisplaced;
};

export interface GloballianceCharacterDrawn {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceCharacterDrawnEvent = GloballianceEventFrame & {
  type: "globalliance.character_drawn";
  data: GloballianceCharacterDrawn;
};

export interface GloballianceCharacterPlaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceCharacterPlacedEvent = GloballianceEventFrame & {
  type: "globalliance.character_placed";
  data: GloballianceCharacterPlaced;
};

export interface GloballianceCharacterRelocated {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceCharacterRelocatedEvent = GloballianceEventFrame & {
  type: "globalliance.character_relocated";
  data: GloballianceCharacterRelocated;
};

export interface GloballianceCharacterRepatriated {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceCharacterRepatriatedEvent = GloballianceEventFrame & {
  type: "globalliance.character_repatriated";
  data: GloballianceCharacterRepatriated;
};

export interface GloballianceCharacterStolen {
  seat: number;
  character: number;
  square: number;
  victim: number;
  /** The thief. */
  pawn: number;
}

export type GloballianceCharacterStolenEvent = GloballianceEventFrame & {
  type: "globalliance.character_stolen";
  data: GloballianceCharacterStolen;
};

export interface GloballianceCharacterView {
  number: number;
  seat: number;
  square: number;
  role: "associate" | "drawn" | "free_agent" | "occupier" | "pioneer" | "protected_associate" | "waiting";
  /** Pawns: net squares toward a world tour. */
  lap?: number;
  immune?: boolean;
  /** In the tunnel: the territory that it left. */
  tunnel_from?: number;
}

export interface GloballianceCharactersShuffled {
  /** Absent but for `as=all`. */
  pile?: number[];
}

export type GloballianceCharactersShuffledEvent = GloballianceEventFrame & {
  type: "globalliance.characters_shuffled";
  data: GloballianceCharactersShuffled;
};

/** G14: see the flights. The seat may still roll instead. */
export interface GloballianceCheckIn {
  type: "check_in";
}

export interface GloballianceChoice {
  label: string;
  /** It can be posted as it is. */
  action: GloballianceAction;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

/** The seat has something to decide. Steps with nothing to decide leave no event. */
export interface GloballianceChoiceOffered {
  seat: number;
  kind: "casino" | "character" | "debt" | "end_turn" | "exchange" | "first_share" | "flight" | "home" | "immunity" | "incident" | "insurance" | "lottery" | "move" | "offer" | "pioneer" | "place" | "purchase" | "roll" | "theft" | "tunnel" | "via";
}

export type GloballianceChoiceOfferedEvent = GloballianceEventFrame & {
  type: "globalliance.choice_offered";
  data: GloballianceChoiceOffered;
};

export type GloballianceClockRenewedEvent = GloballianceEventFrame & {
  type: "clock.renewed";
  data: ClockRenewed;
};

export interface GloballianceClothes {
  kind: "clothes";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  cost: number;
}

/** What is being decided, with the fields that its kind has. */
export interface GloballianceDecisionView {
  kind: "casino" | "character" | "debt" | "end_turn" | "exchange" | "first_share" | "flight" | "home" | "immunity" | "incident" | "insurance" | "lottery" | "move" | "offer" | "pioneer" | "place" | "purchase" | "roll" | "theft" | "tunnel" | "via";
  seat?: number;
  steps?: number;
  character?: number;
  card?: number;
  amount?: number;
  seller?: number;
  buyer?: number;
}

export interface GloballianceDecline {
  type: "decline";
}

export interface GloballianceDiceRolled {
  seat: number;
  pawn: number;
  dice: number[];
  throw: "plain" | "triple" | "zero";
}

export type GloballianceDiceRolledEvent = GloballianceEventFrame & {
  type: "globalliance.dice_rolled";
  data: GloballianceDiceRolled;
};

export interface GloballianceDraw {
  type: "draw";
}

/** An edition's whole document. */
export interface GloballianceEdition {
  name: GloballianceText;
  about: GloballianceText;
  territories: GloballianceTerritory[];
  squares: (GloballianceHotel | GloballianceAirport | GloballianceFreeAgent | GloballianceInsurance | GloballianceAlliance | GloballianceExchange | GloballianceCasino | GloballianceLottery | GloballianceLeisure | GloballianceRestaurant | GloballianceClothes | GloballianceVisit)[];
  characters: GloballianceCharacterCard[];
  cards: (GloballianceGain | GloballianceLoss | GloballianceInsurableLoss | GloballianceImmunity)[];
}

export interface GloballianceEndTurn {
  type: "end_turn";
}

export interface GloballianceEndingMet {
  ending: "home_complete" | "last_character" | "last_hotel" | "max_rounds" | "retirement_age";
}

export type GloballianceEndingMetEvent = GloballianceEventFrame & {
  type: "globalliance.ending_met";
  data: GloballianceEndingMet;
};

/** A move of `steps` in all, which turns into the tunnel at this exit hotel. */
export interface GloballianceEnterTunnel {
  type: "enter_tunnel";
  hotel: number;
  steps: number;
}

export type GloballianceEvent =
  | GloballianceMatchCreatedEvent
  | GloballianceSeatTakenEvent
  | GloballianceSeatLeftEvent
  | GloballianceMatchFilledEvent
  | GloballianceMatchStartedEvent
  | GloballianceActionTakenEvent
  | GloballianceActionUndoneEvent
  | GloballianceSeatResignedEvent
  | GloballianceSeatAutopilotedEvent
  | GloballianceSeatReclaimedEvent
  | GloballianceClockRenewedEvent
  | GloballianceUndoRenewedEvent
  | GloballianceMatchPausedEvent
  | GloballianceMatchResumedEvent
  | GloballianceMatchInspectedEvent
  | GloballianceMatchEndedEvent
  | GloballianceMatchScoredEvent
  | GloballianceMatchAbandonedEvent
  | GloballianceMatchVoidedEvent
  | GloballianceMatchAmendedEvent
  | GloballiancePioneerPickedEvent
  | GloballianceHomesOfferedEvent
  | GloballianceHomePickedEvent
  | GloballiancePicksRevealedEvent
  | GloballianceRolledOffEvent
  | GloballianceHomeSettledEvent
  | GloballianceCharactersShuffledEvent
  | GloballianceOrderDecidedEvent
  | GloballiancePioneerPlacedEvent
  | GloballianceTurnStartedEvent
  | GloballianceChoiceOfferedEvent
  | GloballiancePioneerAgedEvent
  | GloballianceEndingMetEvent
  | GloballianceLotteryDrawnEvent
  | GloballianceLastTurnEndedEvent
  | GloballianceDiceRolledEvent
  | GloballiancePawnWalkedEvent
  | GloballianceTunnelEnteredEvent
  | GloballianceTunnelLeftEvent
  | GloballiancePawnFlewEvent
  | GloballiancePawnHoppedEvent
  | GloballianceWorldCircledEvent
  | GloballiancePawnLingeredEvent
  | GloballiancePaidEvent
  | GloballianceSharesBoughtEvent
  | GloballianceSharesSoldEvent
  | GloballianceSharesBoughtOutEvent
  | GloballianceLoanTakenEvent
  | GloballianceShortfallLentEvent
  | GloballianceLoanRepaidEvent
  | GloballianceCashRanShortEvent
  | GloballianceCharacterDrawnEvent
  | GloballianceCharacterPlacedEvent
  | GloballianceCharacterRepatriatedEvent
  | GloballianceCharacterDisplacedEvent
  | GloballianceCharacterRelocatedEvent
  | GloballianceFreeAgentMadeEvent
  | GloballianceCharacterStolenEvent
  | GloballianceImmunityPlacedEvent
  | GloballianceCardsShuffledEvent
  | GloballianceCardDrawnEvent
  | GloballianceLossThreatenedEvent
  | GloballianceLossWaivedEvent
  | GloballianceInsuranceSpentEvent
  | GloballianceInsuranceBoughtEvent
  | GloballianceOfferMadeEvent
  | GloballianceOfferAcceptedEvent
  | GloballianceOfferDeclinedEvent
  | GloballianceBetRolledEvent
  | GloballianceTicketBoughtEvent;

/** What every event has, whatever its type. */
export interface GloballianceEventFrame {
  seq: number;
  at: string;
  hash: string;
  /** The event in words. */
  text: string;
  /** The table after it, with `views=true`. */
  view?: GloballianceView;
}

export interface GloballianceExchange {
  kind: "exchange";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
}

export interface GloballianceFly {
  type: "fly";
  square: number;
}

export interface GloballianceFreeAgent {
  kind: "free_agent";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  tax: number;
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
}

export interface GloballianceFreeAgentMade {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceFreeAgentMadeEvent = GloballianceEventFrame & {
  type: "globalliance.free_agent_made";
  data: GloballianceFreeAgentMade;
};

export interface GloballianceGain {
  effect: "gain";
  number: number;
  text: GloballianceText;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceHomePicked {
  seat: number;
  /** Absent but for its own seat, and for `as=all`. */
  territory?: number;
}

export type GloballianceHomePickedEvent = GloballianceEventFrame & {
  type: "globalliance.home_picked";
  data: GloballianceHomePicked;
};

export interface GloballianceHomeSettled {
  seat: number;
  territory: number;
}

export type GloballianceHomeSettledEvent = GloballianceEventFrame & {
  type: "globalliance.home_settled";
  data: GloballianceHomeSettled;
};

export interface GloballianceHomesOffered {
  seats: number[];
  attempt: number;
}

export type GloballianceHomesOfferedEvent = GloballianceEventFrame & {
  type: "globalliance.homes_offered";
  data: GloballianceHomesOffered;
};

export interface GloballianceHop {
  type: "hop";
}

export interface GloballianceHotel {
  kind: "hotel";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  price: number;
  salary: number;
  stay: number;
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
  /** By default `null`. */
  via?: number | null;
}

export interface GloballianceHotelView {
  square: number;
  holders: number[];
  staffed: boolean;
}

export interface GloballianceImmunity {
  effect: "immunity";
  number: number;
  text: GloballianceText;
}

export interface GloballianceImmunityPlaced {
  seat: number;
  character: number;
  card: number;
}

export type GloballianceImmunityPlacedEvent = GloballianceEventFrame & {
  type: "globalliance.immunity_placed";
  data: GloballianceImmunityPlaced;
};

export interface GloballianceInsurableLoss {
  effect: "insurable_loss";
  number: number;
  text: GloballianceText;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceInsurance {
  kind: "insurance";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  price: number;
}

export interface GloballianceInsuranceBought {
  seat: number;
}

export type GloballianceInsuranceBoughtEvent = GloballianceEventFrame & {
  type: "globalliance.insurance_bought";
  data: GloballianceInsuranceBought;
};

export interface GloballianceInsuranceSpent {
  seat: number;
  card: number;
}

export type GloballianceInsuranceSpentEvent = GloballianceEventFrame & {
  type: "globalliance.insurance_spent";
  data: GloballianceInsuranceSpent;
};

export type GloballianceLastTurnEnded = { [key: string]: never };

export type GloballianceLastTurnEndedEvent = GloballianceEventFrame & {
  type: "globalliance.last_turn_ended";
  data: GloballianceLastTurnEnded;
};

/** A move of `steps`, the first of them onto this entry hotel. */
export interface GloballianceLeaveTunnel {
  type: "leave_tunnel";
  hotel: number;
  steps: number;
}

export interface GloballianceLeisure {
  kind: "leisure";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  cost: number;
}

export interface GloballianceLoanRepaid {
  seat: number;
  amount: number;
}

export type GloballianceLoanRepaidEvent = GloballianceEventFrame & {
  type: "globalliance.loan_repaid";
  data: GloballianceLoanRepaid;
};

export interface GloballianceLoanTaken {
  seat: number;
  amount: number;
}

export type GloballianceLoanTakenEvent = GloballianceEventFrame & {
  type: "globalliance.loan_taken";
  data: GloballianceLoanTaken;
};

export interface GloballianceLoss {
  effect: "loss";
  number: number;
  text: GloballianceText;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceLossThreatened {
  seat: number;
  card: number;
  amount: number;
}

export type GloballianceLossThreatenedEvent = GloballianceEventFrame & {
  type: "globalliance.loss_threatened";
  data: GloballianceLossThreatened;
};

/** G35: an immune free agent is always insured. */
export interface GloballianceLossWaived {
  seat: number;
  card: number;
  pawn: number;
}

export type GloballianceLossWaivedEvent = GloballianceEventFrame & {
  type: "globalliance.loss_waived";
  data: GloballianceLossWaived;
};

export interface GloballianceLottery {
  kind: "lottery";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  price: number;
}

export interface GloballianceLotteryDrawn {
  seat: number;
  /** How many were in the draw. */
  tickets: number;
}

export type GloballianceLotteryDrawnEvent = GloballianceEventFrame & {
  type: "globalliance.lottery_drawn";
  data: GloballianceLotteryDrawn;
};

export interface GloballianceMakeFreeAgent {
  type: "make_free_agent";
}

/** One playing of a game, as one viewer may see it. */
export interface GloballianceMatch {
  id: string;
  game: "globalliance";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: GloballianceAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: GloballianceResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
  /** The viewer's own decision, if one is owed. */
  prompt: GloballiancePrompt | null;
  /** The `seq` of the action that the viewer may take back now. */
  can_undo: number | null;
  /** The whole table, enough to draw it. */
  view: GloballianceView;
  /** After creating, joining or undoing. */
  receipt?: Receipt;
}

export type GloballianceMatchAbandonedEvent = GloballianceEventFrame & {
  type: "match.abandoned";
  data: MatchAbandoned;
};

export type GloballianceMatchAmendedEvent = GloballianceEventFrame & {
  type: "match.amended";
  data: MatchAmended;
};

export interface GloballianceMatchCreated {
  match: string;
  game: "globalliance";
  rules_version: 1;
  edition: string;
  seats: number;
  options: GloballianceAgreedOptions;
  turn_seconds: number | null;
  commitment: string;
  /** Absent until the match is over. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export type GloballianceMatchCreatedEvent = GloballianceEventFrame & {
  type: "match.created";
  data: GloballianceMatchCreated;
};

export type GloballianceMatchEndedEvent = GloballianceEventFrame & {
  type: "match.ended";
  data: MatchEnded;
};

export type GloballianceMatchFilledEvent = GloballianceEventFrame & {
  type: "match.filled";
  data: MatchFilled;
};

export type GloballianceMatchInspectedEvent = GloballianceEventFrame & {
  type: "match.inspected";
  data: MatchInspected;
};

export type GloballianceMatchPausedEvent = GloballianceEventFrame & {
  type: "match.paused";
  data: MatchPaused;
};

export type GloballianceMatchResumedEvent = GloballianceEventFrame & {
  type: "match.resumed";
  data: MatchResumed;
};

export interface GloballianceMatchScored {
  standings: GloballianceStanding[];
}

export type GloballianceMatchScoredEvent = GloballianceEventFrame & {
  type: "match.scored";
  data: GloballianceMatchScored;
};

export type GloballianceMatchStartedEvent = GloballianceEventFrame & {
  type: "match.started";
  data: MatchStarted;
};

/** A match in a list: it has no `view` and no `prompt`. */
export interface GloballianceMatchSummary {
  id: string;
  game: "globalliance";
  rules_version: 1;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: GloballianceAgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: GloballianceResult | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
}

export type GloballianceMatchVoidedEvent = GloballianceEventFrame & {
  type: "match.voided";
  data: MatchVoided;
};

/** Along the ring: backwards if negative, and 0 plays the same square again. */
export interface GloballianceMove {
  type: "move";
  steps: number;
}

/** A table to open. */
export interface GloballianceNewMatch {
  game: "globalliance";
  seats: number;
  /** How many of the last seats bots take. By default `0`. */
  bots?: number;
  /** Null for no clock. By default `120`. */
  turn_seconds?: number | null;
  /** Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`. By default `null`. */
  bank_seconds?: number | null;
  /** A player may take back their last action, if it showed them nothing. By default `false`. */
  undo?: boolean;
  options?: GloballianceOptions;
  /** A digest, or the name of a built-in edition. By default `null`. */
  edition?: string | null;
  /** By default `"public"`. */
  visibility?: "private" | "public";
  /** False opens a table for others, or lets the creator see the commitment before joining. By default `true`. */
  join?: boolean;
  /** One of the game's `rules_versions`, or `latest`. By default, its `rules_version`. */
  rules_version?: 1;
  /** Ids of players. Only they and you may sit, and they need no invite. By default `null`. */
  reserved?: string[] | null;
  /** How long the table waits to be filled before it is abandoned. By default `86400`. */
  open_seconds?: number;
  /** False keeps it out of ratings. By default `true`. */
  rated?: boolean;
  /** From an app: ids of its own players, who are seated in this order. By default `null`. */
  players?: string[] | null;
  /** To find it by, with `hosted=true&tag=`. Only you are shown them. By default `[]`. */
  tags?: string[];
  /** Anything of your own, in at most 4 KiB. Only you are shown it. By default `{}`. */
  metadata?: { [key: string]: unknown };
}

export interface GloballianceOfferAccepted {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceOfferAcceptedEvent = GloballianceEventFrame & {
  type: "globalliance.offer_accepted";
  data: GloballianceOfferAccepted;
};

export interface GloballianceOfferDeclined {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceOfferDeclinedEvent = GloballianceEventFrame & {
  type: "globalliance.offer_declined";
  data: GloballianceOfferDeclined;
};

export interface GloballianceOfferMade {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceOfferMadeEvent = GloballianceEventFrame & {
  type: "globalliance.offer_made";
  data: GloballianceOfferMade;
};

export interface GloballianceOfferToBuy {
  type: "offer_to_buy";
  seller: number;
  price: number;
}

export interface GloballianceOfferToSell {
  type: "offer_to_sell";
  buyer: number;
  price: number;
}

export interface GloballianceOptions {
  /** What ends the match before its last round. By default `["last_character", "last_hotel"]`. */
  endings?: ("home_complete" | "last_character" | "last_hotel")[];
  /** The most turns that each seat plays. By default `60`. */
  max_rounds?: number;
  /** By default `null`. */
  retirement_age?: number | null;
  /** By default `null`. */
  banker_seat?: number | null;
  /** Add a reading to each score sheet. By default `false`. */
  astrology?: boolean;
}

export interface GloballianceOrderDecided {
  order: number[];
}

export type GloballianceOrderDecidedEvent = GloballianceEventFrame & {
  type: "globalliance.order_decided";
  data: GloballianceOrderDecided;
};

export interface GloballiancePaid {
  payer: number | string;
  payee: number | string;
  amount: number;
  reason: string;
  square: number | null;
  card: number | null;
}

export type GloballiancePaidEvent = GloballianceEventFrame & {
  type: "globalliance.paid";
  data: GloballiancePaid;
};

export interface GloballiancePawnFlew {
  seat: number;
  pawn: number;
  airport: number;
  square: number;
}

export type GloballiancePawnFlewEvent = GloballianceEventFrame & {
  type: "globalliance.pawn_flew";
  data: GloballiancePawnFlew;
};

export interface GloballiancePawnHopped {
  seat: number;
  pawn: number;
  square: number;
}

export type GloballiancePawnHoppedEvent = GloballianceEventFrame & {
  type: "globalliance.pawn_hopped";
  data: GloballiancePawnHopped;
};

/** G37: why the charges that follow are due. */
export interface GloballiancePawnLingered {
  seat: number;
  pawn: number;
  square: number;
}

export type GloballiancePawnLingeredEvent = GloballianceEventFrame & {
  type: "globalliance.pawn_lingered";
  data: GloballiancePawnLingered;
};

export interface GloballiancePawnWalked {
  seat: number;
  pawn: number;
  steps: number;
  square: number;
}

export type GloballiancePawnWalkedEvent = GloballianceEventFrame & {
  type: "globalliance.pawn_walked";
  data: GloballiancePawnWalked;
};

export interface GloballiancePayLoss {
  type: "pay_loss";
}

export interface GloballiancePickHome {
  type: "pick_home";
  territory: number;
}

export interface GloballiancePickHomeSeen {
  type: "pick_home";
  /** Absent but for its own seat, and for `as=all`. */
  territory?: number;
}

export interface GloballiancePickPioneer {
  type: "pick_pioneer";
  character: number;
}

export interface GloballiancePicksRevealed {
  /** By seat; null for one that had its home already. */
  picks: (number | null)[];
}

export type GloballiancePicksRevealedEvent = GloballianceEventFrame & {
  type: "globalliance.picks_revealed";
  data: GloballiancePicksRevealed;
};

export interface GloballiancePioneerAged {
  seat: number;
  /** The new age. */
  months: number;
}

export type GloballiancePioneerAgedEvent = GloballianceEventFrame & {
  type: "globalliance.pioneer_aged";
  data: GloballiancePioneerAged;
};

export interface GloballiancePioneerPicked {
  seat: number;
  character: number;
}

export type GloballiancePioneerPickedEvent = GloballianceEventFrame & {
  type: "globalliance.pioneer_picked";
  data: GloballiancePioneerPicked;
};

export interface GloballiancePioneerPlaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballiancePioneerPlacedEvent = GloballianceEventFrame & {
  type: "globalliance.pioneer_placed";
  data: GloballiancePioneerPlaced;
};

/** G29: rest this stop's character on a square. */
export interface GloballiancePlace {
  type: "place";
  square: number;
}

export interface GloballiancePlaceImmunity {
  type: "place_immunity";
  character: number;
}

/** A decision that you owe. */
export interface GloballiancePrompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: GloballianceChoice[];
}

/** G50: the character on a theme's square at home, and their traits. */
export interface GloballianceReading {
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
  character: number | null;
  traits: GloballianceText | null;
}

/** G24: a free move before rolling. */
export interface GloballianceRelocate {
  type: "relocate";
  character: number;
  square: number;
}

export interface GloballianceRepatriate {
  type: "repatriate";
  square: number;
}

export interface GloballianceRepay {
  type: "repay";
  amount: number;
}

export interface GloballianceRestaurant {
  kind: "restaurant";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  cost: number;
}

export interface GloballianceResult {
  standings: GloballianceStanding[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: false;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** G12: with no pawn named, the pioneer moves. */
export interface GloballianceRoll {
  type: "roll";
  /** By default `null`. */
  pawn?: number | null;
}

export interface GloballianceRolledOff {
  seat: number;
  dice: number[];
  prize: "first_turn" | "home";
}

export type GloballianceRolledOffEvent = GloballianceEventFrame & {
  type: "globalliance.rolled_off";
  data: GloballianceRolledOff;
};

export type GloballianceSeatAutopilotedEvent = GloballianceEventFrame & {
  type: "seat.autopiloted";
  data: SeatAutopiloted;
};

export type GloballianceSeatLeftEvent = GloballianceEventFrame & {
  type: "seat.left";
  data: SeatLeft;
};

export type GloballianceSeatReclaimedEvent = GloballianceEventFrame & {
  type: "seat.reclaimed";
  data: SeatReclaimed;
};

export type GloballianceSeatResignedEvent = GloballianceEventFrame & {
  type: "seat.resigned";
  data: SeatResigned;
};

export type GloballianceSeatTakenEvent = GloballianceEventFrame & {
  type: "seat.taken";
  data: SeatTaken;
};

export interface GloballianceSeatView {
  pioneer: number | null;
  home: number | null;
  picked: boolean;
  territories: number[];
  cash: number;
  share_value: number;
  loans: number;
  singles_left: number;
  doubles_left: number;
  insurance: number;
  immunity_cards: number;
  tickets: number;
  age_months: number;
  must_move: number | null;
  pick?: number;
}

export interface GloballianceSell {
  type: "sell";
  hotel: number;
}

/** G44: sell holdings, the cheapest first, until the debt is covered. */
export interface GloballianceSellCheapest {
  type: "sell_cheapest";
}

export interface GloballianceSharesBought {
  seat: number;
  hotel: number;
  shares: number;
}

export type GloballianceSharesBoughtEvent = GloballianceEventFrame & {
  type: "globalliance.shares_bought";
  data: GloballianceSharesBought;
};

export interface GloballianceSharesBoughtOut {
  seat: number;
  hotel: number;
  shares: number;
  seller: number;
  /** The seller's character, which passes to the buyer. */
  associate: number | null;
}

export type GloballianceSharesBoughtOutEvent = GloballianceEventFrame & {
  type: "globalliance.shares_bought_out";
  data: GloballianceSharesBoughtOut;
};

export interface GloballianceSharesSold {
  seat: number;
  hotel: number;
  shares: number;
}

export type GloballianceSharesSoldEvent = GloballianceEventFrame & {
  type: "globalliance.shares_sold";
  data: GloballianceSharesSold;
};

/** Dollars, negative where they are owed. The lines before `total` add up to it. */
export interface GloballianceSheet {
  cash: number;
  shares: number;
  insurance: number;
  immunity: number;
  communities: number;
  lottery: number;
  banker: number;
  loans: number;
  first_million: number;
  /** The seat's part of each alliance bank in which it has one. */
  alliances: { [key: string]: number };
  total: number;
  astrology?: GloballianceReading[];
}

/** G44: a loan to a seat with no share left. */
export interface GloballianceShortfallLent {
  seat: number;
  amount: number;
}

export type GloballianceShortfallLentEvent = GloballianceEventFrame & {
  type: "globalliance.shortfall_lent";
  data: GloballianceShortfallLent;
};

export interface GloballianceSpendInsurance {
  type: "spend_insurance";
}

export interface GloballianceStanding {
  seat: number;
  rank: number;
  score: number;
  sheet: GloballianceSheet;
}

export interface GloballianceSteal {
  type: "steal";
  character: number;
}

export interface GloballianceTerritory {
  id: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  name: GloballianceText;
}

/** Words that are data, such as a card's name in an edition. English stands in for the rest. */
export interface GloballianceText {
  en: string;
  fr: string;
}

export interface GloballianceTicketBought {
  seat: number;
}

export type GloballianceTicketBoughtEvent = GloballianceEventFrame & {
  type: "globalliance.ticket_bought";
  data: GloballianceTicketBought;
};

export interface GloballianceTunnelEntered {
  seat: number;
  pawn: number;
  hotel: number;
  steps_left: number;
}

export type GloballianceTunnelEnteredEvent = GloballianceEventFrame & {
  type: "globalliance.tunnel_entered";
  data: GloballianceTunnelEntered;
};

export interface GloballianceTunnelLeft {
  seat: number;
  pawn: number;
  hotel: number;
  steps_left: number;
}

export type GloballianceTunnelLeftEvent = GloballianceEventFrame & {
  type: "globalliance.tunnel_left";
  data: GloballianceTunnelLeft;
};

export interface GloballianceTurnStarted {
  seat: number;
  round: number;
}

export type GloballianceTurnStartedEvent = GloballianceEventFrame & {
  type: "globalliance.turn_started";
  data: GloballianceTurnStarted;
};

export interface GloballianceTurnView {
  seat: number;
  pawn: number | null;
  dice: number[];
}

export type GloballianceUndoRenewedEvent = GloballianceEventFrame & {
  type: "undo.renewed";
  data: UndoRenewed;
};

export interface GloballianceView {
  round: number;
  max_rounds: number;
  order: number[];
  turn: GloballianceTurnView | null;
  decision: GloballianceDecisionView | null;
  seats: GloballianceSeatView[];
  characters: GloballianceCharacterView[];
  hotels: GloballianceHotelView[];
  banks: { [key: string]: number };
  pile_size: number;
  deck_size: number;
  discards: number[];
  insurance_stock: number;
  ending: "home_complete" | "last_character" | "last_hotel" | "max_rounds" | "retirement_age" | null;
  lottery_winner: number | null;
  over: boolean;
  pile?: number[];
  deck?: number[];
}

export interface GloballianceVisit {
  kind: "visit";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceText;
  cost: number;
}

export interface GloballianceWorldCircled {
  seat: number;
  pawn: number;
}

export type GloballianceWorldCircledEvent = GloballianceEventFrame & {
  type: "globalliance.world_circled";
  data: GloballianceWorldCircled;
};

export interface GloballianceV2Accept {
  type: "accept";
}

export interface GloballianceV2Acted {
  match: GloballianceV2Match;
  events: GloballianceV2Event[];
  receipt: Receipt;
}

export type GloballianceV2Action =
  | GloballianceV2PickPioneer
  | GloballianceV2PickHome
  | GloballianceV2Roll
  | GloballianceV2CheckIn
  | GloballianceV2Fly
  | GloballianceV2Move
  | GloballianceV2EnterTunnel
  | GloballianceV2LeaveTunnel
  | GloballianceV2Hop
  | GloballianceV2Buy
  | GloballianceV2BuyOut
  | GloballianceV2SellShares
  | GloballianceV2SellCheapest
  | GloballianceV2Draw
  | GloballianceV2Place
  | GloballianceV2Repatriate
  | GloballianceV2MakeFreeAgent
  | GloballianceV2Relocate
  | GloballianceV2Steal
  | GloballianceV2PlaceImmunity
  | GloballianceV2BuyInsurance
  | GloballianceV2SpendInsurance
  | GloballianceV2PayLoss
  | GloballianceV2OfferToBuy
  | GloballianceV2OfferToSell
  | GloballianceV2Accept
  | GloballianceV2Bet
  | GloballianceV2BuyTicket
  | GloballianceV2Borrow
  | GloballianceV2Repay
  | GloballianceV2Decline
  | GloballianceV2EndTurn;

export type GloballianceV2ActionSeen =
  | GloballianceV2PickPioneer
  | GloballianceV2PickHomeSeen
  | GloballianceV2Roll
  | GloballianceV2CheckIn
  | GloballianceV2Fly
  | GloballianceV2Move
  | GloballianceV2EnterTunnel
  | GloballianceV2LeaveTunnel
  | GloballianceV2Hop
  | GloballianceV2Buy
  | GloballianceV2BuyOut
  | GloballianceV2SellShares
  | GloballianceV2SellCheapest
  | GloballianceV2Draw
  | GloballianceV2Place
  | GloballianceV2Repatriate
  | GloballianceV2MakeFreeAgent
  | GloballianceV2Relocate
  | GloballianceV2Steal
  | GloballianceV2PlaceImmunity
  | GloballianceV2BuyInsurance
  | GloballianceV2SpendInsurance
  | GloballianceV2PayLoss
  | GloballianceV2OfferToBuy
  | GloballianceV2OfferToSell
  | GloballianceV2Accept
  | GloballianceV2Bet
  | GloballianceV2BuyTicket
  | GloballianceV2Borrow
  | GloballianceV2Repay
  | GloballianceV2Decline
  | GloballianceV2EndTurn;

export interface GloballianceV2ActionTaken {
  seat: number;
  by: "bot" | "player" | "timeout";
  /** Its fields that are not public are shown only to the seat that played it. */
  action: GloballianceV2ActionSeen;
  prompt: number;
  deadline: string | null;
}

export type GloballianceV2ActionTakenEvent = GloballianceV2EventFrame & {
  type: "action";
  data: GloballianceV2ActionTaken;
};

export type GloballianceV2ActionUndoneEvent = GloballianceV2EventFrame & {
  type: "action.undone";
  data: ActionUndone;
};

/** A match's options, with every default filled in. */
export interface GloballianceV2AgreedOptions {
  /** What ends the match before its last round. */
  endings: ("home_complete" | "last_character" | "last_hotel")[];
  /** The most turns that each seat plays. */
  max_rounds: number;
  retirement_age: number | null;
  banker_seat: number | null;
  /** Add a reading to each score sheet. */
  astrology: boolean;
  /** A turn ends by itself, unless the seat could place an immunity card. */
  quick_turns: boolean;
}

export interface GloballianceV2Airport {
  kind: "airport";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  /** The leg to the next territory clockwise, on this level. */
  fare_onward: number;
  /** The leg to the level above, in this territory. Level 4 has none. By default `null`. */
  fare_up?: number | null;
}

export interface GloballianceV2Alliance {
  kind: "alliance";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
}

export interface GloballianceV2Bet {
  type: "bet";
  stake: number;
}

export interface GloballianceV2BetRolled {
  seat: number;
  square: number;
  stake: number;
  face: number | string;
}

export type GloballianceV2BetRolledEvent = GloballianceV2EventFrame & {
  type: "globalliance.bet_rolled";
  data: GloballianceV2BetRolled;
};

/** A compulsory charge. */
export interface GloballianceV2Bill {
  payee: number | string;
  amount: number;
  reason: string;
  square: number | null;
  card: number | null;
}

export interface GloballianceV2Borrow {
  type: "borrow";
  amount: number;
}

export interface GloballianceV2Buy {
  type: "buy";
  hotel: number;
  shares: number;
}

export interface GloballianceV2BuyInsurance {
  type: "buy_insurance";
}

export interface GloballianceV2BuyOut {
  type: "buy_out";
  hotel: number;
  seller: number;
}

export interface GloballianceV2BuyTicket {
  type: "buy_ticket";
}

export interface GloballianceV2CardDrawn {
  seat: number;
  card: number;
  kept: boolean;
}

export type GloballianceV2CardDrawnEvent = GloballianceV2EventFrame & {
  type: "globalliance.card_drawn";
  data: GloballianceV2CardDrawn;
};

export interface GloballianceV2CardsShuffled {
  /** Absent but for `as=all`. */
  deck?: number[];
}

export type GloballianceV2CardsShuffledEvent = GloballianceV2EventFrame & {
  type: "globalliance.cards_shuffled";
  data: GloballianceV2CardsShuffled;
};

export interface GloballianceV2CashRanShort {
  seat: number;
  bills: GloballianceV2Bill[];
  then: "character" | "end" | "next" | "purchase" | "square" | "stay" | "theft" | "upkeep" | "via";
}

export type GloballianceV2CashRanShortEvent = GloballianceV2EventFrame & {
  type: "globalliance.cash_ran_short";
  data: GloballianceV2CashRanShort;
};

export interface GloballianceV2Casino {
  kind: "casino";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  stay: number;
}

export interface GloballianceV2CharacterCard {
  number: number;
  name: string;
  origin: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  /** Month and day, as in `03-21`. */
  birthday: string;
  traits: GloballianceV2Text;
}

export interface GloballianceV2CharacterDisplaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2CharacterDisplacedEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_displaced";
  data: GloballianceV2CharacterDisplaced;
};

export interface GloballianceV2CharacterDrawn {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2CharacterDrawnEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_drawn";
  data: GloballianceV2CharacterDrawn;
};

export interface GloballianceV2CharacterPlaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2CharacterPlacedEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_placed";
  data: GloballianceV2CharacterPlaced;
};

export interface GloballianceV2CharacterRelocated {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2CharacterRelocatedEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_relocated";
  data: GloballianceV2CharacterRelocated;
};

export interface GloballianceV2CharacterRepatriated {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2CharacterRepatriatedEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_repatriated";
  data: GloballianceV2CharacterRepatriated;
};

export interface GloballianceV2CharacterStolen {
  seat: number;
  character: number;
  square: number;
  victim: number;
  /** The thief. */
  pawn: number;
}

export type GloballianceV2CharacterStolenEvent = GloballianceV2EventFrame & {
  type: "globalliance.character_stolen";
  data: GloballianceV2CharacterStolen;
};

export interface GloballianceV2CharacterView {
  number: number;
  seat: number;
  square: number;
  role: "associate" | "drawn" | "free_agent" | "occupier" | "pioneer" | "protected_associate" | "waiting";
  /** Pawns: net squares toward a world tour. */
  lap?: number;
  immune?: boolean;
  /** In the tunnel: the territory that it left. */
  tunnel_from?: number;
}

export interface GloballianceV2CharactersShuffled {
  /** Absent but for `as=all`. */
  pile?: number[];
}

export type GloballianceV2CharactersShuffledEvent = GloballianceV2EventFrame & {
  type: "globalliance.characters_shuffled";
  data: GloballianceV2CharactersShuffled;
};

/** G14: see the flights. The seat may still roll instead. */
export interface GloballianceV2CheckIn {
  type: "check_in";
}

export interface GloballianceV2Choice {
  label: string;
  /** It can be posted as it is. */
  action: GloballianceV2Action;
  /** A JSON Schema for each field that may be changed. Every combination is legal. */
  params?: { [key: string]: unknown };
  /** What it would cost, in the game's money. */
  cost?: number;
  /** By parameter, a label and a price for each value of its `enum`. */
  values?: { [key: string]: ValueLabel[] };
  /** The exact net change in your cash before anyone is next asked. A new debt counts in full. */
  cash_change?: number;
  /** Dice or a hidden card may add to `cash_change`, which has the certain part alone. */
  chance?: boolean;
  /** The change in your cash for each unit that is put up, where that moves at once. */
  cash_per_unit?: number;
  /** The parameter whose amount is bid, staked, offered, borrowed or repaid. */
  puts_up?: string;
}

/** The seat has something to decide. Steps with nothing to decide leave no event. */
export interface GloballianceV2ChoiceOffered {
  seat: number;
  kind: "casino" | "character" | "debt" | "end_turn" | "exchange" | "first_share" | "flight" | "home" | "immunity" | "incident" | "insurance" | "lottery" | "move" | "offer" | "pioneer" | "place" | "purchase" | "roll" | "theft" | "tunnel" | "via";
}

export type GloballianceV2ChoiceOfferedEvent = GloballianceV2EventFrame & {
  type: "globalliance.choice_offered";
  data: GloballianceV2ChoiceOffered;
};

export type GloballianceV2ClockRenewedEvent = GloballianceV2EventFrame & {
  type: "clock.renewed";
  data: ClockRenewed;
};

export interface GloballianceV2Clothes {
  kind: "clothes";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  cost: number;
}

/** What is being decided, with the fields that its kind has. */
export interface GloballianceV2DecisionView {
  kind: "casino" | "character" | "debt" | "end_turn" | "exchange" | "first_share" | "flight" | "home" | "immunity" | "incident" | "insurance" | "lottery" | "move" | "offer" | "pioneer" | "place" | "purchase" | "roll" | "theft" | "tunnel" | "via";
  seat?: number;
  steps?: number;
  character?: number;
  card?: number;
  amount?: number;
  seller?: number;
  buyer?: number;
}

export interface GloballianceV2Decline {
  type: "decline";
}

export interface GloballianceV2DiceRolled {
  seat: number;
  pawn: number;
  dice: number[];
  throw: "plain" | "triple" | "zero";
}

export type GloballianceV2DiceRolledEvent = GloballianceV2EventFrame & {
  type: "globalliance.dice_rolled";
  data: GloballianceV2DiceRolled;
};

export interface GloballianceV2Draw {
  type: "draw";
}

/** An edition's whole document. */
export interface GloballianceV2Edition {
  name: GloballianceV2Text;
  about: GloballianceV2Text;
  territories: GloballianceV2Territory[];
  squares: (GloballianceV2Hotel | GloballianceV2Airport | GloballianceV2FreeAgent | GloballianceV2Insurance | GloballianceV2Alliance | GloballianceV2Exchange | GloballianceV2Casino | GloballianceV2Lottery | GloballianceV2Leisure | GloballianceV2Restaurant | GloballianceV2Clothes | GloballianceV2Visit)[];
  characters: GloballianceV2CharacterCard[];
  cards: (GloballianceV2Gain | GloballianceV2Loss | GloballianceV2InsurableLoss | GloballianceV2Immunity)[];
}

export interface GloballianceV2EndTurn {
  type: "end_turn";
}

export interface GloballianceV2EndingMet {
  ending: "home_complete" | "last_character" | "last_hotel" | "max_rounds" | "retirement_age";
}

export type GloballianceV2EndingMetEvent = GloballianceV2EventFrame & {
  type: "globalliance.ending_met";
  data: GloballianceV2EndingMet;
};

/** A move of `steps` in all, which turns into the tunnel at this exit hotel. */
export interface GloballianceV2EnterTunnel {
  type: "enter_tunnel";
  hotel: number;
  steps: number;
}

export type GloballianceV2Event =
  | GloballianceV2MatchCreatedEvent
  | GloballianceV2SeatTakenEvent
  | GloballianceV2SeatLeftEvent
  | GloballianceV2MatchFilledEvent
  | GloballianceV2MatchStartedEvent
  | GloballianceV2ActionTakenEvent
  | GloballianceV2ActionUndoneEvent
  | GloballianceV2SeatResignedEvent
  | GloballianceV2SeatAutopilotedEvent
  | GloballianceV2SeatReclaimedEvent
  | GloballianceV2ClockRenewedEvent
  | GloballianceV2UndoRenewedEvent
  | GloballianceV2MatchPausedEvent
  | GloballianceV2MatchResumedEvent
  | GloballianceV2MatchInspectedEvent
  | GloballianceV2MatchEndedEvent
  | GloballianceV2MatchScoredEvent
  | GloballianceV2MatchAbandonedEvent
  | GloballianceV2MatchVoidedEvent
  | GloballianceV2MatchAmendedEvent
  | GloballianceV2PioneerPickedEvent
  | GloballianceV2HomesOfferedEvent
  | GloballianceV2HomePickedEvent
  | GloballianceV2PicksRevealedEvent
  | GloballianceV2RolledOffEvent
  | GloballianceV2HomeSettledEvent
  | GloballianceV2CharactersShuffledEvent
  | GloballianceV2OrderDecidedEvent
  | GloballianceV2PioneerPlacedEvent
  | GloballianceV2TurnStartedEvent
  | GloballianceV2ChoiceOfferedEvent
  | GloballianceV2PioneerAgedEvent
  | GloballianceV2EndingMetEvent
  | GloballianceV2LotteryDrawnEvent
  | GloballianceV2LastTurnEndedEvent
  | GloballianceV2DiceRolledEvent
  | GloballianceV2PawnWalkedEvent
  | GloballianceV2TunnelEnteredEvent
  | GloballianceV2TunnelLeftEvent
  | GloballianceV2PawnFlewEvent
  | GloballianceV2PawnHoppedEvent
  | GloballianceV2WorldCircledEvent
  | GloballianceV2PawnLingeredEvent
  | GloballianceV2PaidEvent
  | GloballianceV2SharesBoughtEvent
  | GloballianceV2SharesSoldEvent
  | GloballianceV2SharesBoughtOutEvent
  | GloballianceV2LoanTakenEvent
  | GloballianceV2ShortfallLentEvent
  | GloballianceV2LoanRepaidEvent
  | GloballianceV2CashRanShortEvent
  | GloballianceV2CharacterDrawnEvent
  | GloballianceV2CharacterPlacedEvent
  | GloballianceV2CharacterRepatriatedEvent
  | GloballianceV2CharacterDisplacedEvent
  | GloballianceV2CharacterRelocatedEvent
  | GloballianceV2FreeAgentMadeEvent
  | GloballianceV2CharacterStolenEvent
  | GloballianceV2ImmunityPlacedEvent
  | GloballianceV2CardsShuffledEvent
  | GloballianceV2CardDrawnEvent
  | GloballianceV2LossThreatenedEvent
  | GloballianceV2LossWaivedEvent
  | GloballianceV2InsuranceSpentEvent
  | GloballianceV2InsuranceBoughtEvent
  | GloballianceV2OfferMadeEvent
  | GloballianceV2OfferAcceptedEvent
  | GloballianceV2OfferDeclinedEvent
  | GloballianceV2BetRolledEvent
  | GloballianceV2TicketBoughtEvent
  | GloballianceV2ImmunityOfferedEvent;

/** What every event has, whatever its type. */
export interface GloballianceV2EventFrame {
  seq: number;
  at: string;
  hash: string;
  /** The event in words. */
  text: string;
  /** The table after it, with `views=true`. */
  view?: GloballianceV2View;
}

export interface GloballianceV2Exchange {
  kind: "exchange";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
}

export interface GloballianceV2Fly {
  type: "fly";
  square: number;
}

export interface GloballianceV2FreeAgent {
  kind: "free_agent";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  tax: number;
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
}

export interface GloballianceV2FreeAgentMade {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2FreeAgentMadeEvent = GloballianceV2EventFrame & {
  type: "globalliance.free_agent_made";
  data: GloballianceV2FreeAgentMade;
};

export interface GloballianceV2Gain {
  effect: "gain";
  number: number;
  text: GloballianceV2Text;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceV2HomePicked {
  seat: number;
  /** Absent but for its own seat, and for `as=all`. */
  territory?: number;
}

export type GloballianceV2HomePickedEvent = GloballianceV2EventFrame & {
  type: "globalliance.home_picked";
  data: GloballianceV2HomePicked;
};

export interface GloballianceV2HomeSettled {
  seat: number;
  territory: number;
}

export type GloballianceV2HomeSettledEvent = GloballianceV2EventFrame & {
  type: "globalliance.home_settled";
  data: GloballianceV2HomeSettled;
};

export interface GloballianceV2HomesOffered {
  seats: number[];
  attempt: number;
}

export type GloballianceV2HomesOfferedEvent = GloballianceV2EventFrame & {
  type: "globalliance.homes_offered";
  data: GloballianceV2HomesOffered;
};

export interface GloballianceV2Hop {
  type: "hop";
}

export interface GloballianceV2Hotel {
  kind: "hotel";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  price: number;
  salary: number;
  stay: number;
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
  /** By default `null`. */
  via?: number | null;
}

export interface GloballianceV2HotelView {
  square: number;
  holders: number[];
  staffed: boolean;
}

export interface GloballianceV2Immunity {
  effect: "immunity";
  number: number;
  text: GloballianceV2Text;
}

/** G35, version 2: a charge is about to fall on free agents, and their seat holds a card. */
export interface GloballianceV2ImmunityOffered {
  seat: number;
  agents: number[];
  against: "loss" | "tax" | "upkeep";
  amount: number;
  /** The Alliance card of a loss. */
  card: number | null;
}

export type GloballianceV2ImmunityOfferedEvent = GloballianceV2EventFrame & {
  type: "globalliance.immunity_offered";
  data: GloballianceV2ImmunityOffered;
};

export interface GloballianceV2ImmunityPlaced {
  seat: number;
  character: number;
  card: number;
}

export type GloballianceV2ImmunityPlacedEvent = GloballianceV2EventFrame & {
  type: "globalliance.immunity_placed";
  data: GloballianceV2ImmunityPlaced;
};

export interface GloballianceV2InsurableLoss {
  effect: "insurable_loss";
  number: number;
  text: GloballianceV2Text;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceV2Insurance {
  kind: "insurance";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  price: number;
}

export interface GloballianceV2InsuranceBought {
  seat: number;
}

export type GloballianceV2InsuranceBoughtEvent = GloballianceV2EventFrame & {
  type: "globalliance.insurance_bought";
  data: GloballianceV2InsuranceBought;
};

export interface GloballianceV2InsuranceSpent {
  seat: number;
  card: number;
}

export type GloballianceV2InsuranceSpentEvent = GloballianceV2EventFrame & {
  type: "globalliance.insurance_spent";
  data: GloballianceV2InsuranceSpent;
};

export type GloballianceV2LastTurnEnded = { [key: string]: never };

export type GloballianceV2LastTurnEndedEvent = GloballianceV2EventFrame & {
  type: "globalliance.last_turn_ended";
  data: GloballianceV2LastTurnEnded;
};

/** A move of `steps`, the first of them onto this entry hotel. */
export interface GloballianceV2LeaveTunnel {
  type: "leave_tunnel";
  hotel: number;
  steps: number;
}

export interface GloballianceV2Leisure {
  kind: "leisure";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  cost: number;
}

export interface GloballianceV2LoanRepaid {
  seat: number;
  amount: number;
}

export type GloballianceV2LoanRepaidEvent = GloballianceV2EventFrame & {
  type: "globalliance.loan_repaid";
  data: GloballianceV2LoanRepaid;
};

export interface GloballianceV2LoanTaken {
  seat: number;
  amount: number;
}

export type GloballianceV2LoanTakenEvent = GloballianceV2EventFrame & {
  type: "globalliance.loan_taken";
  data: GloballianceV2LoanTaken;
};

export interface GloballianceV2Loss {
  effect: "loss";
  number: number;
  text: GloballianceV2Text;
  amount: number;
  /** What the amount is multiplied by: nothing, or how many of these the seat has. By default `"card"`. */
  per?: "associate" | "card" | "free_agent" | "share";
}

export interface GloballianceV2LossThreatened {
  seat: number;
  card: number;
  amount: number;
}

export type GloballianceV2LossThreatenedEvent = GloballianceV2EventFrame & {
  type: "globalliance.loss_threatened";
  data: GloballianceV2LossThreatened;
};

/** G35: an immune free agent is always insured. */
export interface GloballianceV2LossWaived {
  seat: number;
  card: number;
  pawn: number;
}

export type GloballianceV2LossWaivedEvent = GloballianceV2EventFrame & {
  type: "globalliance.loss_waived";
  data: GloballianceV2LossWaived;
};

export interface GloballianceV2Lottery {
  kind: "lottery";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  price: number;
}

export interface GloballianceV2LotteryDrawn {
  seat: number;
  /** How many were in the draw. */
  tickets: number;
}

export type GloballianceV2LotteryDrawnEvent = GloballianceV2EventFrame & {
  type: "globalliance.lottery_drawn";
  data: GloballianceV2LotteryDrawn;
};

export interface GloballianceV2MakeFreeAgent {
  type: "make_free_agent";
}

/** One playing of a game, as one viewer may see it. */
export interface GloballianceV2Match {
  id: string;
  game: "globalliance";
  rules_version: 2;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: GloballianceV2AgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: GloballianceV2Result | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
  /** The viewer's own decision, if one is owed. */
  prompt: GloballianceV2Prompt | null;
  /** The `seq` of the action that the viewer may take back now. */
  can_undo: number | null;
  /** The whole table, enough to draw it. */
  view: GloballianceV2View;
  /** After creating, joining or undoing. */
  receipt?: Receipt;
}

export type GloballianceV2MatchAbandonedEvent = GloballianceV2EventFrame & {
  type: "match.abandoned";
  data: MatchAbandoned;
};

export type GloballianceV2MatchAmendedEvent = GloballianceV2EventFrame & {
  type: "match.amended";
  data: MatchAmended;
};

export interface GloballianceV2MatchCreated {
  match: string;
  game: "globalliance";
  rules_version: 2;
  edition: string;
  seats: number;
  options: GloballianceV2AgreedOptions;
  turn_seconds: number | null;
  commitment: string;
  /** Absent until the match is over. */
  secret?: string;
  bank_seconds?: number;
  undo?: boolean;
  open_seconds?: number;
  forked_from?: ForkOrigin;
}

export type GloballianceV2MatchCreatedEvent = GloballianceV2EventFrame & {
  type: "match.created";
  data: GloballianceV2MatchCreated;
};

export type GloballianceV2MatchEndedEvent = GloballianceV2EventFrame & {
  type: "match.ended";
  data: MatchEnded;
};

export type GloballianceV2MatchFilledEvent = GloballianceV2EventFrame & {
  type: "match.filled";
  data: MatchFilled;
};

export type GloballianceV2MatchInspectedEvent = GloballianceV2EventFrame & {
  type: "match.inspected";
  data: MatchInspected;
};

export type GloballianceV2MatchPausedEvent = GloballianceV2EventFrame & {
  type: "match.paused";
  data: MatchPaused;
};

export type GloballianceV2MatchResumedEvent = GloballianceV2EventFrame & {
  type: "match.resumed";
  data: MatchResumed;
};

export interface GloballianceV2MatchScored {
  standings: GloballianceV2Standing[];
}

export type GloballianceV2MatchScoredEvent = GloballianceV2EventFrame & {
  type: "match.scored";
  data: GloballianceV2MatchScored;
};

export type GloballianceV2MatchStartedEvent = GloballianceV2EventFrame & {
  type: "match.started";
  data: MatchStarted;
};

/** A match in a list: it has no `view` and no `prompt`. */
export interface GloballianceV2MatchSummary {
  id: string;
  game: "globalliance";
  rules_version: 2;
  /** The digest of its cards and board: see `/editions/{digest}`. */
  edition: string;
  /** It is over once `finished`, `abandoned` or `voided`. */
  status: "abandoned" | "finished" | "open" | "paused" | "playing" | "scoring" | "voided";
  /** The number of its last event, from 1. */
  seq: number;
  /** Of that event, and so of the whole log. */
  hash: string;
  /** The SHA-256 of the secret behind the dice, which is shown at the end. */
  commitment: string;
  /** The server's time. */
  now: string;
  options: GloballianceV2AgreedOptions;
  turn_seconds: number | null;
  /** Each seat's reserve of time at the start. */
  bank_seconds: number | null;
  /** Actions may be taken back. */
  undo: boolean;
  visibility: "private" | "public";
  /** It counts toward ratings, or still can. */
  rated: boolean;
  created_at: string;
  /** The id of the match that followed it at the same table. */
  rematch: string | null;
  /** The id of the player or the app that opened it. A table of quick play has none. */
  host: string | null;
  seats: Seat[];
  /** The viewer's seat. Null for a spectator. */
  you: number | null;
  waiting_on: WaitingOn[];
  result: GloballianceV2Result | AmendedResult | null;
  /** Of a private match, for its creator and its players. */
  invite?: string;
  /** For its host, if they gave it tags or metadata. */
  tags?: string[];
  /** For its host, if they gave it tags or metadata. */
  metadata?: { [key: string]: unknown };
  /** Of a fork. */
  forked_from?: ForkedFrom;
  /** True for a table that is entered only through quick play. */
  quick_play?: boolean;
  /** Of a reserved table: the ids of those who may sit, besides the host. */
  reserved?: string[];
  /** Of a reserved table: the ids of those who said no. */
  declined?: string[];
  /** While it is open: when it will be abandoned, unless it has `bots_at`. */
  open_until?: string;
  /** While it is open: when bots will take the free seats, if quick play was asked for that. */
  bots_at?: string;
}

export type GloballianceV2MatchVoidedEvent = GloballianceV2EventFrame & {
  type: "match.voided";
  data: MatchVoided;
};

/** Along the ring: backwards if negative, and 0 plays the same square again. */
export interface GloballianceV2Move {
  type: "move";
  steps: number;
}

/** A table to open. */
export interface GloballianceV2NewMatch {
  game: "globalliance";
  seats: number;
  /** How many of the last seats bots take. By default `0`. */
  bots?: number;
  /** Null for no clock. By default `120`. */
  turn_seconds?: number | null;
  /** Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`. By default `null`. */
  bank_seconds?: number | null;
  /** A player may take back their last action, if it showed them nothing. By default `false`. */
  undo?: boolean;
  options?: GloballianceV2Options;
  /** A digest, or the name of a built-in edition. By default `null`. */
  edition?: string | null;
  /** By default `"public"`. */
  visibility?: "private" | "public";
  /** False opens a table for others, or lets the creator see the commitment before joining. By default `true`. */
  join?: boolean;
  /** One of the game's `rules_versions`, or `latest`. By default, its `rules_version`. */
  rules_version: 2 | "latest";
  /** Ids of players. Only they and you may sit, and they need no invite. By default `null`. */
  reserved?: string[] | null;
  /** How long the table waits to be filled before it is abandoned. By default `86400`. */
  open_seconds?: number;
  /** False keeps it out of ratings. By default `true`. */
  rated?: boolean;
  /** From an app: ids of its own players, who are seated in this order. By default `null`. */
  players?: string[] | null;
  /** To find it by, with `hosted=true&tag=`. Only you are shown them. By default `[]`. */
  tags?: string[];
  /** Anything of your own, in at most 4 KiB. Only you are shown it. By default `{}`. */
  metadata?: { [key: string]: unknown };
}

export interface GloballianceV2OfferAccepted {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceV2OfferAcceptedEvent = GloballianceV2EventFrame & {
  type: "globalliance.offer_accepted";
  data: GloballianceV2OfferAccepted;
};

export interface GloballianceV2OfferDeclined {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceV2OfferDeclinedEvent = GloballianceV2EventFrame & {
  type: "globalliance.offer_declined";
  data: GloballianceV2OfferDeclined;
};

export interface GloballianceV2OfferMade {
  seat: number;
  seller: number;
  buyer: number;
  price: number;
}

export type GloballianceV2OfferMadeEvent = GloballianceV2EventFrame & {
  type: "globalliance.offer_made";
  data: GloballianceV2OfferMade;
};

export interface GloballianceV2OfferToBuy {
  type: "offer_to_buy";
  seller: number;
  price: number;
}

export interface GloballianceV2OfferToSell {
  type: "offer_to_sell";
  buyer: number;
  price: number;
}

export interface GloballianceV2Options {
  /** What ends the match before its last round. By default `["last_character", "last_hotel"]`. */
  endings?: ("home_complete" | "last_character" | "last_hotel")[];
  /** The most turns that each seat plays. By default `60`. */
  max_rounds?: number;
  /** By default `null`. */
  retirement_age?: number | null;
  /** By default `null`. */
  banker_seat?: number | null;
  /** Add a reading to each score sheet. By default `false`. */
  astrology?: boolean;
  /** A turn ends by itself, unless the seat could place an immunity card. By default `false`. */
  quick_turns?: boolean;
}

export interface GloballianceV2OrderDecided {
  order: number[];
}

export type GloballianceV2OrderDecidedEvent = GloballianceV2EventFrame & {
  type: "globalliance.order_decided";
  data: GloballianceV2OrderDecided;
};

export interface GloballianceV2Paid {
  payer: number | string;
  payee: number | string;
  amount: number;
  reason: string;
  square: number | null;
  card: number | null;
}

export type GloballianceV2PaidEvent = GloballianceV2EventFrame & {
  type: "globalliance.paid";
  data: GloballianceV2Paid;
};

export interface GloballianceV2PawnFlew {
  seat: number;
  pawn: number;
  airport: number;
  square: number;
}

export type GloballianceV2PawnFlewEvent = GloballianceV2EventFrame & {
  type: "globalliance.pawn_flew";
  data: GloballianceV2PawnFlew;
};

export interface GloballianceV2PawnHopped {
  seat: number;
  pawn: number;
  square: number;
}

export type GloballianceV2PawnHoppedEvent = GloballianceV2EventFrame & {
  type: "globalliance.pawn_hopped";
  data: GloballianceV2PawnHopped;
};

/** G37: why the charges that follow are due. */
export interface GloballianceV2PawnLingered {
  seat: number;
  pawn: number;
  square: number;
}

export type GloballianceV2PawnLingeredEvent = GloballianceV2EventFrame & {
  type: "globalliance.pawn_lingered";
  data: GloballianceV2PawnLingered;
};

export interface GloballianceV2PawnWalked {
  seat: number;
  pawn: number;
  steps: number;
  square: number;
}

export type GloballianceV2PawnWalkedEvent = GloballianceV2EventFrame & {
  type: "globalliance.pawn_walked";
  data: GloballianceV2PawnWalked;
};

export interface GloballianceV2PayLoss {
  type: "pay_loss";
}

export interface GloballianceV2PickHome {
  type: "pick_home";
  territory: number;
}

export interface GloballianceV2PickHomeSeen {
  type: "pick_home";
  /** Absent but for its own seat, and for `as=all`. */
  territory?: number;
}

export interface GloballianceV2PickPioneer {
  type: "pick_pioneer";
  character: number;
}

export interface GloballianceV2PicksRevealed {
  /** By seat; null for one that had its home already. */
  picks: (number | null)[];
}

export type GloballianceV2PicksRevealedEvent = GloballianceV2EventFrame & {
  type: "globalliance.picks_revealed";
  data: GloballianceV2PicksRevealed;
};

export interface GloballianceV2PioneerAged {
  seat: number;
  /** The new age. */
  months: number;
}

export type GloballianceV2PioneerAgedEvent = GloballianceV2EventFrame & {
  type: "globalliance.pioneer_aged";
  data: GloballianceV2PioneerAged;
};

export interface GloballianceV2PioneerPicked {
  seat: number;
  character: number;
}

export type GloballianceV2PioneerPickedEvent = GloballianceV2EventFrame & {
  type: "globalliance.pioneer_picked";
  data: GloballianceV2PioneerPicked;
};

export interface GloballianceV2PioneerPlaced {
  seat: number;
  character: number;
  square: number;
}

export type GloballianceV2PioneerPlacedEvent = GloballianceV2EventFrame & {
  type: "globalliance.pioneer_placed";
  data: GloballianceV2PioneerPlaced;
};

/** G29: rest this stop's character on a square. */
export interface GloballianceV2Place {
  type: "place";
  square: number;
}

export interface GloballianceV2PlaceImmunity {
  type: "place_immunity";
  character: number;
}

/** A decision that you owe. */
export interface GloballianceV2Prompt {
  /** The `seq` at which it opened. Send it back as `prompt`. */
  id: number;
  /** Of the event whose `seq` is `id`. A signed action names it. */
  hash: string;
  kind: string;
  text: string;
  /** Null with no clock, and during a pause. */
  deadline: string | null;
  /** Nothing else is legal. */
  choices: GloballianceV2Choice[];
}

/** G50: the character on a theme's square at home, and their traits. */
export interface GloballianceV2Reading {
  theme: "conscience" | "creativity" | "energy" | "expansion" | "intuition" | "love" | "power" | "reality" | "security";
  character: number | null;
  traits: GloballianceV2Text | null;
}

/** G24: a free move before rolling. */
export interface GloballianceV2Relocate {
  type: "relocate";
  character: number;
  square: number;
}

export interface GloballianceV2Repatriate {
  type: "repatriate";
  square: number;
}

export interface GloballianceV2Repay {
  type: "repay";
  amount: number;
}

export interface GloballianceV2Restaurant {
  kind: "restaurant";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  cost: number;
}

export interface GloballianceV2Result {
  standings: GloballianceV2Standing[];
  ending: string;
  /** The ending in words. */
  text: string;
  /** An operator has changed the standings, so a `sheet` may not have the game's shape. */
  amended: false;
  /** Each seat's score sheet in words. Lists of matches leave it out. */
  lines?: SheetLine[][];
}

/** G12: with no pawn named, the pioneer moves. */
export interface GloballianceV2Roll {
  type: "roll";
  /** By default `null`. */
  pawn?: number | null;
}

export interface GloballianceV2RolledOff {
  seat: number;
  dice: number[];
  prize: "first_turn" | "home";
}

export type GloballianceV2RolledOffEvent = GloballianceV2EventFrame & {
  type: "globalliance.rolled_off";
  data: GloballianceV2RolledOff;
};

export type GloballianceV2SeatAutopilotedEvent = GloballianceV2EventFrame & {
  type: "seat.autopiloted";
  data: SeatAutopiloted;
};

export type GloballianceV2SeatLeftEvent = GloballianceV2EventFrame & {
  type: "seat.left";
  data: SeatLeft;
};

export type GloballianceV2SeatReclaimedEvent = GloballianceV2EventFrame & {
  type: "seat.reclaimed";
  data: SeatReclaimed;
};

export type GloballianceV2SeatResignedEvent = GloballianceV2EventFrame & {
  type: "seat.resigned";
  data: SeatResigned;
};

export type GloballianceV2SeatTakenEvent = GloballianceV2EventFrame & {
  type: "seat.taken";
  data: SeatTaken;
};

export interface GloballianceV2SeatView {
  pioneer: number | null;
  home: number | null;
  picked: boolean;
  territories: number[];
  cash: number;
  share_value: number;
  loans: number;
  singles_left: number;
  doubles_left: number;
  insurance: number;
  immunity_cards: number;
  tickets: number;
  age_months: number;
  must_move: number | null;
  pick?: number;
}

/** G44: sell holdings, the cheapest first, until the debt is covered. */
export interface GloballianceV2SellCheapest {
  type: "sell_cheapest";
}

/** Version 2's sale. With no `shares` it sells the holding, or in debt what is needed of it. */
export interface GloballianceV2SellShares {
  type: "sell";
  hotel: number;
  /** By default `null`. */
  shares?: number | null;
}

export interface GloballianceV2SharesBought {
  seat: number;
  hotel: number;
  shares: number;
}

export type GloballianceV2SharesBoughtEvent = GloballianceV2EventFrame & {
  type: "globalliance.shares_bought";
  data: GloballianceV2SharesBought;
};

export interface GloballianceV2SharesBoughtOut {
  seat: number;
  hotel: number;
  shares: number;
  seller: number;
  /** The seller's character, which passes to the buyer. */
  associate: number | null;
}

export type GloballianceV2SharesBoughtOutEvent = GloballianceV2EventFrame & {
  type: "globalliance.shares_bought_out";
  data: GloballianceV2SharesBoughtOut;
};

export interface GloballianceV2SharesSold {
  seat: number;
  hotel: number;
  shares: number;
}

export type GloballianceV2SharesSoldEvent = GloballianceV2EventFrame & {
  type: "globalliance.shares_sold";
  data: GloballianceV2SharesSold;
};

/** Dollars, negative where they are owed. The lines before `total` add up to it. */
export interface GloballianceV2Sheet {
  cash: number;
  shares: number;
  insurance: number;
  immunity: number;
  communities: number;
  lottery: number;
  banker: number;
  loans: number;
  first_million: number;
  /** The seat's part of each alliance bank in which it has one. */
  alliances: { [key: string]: number };
  total: number;
  astrology?: GloballianceV2Reading[];
}

/** G44: a loan to a seat with no share left. */
export interface GloballianceV2ShortfallLent {
  seat: number;
  amount: number;
}

export type GloballianceV2ShortfallLentEvent = GloballianceV2EventFrame & {
  type: "globalliance.shortfall_lent";
  data: GloballianceV2ShortfallLent;
};

export interface GloballianceV2SpendInsurance {
  type: "spend_insurance";
}

export interface GloballianceV2Standing {
  seat: number;
  rank: number;
  score: number;
  sheet: GloballianceV2Sheet;
}

export interface GloballianceV2Steal {
  type: "steal";
  character: number;
}

export interface GloballianceV2Territory {
  id: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  name: GloballianceV2Text;
}

/** Words that are data, such as a card's name in an edition. English stands in for the rest. */
export interface GloballianceV2Text {
  en: string;
  fr: string;
}

export interface GloballianceV2TicketBought {
  seat: number;
}

export type GloballianceV2TicketBoughtEvent = GloballianceV2EventFrame & {
  type: "globalliance.ticket_bought";
  data: GloballianceV2TicketBought;
};

export interface GloballianceV2TunnelEntered {
  seat: number;
  pawn: number;
  hotel: number;
  steps_left: number;
}

export type GloballianceV2TunnelEnteredEvent = GloballianceV2EventFrame & {
  type: "globalliance.tunnel_entered";
  data: GloballianceV2TunnelEntered;
};

export interface GloballianceV2TunnelLeft {
  seat: number;
  pawn: number;
  hotel: number;
  steps_left: number;
}

export type GloballianceV2TunnelLeftEvent = GloballianceV2EventFrame & {
  type: "globalliance.tunnel_left";
  data: GloballianceV2TunnelLeft;
};

export interface GloballianceV2TurnStarted {
  seat: number;
  round: number;
}

export type GloballianceV2TurnStartedEvent = GloballianceV2EventFrame & {
  type: "globalliance.turn_started";
  data: GloballianceV2TurnStarted;
};

export interface GloballianceV2TurnView {
  seat: number;
  pawn: number | null;
  dice: number[];
}

export type GloballianceV2UndoRenewedEvent = GloballianceV2EventFrame & {
  type: "undo.renewed";
  data: UndoRenewed;
};

export interface GloballianceV2View {
  round: number;
  max_rounds: number;
  order: number[];
  turn: GloballianceV2TurnView | null;
  decision: GloballianceV2DecisionView | null;
  seats: GloballianceV2SeatView[];
  characters: GloballianceV2CharacterView[];
  hotels: GloballianceV2HotelView[];
  banks: { [key: string]: number };
  pile_size: number;
  deck_size: number;
  discards: number[];
  insurance_stock: number;
  ending: "home_complete" | "last_character" | "last_hotel" | "max_rounds" | "retirement_age" | null;
  lottery_winner: number | null;
  over: boolean;
  pile?: number[];
  deck?: number[];
}

export interface GloballianceV2Visit {
  kind: "visit";
  number: number;
  territory: "africa" | "asia" | "canada" | "central_america" | "europe" | "oceania" | "south_america" | "united_states";
  level: number;
  name: GloballianceV2Text;
  cost: number;
}

export interface GloballianceV2WorldCircled {
  seat: number;
  pawn: number;
}

export type GloballianceV2WorldCircledEvent = GloballianceV2EventFrame & {
  type: "globalliance.world_circled";
  data: GloballianceV2WorldCircled;
};

// The types of Turnlog's client.

import type {
  AccountChange,
  Acted,
  Action,
  AppPlayer,
  AppToken,
  Audit,
  Block,
  ChatLine,
  Declined,
  Delivery,
  Dispute,
  Edition,
  EditionUploaded,
  Event,
  Export,
  FeedPage,
  Game,
  KeyListed,
  LeaderPage,
  Match,
  MatchRatings,
  MatchSummary,
  MatchSummaryPage,
  Me,
  NewAppToken,
  NewFork,
  NewDispute,
  NewMatch,
  NewReport,
  NewRuling,
  NewSanction,
  NewWebhook,
  Notice,
  OpenedLog,
  Pad,
  PadScore,
  Player,
  Problem,
  QuickPlay,
  Report,
  RulingEffect,
  Sanction,
  Session,
  StatementLine,
  Timeline,
  Webhook,
  WebhookCreated,
} from "./types.js";

export type * from "./types.js";

type AnyGame = Omit<NewMatch, "game" | "options"> & { options?: object };

export interface Settings {
  /** The server, or several that share a database. By default, the one that served this module. */
  url?: string | string[];
  token?: string;
  /** "en" or "fr": the language of every label, text and detail. */
  lang?: string;
  /** How long a request is retried. 60 by default. Streams are retried for ever. */
  retrySeconds?: number;
  /** How long a silent connection is trusted. 35 by default: a stream speaks every 15 s. */
  stallSeconds?: number;
  /**
   * Each seat that this client takes gets a key, which signs its actions, undos and resignation.
   * True keeps the keys in memory. Where WebCrypto has no Ed25519, moves go unsigned.
   */
  sign?: boolean | KeyStore;
}

/** A Map will do, and so will IndexedDB. Values are strings and private CryptoKeys. */
export interface KeyStore {
  get(name: string): unknown;
  set(name: string, value: unknown): unknown;
}

export type Query = { [name: string]: string | number | boolean | null | undefined };

/** Others' eyes are for a match that is over. */
export type Eyes = { invite?: string; as?: number | "all" | "spectator" };

export interface Listening {
  /** Ends the loop, with no error. */
  signal?: AbortSignal;
  onConnection?: (open: boolean) => void;
}

export interface Chatting {
  /** Called with each line of chat once, in order, while you have a seat. */
  onChat?: (line: ChatLine) => void;
  /** The `id` of the last line that you have. By default, the chat comes from its start. */
  chatAfter?: number;
}

export interface Update {
  match: Match;
  /** Those since the last update. */
  events: Event[];
}

export interface RequestOptions {
  query?: Query;
  body?: unknown;
  /** An Idempotency-Key, for a route that takes one. */
  key?: string;
  /** Whether it may be sent again when its answer is lost. By default, a GET or with a `key`. */
  repeatable?: boolean;
  /** Gives the answer unparsed. */
  text?: boolean;
  signal?: AbortSignal;
}

/** Whether nothing more will be played in this match. */
export function isOver(match: Pick<MatchSummary, "status">): boolean;

export class TurnlogError extends Error {
  /** 0 when the server could not be reached. */
  status: number;
  /** The API's code, or "network", or "http_error" for an error page that is not the API's. */
  code: Problem["code"] | "network" | "http_error";
  detail: string;
  rule?: string;
  errors?: { [field: string]: string[] };
  /** In seconds. */
  retryAfter?: number;
}

export class Turnlog {
  constructor(settings?: Settings);
  token: string | undefined;
  lang: string | undefined;
  retrySeconds: number;
  stallSeconds: number;

  /** With no password, a guest. The token is kept for later calls, as with `signIn`. */
  signUp(name: string, password?: string, options?: { bot?: boolean }): Promise<Session>;
  signIn(name: string, password: string): Promise<Session>;
  /** With a one-time link, or just the secret that follows its `#/sign-in/`. */
  signInByLink(link: string): Promise<Session>;
  /** With a JWT from an identity provider that an app trusts. */
  signInByJwt(jwt: string): Promise<Session>;
  signOut(): Promise<void>;
  me(): Promise<Me>;
  updateMe(change: AccountChange): Promise<Me>;
  deleteMe(): Promise<void>;
  player(id: string): Promise<Player>;

  /** These four need an app's key as `token`: they are for its server, never for a browser. */
  appPlayer(externalId: string | number): Promise<AppPlayer>;
  putAppPlayer(externalId: string | number, name: string): Promise<AppPlayer>;
  eraseAppPlayer(externalId: string | number): Promise<void>;
  mintToken(externalId: string | number, asked?: NewAppToken): Promise<AppToken>;

  games(query?: { rules_version?: "latest" }): Promise<Game[]>;
  game(slug: string, query?: { rules_version?: number | "latest" }): Promise<Game>;
  edition(digest: string): Promise<Edition>;
  /** The score of a game that was played on a real table. */
  scorePad(slug: string, pad: Pad, query?: { rules_version?: number | "latest" }): Promise<PadScore>;
  leaderboard(
    slug: string,
    query?: { limit?: number; established?: boolean; app?: string },
  ): Promise<LeaderPage>;

  matches(query?: {
    game?: string;
    status?: MatchSummary["status"];
    mine?: boolean;
    my_turn?: boolean;
    joinable?: boolean;
    invited?: boolean;
    hosted?: boolean;
    forks?: boolean;
    tag?: string;
    limit?: number;
  }): Promise<MatchSummaryPage>;
  match(id: string, query?: Eyes & { at?: number }): Promise<Match>;
  /** From all the pages. */
  events(id: string, query?: Eyes & { after?: number; views?: boolean }): Promise<Event[]>;
  /** With a `game` that is only known at run time, its options are not checked. */
  createMatch<Slug extends string>(
    terms: string extends Slug ? AnyGame & { game: Slug } : NewMatch & { game: Slug },
    options?: { key?: string },
  ): Promise<Match>;
  /** With fresh entropy, unless some is given. */
  join(id: string, options?: { invite?: string; entropy?: string }): Promise<Match>;
  leave(id: string): Promise<Match>;
  resign(id: string): Promise<Match>;
  reclaim(id: string): Promise<Match>;
  /** With `reserve`, a table that this opens is only for the old match's players. */
  rematch(id: string, options?: { reserve?: boolean; entropy?: string }): Promise<Match>;
  /** A seat beside others who asked for the same. `leave` gives up waiting. */
  quickPlay(
    wish: Omit<QuickPlay, "game"> & { game: string },
    options?: { key?: string },
  ): Promise<Match>;
  /** A new, unrated match that begins at a moment of this finished one. */
  fork(id: string, body: NewFork, options?: { invite?: string; key?: string }): Promise<Match>;
  /** For the host, before the start. That player can't join again. */
  kick(id: string, player: string): Promise<Match>;
  /** For the host: bots take the free seats. */
  start(id: string): Promise<Match>;
  /** For the host: closes an open table. */
  cancel(id: string): Promise<Match>;
  /** Says no to a table that is reserved for you. */
  decline(id: string): Promise<Match>;
  /** Takes back the action that `match.can_undo` names, and no later one. */
  undo(match: Pick<Match, "id" | "can_undo">, options?: { signal?: AbortSignal }): Promise<Match>;
  /** Answers the prompt of `match`, and no later one. However often it is sent, it counts once. */
  act(
    match: { id: string; prompt: { id: number } | null },
    action: Action,
    options?: { key?: string; signal?: AbortSignal },
  ): Promise<Acted>;
  /** The public key with which this client signs for your seat, or null if it holds none. */
  signingKey(
    match: Pick<MatchSummary, "id" | "you" | "status">,
    options?: { signal?: AbortSignal },
  ): Promise<string | null>;
  /** However often it is sent, it counts once. */
  dispute(id: string, dispute: NewDispute, options?: { key?: string }): Promise<Dispute>;
  /** Your seat's payments, from all the pages, each with its rule and its cause. */
  statement(id: string, query?: { after?: number; as?: number; invite?: string }): Promise<StatementLine[]>;
  disputes(query?: Query): Promise<Dispute[]>;
  getDispute(id: string): Promise<Dispute>;
  /** The public keys that sign receipts. */
  keys(): Promise<KeyListed[]>;
  /** For an EventSource: `/api/v1/me/stream?ticket=TICKET`. */
  inboxTicket(): Promise<string>;
  /** For an EventSource: `/api/v1/matches/ID/stream?ticket=TICKET`. */
  ticket(id: string, query?: { invite?: string }): Promise<string>;
  /** Each seat's change of rating. Ask again while it is `pending`. */
  matchRatings(id: string, query?: { invite?: string }): Promise<MatchRatings>;
  /** The log, as the text to save. */
  exportMatch(id: string, query?: { invite?: string }): Promise<string>;
  /** Each seat's score through a finished match. */
  timeline(id: string, query?: { invite?: string }): Promise<Timeline>;
  /** The replay as one HTML file, as the text to save. */
  replayFile(id: string, query?: { invite?: string }): Promise<string>;
  /** Verifies and replays an export as it was saved. Nothing is stored. */
  openLog(log: string | ArrayBuffer | Blob, options?: { signal?: AbortSignal }): Promise<OpenedLog>;
  /** The log of each match that is over. After a cut it goes on from the last one. */
  exports(query?: {
    game?: string;
    player?: string;
    since?: string;
    until?: string;
    after?: string;
    forks?: boolean;
    signal?: AbortSignal;
  }): AsyncGenerator<Export & { cursor: string }>;
  /** The match's proof in the transparency log. It fails with a 409 until the entry is there. */
  inclusion(id: string, query?: { invite?: string }): Promise<string>;

  /** However often it is sent, it counts once, as do `report` and `sanction`. */
  say(id: string, text: string, options?: { key?: string }): Promise<ChatLine>;
  /** From all the pages. */
  chat(id: string, query?: { after?: number }): Promise<ChatLine[]>;
  /** The `applicationServerKey` for `pushManager.subscribe`. */
  pushKey(): Promise<string>;
  /** Takes a browser's `PushSubscription`, or its `toJSON()`. */
  addPushSubscription(subscription: { endpoint?: string }): Promise<{ endpoint: string }>;
  /** With no endpoint, every one of the player's. */
  removePushSubscription(endpoint?: string): Promise<void>;
  blocks(): Promise<Block[]>;
  block(player: string): Promise<void>;
  unblock(player: string): Promise<void>;
  report(report: NewReport, options?: { key?: string; invite?: string }): Promise<Report>;
  /** For operators. */
  sanction(player: string, sanction: NewSanction, options?: { key?: string }): Promise<Sanction>;
  liftSanction(player: string, id: string): Promise<void>;
  /** What `rule` would do. It changes nothing. */
  previewRuling(dispute: string, ruling: NewRuling): Promise<RulingEffect>;
  rule(dispute: string, ruling: NewRuling): Promise<Dispute>;
  audit(id: string): Promise<Audit>;
  /** A live match with nothing hidden. Its log records that you looked. */
  inspectMatch(id: string, options?: { seen?: number }): Promise<Match>;
  pause(id: string, options?: { seen?: number }): Promise<Match>;
  resume(id: string, options?: { seen?: number }): Promise<Match>;
  /** Gives nothing for a match that its game can't show. */
  voidMatch(id: string, options?: { seen?: number }): Promise<Match | undefined>;
  uploadEdition(
    game: string,
    edition: Edition,
    query?: { rules_version?: number | "latest" },
  ): Promise<EditionUploaded>;

  /** With an app's key: one page of its notices. */
  feed(query?: { after?: string; wait?: number; signal?: AbortSignal }): Promise<FeedPage>;
  /** Each notice once, in order, through any outage. A notice's `id` serves as `after`. */
  notices(options?: { after?: string; signal?: AbortSignal }): AsyncGenerator<Notice, void>;
  createWebhook(webhook: NewWebhook, options?: { key?: string }): Promise<WebhookCreated>;
  webhooks(): Promise<Webhook[]>;
  webhook(id: string): Promise<Webhook>;
  deleteWebhook(id: string): Promise<void>;
  /** The newest first. */
  deliveries(id: string, query?: { status?: Delivery["status"] }): AsyncGenerator<Delivery, void>;

  /** Until the match is over: each event once, in order. `after: 0` starts from the first. */
  follow(id: string, options?: Eyes & Listening & Chatting & { after?: number }): AsyncGenerator<Update, void>;
  /** Each match that waits for you. After a reconnect, those still waiting come again. */
  inbox(
    options?: Listening & {
      /** A table is reserved for you. */
      onInvitation?: (match: MatchSummary) => unknown;
      /** A player has said no to a table of yours. */
      onDeclined?: (declined: Declined) => unknown;
      /** A dispute of yours has been ruled on, within the past week. */
      onRuling?: (dispute: Dispute) => unknown;
    },
  ): AsyncGenerator<MatchSummary, void>;

  /** The server's time, in milliseconds since 1970, whatever this device's clock says. */
  now(): number;
  /** Rounded up, and never below 0. Null for no deadline. */
  secondsLeft(deadline: string | null | undefined): number | null;

  /** Any route under /api/v1. */
  request<Answer = unknown>(
    method: string,
    route: string,
    options?: RequestOptions,
  ): Promise<Answer>;
  /** Every result of a list, page after page. */
  list<Result = unknown>(
    route: string,
    query?: Query,
    options?: { signal?: AbortSignal },
  ): AsyncGenerator<Result, void>;
}

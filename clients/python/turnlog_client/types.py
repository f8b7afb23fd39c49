"""Turnlog's API as types that fit every game, generated from its schemas. Do not edit."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Action: TypeAlias = dict[str, Any]
Edition: TypeAlias = dict[str, Any]
EditionUpload: TypeAlias = dict[str, Any]
Pad: TypeAlias = dict[str, Any]
View: TypeAlias = dict[str, Any]


class AccountChange(TypedDict):
    name: NotRequired[str | None]
    password: NotRequired[str | None]


class Acted(TypedDict):
    match: Match
    events: list[Event]
    receipt: Receipt


class Acting(TypedDict):
    action: dict[str, Any]
    prompt: NotRequired[int | None]
    """The id of the prompt that this answers, so that a late click can't land on the next one."""
    signature: NotRequired[str | None]
    """By your seat's key, in hex: of `turnlog/1 move`, then the canonical JSON of `match`, `seat`,
    `prompt`, the prompt's `hash`, and `action` with every field."""


class ActionTaken(TypedDict):
    seat: int
    by: Literal['bot', 'player', 'timeout']
    action: dict[str, Any]
    """Its fields that are not public are shown only to the seat that played it."""
    prompt: int
    deadline: str | None


class ActionUndone(TypedDict):
    seat: int
    seq: int
    """Of the `action` that is taken back, with all that followed from it."""
    deadline: str | None
    """Of the prompt that reopens."""


class Alive(TypedDict):
    alive: bool


class Amendment(TypedDict):
    """A seat's corrected standing. It keeps the score and the sheet that are left out."""
    seat: int
    rank: NotRequired[int]
    """Left out, it follows the scores, among the places that the other seats' ranks leave."""
    score: NotRequired[int]
    sheet: NotRequired[Any]


class AppPlayer(TypedDict):
    id: str
    """What matches and notices call them."""
    name: str
    external_id: str


class AppPlayerName(TypedDict):
    name: str
    """1 to 64 visible characters. It need not be unique."""


class AppToken(TypedDict):
    token: str
    expires_at: str
    link: str
    """Signs in to the web table, once and within ten minutes, until `expires_at`."""


class Audit(TypedDict):
    match: str
    seq: int
    """The last event that the clocks, the inspections and the ledgers take in."""
    commitment: str
    verdict: AuditVerdict
    clocks: list[SeatClock]
    refusals: list[RefusalNoted]
    outages: list[OutageNoted]
    inspections: list[Inspection]
    rolls: list[Roll]
    ledgers: list[SeatLedger]
    """Empty where no money has moved."""
    receipts: list[ReceiptBrought]
    """Those that came with disputes."""
    signatures: list[SeatSignatures]
    """For each seat that has a key. A wrong signature makes the verdict `unsound`."""


class AuditVerdict(TypedDict):
    status: Literal['rules_unchecked', 'sound', 'unreadable', 'unsound']
    seq: int | None
    """The first bad event."""
    text: str


class Block(TypedDict):
    player: PlayerNamed
    created_at: str


class BlockPage(TypedDict):
    results: list[Block]
    next: str | None


class ChatLine(TypedDict):
    id: int
    """It rises with each line, though not by one."""
    seat: int
    text: str
    """As it was typed: show it as text, never as markup."""
    at: str


class ChatLinePage(TypedDict):
    results: list[ChatLine]
    next: str | None


class Choice(TypedDict):
    label: str
    action: Any
    """It can be posted as it is."""
    params: NotRequired[dict[str, Any]]
    """A JSON Schema for each field that may be changed. Every combination is legal."""
    cost: NotRequired[int]
    """What it would cost, in the game's money."""
    values: NotRequired[dict[str, list[ValueLabel]]]
    """By parameter, a label and a price for each value of its `enum`."""
    cash_change: NotRequired[int]
    """The exact net change in your cash before anyone is next asked. A new debt counts in full."""
    chance: NotRequired[bool]
    """Dice or a hidden card may add to `cash_change`, which has the certain part alone."""
    cash_per_unit: NotRequired[int]
    """The change in your cash for each unit that is put up, where that moves at once."""
    puts_up: NotRequired[str]
    """The parameter whose amount is bid, staked, offered, borrowed or repaid."""


class Click(TypedDict):
    """The action that a receipt vouches for, and where the log holds it."""
    seq: int
    seat: int
    action: dict[str, Any]


class ClockChange(TypedDict):
    seq: int
    at: str
    cause: Literal['paused', 'renewed', 'resumed']
    deadline: str | None
    """From then on. Null during a pause."""


ClockRenewed = TypedDict("ClockRenewed", {"seat": "int", "deadline": "str", "from": "str", "to": "str"})


class ConductCounts(TypedDict):
    """A player's finished matches, rated or not. Each is in one of the three."""
    finished: int
    """Played to the end."""
    resigned: int
    abandoned: int
    """The seat ended on autopilot, or most of its moves were not its own."""


class Declined(TypedDict):
    """A player has said no to a table that you host."""
    match: MatchSummary
    player: PlayerNamed


class Delivery(TypedDict):
    notice: str
    """Its `id`, which is the `webhook-id`."""
    type: Literal['dispute.ruled', 'match.abandoned', 'match.amended', 'match.finished', 'match.started', 'match.voided', 'player.erased', 'turn.waiting']
    status: Literal['delivered', 'failed', 'pending']
    attempts: list[DeliveryAttempt]
    """The oldest first."""
    next_attempt_at: str | None


class DeliveryAttempt(TypedDict):
    at: str
    status: int | None
    """Of the receiver's HTTP answer."""
    error: Literal['bad_answer', 'connection', 'dns', 'not_allowed', 'timeout', 'tls'] | None
    """Why there was no answer."""


class DeliveryPage(TypedDict):
    results: list[Delivery]
    next: str | None


class Dispute(TypedDict):
    id: str
    status: Literal['open', 'rejected', 'upheld']
    match: str
    seq: int
    seat: int
    player: PlayerNamed
    reason: str | None
    """Null once the player's account is erased."""
    has_receipt: bool
    """The receipt may hold a hidden move, so it is shown in the match's audit alone."""
    created_at: str
    remedy: Literal['amend', 'none', 'void'] | None
    """Null, like all that follows, until the ruling."""
    remedy_seq: int | None
    """The event that voided or amended the match."""
    note: str | None
    operator: str | None
    ruled_at: str | None


class DisputePage(TypedDict):
    results: list[Dispute]
    next: str | None


class Draw(TypedDict):
    """One call on the dice."""
    kind: Literal['below', 'die', 'shuffle']
    among: int
    """The number of faces, the number of items shuffled, or the bound."""
    result: Any


class EditionListed(TypedDict):
    digest: str
    name: str
    builtin: bool


class EditionUploaded(TypedDict):
    digest: str
    """Give it as the `edition` of a new match."""
    game: str


class EndedPushSubscription(TypedDict):
    """The browser's subscription, or just its `endpoint`. With none, all of yours end."""
    endpoint: NotRequired[str | None]


class Event(TypedDict):
    """A fact of a match. All see its `seq`, `type` and `hash`; `data` is cut for the viewer."""
    seq: int
    at: str
    type: str
    data: dict[str, Any]
    hash: str
    text: str
    """The event in words."""
    view: NotRequired[Any]
    """The table after it, with `views=true`."""


class EventPage(TypedDict):
    results: list[Event]
    next: str | None


class Export(TypedDict):
    """A match's whole log, with its proof."""
    format: Literal['turnlog/1', 'turnlog/2']
    names: list[str | None]
    """By seat. It is outside the proof."""
    edition: Edition
    events: list[ExportEvents]
    receipt: Receipt
    signatures: NotRequired[dict[str, str]]
    """Players' signatures, by their event's `seq`. Absent if nobody signed."""
    ancestry: NotRequired[list[ExportAncestry]]
    """Of a fork: each log that it descends from, the oldest first."""


class FeedPage(TypedDict):
    results: list[Notice]
    cursor: str
    """The next request's `after`."""


class ForkOrigin(TypedDict):
    """The event of its parent after which a fork begins."""
    match: str
    seq: int
    hash: str


class ForkedFrom(TypedDict):
    """Whoever can read that match knows this one's hands and decks."""
    match: str
    seq: int
    """The event after which the fork begins."""


class Game(TypedDict):
    slug: str
    name: str
    summary: str
    min_seats: int
    max_seats: int
    rules_version: int
    """The rules described here. Unless others were asked for, those that a new match gets."""
    rules_versions: list[int]
    """All that are installed, the oldest first."""
    editions: list[EditionListed]
    """The default first."""
    schemas: dict[str, Any]
    """JSON Schemas of `options`, `actions`, `events` and `view`; often `edition` and `sheet`."""


class GamePage(TypedDict):
    results: list[Game]
    next: str | None


class GetLeaderboardQuery(TypedDict):
    established: NotRequired[bool]
    """Leave out provisional ratings and programs' accounts."""
    app: NotRequired[str]
    """An app's name: rank its players, who are in no other list."""
    limit: NotRequired[int]
    """The size of a page. Asking for more than 100 gives 100."""


class Inspection(TypedDict):
    seq: int
    at: str
    operator: str


class Joining(TypedDict):
    invite: NotRequired[str | None]
    entropy: NotRequired[str]
    """Mixed into the dice, so that the server can't have chosen them. To sign your moves, give a
    fresh Ed25519 public key."""


class KeyListed(TypedDict):
    key: str
    """An Ed25519 public key, in hex."""
    current: bool
    since: str


class KeyListedPage(TypedDict):
    results: list[KeyListed]
    next: str | None


class Kicking(TypedDict):
    player: str
    """The id of a player who sits at the table."""


class Leader(TypedDict):
    game: str
    rating: float
    """`mu` less three `sigma`: a skill that the player very probably has at least."""
    mu: float
    sigma: float
    played: int
    won: int
    provisional: bool
    """Until ten matches against five or more accounts that were a day old, and made a move."""
    rank: int
    player: PlayerNamed


class LeaderPage(TypedDict):
    results: list[Leader]
    next: str | None


class LedgerLine(TypedDict):
    seq: int
    reason: str
    """The game's, `undone` for a payment that an undo reversed, or `forked` for a fork's cash."""
    other: int | str
    """The seat or the bank at the other end."""
    amount: int
    """Negative when the seat paid."""
    balance: int
    rule: str | None
    """The numbered rule that asks for it, in a game that has some."""
    cause: int | None
    """The `seq` of the move that led to it. For a debt, that is the move that brought the debt."""
    undoes: int | None
    """The `seq` of the payment that it gives back."""


class ListDeliveriesQuery(TypedDict):
    status: NotRequired[Literal['pending', 'delivered', 'failed']]
    """Only those with this one."""
    limit: NotRequired[int]
    """The size of a page. Asking for more than 200 gives 200."""


class ListDisputesQuery(TypedDict):
    status: NotRequired[Literal['open', 'upheld', 'rejected']]
    """Only those with this status."""
    match: NotRequired[str]
    """Only those of the match with this id."""
    limit: NotRequired[int]
    """The size of a page. Asking for more than 100 gives 100."""


class ListMatchesQuery(TypedDict):
    game: NotRequired[str]
    """Only this game's."""
    status: NotRequired[Literal['open', 'playing', 'paused', 'scoring', 'finished', 'abandoned', 'voided']]
    """Only those with this status."""
    mine: NotRequired[bool]
    """Only yours, private ones included. It needs a token."""
    my_turn: NotRequired[bool]
    """Only those that wait for you. It needs a token."""
    joinable: NotRequired[bool]
    """Only open tables where you may sit and someone is waiting: three of a host at most."""
    invited: NotRequired[bool]
    """Only open tables that keep a seat for you. It needs a token."""
    hosted: NotRequired[bool]
    """Only those that you opened, private ones included. It needs a token."""
    tag: NotRequired[str]
    """With `hosted` or an app's key, only those to which you gave this tag."""
    forks: NotRequired[bool]
    """Add other people's forks. Your own lists always have yours."""
    limit: NotRequired[int]
    """The size of a page. Asking for more than 100 gives 100."""


class Match(TypedDict):
    """One playing of a game, as one viewer may see it."""
    id: str
    game: str
    rules_version: int
    edition: str
    """The digest of its cards and board: see `/editions/{digest}`."""
    status: Literal['abandoned', 'finished', 'open', 'paused', 'playing', 'scoring', 'voided']
    """It is over once `finished`, `abandoned` or `voided`."""
    seq: int
    """The number of its last event, from 1."""
    hash: str
    """Of that event, and so of the whole log."""
    commitment: str
    """The SHA-256 of the secret behind the dice, which is shown at the end."""
    now: str
    """The server's time."""
    options: dict[str, Any]
    turn_seconds: int | None
    bank_seconds: int | None
    """Each seat's reserve of time at the start."""
    undo: bool
    """Actions may be taken back."""
    visibility: Literal['private', 'public']
    rated: bool
    """It counts toward ratings, or still can."""
    created_at: str
    rematch: str | None
    """The id of the match that followed it at the same table."""
    host: str | None
    """The id of the player or the app that opened it. A table of quick play has none."""
    seats: list[Seat]
    you: int | None
    """The viewer's seat. Null for a spectator."""
    waiting_on: list[WaitingOn]
    result: Result | None
    invite: NotRequired[str]
    """Of a private match, for its creator and its players."""
    tags: NotRequired[list[str]]
    """For its host, if they gave it tags or metadata."""
    metadata: NotRequired[dict[str, Any]]
    """For its host, if they gave it tags or metadata."""
    forked_from: NotRequired[ForkedFrom]
    """Of a fork."""
    quick_play: NotRequired[bool]
    """True for a table that is entered only through quick play."""
    reserved: NotRequired[list[str]]
    """Of a reserved table: the ids of those who may sit, besides the host."""
    declined: NotRequired[list[str]]
    """Of a reserved table: the ids of those who said no."""
    open_until: NotRequired[str]
    """While it is open: when it will be abandoned, unless it has `bots_at`."""
    bots_at: NotRequired[str]
    """While it is open: when bots will take the free seats, if quick play was asked for that."""
    prompt: Prompt | None
    """The viewer's own decision, if one is owed."""
    can_undo: int | None
    """The `seq` of the action that the viewer may take back now."""
    view: Any
    """The whole table, enough to draw it."""
    receipt: NotRequired[Receipt]
    """After creating, joining or undoing."""


class MatchAbandoned(TypedDict):
    cancelled: NotRequired[bool]
    """The table was closed on request, whether or not its time was up."""


class MatchAmended(TypedDict):
    operator: str
    dispute: str | None
    standings: list[Standing]


class MatchCreated(TypedDict):
    match: str
    game: str
    rules_version: int
    edition: str
    seats: int
    options: dict[str, Any]
    turn_seconds: int | None
    commitment: str
    secret: NotRequired[str]
    """Absent but for `as=all`."""
    bank_seconds: NotRequired[int]
    undo: NotRequired[bool]
    open_seconds: NotRequired[int]
    forked_from: NotRequired[ForkOrigin]


class MatchEnded(TypedDict):
    ending: str


class MatchFilled(TypedDict):
    """The table waits no longer: a bot now takes each free seat."""


class MatchInspected(TypedDict):
    operator: str


class MatchPaused(TypedDict):
    operator: str


class MatchRatings(TypedDict):
    pending: bool
    """The match counts, or still can, and is not rated yet."""
    results: list[RatingChange]
    """By seat. Empty while it is pending, and for a match that doesn't count."""


class MatchResumed(TypedDict):
    operator: str


class MatchScored(TypedDict):
    standings: list[Standing]


class MatchStarted(TypedDict):
    pass

class MatchSummary(TypedDict):
    """A match in a list: it has no `view` and no `prompt`."""
    id: str
    game: str
    rules_version: int
    edition: str
    """The digest of its cards and board: see `/editions/{digest}`."""
    status: Literal['abandoned', 'finished', 'open', 'paused', 'playing', 'scoring', 'voided']
    """It is over once `finished`, `abandoned` or `voided`."""
    seq: int
    """The number of its last event, from 1."""
    hash: str
    """Of that event, and so of the whole log."""
    commitment: str
    """The SHA-256 of the secret behind the dice, which is shown at the end."""
    now: str
    """The server's time."""
    options: dict[str, Any]
    turn_seconds: int | None
    bank_seconds: int | None
    """Each seat's reserve of time at the start."""
    undo: bool
    """Actions may be taken back."""
    visibility: Literal['private', 'public']
    rated: bool
    """It counts toward ratings, or still can."""
    created_at: str
    rematch: str | None
    """The id of the match that followed it at the same table."""
    host: str | None
    """The id of the player or the app that opened it. A table of quick play has none."""
    seats: list[Seat]
    you: int | None
    """The viewer's seat. Null for a spectator."""
    waiting_on: list[WaitingOn]
    result: Result | None
    invite: NotRequired[str]
    """Of a private match, for its creator and its players."""
    tags: NotRequired[list[str]]
    """For its host, if they gave it tags or metadata."""
    metadata: NotRequired[dict[str, Any]]
    """For its host, if they gave it tags or metadata."""
    forked_from: NotRequired[ForkedFrom]
    """Of a fork."""
    quick_play: NotRequired[bool]
    """True for a table that is entered only through quick play."""
    reserved: NotRequired[list[str]]
    """Of a reserved table: the ids of those who may sit, besides the host."""
    declined: NotRequired[list[str]]
    """Of a reserved table: the ids of those who said no."""
    open_until: NotRequired[str]
    """While it is open: when it will be abandoned, unless it has `bots_at`."""
    bots_at: NotRequired[str]
    """While it is open: when bots will take the free seats, if quick play was asked for that."""


class MatchSummaryPage(TypedDict):
    results: list[MatchSummary]
    next: str | None


class MatchVoided(TypedDict):
    operator: str
    dispute: str | None


class Me(TypedDict):
    id: str
    name: str
    guest: bool
    operator: bool
    created_at: str
    bot: bool
    """It is a program's account."""
    sanctions: list[Sanction]
    """Those that are in force, the newest first."""
    sign_in_link_used_at: str | None
    """When someone last signed in to this account with a link from an operator."""
    app: NotRequired[str]
    """The name of the app whose player you are."""


class NewAppToken(TypedDict):
    seconds: NotRequired[int]
    """How long the token works."""
    match: NotRequired[str | None]
    """The id of a match that the player may see. `link` leads to its table, not the lobby."""


class NewChatLine(TypedDict):
    text: str


class NewDispute(TypedDict):
    seq: int
    """The event that is disputed."""
    reason: str
    receipt: NotRequired[Receipt | None]
    """One that the player kept. The operator sees it checked against the log."""


class NewFork(TypedDict):
    """A moment of a finished match to play on from."""
    at: int
    """An event. The position is that after the last whole action by then, or after the set-up."""
    seat: NotRequired[int | None]
    """Yours. By default, the first that owes a decision."""
    bots: NotRequired[int | None]
    """How many of the other seats bots take. By default, all of them."""
    turn_seconds: NotRequired[int | None]
    """Null for no clock. Left out, the fork has its parent's clock and time banks."""
    visibility: NotRequired[Literal['private', 'public'] | None]
    """By default its parent's. A private match's fork can't be public."""
    entropy: NotRequired[str]
    """As in joining."""


class NewMatch(TypedDict):
    """A table to open."""
    game: str
    seats: int
    bots: NotRequired[int]
    """How many of the last seats bots take."""
    turn_seconds: NotRequired[int | None]
    """Null for no clock."""
    bank_seconds: NotRequired[int | None]
    """Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`."""
    undo: NotRequired[bool]
    """A player may take back their last action, if it showed them nothing."""
    options: NotRequired[dict[str, Any]]
    edition: NotRequired[str | None]
    """A digest, or the name of a built-in edition."""
    visibility: NotRequired[Literal['private', 'public']]
    join: NotRequired[bool]
    """False opens a table for others, or lets the creator see the commitment before joining."""
    rules_version: NotRequired[int | Literal['latest'] | None]
    """One of the game's `rules_versions`, or `latest`. By default, its `rules_version`."""
    reserved: NotRequired[list[str] | None]
    """Ids of players. Only they and you may sit, and they need no invite."""
    open_seconds: NotRequired[int]
    """How long the table waits to be filled before it is abandoned."""
    rated: NotRequired[bool]
    """False keeps it out of ratings."""
    players: NotRequired[list[str] | None]
    """From an app: ids of its own players, who are seated in this order."""
    tags: NotRequired[list[str]]
    """To find it by, with `hosted=true&tag=`. Only you are shown them."""
    metadata: NotRequired[dict[str, Any]]
    """Anything of your own, in at most 4 KiB. Only you are shown it."""


class NewPushSubscription(TypedDict):
    """What the browser's `PushSubscription.toJSON()` gives."""
    endpoint: str
    keys: PushSubscriptionKeys


class NewReport(TypedDict):
    player: str
    reason: str
    match: NotRequired[str | None]
    """Where it happened. If you sat there, operators can then read its chat."""


class NewRuling(TypedDict):
    outcome: Literal['rejected', 'upheld']
    remedy: NotRequired[Literal['amend', 'none', 'void']]
    note: NotRequired[str]
    """The player reads it. It stays outside the log."""
    standings: NotRequired[list[Amendment] | None]
    """With the remedy `amend`: one for each seat."""
    seen: NotRequired[int | None]
    """The match's `seq` as you saw it: refused if its status or standings have changed since."""


class NewSanction(TypedDict):
    kind: Literal['mute', 'rename', 'suspend']
    reason: str
    """The player reads it."""
    until: NotRequired[str | None]
    """With none, it lasts until it is lifted."""


class NewWebhook(TypedDict):
    url: str
    """A public `https` URL, unless the operator allows another."""
    types: NotRequired[list[Literal['dispute.ruled', 'match.abandoned', 'match.amended', 'match.finished', 'match.started', 'match.voided', 'player.erased', 'turn.waiting']] | None]
    """Left out, every type, including any that is added later."""


class Nothing(TypedDict):
    """An empty body."""


class Notice(TypedDict):
    id: str
    """The same in the feed and as `webhook-id`. It also serves as the feed's `after`."""
    type: Literal['dispute.ruled', 'match.abandoned', 'match.amended', 'match.finished', 'match.started', 'match.voided', 'player.erased', 'turn.waiting']
    timestamp: str
    """When it happened."""
    data: NoticeData


class NoticeData(TypedDict):
    match: NotRequired[str]
    """In all but `player.erased`."""
    tags: NotRequired[list[str]]
    """In `match.*`, if you host the match."""
    metadata: NotRequired[dict[str, Any]]
    """In `match.*`, if you host the match."""
    standings: NotRequired[list[NoticeStanding]]
    """In `match.finished` and `match.amended`."""
    player: NotRequired[str]
    """In `turn.waiting` and `player.erased`."""
    external_id: NotRequired[str]
    """In `turn.waiting`, until the player is erased."""
    deadline: NotRequired[str | None]
    """In `turn.waiting`. Null with no clock."""
    dispute: NotRequired[str]
    """In `dispute.ruled`, as `outcome` and `remedy` are."""
    outcome: NotRequired[Literal['rejected', 'upheld']]
    remedy: NotRequired[Literal['amend', 'none', 'void']]


class NoticeStanding(TypedDict):
    seat: int
    rank: int
    score: int
    sheet: Any
    player: str | None
    """Null for a bot."""
    external_id: NotRequired[str]
    """For your own player, until they are erased."""


class OpenedLog(TypedDict):
    verdict: Verdict
    recording: Recording | None
    """It stops before an unsound log's first bad event. Null if no event could be checked."""


class Operating(TypedDict):
    seen: NotRequired[int | None]
    """The match's `seq` as you saw it: refused if its status or standings have changed since."""


OutageNoted = TypedDict("OutageNoted", {"from": "str", "to": "str"})


class PadScore(TypedDict):
    score: int
    sheet: Any
    lines: list[SheetLine]


class Player(TypedDict):
    id: str
    name: str
    created_at: str
    record: Tally
    """Over all games."""
    ratings: list[Rating]
    """One for each game that they have finished a match of, against people alone."""
    bot: bool
    """It is a program's account."""
    conduct: ConductCounts
    app: NotRequired[str]
    """The name of the app whose player it is."""


class PlayerNamed(TypedDict):
    id: str
    name: str | None
    """Null once the account is erased."""
    bot: NotRequired[bool]
    """It is a program's account."""
    app: NotRequired[str]
    """The name of the app whose player it is."""


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: Literal['invalid_request', 'unauthenticated', 'not_seated', 'forbidden', 'muted', 'suspended', 'not_found', 'method_not_allowed', 'not_your_turn', 'stale_prompt', 'stale_match', 'cannot_undo', 'match_full', 'wrong_status', 'name_taken', 'cursor_expired', 'too_large', 'illegal_action', 'bad_signature', 'idempotency_key_reused', 'rate_limited', 'unavailable', 'internal_error']
    """Stable: branch on this."""
    detail: str
    """The cause, for a person."""
    errors: NotRequired[dict[str, list[str]]]
    """By field."""
    rule: NotRequired[str]
    """The numbered rule that forbids the action."""


class Prompt(TypedDict):
    """A decision that you owe."""
    id: int
    """The `seq` at which it opened. Send it back as `prompt`."""
    hash: str
    """Of the event whose `seq` is `id`. A signed action names it."""
    kind: str
    text: str
    deadline: str | None
    """Null with no clock, and during a pause."""
    choices: list[Choice]
    """Nothing else is legal."""


class PromptTimed(TypedDict):
    id: int
    kind: str
    opened_at: str
    deadline: str | None
    """As it was first set."""
    changes: list[ClockChange]
    closed_seq: int | None
    closed_at: str | None
    by: Literal['bot', 'player', 'timeout', 'withdrawn'] | None
    """Null while it is open; `withdrawn` if play moved on and no longer asked for it."""
    bank_ms: int | None
    """How much of the deadline came from the seat's bank. Null if it could not draw on one."""
    bank_spent_ms: int
    """What closing it took from the bank."""
    undone_seq: int | None
    """The undo that reopened it under another id. Its bank time is charged there."""


class PushKey(TypedDict):
    key: str
    """In base64url: the `applicationServerKey` of `pushManager.subscribe`."""


class PushSubscription(TypedDict):
    endpoint: str


class PushSubscriptionKeys(TypedDict):
    p256dh: str
    auth: str


class QuickPlay(TypedDict):
    """A table to find. You are seated only with players who asked for the same."""
    game: str
    seats: int
    turn_seconds: NotRequired[int]
    bots_after_seconds: NotRequired[int | None]
    """Bots take the seats that are still free this long after the table opened."""
    entropy: NotRequired[str]
    """As when joining. A seat at which you already wait keeps its own."""


class Rating(TypedDict):
    game: str
    rating: float
    """`mu` less three `sigma`: a skill that the player very probably has at least."""
    mu: float
    sigma: float
    played: int
    won: int
    provisional: bool
    """Until ten matches against five or more accounts that were a day old, and made a move."""


class RatingChange(TypedDict):
    seat: int
    rating: float
    """Just after this match."""
    change: float
    provisional: bool
    conduct: Literal['abandoned', 'finished', 'resigned']
    """A seat that resigned or was abandoned never gains."""


class Ready(TypedDict):
    """Moves need only the database, so only it decides the status."""
    database: bool
    broker: bool
    clock: bool
    standing_in: bool
    """No worker works, so this server plays timeouts and bots, and scores matches."""


class Receipt(TypedDict):
    """Keep it: it proves that the log held this event, and any rewriting of it shows."""
    match: str
    seq: int
    hash: str
    action: NotRequired[Click]
    issued_at: NotRequired[str]
    key: str
    signature: str


class ReceiptBrought(TypedDict):
    dispute: str
    receipt: dict[str, Any]
    check: ReceiptCheck


class ReceiptCheck(TypedDict):
    """A receipt's result. Only `contradicted` and `other_match` count against the log."""
    holds: bool
    status: Literal['contradicted', 'forged', 'holds', 'malformed', 'other_key', 'other_match']
    text: str
    seq: int | None
    """The event that it vouches for; if it is contradicted, the one where that shows."""


class RecordedChange(TypedDict):
    """Put `value` at `path`, a list of keys and indexes. An empty path replaces the whole."""
    path: list[str | int]
    value: Any


class RecordedViewer(TypedDict):
    """The match as one viewer saw it."""
    events: list[Event]
    """Those that differ from the recording's own."""
    views: list[list[RecordedChange]]
    """For each event, what it changed in the `view`."""
    questions: dict[str, str]
    """By `seq`, the text of the prompt that was then open."""


class Recording(TypedDict):
    """A match at every event, as each viewer saw it."""
    game: dict[str, str]
    """Its `slug`, `name` and `summary`."""
    edition: Any
    match: dict[str, Any]
    """A spectator's Match after the last event, less what no log holds, such as `visibility`."""
    events: list[Event]
    """With nothing hidden."""
    moments: list[list[RecordedChange]]
    """For each event, what it changed in `status`, `waiting_on` and each seat's own fields."""
    viewers: dict[str, RecordedViewer]
    """By `as`: `all`, `spectator` or a seat's number."""
    timeline: list[TimelinePoint]


class RefusalNoted(TypedDict):
    seat: int
    arrived_at: str
    seq: int
    """The match's last event at that moment."""
    prompt: int | None
    """The prompt that the request named."""
    action: dict[str, Any] | None
    """Null if it was no action of the game."""
    code: str
    rule: str | None


class Rematching(TypedDict):
    reserve: NotRequired[bool]
    """If this opens the table, only the old match's players may sit at it."""
    entropy: NotRequired[str]
    """As when joining."""


class Report(TypedDict):
    id: str
    player: str
    match: str | None
    reason: str | None
    created_at: str


class Resigning(TypedDict):
    signature: NotRequired[str | None]
    """By your seat's key, in hex: of `turnlog/1 resign`, then the canonical JSON of `match`,
    `seat`, a `seq` of 1 and that event's `hash`."""


class Result(TypedDict):
    standings: list[Standing]
    ending: str
    text: str
    """The ending in words."""
    amended: bool
    """An operator has changed the standings, so a `sheet` may not have the game's shape."""
    lines: NotRequired[list[list[SheetLine]]]
    """Each seat's score sheet in words. Lists of matches leave it out."""


class Roll(TypedDict):
    """An event that chance decided, beside what the committed dice give."""
    seq: int
    type: str
    k: int
    drawn: list[Draw]
    recorded: Any
    recomputed: Any
    agrees: bool


class RulingEffect(TypedDict):
    seen: int
    """The match's `seq` now."""
    seats: list[SeatEffect]


class Sanction(TypedDict):
    id: str
    player: str
    kind: Literal['mute', 'rename', 'suspend']
    reason: str | None
    """Null once the operator's account is erased."""
    created_at: str
    until: str | None
    """Null if it lasts until it is lifted."""


class Seat(TypedDict):
    seat: int
    player: PlayerNamed | None
    control: Literal['autopilot', 'bot', 'open', 'player', 'resigned']
    """Who plays it now. `autopilot` is a bot standing in after timeouts."""
    name: str
    """What the match's sentences call it: its player, its bot, or its number counted from 1."""
    out: NotRequired[bool]
    """The game has eliminated it."""
    bank_ms: NotRequired[int]
    """What is left of its time bank, as of the last event. Absent in a match with no banks."""


class SeatAutopiloted(TypedDict):
    seat: int


class SeatClock(TypedDict):
    seat: int
    prompts: list[PromptTimed]


class SeatEffect(TypedDict):
    seat: int
    before: SeatOutcome
    after: SeatOutcome


class SeatLedger(TypedDict):
    seat: int
    balance: int
    lines: list[LedgerLine]


class SeatLeft(TypedDict):
    seat: int


class SeatOutcome(TypedDict):
    rank: int | None
    """Null, like `score`, in a match that has no result."""
    score: int | None
    rating_change: float | None
    """What this match does to the player's rating. Null if it is not rated."""
    rating: float | None
    """Their rating today. Null too if more than 200 matches would have to be rated again."""


class SeatReclaimed(TypedDict):
    seat: int


class SeatResigned(TypedDict):
    seat: int


class SeatSignatures(TypedDict):
    """Which of a player's own actions, undos and resignations their seat's key has signed."""
    seat: int
    key: str | None
    """The seat's entropy, if it can be a key. Only its player knows whether it is theirs."""
    signed: list[int]
    unsigned: list[int]
    """Each a `seq`. For these, that the player did it is the server's word."""
    played_for_it: int
    """How many actions timeouts and bots played for the seat. Nobody signs those."""


class SeatTaken(TypedDict):
    seat: int
    player: str | None
    entropy: str


class Session(TypedDict):
    id: str
    name: str
    token: str
    expires_at: NotRequired[str]
    """For an app's player, when the token stops working."""
    app: NotRequired[str]
    """For an app's player, the app's name."""


class SheetLine(TypedDict):
    """One line of a score sheet, in words."""
    text: str
    points: int | None


class SignIn(TypedDict):
    """A `name` and a `password`, or else a `jwt`."""
    name: NotRequired[str]
    password: NotRequired[str]
    jwt: NotRequired[str]
    """From an identity provider that an app trusts. Its `sub` is the player's external id."""


class SignInByLink(TypedDict):
    secret: str
    """What follows `#/sign-in/` in the link."""


class SignUp(TypedDict):
    name: str
    """1 to 64 visible characters, with no control character."""
    password: NotRequired[str | None]
    """8 to 256 characters. With none, the player is a guest, who may set one later."""
    bot: NotRequired[bool]
    """Marks a program's account, for good. Quick play doesn't seat it with people."""
    retry_secret: NotRequired[str | None]
    """Random hex digits. For ten minutes, the same request then gives the same player."""


class Standing(TypedDict):
    seat: int
    rank: int
    score: int
    sheet: Any


class Statement(TypedDict):
    """A seat's payments, the earliest first."""
    seat: int
    balance: int
    """Its cash now."""
    results: list[StatementLine]
    next: str | None


class StatementLine(TypedDict):
    """A payment that the seat made or got."""
    seq: int
    reason: str
    """The game's, `undone` for a payment that an undo reversed, or `forked` for a fork's cash."""
    other: int | str
    """The seat or the bank at the other end."""
    amount: int
    """Negative when the seat paid."""
    balance: int
    rule: str | None
    """The numbered rule that asks for it, in a game that has some."""
    cause: int | None
    """The `seq` of the move that led to it. For a debt, that is the move that brought the debt."""
    undoes: int | None
    """The `seq` of the payment that it gives back."""
    text: str
    """The payment in words."""


class Tally(TypedDict):
    played: int
    won: int


class TicketIssued(TypedDict):
    ticket: str


class Timeline(TypedDict):
    results: list[TimelinePoint]
    """In order. The last has the match's scores."""


class TimelinePoint(TypedDict):
    """The scores after an event. They stand until the next point."""
    seq: int
    scores: list[int]
    """By seat: what each would have scored, had the match ended there."""


UndoRenewed = TypedDict("UndoRenewed", {"seat": "int", "deadline": "str", "from": "str", "to": "str"})


class Undoing(TypedDict):
    seq: int
    """Of the action to take back: the Match's `can_undo`."""
    signature: NotRequired[str | None]
    """By your seat's key, in hex: of `turnlog/1 undo`, then the canonical JSON of `match`, `seat`,
    `seq` and that action's `hash`."""


class ValueLabel(TypedDict):
    """Words, and a price, for one value of a parameter's `enum`."""
    value: Any
    label: str
    cost: NotRequired[int]
    cash_change: NotRequired[int]
    """With this value chosen, it holds in place of the choice's own."""
    chance: NotRequired[bool]
    """Dice or a hidden card may add to `cash_change`, which has the certain part alone."""
    cash_per_unit: NotRequired[int]
    """The change in your cash for each unit that is put up, where that moves at once."""


class Verdict(TypedDict):
    """The result of checking one log."""
    status: Literal['rules_unchecked', 'sound', 'unreadable', 'unsound']
    seq: int | None
    """The first bad event, or the first that is missing."""
    text: str
    match: str | None
    game: str | None
    events: int
    """How many passed the check of their form and chain."""
    key: str | None
    """The key under which a file's receipt is signed."""
    key_trusted: bool | None
    """None where no trusted key was given."""
    notes: list[str]
    receipts: list[ReceiptCheck]
    """One for each receipt that was brought, in order."""
    signatures: list[SeatSignatures]
    """For each seat that has a key, or that was asked about."""
    rolls: list[Roll]
    """Only where asked for, and only as far as the first bad event."""


class WaitingOn(TypedDict):
    seat: int
    kind: str
    deadline: str | None
    """Null with no clock, and during a pause. If all are on autopilot, when bots take over."""
    optional: NotRequired[bool]
    """Letting the time run out is a way to answer, and it draws on no bank."""


class Webhook(TypedDict):
    id: str
    url: str
    types: list[Literal['dispute.ruled', 'match.abandoned', 'match.amended', 'match.finished', 'match.started', 'match.voided', 'player.erased', 'turn.waiting']] | None
    """Null for all."""
    created_at: str


class WebhookCreated(TypedDict):
    id: str
    url: str
    types: list[Literal['dispute.ruled', 'match.abandoned', 'match.amended', 'match.finished', 'match.started', 'match.voided', 'player.erased', 'turn.waiting']] | None
    """Null for all."""
    created_at: str
    secret: str
    """For a Standard Webhooks library. It is not shown again."""


class WebhookPage(TypedDict):
    results: list[Webhook]
    next: str | None


class ExportEvents(TypedDict):
    seq: int
    at: str
    type: str
    hash: str
    data: dict[str, Any]
    """As in an Event, with nothing hidden."""


class ExportAncestry(TypedDict):
    events: list[ExportAncestryEvents]
    signatures: NotRequired[dict[str, str]]
    """Players' signatures, by their event's `seq`. Absent if nobody signed."""


class ExportAncestryEvents(TypedDict):
    seq: int
    at: str
    type: str
    hash: str
    data: dict[str, Any]
    """As in an Event, with nothing hidden."""

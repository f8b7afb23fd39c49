"""The table of routes: each one's path, view, OpenAPI operations, lanes and body limit.

The front, Django's URLs, the OpenAPI document and the access test all read it.
"""

from functools import partial
from itertools import chain

from django.views.generic import RedirectView

from api.applications import operations as app_ops
from api.applications import views as apps
from api.blocks import operations as block_ops
from api.blocks import views as blocks
from api.bulk import operations as bulk_ops
from api.bulk import views as bulk
from api.catalog import operations as catalog_ops
from api.catalog import uploads
from api.catalog import views as catalog
from api.chat import operations as chat_ops
from api.chat import views as chat
from api.console import acting, case, moderating, people, queue, sign_in
from api.disputes import operations as dispute_ops
from api.disputes import views as disputes
from api.feed import operations as feed_ops
from api.feed import views as feed
from api.forks import operations as fork_ops
from api.forks import views as forks
from api.http import problems
from api.http.codec import MAX_EDITION
from api.http.route import Route, Router, ViewFunction, delete, get, patch, post, put
from api.lobby import hosting
from api.lobby import operations as lobby_ops
from api.lobby import views as lobby
from api.matches import operations as match_ops
from api.matches import playing, reading
from api.moderation import operations as moderation_ops
from api.moderation import views as moderation
from api.monitoring import health, metrics
from api.monitoring import operations as monitoring_ops
from api.openapi import operations as contract_ops
from api.openapi import views as contract
from api.oversight import operations as oversight_ops
from api.oversight import views as oversight
from api.players import operations as player_ops
from api.players import views as players
from api.push import operations as push_ops
from api.push import views as push
from api.ratings import operations as rating_ops
from api.ratings import views as ratings
from api.replay import operations as replay_ops
from api.replay import views as replay
from api.statements import operations as statement_ops
from api.statements import views as statements
from api.streams import operations as stream_ops
from api.streams import views as streams
from api.table import catalogs, files
from api.table import operations as table_ops
from api.transparency import operations as transparency_ops
from api.transparency import views as transparency
from api.webhooks import operations as webhook_ops
from api.webhooks import views as webhooks

V1 = "/api/v1"
MATCH = f"{V1}/matches/{{match_id}}"
GAME = f"{V1}/games/{{slug}}"
SANCTIONS = f"{V1}/players/{{player_id}}/sanctions"
APP_PLAYER = f"{V1}/app/players/{{external_id}}"
WEBHOOK = f"{V1}/webhooks/{{webhook_id}}"
DISPUTE = f"{V1}/disputes/{{dispute_id}}"


def _api() -> dict[str, list[Route]]:
    return API


def _describing_the_api(view: type[contract.SchemaView]) -> ViewFunction:
    """These views describe the table that they are in, so they are handed it."""
    return view.as_view(api=_api)


API: dict[str, list[Route]] = {
    "Accounts": [
        Route(f"{V1}/players", players.PlayersView, post(player_ops.SIGN_UP, "password")),
        Route(f"{V1}/tokens", players.TokensView, post(player_ops.SIGN_IN, "password")),
        Route(f"{V1}/tokens/from-link", players.LinkTokensView, post(player_ops.SIGN_IN_BY_LINK)),
        Route(f"{V1}/tokens/current", players.CurrentTokenView, delete(player_ops.SIGN_OUT)),
        Route(
            f"{V1}/me",
            players.MeView,
            get(player_ops.GET_ME),
            patch(player_ops.CHANGE_ME, "password"),
            delete(player_ops.ERASE_ME),
        ),
    ],
    "Games": [
        Route(f"{V1}/games", catalog.GamesView, get(catalog_ops.LIST_GAMES, "list")),
        Route(GAME, catalog.GameView, get(catalog_ops.GET_GAME, "list")),
        Route(f"{GAME}/score", catalog.ScorePadView, post(catalog_ops.SCORE_PAD)),
        Route(f"{V1}/editions/{{digest}}", catalog.EditionView, get(catalog_ops.GET_EDITION)),
        Route(f"{V1}/keys", catalog.KeysView, get(catalog_ops.LIST_KEYS)),
    ],
    "Matches": [
        Route(
            f"{V1}/matches",
            lobby.MatchesView,
            get(lobby_ops.LIST_MATCHES, "list"),
            post(lobby_ops.CREATE_MATCH, "seat"),
        ),
        Route(f"{V1}/quick-play", lobby.QuickPlayView, post(lobby_ops.QUICK_PLAY)),
        Route(MATCH, reading.MatchView, get(match_ops.GET_MATCH, "read", long_with="at")),
        Route(f"{MATCH}/join", lobby.JoinView, post(lobby_ops.JOIN_MATCH, "seat")),
        Route(f"{MATCH}/actions", playing.ActionsView, post(match_ops.ACT, "action")),
        Route(
            f"{MATCH}/events",
            reading.EventsView,
            get(match_ops.LIST_EVENTS, "list", long_with="views"),
        ),
        Route(f"{MATCH}/leave", lobby.LeaveView, post(lobby_ops.LEAVE_MATCH, "seat")),
        Route(f"{MATCH}/undo", playing.UndoView, post(match_ops.UNDO_ACTION, "action")),
        Route(f"{MATCH}/kick", hosting.KickView, post(lobby_ops.KICK_PLAYER, "seat")),
        Route(f"{MATCH}/start", hosting.StartView, post(lobby_ops.START_MATCH, "seat")),
        Route(f"{MATCH}/cancel", hosting.CancelView, post(lobby_ops.CANCEL_MATCH, "seat")),
        Route(f"{MATCH}/decline", hosting.DeclineView, post(lobby_ops.DECLINE_MATCH)),
        Route(f"{MATCH}/resign", playing.ResignView, post(match_ops.RESIGN_MATCH, "seat")),
        Route(f"{MATCH}/reclaim", playing.ReclaimView, post(match_ops.RECLAIM_MATCH, "seat")),
        Route(f"{MATCH}/rematch", lobby.RematchView, post(lobby_ops.REMATCH)),
        Route(f"{MATCH}/forks", forks.ForksView, post(fork_ops.FORK_MATCH, "long")),
        Route(f"{MATCH}/export", reading.ExportView, get(match_ops.EXPORT_MATCH, "long")),
        Route(f"{V1}/exports", bulk.ExportsView, get(bulk_ops.LIST_EXPORTS, "long")),
    ],
    "Replay": [
        Route(f"{MATCH}/timeline", replay.TimelineView, get(replay_ops.GET_TIMELINE, "long")),
        Route(
            f"{MATCH}/replay", replay.ReplayFileView, get(replay_ops.GET_REPLAY_FILE, "recording")
        ),
        Route(
            f"{V1}/replays",
            replay.ReplaysView,
            post(replay_ops.OPEN_LOG, "recording"),
            max_body=replay.LARGEST_LOG,
        ),
    ],
    "Streams": [
        Route(f"{MATCH}/stream", streams.MatchStreamView, get(stream_ops.FOLLOW_MATCH, "read")),
        Route(f"{MATCH}/tickets", streams.MatchTicketsView, post(stream_ops.GET_MATCH_TICKET)),
        Route(f"{V1}/me/stream", streams.InboxStreamView, get(stream_ops.FOLLOW_INBOX)),
        Route(f"{V1}/me/tickets", streams.InboxTicketsView, post(stream_ops.GET_INBOX_TICKET)),
    ],
    "Pushes": [
        Route(f"{V1}/push/key", push.KeyView, get(push_ops.GET_KEY)),
        Route(
            f"{V1}/me/push-subscriptions",
            push.SubscriptionsView,
            post(push_ops.SUBSCRIBE, "long"),
            delete(push_ops.UNSUBSCRIBE),
        ),
    ],
    "Ratings": [
        Route(
            f"{V1}/players/{{player_id}}", ratings.PlayerView, get(rating_ops.GET_PLAYER, "list")
        ),
        Route(f"{MATCH}/ratings", ratings.MatchRatingsView, get(rating_ops.GET_MATCH_RATINGS)),
        Route(
            f"{GAME}/leaderboard", ratings.LeaderboardView, get(rating_ops.GET_LEADERBOARD, "list")
        ),
    ],
    "People": [
        Route(f"{MATCH}/chat", chat.ChatView, get(chat_ops.LIST_CHAT, "list"), post(chat_ops.SAY)),
        Route(f"{V1}/reports", moderation.ReportsView, post(moderation_ops.REPORT)),
        Route(f"{V1}/me/blocks", blocks.BlocksView, get(block_ops.LIST_BLOCKS, "list")),
        Route(
            f"{V1}/me/blocks/{{player_id}}",
            blocks.BlockView,
            put(block_ops.BLOCK),
            delete(block_ops.UNBLOCK),
        ),
    ],
    "Apps": [
        Route(
            APP_PLAYER,
            apps.AppPlayerView,
            get(app_ops.GET_APP_PLAYER),
            put(app_ops.PUT_APP_PLAYER),
            delete(app_ops.ERASE_APP_PLAYER),
        ),
        Route(f"{APP_PLAYER}/tokens", apps.AppTokensView, post(app_ops.MINT_TOKEN)),
        Route(f"{V1}/feed", feed.FeedView, get(feed_ops.READ_FEED, "list")),
        Route(
            f"{V1}/webhooks",
            webhooks.WebhooksView,
            get(webhook_ops.LIST_WEBHOOKS),
            post(webhook_ops.CREATE_WEBHOOK, "long"),
        ),
        Route(
            WEBHOOK,
            webhooks.WebhookView,
            get(webhook_ops.GET_WEBHOOK),
            delete(webhook_ops.DELETE_WEBHOOK),
        ),
        Route(
            f"{WEBHOOK}/deliveries",
            webhooks.DeliveriesView,
            get(webhook_ops.LIST_DELIVERIES, "list"),
        ),
    ],
    "Disputes": [
        Route(f"{MATCH}/disputes", disputes.MatchDisputesView, post(dispute_ops.FILE_DISPUTE)),
        Route(f"{V1}/disputes", disputes.DisputesView, get(dispute_ops.LIST_DISPUTES, "list")),
        Route(DISPUTE, disputes.DisputeView, get(dispute_ops.GET_DISPUTE)),
        Route(
            f"{MATCH}/statement", statements.StatementView, get(statement_ops.GET_STATEMENT, "long")
        ),
        Route(
            f"{DISPUTE}/preview", disputes.PreviewView, post(dispute_ops.PREVIEW_RULING, "audit")
        ),
        Route(f"{DISPUTE}/ruling", disputes.RulingView, post(dispute_ops.RULE_ON_DISPUTE)),
    ],
    "Transparency": [
        Route(
            f"{MATCH}/inclusion",
            transparency.InclusionView,
            get(transparency_ops.GET_INCLUSION, "list"),
        ),
        Route(
            "/tlog/checkpoint",
            transparency.CheckpointView,
            get(transparency_ops.GET_CHECKPOINT, "list"),
        ),
        Route("/tlog/key", transparency.KeyView, get(transparency_ops.GET_KEY, "list")),
    ],
    "Operators": [
        Route(SANCTIONS, moderation.SanctionsView, post(moderation_ops.SANCTION)),
        Route(
            f"{SANCTIONS}/{{sanction_id}}",
            moderation.SanctionView,
            delete(moderation_ops.LIFT_SANCTION),
        ),
        Route(f"{MATCH}/inspect", oversight.InspectView, post(oversight_ops.INSPECT_MATCH)),
        Route(f"{MATCH}/audit", oversight.AuditView, get(oversight_ops.AUDIT_MATCH, "audit")),
        Route(f"{MATCH}/pause", oversight.PauseView, post(oversight_ops.PAUSE_MATCH)),
        Route(f"{MATCH}/resume", oversight.ResumeView, post(oversight_ops.RESUME_MATCH)),
        Route(f"{MATCH}/void", oversight.VoidView, post(oversight_ops.VOID_MATCH)),
        Route(
            f"{V1}/editions",
            uploads.EditionsView,
            post(catalog_ops.UPLOAD_EDITION, "long"),
            max_body=MAX_EDITION,
        ),
    ],
    "Server": [
        Route(
            f"{V1}/openapi.json",
            _describing_the_api(contract.SchemaView),
            get(contract_ops.GET_SCHEMA, "contract"),
        ),
        Route(
            f"{V1}/types.d.ts",
            _describing_the_api(contract.TypesView),
            get(contract_ops.GET_TYPES, "contract"),
        ),
        Route(
            f"{V1}/client.d.ts",
            _describing_the_api(contract.ClientTypesView),
            get(contract_ops.GET_CLIENT_TYPES, "contract"),
        ),
        Route(f"{V1}/docs", contract.DocsView, get(contract_ops.GET_DOCS, "file")),
        Route(
            f"{V1}/client.js",
            partial(files.file, path="client/turnlog.js"),
            get(table_ops.GET_CLIENT, "file"),
        ),
        Route("/metrics", metrics.MetricsView, get(monitoring_ops.GET_METRICS, "list"), probe=True),
        Route("/healthz", health.AliveView, get(monitoring_ops.GET_HEALTH, "liveness"), probe=True),
        Route("/readyz", health.ReadyView, get(monitoring_ops.GET_READINESS), probe=True),
    ],
}
"""By the heading that OpenAPI lists them under. Each works with or without a trailing slash."""

FILES = [
    Route("/", partial(files.file, path="table/index.html"), get(lane="file")),
    Route(
        "/service-worker.js", partial(files.file, path="table/service-worker.js"), get(lane="file")
    ),
    Route("/favicon.ico", partial(files.file, path="table/icon.svg"), get(lane="file")),
    Route("/static/table/games.json", files.tables, get(lane="file")),
    Route("/static/table/catalog.json", catalogs.catalog, get(lane="file")),
    Route("/static/{path}", files.file, get(lane="file")),
    Route("/tlog/tile/{path}", transparency.TileView, get(lane="list")),
]

CONSOLE = [
    Route("/console", RedirectView.as_view(url="/console/"), get()),
    Route("/console/", queue.QueuePage, get(lane="list")),
    Route("/console/sign-in", sign_in.SignInPage, get(), post(lane="password")),
    Route("/console/sign-out", sign_in.SignOutPage, post()),
    Route("/console/search", queue.SearchPage, get(lane="list")),
    Route("/console/players/{player_id}", people.PlayerPage, get(lane="list")),
    Route("/console/players/{player_id}/sanctions", moderating.SanctionPage, post()),
    Route("/console/players/{player_id}/sanctions/{sanction_id}/lift", moderating.LiftPage, post()),
    Route("/console/reports/{report_id}", people.ReportPage, get(lane="list")),
    Route("/console/reports/{report_id}/close", moderating.CloseReportPage, post()),
    Route("/console/matches/{match_id}/chat", people.ChatPage, get(lane="list")),
    Route("/console/matches/{match_id}", case.MatchPage, get(lane="audit")),
    Route("/console/matches/{match_id}/inspect", acting.InspectPage, post(lane="audit")),
    Route("/console/matches/{match_id}/pause", acting.PausePage, post(lane="audit")),
    Route("/console/matches/{match_id}/resume", acting.ResumePage, post(lane="audit")),
    Route("/console/matches/{match_id}/preview", acting.VoidPreviewPage, post(lane="audit")),
    Route("/console/matches/{match_id}/void", acting.VoidPage, post(lane="audit")),
    Route("/console/disputes/{dispute_id}", case.DisputePage, get(lane="audit")),
    Route("/console/disputes/{dispute_id}/preview", acting.RulingPreviewPage, post(lane="audit")),
    Route("/console/disputes/{dispute_id}/ruling", acting.RulingPage, post(lane="audit")),
]

ROUTES = [*chain.from_iterable(API.values()), *FILES, *CONSOLE]

router = Router(ROUTES, otherwise=Route("other", problems.no_route))

"""Every route. Each works with or without a trailing slash."""

from django.urls import URLPattern, URLResolver, re_path

from api.catalog import uploads
from api.catalog import views as catalog
from api.console import urls as console
from api.disputes import views as disputes
from api.http.endpoint import Endpoint
from api.matches import playing, reading
from api.monitoring import health, metrics
from api.openapi import views as contract
from api.oversight import views as oversight
from api.players import views as accounts
from api.ratings import views as ratings
from api.streams import views as streams
from api.table import files
from events.log import ids

# The busiest first: Django tries them in order.
ROUTES: dict[str, type[Endpoint]] = {
    "/matches/{match_id}/actions": playing.ActionsView,
    "/matches/{match_id}": reading.MatchView,
    "/matches/{match_id}/stream": streams.MatchStreamView,
    "/matches/{match_id}/events": reading.EventsView,
    "/matches": playing.MatchesView,
    "/matches/{match_id}/join": playing.JoinView,
    "/matches/{match_id}/leave": playing.LeaveView,
    "/matches/{match_id}/resign": playing.ResignView,
    "/matches/{match_id}/reclaim": playing.ReclaimView,
    "/matches/{match_id}/rematch": playing.RematchView,
    "/matches/{match_id}/tickets": streams.MatchTicketsView,
    "/matches/{match_id}/export": reading.ExportView,
    "/players": accounts.PlayersView,
    "/tokens": accounts.TokensView,
    "/tokens/current": accounts.CurrentTokenView,
    "/me": accounts.MeView,
    "/me/stream": streams.InboxStreamView,
    "/me/tickets": streams.InboxTicketsView,
    "/games": catalog.GamesView,
    "/games/{slug}": catalog.GameView,
    "/games/{slug}/score": catalog.ScorePadView,
    "/games/{slug}/leaderboard": ratings.LeaderboardView,
    "/players/{player_id}": ratings.PlayerView,
    "/editions/{digest}": catalog.EditionView,
    "/keys": catalog.KeysView,
    "/openapi.json": contract.SchemaView,
    "/types.d.ts": contract.TypesView,
    "/client.d.ts": contract.ClientTypesView,
    "/docs": contract.DocsView,
    "/matches/{match_id}/disputes": disputes.MatchDisputesView,
    "/disputes": disputes.DisputesView,
    "/disputes/{dispute_id}": disputes.DisputeView,
    "/disputes/{dispute_id}/ruling": disputes.RulingView,
    "/matches/{match_id}/audit": oversight.AuditView,
    "/matches/{match_id}/inspect": oversight.InspectView,
    "/matches/{match_id}/pause": oversight.PauseView,
    "/matches/{match_id}/resume": oversight.ResumeView,
    "/matches/{match_id}/void": oversight.VoidView,
    "/editions": uploads.EditionsView,
}


def route(path: str, view: type[Endpoint]) -> URLPattern:
    pattern = path[1:].replace(".", r"\.").replace("{", "(?P<").replace("}", f">{ids.PATTERN})")
    return re_path(rf"^{pattern}/?\Z", view.as_view(), name=path)


urlpatterns: list[URLPattern | URLResolver] = [
    *(route(f"/api/v1{path}", view) for path, view in ROUTES.items()),
    route("/healthz", health.AliveView),
    route("/readyz", health.ReadyView),
    route("/metrics", metrics.MetricsView),
    *files.urlpatterns,
    *console.urlpatterns,
]

handler400 = "api.http.problems.bad_request"
handler404 = "api.http.problems.no_route"
handler500 = "api.http.problems.server_error"

"""The console's pages. None of them changes or removes an event."""

from django.urls import URLPattern, re_path
from django.views.generic import RedirectView

from api.console import acting, case, queue, sign_in
from api.console.page import Page
from events.log import ids

PAGES: dict[str, type[Page]] = {
    "/console/": queue.QueuePage,
    "/console/sign-in": sign_in.SignInPage,
    "/console/sign-out": sign_in.SignOutPage,
    "/console/search": queue.SearchPage,
    "/console/players/{player_id}": queue.PlayerPage,
    "/console/matches/{match_id}": case.MatchPage,
    "/console/matches/{match_id}/inspect": acting.InspectPage,
    "/console/matches/{match_id}/pause": acting.PausePage,
    "/console/matches/{match_id}/resume": acting.ResumePage,
    "/console/matches/{match_id}/void": acting.VoidPage,
    "/console/disputes/{dispute_id}": case.DisputePage,
    "/console/disputes/{dispute_id}/ruling": acting.RulingPage,
}


def _pattern(path: str, page: type[Page]) -> URLPattern:
    pattern = path[1:].replace("{", "(?P<").replace("}", f">{ids.PATTERN})")
    return re_path(rf"^{pattern}\Z", page.as_view(), name=path)


urlpatterns = [
    *(_pattern(path, page) for path, page in PAGES.items()),
    re_path(r"^console\Z", RedirectView.as_view(url="/console/"), name="/console"),
]

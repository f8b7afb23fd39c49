"""The routes that show ratings. Only matches between people count."""

import msgspec
from django.db.models import Exists, OuterRef, Q
from msgspec import UNSET, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from api.catalog.views import find_game
from api.http import paging
from api.http.endpoint import Endpoint
from api.http.problems import not_found
from api.matches.reading import MatchReader
from api.matches.shapes import PlayerNamed
from events.applications import keys
from events.log import ids, times
from events.players import names
from events.players.models import Player
from events.ratings import conduct, results, totals
from events.ratings.models import RatingRow
from events.ratings.skill import Conduct
from games.kit import Catalog

_ = Catalog(__file__)


class Rating(msgspec.Struct, kw_only=True):
    game: str
    rating: float
    """`mu` less three `sigma`: a skill that the player very probably has at least."""
    mu: float
    sigma: float
    played: int
    won: int
    provisional: bool
    """Until ten matches against five or more accounts that were a day old, and made a move."""


class ConductCounts(msgspec.Struct):
    """A player's finished matches, rated or not. Each is in one of the three."""

    finished: int
    """Played to the end."""
    resigned: int
    abandoned: int
    """The seat ended on autopilot, or most of its moves were not its own."""


class RatingChange(msgspec.Struct):
    seat: int
    rating: float
    """Just after this match."""
    change: float
    provisional: bool
    conduct: Conduct
    """A seat that resigned or was abandoned never gains."""


class MatchRatings(msgspec.Struct):
    pending: bool
    """The match counts, or still can, and is not rated yet."""
    results: list[RatingChange]
    """By seat. Empty while it is pending, and for a match that doesn't count."""


class Tally(msgspec.Struct):
    played: int
    won: int


class PlayerShown(msgspec.Struct):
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
    app: str | UnsetType = UNSET
    """The name of the app whose player it is."""


class Leader(Rating, kw_only=True):
    rank: int
    player: PlayerNamed


def _rating(row: RatingRow) -> Rating:
    return Rating(
        game=row.game,
        rating=row.points / 1000,
        mu=round(row.mu, 3),
        sigma=round(row.sigma, 3),
        played=row.played,
        won=row.won,
        provisional=row.provisional,
    )


class PlayerView(Endpoint):
    def get(self, request: Request, player_id: str) -> Response:
        player = Player.objects.filter(id=player_id).first()
        if player is None or ids.is_app(player_id):
            raise not_found(_("There is no such player."))
        rows = RatingRow.objects.filter(player=player.id, played__gt=0).order_by("game")
        record = Tally(sum(row.played for row in rows), sum(row.won for row in rows))
        since = times.spell(player.created_at)
        ratings, bot = list(map(_rating, rows)), ids.is_bot(player.id)
        counts = ConductCounts(*conduct.of_player(player.id))
        app = names.read_app(player.id) or UNSET
        shown = PlayerShown(player.id, player.name, since, record, ratings, bot, counts, app)
        return Response(shown)


class MatchRatingsView(MatchReader):
    def get(self, request: Request, match_id: str) -> Response:
        audience = self.look(match_id)
        match = audience.current
        if not results.counts(match, audience.listing):
            return Response(MatchRatings(False, []))
        rated = {each.player: each for each in totals.results_of(match_id) if each.settled}
        parts = conduct.stored(match_id) if rated else {}
        changes = []
        for number, seat in enumerate(match.seats):
            result, part = rated.get(seat.player or ""), parts.get(seat.player or "")
            if result is None or result.change is None or part is None:
                return Response(MatchRatings(True, []))
            rating, change = result.totals.points / 1000, result.change / 1000
            changes.append(
                RatingChange(number, rating, change, result.totals.provisional, part.conduct)
            )
        return Response(MatchRatings(False, changes))


class LeaderboardView(Endpoint):
    def get(self, request: Request, slug: str) -> Response:
        account = Player.objects.filter(id=OuterRef("player"), suspended_until__lte=times.now())
        board = RatingRow.objects.filter(Exists(account), game=find_game(slug).slug, played__gt=0)
        if (name := self.text("app")) is None:
            board = board.exclude(player__startswith=ids.APP_PREFIX)
        elif app := keys.named(name):
            board = board.filter(player__startswith=app.id)
        else:
            raise not_found(_("There is no such app."))
        if self.flag("established"):
            board = board.filter(provisional=False).exclude(player__startswith=ids.BOT_PREFIX)
        rest, passed, size = board, 0, paging.page_size(self, default=50, most=100)
        if position := paging.position(self):
            points, player = position
            rest = board.filter(Q(points__lt=points) | Q(player__lt=player), points__lte=points)
            passed = board.filter(
                Q(points__gt=points) | Q(points=points, player__gte=player)
            ).count()
        rows = list(rest.order_by("-points", "-player")[: size + 1])
        # Equal ratings share a rank, also across pages.
        ranks = {row.points: 1 + board.filter(points__gt=row.points).count() for row in rows[:1]}
        known = names.look_up(row.player for row in rows)
        leaders = [
            Leader(
                rank=ranks.setdefault(row.points, place),
                player=PlayerNamed.of(row.player, known[row.player]),
                **msgspec.structs.asdict(_rating(row)),
            )
            for place, row in enumerate(rows[:size], start=passed + 1)
        ]
        following = paging.next_link(self, rows, size, lambda row: (row.points, row.player))
        return Response(paging.Page(leaders, following))

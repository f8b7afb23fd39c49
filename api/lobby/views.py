"""The routes that find a match, open one, and take or leave a seat before it starts."""

from typing import get_args

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import addresses, paging
from api.http.after_commit import AfterCommit, Names
from api.http.authentication import for_players_only
from api.lobby.parsing import NewMatchParser
from api.lobby.shapes import QuickPlay, Rematching
from api.lobby.summaries import summaries
from api.matches import shapes
from api.matches.playing import MatchWriter
from events.applications import members
from events.blocks import blocking
from events.engine import loading
from events.engine.commands import Command, OnlyIfRepeated
from events.engine.results import Committed
from events.limits import rates
from events.limits.bot_budget import Opener
from events.lobby import admission, caps, labels, quick_play, rematch, search, tables
from events.log import ids
from events.match import access
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.match.seating import Terms
from events.match.state import Status
from events.players import accounts, names, withdrawal
from events.proof import issuing
from games.kit import Catalog, registry

_ = Catalog(__file__)


class SeatTaker(MatchWriter):
    """A view that seats its caller, and answers with a receipt."""

    def opener(self) -> Opener:
        return Opener.at(self.signed_in().id, addresses.origin(self.meta))

    def avoided(self) -> set[str]:
        """The players whom the caller blocks, or who block the caller."""
        return blocking.avoided_by(self.signed_in().id)

    def show_now(self, committed: Committed) -> shapes.MatchShown:
        """For a view that has run its command itself."""
        known = names.look_up(names.seated_in([committed.match]), fresh=True)
        return self.show_with_receipt(committed, known)

    def show_with_receipt(self, committed: Committed, known: Names) -> shapes.MatchShown:
        player = self.signed_in().id
        if player in known:
            accounts.require_not_erased(player, known[player])
        for seated, name in known.items() if ids.is_app(player) else ():
            if name is None and seated in names.seated_in([committed.match]):
                withdrawal.withdraw(seated)  # Erased as the app seated them.
        shown = self.show(committed, known)
        shown.receipt = issuing.receipt(committed)
        return shown


class MatchesView(SeatTaker):
    parser_classes = (NewMatchParser,)

    def get(self, request: Request) -> Response:
        personal = {name: self.flag(name) for name in ("mine", "my_turn", "invited", "hosted")}
        account = self.signed_in() if any(personal.values()) else self.account
        is_app = account is not None and ids.is_app(account.id)
        # From anyone else, 1.0.0 took `tag` alone and ignored it.
        tag = self.text("tag") if is_app or personal["hosted"] else None
        personal["hosted"] |= bool(tag)
        joinable = self.flag("joinable")
        of_a_seat = joinable or personal["mine"] or personal["my_turn"] or personal["invited"]
        if is_app and of_a_seat:
            raise for_players_only()
        wanted = search.Search(
            game=self.choice("game", registry.slugs()),
            status=self.choice("status", get_args(Status)),
            player=account.id if account else None,
            avoided=self.avoided() if account and (joinable or personal["invited"]) else set(),
            joinable=joinable,
            forks=self.flag("forks"),
            tag=tag,
            **personal,
        )
        size = paging.page_size(self, default=50, most=100)
        found = search.find(wanted, paging.position(self), size + 1)
        shown = [each.summary() for each in summaries(found[:size], self.caller(), self.lang)]
        return Response(paging.Page(shown, paging.next_link(self, found, size, lambda row: row)))

    def post(self, request: Request) -> HttpResponse:
        account = self.signed_in()
        asked, key = self.body(shapes.NewMatch), self.idempotency_key()
        command: Command
        try:
            caps.require_room_for_match(account.id)
            rates.NEW_MATCHES.spend(account.id)
            terms, opener = _terms(asked), self.opener()
            players = self._players(asked)
            listing = tables.hosted_by(
                opener,
                private=asked.visibility == "private",
                rated=asked.rated,
                reserved=self._reserved(asked.reserved),
                labels=labels.write(asked.tags, asked.metadata),
            )
            admission.require_guest_and_seat(listing, asked.seats - asked.bots - len(players))
            command = tables.create(
                opener, terms, listing, bots=asked.bots, players=players, key=key
            )
        except Refusal as refusal:  # The request that this repeats may be what reached a limit.
            command = OnlyIfRepeated.of(key, refusal)
        return AfterCommit(command, self.show_with_receipt, 201)

    def _players(self, asked: shapes.NewMatch) -> list[str]:
        """Who is seated at once. An app never sits."""
        host = self.signed_in().id
        if asked.players is None and not ids.is_app(host):
            return [host] if asked.join else []
        players = asked.players or []
        members.require_own(self.app().id, "players", players)
        if len(set(players)) < len(players):
            raise invalid("players", _("a player can have only one seat"))
        if len(players) > asked.seats:
            raise invalid("players", _("there are only {seats} seats", seats=asked.seats))
        return players

    def _reserved(self, asked: list[str] | None) -> set[str] | None:
        if asked is None:
            return None
        if ids.is_app(host := self.signed_in().id):
            members.require_own(host, "reserved", asked)
        players = _existing(asked)
        for index, player in enumerate(asked):
            if player not in players:
                raise invalid(
                    "reserved",
                    _("entry {index} is no player's id", index=index),
                )
        admission.require_may_invite(players, self.avoided())
        return players


class JoinView(SeatTaker):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        account = self.signed_in()
        asked = self.body(shapes.Joining)
        rates.SEAT_CHANGES.spend(account.id)
        caps.require_room_for_match(account.id, match_id)
        caller = self.caller(asked.invite)
        command = tables.Join(caller, asked.entropy, self.avoided(), match_id=match_id)
        return AfterCommit(command, self.show_with_receipt)


class LeaveView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        return AfterCommit(tables.Leave(self.seat_changer(), match_id=match_id), self.show)


class RematchView(SeatTaker):
    def post(self, request: Request, match_id: str) -> Response:
        account, asked = self.signed_in(), self.body(Rematching)
        old = loading.load(match_id)
        access.require_seat(old.match, old.listing, self.caller())
        standing = rematch.standing(old.listing.rematch)
        caps.require_room_for_match(account.id, standing)
        (rates.SEAT_CHANGES if standing else rates.NEW_MATCHES).spend(account.id)
        reserved = _existing(rematch.players(old)) if asked.reserve else None
        new, opened = rematch.open_or_join(
            old, self.caller(), self.opener(), reserved, asked.entropy
        )
        shown = self.show_now(new)
        if opened:
            return Response(shown, 201, headers={"Location": f"/api/v1/matches/{shown.id}"})
        return Response(shown)


class QuickPlayView(SeatTaker):
    def post(self, request: Request) -> Response:
        account, asked, key = self.signed_in(), self.body(QuickPlay), self.idempotency_key()
        wish = msgspec.convert(asked, quick_play.Wish, from_attributes=True)
        found = quick_play.seat(account.id, wish, asked.entropy, self.opener().address, key)
        return Response(self.show_now(found))


def _terms(asked: shapes.NewMatch) -> Terms:
    terms = tables.agree(
        asked.game,
        asked.seats,
        asked.turn_seconds,
        asked.options,
        asked.edition,
        asked.rules_version,
        bank_seconds=asked.bank_seconds,
        undo=asked.undo,
    )
    return msgspec.structs.replace(terms, open_seconds=asked.open_seconds)


def _existing(players: list[str]) -> set[str]:
    """Those of these ids that are a player's."""
    known = names.look_up(players, fresh=True)
    return {player for player, name in known.items() if name and not ids.is_app(player)}

"""The routes with which a seat plays: acting, undoing, resigning and coming back."""

from django.http import HttpResponse
from msgspec import Raw
from rest_framework.request import Request

from api.http.after_commit import AfterCommit, Names
from api.http.endpoint import Endpoint
from api.matches import shapes
from api.matches.audience import Audience
from events.clocks.player_commands import TimedAct, Undo
from events.engine.commands import Command, OnlyIfRepeated, Reclaim, Resign
from events.engine.results import Committed
from events.limits import rates
from events.log import times
from events.match.access import Caller
from events.match.invalid import invalid, typed
from events.match.refusal import Refusal
from events.players import names
from events.proof import issuing
from events.signatures.commands import SignedAct, SignedResign, SignedUndo
from games.kit import Catalog

_ = Catalog(__file__)


class MatchWriter(Endpoint):
    """A view that answers with the Match that it has changed."""

    def show(self, committed: Committed, known: Names | None = None) -> shapes.MatchShown:
        # With the invite, because whoever has just left a private match is still shown it.
        caller = self.caller(committed.listing.invite)
        seat_names = names.by_seat(committed.match, known)
        return Audience(committed, caller, self.lang, None, seat_names).match()

    def seat_changer(self) -> Caller:
        """The caller of a route that takes no body and counts as a change of seat."""
        rates.SEAT_CHANGES.spend(self.signed_in().id)
        self.body(shapes.Nothing)
        return self.caller()


class ResignView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        rates.SEAT_CHANGES.spend(self.signed_in().id)
        signature, caller = self.body(shapes.Resigning).signature, self.caller()
        if signature is None:
            return AfterCommit(Resign(caller, match_id=match_id), self.show)
        return AfterCommit(SignedResign(caller, signature, match_id=match_id), self.show)


class ReclaimView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        return AfterCommit(Reclaim(self.seat_changer(), match_id=match_id), self.show)


class UndoView(MatchWriter):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        rates.ACTIONS.spend(self.signed_in().id)
        asked = self.body(shapes.Undoing)

        def show(committed: Committed, known: Names) -> shapes.MatchShown:
            shown = self.show(committed, known)
            shown.receipt = issuing.receipt(committed)
            return shown

        caller = self.caller()
        if asked.signature is None:
            return AfterCommit(Undo(caller, asked.seq, match_id=match_id), show)
        return AfterCommit(SignedUndo(caller, asked.seq, asked.signature, match_id=match_id), show)


class ActionsView(Endpoint):
    def post(self, request: Request, match_id: str) -> HttpResponse:
        account = self.signed_in()
        document = self.document()
        if isinstance(document, dict) and "action" not in document:
            example = '{"action": {"type": …}}'
            raise invalid("action", _("send {example}", example=example))
        asked: shapes.Acting = typed(document, shapes.Acting)
        caller, key = self.caller(), self.idempotency_key()
        command: Command
        try:
            rates.ACTIONS.spend(account.id)
            click = caller, asked.action, asked.prompt, times.now()
            if asked.signature is None:
                command = TimedAct(*click, match_id=match_id, key=key)
            else:
                command = SignedAct(*click, asked.signature, match_id=match_id, key=key)
        except Refusal as refusal:
            command = OnlyIfRepeated.of(key, refusal)

        def show(committed: Committed, known: Names) -> shapes.Acted:
            seat_names = names.by_seat(committed.match, known)
            audience = Audience(committed, caller, self.lang, None, seat_names)
            receipt = issuing.receipt(committed)
            return shapes.Acted(Raw(audience.encoded()), audience.latest_events(), receipt)  # type: ignore[arg-type]

        return AfterCommit(command, show)

"""The page of a match, or of a dispute in it, opened on one event as one viewer saw it."""

from typing import Any
from urllib.parse import urlencode

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse

from api.console import evidence, moment
from api.console.evidence import Focus
from api.console.page import Page
from api.matches.audience import Audience
from events.audit import refusals_and_outages, report
from events.audit.findings import Findings
from events.disputes import complaints
from events.disputes.models import Dispute
from events.engine import loading
from events.engine.results import Committed
from events.match import access
from events.match.access import Caller
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.match.without_rules import WithoutRules
from events.moderation import reports
from events.players import names
from events.storage import flags
from games.kit import EVERYTHING, SPECTATOR, Catalog, Viewer

_ = Catalog(__file__)

VERIFIED_UNASKED = 2000
"""A longer log is verified on the tabs that need it, so that paging through it stays quick."""
NEED_THE_VERDICT = ("dice", "score", "signatures")


class Case:
    """What that page shows. Making one checks the operator's access.

    Until a live match is inspected, it is shown as to a spectator.
    """

    def __init__(self, page: Page, match_id: str, dispute: Dispute | None = None) -> None:
        loaded, caller = _showable(match_id), page.caller
        self.page, self.dispute, self.match = page, dispute, loaded.match
        access.require_operator(self.match, loaded.listing, caller)
        self.findings = Findings(self.match, page.lang)
        self.loads = not isinstance(self.match.game, WithoutRules)
        try:
            access.require_unveiled(self.match, caller)
            self.unveiled = self.loads
        except Refusal:
            self.unveiled = False
        self.viewers: dict[str, Viewer] = {str(n): n for n in range(len(self.match.seats))}
        self.viewers |= {"spectator": SPECTATOR, "all": EVERYTHING}
        self.who = page.text("as") or (str(dispute.seat) if dispute else "all")
        self.tab = page.text("tab") or "table"
        for name, value, allowed in (
            ("as", self.who, self.viewers),
            ("tab", self.tab, evidence.TABS),
        ):
            if value not in allowed:
                raise invalid(name, _("choose one of {allowed}", allowed=", ".join(allowed)))
        if not self.unveiled:
            self.who, self.tab = "spectator", "table"
        self.audience = Audience(
            loaded, caller, page.lang, self.viewers[self.who] if self.unveiled else None
        )
        usual = dispute.seq if dispute else self.match.seq
        self.seq = min(page.number("seq") or usual, self.match.seq)
        self.path = f"/console/disputes/{dispute.id}" if dispute else f"/console/matches/{match_id}"

    def context(self) -> dict[str, Any]:
        match, voice = self.match, self.audience.voice
        refusals = refusals_and_outages.refusals(match) if self.unveiled else []
        focus = Focus(self.audience, self.findings, self.seq, refusals, self.page.number("page"))
        if self.unveiled and (match.seq <= VERIFIED_UNASKED or self.tab in NEED_THE_VERDICT):
            focus.verdict = self.findings.verdict()
        labels = {"spectator": voice.say(_("Spectator")), "all": voice.say(_("Everything"))}
        return {
            "match": self.audience.summary(),
            "game": match.game.name,
            "names": [voice.seat(seat) for seat in range(len(match.seats))],
            "unveiled": self.unveiled,
            "loads": self.loads,
            "seq": self.seq,
            "who": self.who,
            "tab": self.tab,
            "path": self.path,
            "at_seq": self._link("seq"),
            "at_viewer": self._link("as"),
            "at_tab": self._link("tab"),
            "at_page": self._link("page"),
            "tabs": evidence.TABS,
            "viewers": [(k, labels.get(k) or voice.seat(n)) for k, n in self.viewers.items()],
            "verdict": focus.verdict,
            "flag": flags.flagged().filter(match=match.id).first(),
            "chat_is_open": reports.chat_is_open_to_operators(match.id),
            "disputes": Dispute.objects.filter(match=match.id).order_by("created_at", "id"),
            **self._from_the_log(focus),
            **self._complaint(),
        }

    def _from_the_log(self, focus: Focus) -> dict[str, Any]:
        """A damaged log is just when an operator needs the verdict and the forms."""
        found: dict[str, Any] = {}
        if not self.loads:
            return found
        try:
            found["timeline"] = moment.timeline(self.audience, self.seq, focus.refusals)
            return found | evidence.gather(self.tab, focus)
        except DatabaseError:
            raise
        except Exception as error:
            if self.unveiled:
                found["verdict"] = focus.verdict or self.findings.verdict()
            return found | {"damage": type(error).__name__}

    def _complaint(self) -> dict[str, Any]:
        dispute = self.dispute
        if dispute is None:
            return {}
        named = names.look_up(filter(None, [dispute.player, dispute.operator]))
        typed = self.page.request.POST
        return {
            "dispute": dispute,
            "complainant": named[dispute.player],
            "judge": named.get(dispute.operator or ""),
            "brought": report.receipt_of(dispute, self.findings) if self.unveiled else None,
            "longest_note": complaints.LONGEST_TEXT,
            "amendable": [
                (s, typed.get(f"score-{s.seat}", ""), typed.get(f"rank-{s.seat}", ""))
                for s in self.match.standings or ()
                if self.loads
            ],
        }

    def _link(self, open_end: str) -> str:
        """This page's address, waiting for the value of one parameter."""
        kept = {"tab": self.tab, "as": self.who, "seq": self.seq}
        kept.pop(open_end, None)
        return f"{self.path}?{urlencode(kept)}&{open_end}="


def _showable(match_id: str) -> Committed:
    """The match, or its outline if its rules can't load it or sum it up."""
    try:
        loaded = loading.load(match_id)
        with loading.flagging(match_id):
            Audience(loaded, Caller(operator=True), "en").summary()
    except loading.Stuck:
        return loading.outline(match_id)
    return loaded


class MatchPage(Page):
    def get(self, request: HttpRequest, match_id: str) -> HttpResponse:
        return self.render("case.html", **Case(self, match_id).context())


class DisputePage(Page):
    def get(self, request: HttpRequest, dispute_id: str) -> HttpResponse:
        dispute = complaints.get(dispute_id, self.caller)
        return self.render("case.html", **Case(self, dispute.match, dispute).context())

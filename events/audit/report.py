"""A match's whole audit, for an operator who may see it."""

import msgspec

from events.audit import refusals_and_outages
from events.audit.clocks import SeatClock
from events.audit.findings import Findings
from events.audit.ledgers import SeatLedger
from events.audit.reading import Inspection
from events.audit.refusals_and_outages import OutageNoted, RefusalNoted
from events.disputes.models import Dispute
from events.engine import loading
from events.log import chain
from events.match import access
from events.match.access import Caller
from events.proof import verdict
from events.proof.verdict import ReceiptCheck, Roll, SeatSignatures
from games.kit import Json


class AuditVerdict(msgspec.Struct):
    status: verdict.Status
    seq: int | None
    """The first bad event."""
    text: str


class ReceiptBrought(msgspec.Struct):
    dispute: str
    receipt: dict[str, Json]
    check: ReceiptCheck


class Audit(msgspec.Struct):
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


def audit(match_id: str, caller: Caller, lang: str) -> Audit:
    loaded = loading.load(match_id)
    match = loaded.match
    access.require_operator(match, loaded.listing, caller)
    access.require_unveiled(match, caller)
    findings = Findings(match, lang)
    found, read = findings.verdict(), findings.reading()
    disputes = Dispute.objects.filter(match=match_id).order_by("created_at", "id")
    return Audit(
        match=match_id,
        seq=read.until,
        commitment=chain.commitment(match.secret),
        verdict=AuditVerdict(found.status, found.seq, found.text),
        clocks=read.clocks,
        refusals=refusals_and_outages.refusals(match),
        outages=refusals_and_outages.outages(match),
        inspections=read.inspections,
        rolls=found.rolls,
        ledgers=read.ledgers,
        receipts=[brought for one in disputes if (brought := receipt_of(one, findings))],
        signatures=found.signatures,
    )


def receipt_of(dispute: Dispute, findings: Findings) -> ReceiptBrought | None:
    """The receipt that came with a dispute, checked. It may hold a hidden move."""
    if dispute.receipt is None:
        return None
    receipt = msgspec.json.decode(dispute.receipt)
    return ReceiptBrought(dispute.id, receipt, findings.receipt_check(dispute.receipt))

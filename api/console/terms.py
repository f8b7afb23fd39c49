"""The words for the codes that the console shows: statuses, controls, causes and refusals."""

from games.kit import Catalog, Message

_ = Catalog(__file__)

TERMS: dict[str, Message] = {
    # A dispute's status
    "open": _.context("dispute", "open"),
    "upheld": _("upheld"),
    "rejected": _("rejected"),
    # Who plays a seat, or closed a prompt
    "player": _("player"),
    "bot": _("bot"),
    "autopilot": _("autopilot"),
    "resigned": _("resigned"),
    "timeout": _("timeout"),
    "withdrawn": _("withdrawn"),
    # What moved a deadline
    "renewed": _("renewed"),
    "paused": _("paused"),
    "resumed": _("resumed"),
    # A verdict
    "unsound": _("unsound"),
    "rules_unchecked": _("rules unchecked"),
    "unreadable": _("unreadable"),
    # Why an action was refused
    "invalid_request": _("invalid request"),
    "not_seated": _("not seated"),
    "not_your_turn": _("not your turn"),
    "stale_prompt": _("stale prompt"),
    "wrong_status": _("wrong status"),
    "illegal_action": _("illegal action"),
    "bad_signature": _("wrong signature"),
}

"""The earlier name of `LogCheck`."""

from events.proof.log_check import LogCheck

Trial = LogCheck

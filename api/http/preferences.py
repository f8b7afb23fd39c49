"""Reading the headers that weigh a client's choices: `Accept-Language` and `Accept-Encoding`."""

import re

_CHOICE = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*\Z", re.ASCII)

LONGEST = 500
"""How much of such a header is read."""


def weights(header: str) -> dict[str, float]:
    """Each well-formed choice in lower case, with its `q`, in the header's order."""
    choices = filter(None, map(_CHOICE.match, header.lower().split(",")))
    return {choice[1]: float(choice[2] or 1) for choice in choices}

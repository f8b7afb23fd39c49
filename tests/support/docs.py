"""The code blocks of a doc page, so that tests run what readers are given."""

import re

from tests.support.site import ROOT


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.M | re.S)


def files(page):
    """The blocks that stand under a file's name, by that name."""
    text = (ROOT / page).read_text()
    return dict(re.findall(r"^`([\w./-]+)`\n\n```\w+\n(.*?)^```$", text, re.M | re.S))

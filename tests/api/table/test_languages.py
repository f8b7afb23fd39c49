"""A language is added to the web table by adding files."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import open_match, sign_in
from tests.support.site import ROOT, Site

pytestmark = pytest.mark.one_stack

HEADER = """msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);\\n"

"""
PAGE = """msgid "New match"
msgstr "Zib zob"

msgid "{count} bot"
msgid_plural "{count} bots"
msgstr[0] "{count} bzz"
msgstr[1] "bzzi {count}"
msgstr[2] "{count} bzzu"
"""
FARAWAY = """msgid "River"
msgstr "Glug"
"""


def test_a_made_up_language_needs_only_its_files(tmp_path, new_page):
    packages = tmp_path / "packages"
    for name in ("api", "games"):
        shutil.copytree(ROOT / name, packages / name)
    program = [sys.executable, shutil.copy(ROOT / "manage.py", packages)]
    (packages / "api/table/locale/qzz.po").write_text(HEADER + PAGE)
    (packages / "games/faraway/table/locale/qzz.po").write_text(HEADER + FARAWAY)
    (tmp_path / "site").mkdir()
    with Site(tmp_path / "site", checked=False, program=program) as site:
        server = site.start()
        played, (me,) = server.table(bots=1)
        page = new_page()
        sign_in(page, server, me)
        page.goto(server.url)
        page.get_by_label("Language").select_option("qzz")
        expect(page.get_by_role("heading", name="Zib zob")).to_be_visible()
        for seats, rivals in [("2", "1 bzz"), ("3", "bzzi 2"), ("4", "3 bzzu")]:
            page.locator("[name=seats]").select_option(seats)
            expect(page.locator("[name=bots] :checked")).to_have_text(rivals)
        open_match(page, server, played)
        expect(page.locator(".fw-offers h3")).to_have_text(["Hand", "Glug"])
        page.goto("about:blank")

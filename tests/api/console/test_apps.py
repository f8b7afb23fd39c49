"""An app's players in the console."""

import pytest

from tests.support.apps import make_app

pytestmark = pytest.mark.one_stack


def test_a_player_is_shown_with_their_app_and_is_found_only_by_id(api, desk):
    club = make_app(api, "<b>Club</b>")
    ann = club.player("member 17", "Ann")
    page = desk.http.get(f"/console/players/{ann.id}").text
    assert "app: &lt;b&gt;Club&lt;/b&gt;" in page and "member 17" not in page
    found = [
        query
        for query in ("Ann", "app", "Club", "member 17", club.id, ann.id)
        if "/console/players/" in desk.http.get("/console/search", params={"q": query}).text
    ]
    assert found == [ann.id]

"""The web table's catalogs."""

import pytest

pytestmark = pytest.mark.one_stack


@pytest.mark.parametrize(
    ("wishes", "lang"),
    [("", "en"), ("de,fr-CA,en", "fr"), ("en-GB,fr", "en"), ("../locale/fr,\x00", "en")],
)
def test_the_first_wish_that_can_be_met_is(live, wishes, lang):
    catalog = live.http.get("/static/table/catalog.json", params={"wishes": wishes}).json()
    assert catalog["lang"] == lang
    assert catalog["languages"] == {"en": "English", "fr": "Français"}
    assert (catalog["games"]["faraway"] is None) == (lang == "en")

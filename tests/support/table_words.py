"""The messages that the web table's modules ask their catalogs for."""

from babel.messages.extract import extract_from_file

from tests.support.site import ROOT

TABLES = {
    folder.parent.name: folder for folder in [ROOT / "api/table", *ROOT.glob("games/*/table")]
}
KEYWORDS = {"t": None, "t.plural": (1, 2), "t.context": ((1, "c"), 2)}


def messages_in(folder):
    """Each as `(context, English)`. The English of a plural is a pair."""
    return {
        (context, english)
        for path in folder.rglob("*.js")
        for _, english, _, context in extract_from_file(
            "javascript", path, KEYWORDS, options={"jsx": False, "parse_template_string": True}
        )
    }

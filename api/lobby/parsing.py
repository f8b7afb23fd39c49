"""Reading a new match, whose `metadata` never enters a log and so may be any JSON object."""

from api.http import codec
from events.match.invalid import invalid
from games.kit import Catalog, Json

_ = Catalog(__file__)


class NewMatchParser(codec.JsonParser):
    def check(self, document: Json) -> None:
        if isinstance(document, dict) and isinstance(document.get("metadata"), dict):
            try:
                codec.encode(document["metadata"])
            except UnicodeEncodeError:
                raise invalid("metadata", _("text holds half of a surrogate pair")) from None
            document = document | {"metadata": {}}
        super().check(document)

"""What to call squares, characters, banks and cards."""

from functools import lru_cache

from games.globalliance import board
from games.globalliance.components import MoneyCard, Square, kind_of
from games.globalliance.edition import GloballianceEdition
from games.kit import Account, Catalog, Message, Voice

_ = Catalog(__file__)


class Names:
    """One edition's things, in one voice."""

    __slots__ = ("edition", "voice")

    def __init__(self, edition: GloballianceEdition, voice: Voice) -> None:
        self.edition = edition
        self.voice = voice

    def territory(self, index: int) -> str:
        return self.voice.say(self.edition.territories[index].name)

    def square(self, number: int) -> str:
        """`Caracas Casino`."""
        return _square_and_address(self.edition, self.voice.lang, number)[0]

    def address(self, number: int) -> str:
        """`Caracas Casino (South America, level 1)`."""
        return _square_and_address(self.edition, self.voice.lang, number)[1]

    def character(self, number: int) -> str:
        return self.edition.characters[number].name

    def origin(self, number: int) -> str:
        return self.territory(self.edition.origins[number])

    def alliance(self, bank: str) -> str:
        first = 2 * board.ALLIANCES.index(bank)
        return f"{self.territory(first)}–{self.territory(first + 1)}"

    def account(self, account: Account) -> str:
        """A seat or a bank, for the middle of a sentence."""
        if isinstance(account, int):
            return self.voice.seat(account)
        name = "Globalliance" if account == board.BANK else self.alliance(account)
        return self.voice.say(_("the {name} bank", name=name))

    def card(self, number: int) -> Message:
        """An Alliance card's text, with its rate if its sum depends on what the seat has."""
        card = self.edition.cards[number]
        text = card.text
        match card:
            case MoneyCard(per="share", amount=rate):
                return _("“{text}” ({rate:money} per share)", text=text, rate=rate)
            case MoneyCard(per="associate", amount=rate):
                return _("“{text}” ({rate:money} per associate)", text=text, rate=rate)
            case MoneyCard(per="free_agent", amount=rate):
                return _("“{text}” ({rate:money} per free agent)", text=text, rate=rate)
        return _("“{text}”", text=text)


@lru_cache(maxsize=4096)
def _square_and_address(edition: GloballianceEdition, lang: str, number: int) -> tuple[str, str]:
    """Cached, since one prompt may list every square."""
    square, voice = edition.squares[number], Voice(lang)
    if square is None:
        tunnel = voice.say(_("the tunnel"))
        return tunnel, tunnel
    name = voice.say(_name_of(square))
    territory = edition.territories[board.TERRITORY_OF[number]].name
    address = _(
        "{square} ({territory}, level {level})",
        square=name,
        territory=territory,
        level=square.level,
    )
    return name, voice.say(address)


def _name_of(square: Square) -> Message:
    city = square.name
    return {
        "hotel": _("{city} Hotel", city=city),
        "airport": _("{city} Airport", city=city),
        "free_agent": _("{city} Free Agent square", city=city),
        "insurance": _("{city} Insurance", city=city),
        "alliance": _("{city} Alliance square", city=city),
        "exchange": _("{city} Exchange", city=city),
        "casino": _("{city} Casino", city=city),
        "lottery": _("{city} Lottery", city=city),
        "leisure": _("{city} Leisure", city=city),
        "restaurant": _("{city} Restaurant", city=city),
        "clothes": _("{city} Clothes", city=city),
        "visit": _("{city} Visit", city=city),
    }[kind_of(square)]

"""What to call squares, characters, banks, cards and counts."""

from functools import lru_cache

from games.globalliance import board
from games.globalliance.components import Gain, Immunity, InsurableLoss, MoneyCard, kind_of
from games.globalliance.edition import GloballianceEdition
from games.kit import Account, Text, Voice

_KINDS = {
    "hotel": Text("Hotel", "Hôtel"),
    "airport": Text("Airport", "Aéroport"),
    "free_agent": Text("Free Agent square", "Agent libre"),
    "insurance": Text("Insurance", "Assurance"),
    "alliance": Text("Alliance square", "Alliance"),
    "exchange": Text("Exchange", "Bourse"),
    "casino": Text("Casino", "Casino"),
    "lottery": Text("Lottery", "Loto"),
    "leisure": Text("Leisure", "Loisirs"),
    "restaurant": Text("Restaurant", "Restaurant"),
    "clothes": Text("Clothes", "Vêtements"),
    "visit": Text("Visit", "Visite"),
}
_PER = {
    "card": Text("", ""),
    "share": Text(" per share", " par part"),
    "associate": Text(" per associate", " par associé"),
    "free_agent": Text(" per free agent", " par agent libre"),
}


class Names:
    """One edition's things, in one voice."""

    __slots__ = ("edition", "voice")

    def __init__(self, edition: GloballianceEdition, voice: Voice) -> None:
        self.edition = edition
        self.voice = voice

    def territory(self, index: int) -> str:
        return self.voice.say(self.edition.territories[index].name)

    def square(self, number: int) -> str:
        square, voice = self.edition.squares[number], self.voice
        if square is None:
            return voice("the tunnel", "le tunnel")
        kind, city = voice.say(_KINDS[kind_of(square)]), voice.say(square.name)
        return f"{kind} {city}" if voice.french else f"{city} {kind}"

    def address(self, number: int) -> str:
        """A square with its territory and level: `Caracas Casino (South America 1)`."""
        return _address(self.edition, self.voice.lang, number)

    def character(self, number: int) -> str:
        return self.edition.characters[number].name

    def origin(self, number: int) -> str:
        return self.territory(self.edition.origins[number])

    def alliance(self, bank: str) -> str:
        first = 2 * board.ALLIANCES.index(bank)
        return f"{self.territory(first)}–{self.territory(first + 1)}"

    def account(self, account: Account) -> str:
        if isinstance(account, int):
            return self.voice.seat(account)
        name = "Globalliance" if account == board.BANK else self.alliance(account)
        return self.voice(f"the {name} bank", f"la banque {name}")

    def card(self, number: int) -> str:
        """Its story, and then what it does."""
        card, voice = self.edition.cards[number], self.voice
        story = voice(f"“{card.text.en}”", f"« {card.text.fr} »")
        if isinstance(card, Immunity):
            return f"{story} {voice('Diplomatic immunity.', 'Immunité diplomatique.')}"
        return f"{story} {self._effect(card)}"

    def _effect(self, card: MoneyCard) -> str:
        voice = self.voice
        amount = voice.money(card.amount) + voice.say(_PER[card.per])
        if isinstance(card, Gain):
            return voice(f"Gain of {amount}.", f"Gain de {amount}.")
        if isinstance(card, InsurableLoss):
            return voice(f"Insurable loss of {amount}.", f"Perte assurable de {amount}.")
        return voice(f"Loss of {amount}.", f"Perte de {amount}.")

    def shares(self, count: int) -> str:
        if count == 1:
            return self.voice("a single share", "une part simple")
        return self.voice("a double share", "une part double")

    def steps(self, count: int) -> str:
        return f"{count} {self.voice('square', 'case')}{'s' * (count > 1)}"

    def age(self, months: int) -> str:
        years, half = months // 12, months % 12 > 0
        return self.voice(f"{years}{' and a half' * half}", f"{years} ans{' et demi' * half}")


@lru_cache(maxsize=4096)
def _address(edition: GloballianceEdition, lang: str, number: int) -> str:
    """Kept, since one prompt may list every square."""
    names = Names(edition, Voice(lang))
    territory = names.territory(board.TERRITORY_OF[number])
    return f"{names.square(number)} ({territory} {board.level_of(number)})"

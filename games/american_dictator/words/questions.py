"""Each prompt in sentences: what is at stake, and what each answer would do."""

from collections.abc import Iterator

from games.american_dictator import frames as f
from games.american_dictator.rules.conquest import defence_die
from games.american_dictator.rules.endings import net_worth, target
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.state import State
from games.american_dictator.words import reviews, terms
from games.american_dictator.words.terms import place
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)


def ask(state: State, seat: int, voice: Voice) -> str:
    return " ".join(map(voice.say, (*_question(state, seat, voice), _means(state, seat))))


def _means(state: State, seat: int) -> Message:
    cash, held = state.ledger.cash[seat], terms.cities(len(state.holdings[seat]))
    if needed := target(state):
        return _(
            "You have {cash:money} and {cities}; it takes {needed} to win.",
            cash=cash,
            cities=held,
            needed=needed,
        )
    return _("You have {cash:money} and {cities}.", cash=cash, cities=held)


def _question(state: State, seat: int, voice: Voice) -> Iterator[Message]:
    edition = state.edition
    frame: f.Frame | None = state.pending[-1] if state.pending else None
    match frame:
        case f.Purchase():
            yield from _purchase(state, frame)
        case f.Visit(city=city):
            yield _(
                "{city} belongs to {owner:seat}. Attack it: if your 6-sided die beats their "
                "{sides}-sided one it is yours, and otherwise you pay {rent:money} in rent. Or "
                "just pay.",
                city=place(edition, city),
                owner=state.owners[city],
                sides=defence_die(state, city),
                rent=state.rent(city),
            )
        case f.Bidding():
            yield from _auction(state, seat, frame)
        case f.Proposal():
            yield _(
                "{seller:seat} offers you {city} for {sum:money}. The Treasury's price is "
                "{price:money}.",
                seller=frame.seller,
                city=place(edition, frame.city),
                sum=frame.price,
                price=edition.cities[frame.city].price,
            )
            if state.ledger.cash[seat] < frame.price:
                yield _("You lack the cash to accept.")
        case f.CounterOffer():
            yield _(
                "{buyer:seat} would pay {sum:money} for {city}. The Treasury's price is "
                "{price:money}.",
                buyer=frame.buyer,
                sum=frame.price,
                city=place(edition, frame.city),
                price=edition.cities[frame.city].price,
            )
        case f.Betting():
            yield _(
                "Casino: name your stake. You and {croupier:seat} roll a die each. Higher or "
                "tied, you win as much again; lower, you lose it.",
                croupier=state.opponents(seat)[0],
            )
        case f.DoubleOne():
            yield _("Double 1: send an opponent On ICE, where they defend with only a 6-sided die.")
        case f.DoubleSix():
            yield _(
                "Double 6: go straight to Get Elected, or to the Supreme Court for the Justice, "
                "which can overrule one roll or card."
            )
        case f.CityPick():
            yield _("You drew {card}. Pick the city.", card=terms.card_in_full(edition, frame.card))
        case f.SeatPick():
            yield _(
                "You drew {card}. Pick the opponent.", card=terms.card_in_full(edition, frame.card)
            )
        case f.Review():
            yield from reviews.question(state, frame, voice)
        case f.Debt():
            yield from _debt(state, frame, voice)
        case _:
            yield from _own_time(state, seat)


def _purchase(state: State, purchase: f.Purchase) -> Iterator[Message]:
    city = state.edition.cities[purchase.city]
    yield _(
        "{city} is for sale at {price:money}, with a rent of {rent:money}.",
        city=city.name,
        price=city.price,
        rent=city.rents[0],
    )
    missing = city.price - state.ledger.cash[purchase.seat]
    if missing <= 0:
        yield _("Buy it, or put it up for an auction in which you may bid too.")
    elif net_worth(state, purchase.seat) >= city.price:
        yield _(
            "Sell to the Treasury to raise {missing:money} more, or put it up for an auction in "
            "which you may bid too.",
            missing=missing,
        )
    else:
        yield _("You can't afford it: put it up for an auction in which you may bid too.")


def _on_ice(state: State, seat: int) -> Iterator[Message]:
    yield _("You are On ICE. Try for a 7, which moves you 7; a miss ends your turn.")
    can_pay = state.ledger.cash[seat] >= BAIL
    if can_pay and state.pardons[seat]:
        yield _("Or pay {bail:money} or play Pardoned, then roll as usual.", bail=BAIL)
    elif can_pay:
        yield _("Or pay {bail:money}, then roll as usual.", bail=BAIL)
    elif state.pardons[seat]:
        yield _("Or play Pardoned, then roll as usual.")
    if not can_pay:
        yield _("You lack the {bail:money} for bail.", bail=BAIL)


def _own_time(state: State, seat: int) -> Iterator[Message]:
    if state.turn.phase == "on_ice":
        yield from _on_ice(state, seat)
    elif state.turn.phase == "roll":
        yield _("Your turn: roll the dice.")
    else:
        yield _("Your move is done: end your turn.")
    if state.buildable(seat):
        yield _("You may first build or sell.")


def _auction(state: State, seat: int, lot: f.Bidding) -> Iterator[Message]:
    city = state.edition.cities[lot.city]
    yield _("{city}, priced at {price:money}, is up for auction.", city=city.name, price=city.price)
    if lot.leader is not None:
        yield _("{who:seat} leads with {sum:money}.", who=lot.leader, sum=lot.bid)
    if (missing := lot.minimum - state.ledger.cash[seat]) > 0:
        yield _(
            "To bid {least:money}, sell to the Treasury to raise {missing:money} more. Or pass "
            "for good.",
            least=lot.minimum,
            missing=missing,
        )
    else:
        yield _("Bid {least:money} or more, or pass for good.", least=lot.minimum)


def _debt(state: State, debt: f.Debt, voice: Voice) -> Iterator[Message]:
    edition = state.edition
    yield _(
        "You owe {payee} {sum:money} ({why}). Sell to raise {missing:money} more.",
        payee=terms.account(debt.payee, voice),
        sum=debt.amount,
        why=terms.grounds(edition, debt),
        missing=debt.amount - state.ledger.cash[debt.seat],
    )
    if net_worth(state, debt.seat) < debt.amount:
        yield _("The Treasury's prices won't cover it: unless a rival pays more, you go bankrupt.")

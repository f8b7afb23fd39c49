"""Players with one trick each, to try against the bot."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from games.globalliance import actions, figures
from games.globalliance.bots import look_ahead
from games.globalliance.edition import GloballianceEdition
from games.globalliance.view import View
from games.kit import Action, Choice, Template, action_of


def first_choice(
    edition: GloballianceEdition,
    view: View,
    seat: int,
    choices: Sequence[Choice],
    rng: random.Random,
) -> Action:
    return action_of(choices[0])


def always_the_tunnel(
    edition: GloballianceEdition,
    view: View,
    seat: int,
    choices: Sequence[Choice],
    rng: random.Random,
) -> Action:
    """The bot, except that it enters the tunnel whenever it can."""
    tunnels = [choice for choice in choices if isinstance(choice, actions.EnterTunnel)]
    return look_ahead.choose(edition, view, seat, tunnels or choices, rng)


def overpriced_offers(
    edition: GloballianceEdition,
    view: View,
    seat: int,
    choices: Sequence[Choice],
    rng: random.Random,
) -> Action:
    """The bot, except that it spends every offer on selling insurance dear or buying it cheap."""
    offers = [
        choice.sample(rng)
        for choice in choices
        if isinstance(choice, Template)
        and isinstance(choice.action, actions.OfferToBuy | actions.OfferToSell)
    ]
    if not offers:
        return look_ahead.choose(edition, view, seat, choices, rng)
    match offer := rng.choice(offers):
        case actions.OfferToBuy(price=price):
            return replace(offer, price=min(price, figures.INSURANCE_BONUS - figures.THOUSAND))
    dear = range(figures.INSURANCE_BONUS, figures.MAX_OFFER, figures.THOUSAND)
    return replace(offer, price=rng.choice(dear) + figures.THOUSAND)

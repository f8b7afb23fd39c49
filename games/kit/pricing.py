"""What a game with money tells the kit, so that the kit can price its choices."""

from collections.abc import Hashable, Mapping
from typing import Any

from games.kit.messages import Action, Event


class Pricing:
    """It names no sum: the kit finds each by playing the action on a copy of the state.

    The play stops at the first thing that the seat can't foresee, which is a use of the dice or
    one of the events in `reveals`. Each class of event must be listed itself: its parent won't do.
    """

    reveals: tuple[type[Event], ...] = ()
    """Events that turn up a secret, such as a card drawn, on which a payment may then depend."""
    harmless: tuple[type[Event], ...] = ()
    """Events that record dice on which no payment depends before someone is next asked."""

    def owed(self, state: Any, seat: int) -> Mapping[Hashable, int]:
        """The sums that the seat has been charged and has yet to pay, each under a lasting key."""
        return {}

    def settles(self, state: Any, payment: Any) -> bool:
        """Whether this `Payment`, which is about to apply, pays something that `owed` lists."""
        return False

    def quick_copy(self, state: Any, seat: int, action: Action) -> Any | None:
        """A state on which to play this action, sharing with `state` only what the play leaves.

        None has the kit copy everything, which is fast enough for a few dozen choices.
        """
        return None

"""The events of the set-up, the order of turns and the end, in words."""

from games.globalliance import events
from games.globalliance.frames import Kind
from games.globalliance.words.names import Names
from games.globalliance.words.results import ENDINGS
from games.globalliance.words.story_moves import dice_sum
from games.kit import Catalog, Event, Message, hidden

_ = Catalog(__file__)


def of_the_setup(event: Event, names: Names) -> Message | None:
    voice = names.voice
    match event:
        case events.CardsShuffled():
            return _("The Alliance cards are shuffled.")
        case events.CharactersShuffled():
            return _("The characters are shuffled.")
        case events.PioneerPicked(who, number):
            return _("{who:seat} takes {name} as pioneer.", who=who, name=names.character(number))
        case events.HomesOffered(seats):
            return _("A home is to be picked by {seats:list}.", seats=[*map(voice.seat, seats)])
        case events.HomePicked(who, territory) if hidden(territory):
            return _("{who:seat} picks a home in secret.", who=who)
        case events.HomePicked(who, territory):
            return _("{who:seat} picks {home} in secret.", who=who, home=names.territory(territory))
        case events.PicksRevealed(picks):
            return _clashes(picks, names)
        case events.RolledOff(who, dice, "home"):
            return _("{who:seat} rolls {dice} to keep the territory.", who=who, dice=dice_sum(dice))
        case events.RolledOff(who, dice):
            return _("{who:seat} rolls {dice} to play first.", who=who, dice=dice_sum(dice))
        case events.HomeSettled(who, territory):
            return _("{who:seat} is at home in {home}.", who=who, home=names.territory(territory))
        case events.OrderDecided(order):
            return _("The order of play is {seats:list}.", seats=[*map(voice.seat, order)])
        case events.PioneerPlaced(who, number, square):
            return _(
                "{name} ({who:seat}) starts at {hotel}.",
                name=names.character(number),
                who=who,
                hotel=names.square(square),
            )
    return None


def _clashes(picks: tuple[int | None, ...], names: Names) -> Message:
    """The contested picks alone, since the events that follow give each seat's home."""
    contested = sorted({pick for pick in picks if pick is not None and picks.count(pick) > 1})
    if not contested:
        return _("No two picks are the same.")
    return _(
        "More than one player wants {homes:list}: the dice decide.",
        homes=[*map(names.territory, contested)],
    )


def of_a_turn(event: Event, names: Names) -> Message | None:
    match event:
        case events.ChoiceOffered(who, kind):
            return _asked(who, kind)
        case events.TurnStarted(who, number):
            return _("Round {number}: {who:seat} plays.", number=number, who=who)
        case events.PioneerAged(who, months) if months % 12:
            return _("{who:seat}'s pioneer is now {years} and a half.", who=who, years=months // 12)
        case events.PioneerAged(who, months):
            return _("{who:seat}'s pioneer is now {years}.", who=who, years=months // 12)
        case events.EndingMet("max_rounds"):
            return ENDINGS["max_rounds"]
        case events.EndingMet(ending):
            return _("{cause} This is the last turn.", cause=ENDINGS[ending])
        case events.LotteryDrawn(who, tickets):
            return _.plural(
                "{who:seat} wins the lottery, with {count} ticket in the draw.",
                "{who:seat} wins the lottery, with {count} tickets in the draw.",
                tickets,
                who=who,
            )
        case events.LastTurnEnded():
            return _("The last turn is over.")
    return None


def _asked(who: int, kind: Kind) -> Message | None:
    match kind:
        case "end_turn":
            return _("{who:seat} may settle any last business.", who=who)
        case "character":
            return _("{who:seat} may draw or use a character.", who=who)
        case "purchase":
            return _("{who:seat} may buy a share.", who=who)
        case "flight":
            return _("{who:seat} looks at the flights.", who=who)
        case "theft":
            return _("{who:seat} may steal a character.", who=who)
        case "insurance":
            return _("{who:seat} may buy insurance.", who=who)
        case "exchange":
            return _("{who:seat} may bet on the exchange.", who=who)
        case "casino":
            return _("{who:seat} may bet at the casino.", who=who)
        case "lottery":
            return _("{who:seat} may buy a lottery ticket.", who=who)
        case "via":
            return _("{who:seat} may hop to the twin hotel.", who=who)
        case "pioneer":
            return _("{who:seat} is to pick a pioneer.", who=who)
        case "first_share":
            return _("{who:seat} is to buy a first share.", who=who)
    return None

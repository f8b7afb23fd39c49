"""The events that every match has, in words."""

from collections.abc import Sequence
from typing import Any

from events.log import times
from events.match import records
from events.match.standings import LENGTH_LIMIT, RESIGNATION
from games.kit import Game, Standing, Text, Voice

_SENTENCES: dict[type[records.Record], Text] = {
    records.MatchStarted: Text("The match starts.", "La partie commence."),
    records.SeatLeft: Text("Seat {seat} is free again.", "Le siège {seat} se libère."),
    records.SeatResigned: Text("{name} resigns.", "{name} abandonne."),
    records.SeatAutopiloted: Text(
        "{name} has missed three turns in a row: a bot takes over.",
        "{name} a manqué trois tours de suite : un robot prend le relais.",
    ),
    records.SeatReclaimed: Text("{name} is back.", "{name} est de retour."),
    records.MatchPaused: Text(
        "An operator pauses the match.", "Un opérateur met la partie en pause."
    ),
    records.MatchResumed: Text("An operator resumes the match.", "Un opérateur relance la partie."),
    records.MatchInspected: Text(
        "An operator inspects the match, hidden cards included.",
        "Un opérateur inspecte la partie, cartes cachées comprises.",
    ),
    records.MatchAbandoned: Text(
        "The seats were never filled: the match is abandoned.",
        "Les sièges n'ont pas été pourvus : la partie est abandonnée.",
    ),
    records.MatchVoided: Text("An operator voids the match.", "Un opérateur annule la partie."),
}
_ACTIONS = {
    "player": Text("{name} decides.", "{name} a choisi."),
    "bot": Text("{name} decides (played by a bot).", "{name} a choisi (joué par un robot)."),
    "timeout": Text(
        "{name} runs out of time: the default is played.",
        "Le temps de {name} est écoulé : le choix par défaut est joué.",
    ),
}
_ENDINGS = {
    RESIGNATION: Text("The match ends by resignation.", "La partie se termine par abandon."),
    LENGTH_LIMIT: Text(
        "The match has reached the longest that a log may be, and ends as it stands.",
        "La partie a atteint la longueur maximale d'un journal et s'arrête en l'état.",
    ),
}


def narrate(game: Game[Any], event: records.Record, voice: Voice) -> str:
    match event:
        case records.ActionTaken(seat=seat, by=by):
            return voice.say(_ACTIONS[by]).format(name=voice.seat(seat))
        case records.MatchCreated(seats=seats):
            return voice(
                f"A match of {game.name} opens, with {seats} seats.",
                f"{game.name} : une partie s'ouvre, à {seats} sièges.",
            )
        case records.SeatTaken(seat=seat, player=None):
            return voice(f"A bot takes seat {seat}.", f"Un robot prend le siège {seat}.")
        case records.SeatTaken(seat=seat):
            # No name: the seat may have changed hands since.
            return voice(f"A player takes seat {seat}.", f"Un joueur prend le siège {seat}.")
        case records.ClockRenewed(seat=seat, start=start, end=end):
            seconds = round((times.parse(end) - times.parse(start)) / times.SECOND)
            return voice(
                f"After an outage of {seconds} s, {voice.seat(seat)} gets the lost time back.",
                f"Après une panne de {seconds} s, {voice.seat(seat)} récupère le temps perdu.",
            )
        case records.MatchEnded(ending=ending):
            return tell_ending(game, ending, voice)
        case records.MatchScored(standings=standings):
            return voice("Final standings: ", "Classement final : ") + _podium(standings, voice)
        case records.MatchAmended(standings=standings):
            lead = voice(
                "An operator amends the standings: ", "Un opérateur corrige le classement : "
            )
            return lead + _podium(standings, voice)
    number = getattr(event, "seat", -1)
    return voice.say(_SENTENCES[type(event)]).format(seat=number, name=voice.seat(number))


def tell_ending(game: Game[Any], ending: str, voice: Voice) -> str:
    return voice.say(_ENDINGS[ending]) if ending in _ENDINGS else game.tell_ending(ending, voice)


def _podium(standings: Sequence[Standing], voice: Voice) -> str:
    in_order = sorted(standings, key=lambda standing: standing.rank)
    return (
        ", ".join(f"{s.rank}. {voice.seat(s.seat)} ({voice.number(s.score)})" for s in in_order)
        + "."
    )

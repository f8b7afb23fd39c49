"""Matches in which a seat is out, and matches from which every person has gone."""

from events.match import play, seating, standings, timing
from tests.events.proof.logs import Playing


def with_a_bankrupt(slug="american-dictator", version=None):
    """Four people play at random until one of them is out, and the match goes on."""
    for seed in range(50):
        playing = Playing(slug, players=4, seed=seed, version=version, max_rounds=200).start()
        while playing.match.status == "playing" and not playing.match.table.bankrupt:
            playing.move()
        if playing.match.status == "playing":
            return playing
    raise AssertionError("no match had a bankruptcy before its end")


def resigned_around_a_bankrupt(slug="american-dictator"):
    """Every solvent seat resigns, and the bankrupt one stays."""
    playing = with_a_bankrupt(slug)
    for seat in list(playing.match.table.solvent):
        playing.do(seating.resign, seat)
    return playing.do(standings.score)


def left_alone(playing):
    """Bots move and people time out, until none of them holds a seat."""
    while not timing.unattended(playing.match):
        bot = timing.next_bot(playing.match)
        playing.time_out() if bot is None else playing.do(play.move_bot, bot, playing.rng)
    return playing


def came_back():
    """A prompted person returns four turn clocks into the wait, and finishes the match."""
    tries = (left_alone(Playing(players=2, seed=seed).start()) for seed in range(50))
    playing = next(each for each in tries if 0 in each.match.waiting)
    return playing.do(timing.come_back, 0, after=240).finish()

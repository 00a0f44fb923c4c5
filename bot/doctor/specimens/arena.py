"""A tournament's screens, at their fullest."""

from collections.abc import Iterator

from cogs.screens import arena
from cogs.screens.parts import Screen
from cogs.words import Words
from rules.arena import Entrant
from rules.engine.arena import MOST_PLAYERS, TURN_SECONDS, Arena, Phase, Sheet, Thread
from rules.engine.parts import Origin
from rules.frozen import replace
from rules.games import GAMES


def screens(origin: Origin, words: Words) -> Iterator[tuple[str, Screen]]:
    where, game = (origin.guild_id, origin.channel_id), next(iter(GAMES))
    running = Arena(1, *where, game, words.language, TURN_SECONDS, 0, 2700, 0, 2700)
    entrants = [
        Entrant(1, n, n, f"Player {n}", match_id=1, thread_id=origin.channel_id).won(0)
        for n in range(1, MOST_PLAYERS + 1)
    ]
    sheet = Sheet(running, entrants, [Thread(origin.channel_id, 1)], 1)
    yield "tournament", arena.standings(sheet)
    yield "My place", arena.own_place(sheet, 1, None, words)
    yield "organiser's panel", arena.organiser(sheet, words)
    placed = [replace(each, place=each.number, match_id=0) for each in entrants]
    if podium := arena.podium(Sheet(replace(running, outcome=Phase.FINISHED), placed, [], 1)):
        yield "podium", podium

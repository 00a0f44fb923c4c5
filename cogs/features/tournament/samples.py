"""A tournament's screens, at their fullest."""

from collections.abc import Iterator

from cogs.features.tournament import screens as tournament
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.tournament import (
    MOST_PLAYERS,
    TURN_SECONDS,
    Phase,
    Snapshot,
    Thread,
    Tournament,
)
from rules.frozen import replace
from rules.games import GAMES
from rules.match.parts import Origin


def screens(origin: Origin, words: Words) -> Iterator[tuple[str, Screen]]:
    where, game = (origin.guild_id, origin.channel_id), next(iter(GAMES))
    running = Tournament(1, *where, game, words.language, TURN_SECONDS, 0, 2700, 0, 2700)
    entrants = [
        Entrant(1, n, n, f"Player {n}", match_id=1, thread_id=origin.channel_id).won(0)
        for n in range(1, MOST_PLAYERS + 1)
    ]
    snapshot = Snapshot(running, entrants, [Thread(origin.channel_id, 1)], 1)
    yield "tournament", tournament.standings(snapshot)
    yield "My place", tournament.own_place(snapshot, 1, None, words)
    yield "waiting note", tournament.waiting_note(snapshot)
    yield "organiser's panel", tournament.organiser(snapshot, words)
    placed = [replace(each, place=each.number, match_id=0) for each in entrants]
    if podium := tournament.podium(
        Snapshot(replace(running, outcome=Phase.FINISHED), placed, [], 1)
    ):
        yield "podium", podium

"""A tournament's screens, at their fullest."""

from cogs.features.tournament import questions, schedule
from cogs.features.tournament import screens as tournament
from cogs.features.tournament.explanations import how_it_works
from cogs.features.tournament.organiser import organiser
from cogs.features.tournament.reminding import reminder
from cogs.samples import PLAYER, SampleGames, Samples
from rules.contests.threads import Thread
from rules.engine.local_time import UTC
from rules.features.tournament.entrants import Entrant
from rules.features.tournament.state import (
    MOST_PLAYERS,
    TURN_SECONDS,
    Snapshot,
    Tournament,
)
from rules.frozen import replace
from rules.games import GAMES


def screens(games: SampleGames) -> Samples:
    origin, words = games.origin, games.words
    found: Samples = {}
    where, game = (origin.guild_id, origin.channel_id), next(iter(GAMES))
    running = Tournament(1, *where, game, words.language, TURN_SECONDS, 0, 2700, 0, 2700)
    entrants = [
        Entrant(1, n, n, f"Player {n}", match_id=1, thread_id=origin.channel_id).won(0)
        for n in range(1, MOST_PLAYERS + 1)
    ]
    snapshot = Snapshot(running, entrants, [Thread(origin.channel_id, 1)], 1)
    found["tournament"] = tournament.standings(snapshot)
    found["My place"] = tournament.own_place(snapshot, 1, None, words)
    found["How it works"] = how_it_works(running, words)
    found["waiting note"] = tournament.waiting_note(snapshot)
    weekly = replace(running, weeks_left=1, zone=UTC)
    found["organiser's panel"] = organiser(Snapshot(weekly, entrants, [], -1), words)
    found["tournament's reminder"] = reminder(weekly, [PLAYER.id], 0)
    found["game night's set-up"] = schedule.page([weekly], schedule.Choice(), 0, UTC, words)
    found["which zone"] = questions.which_zone(1, None, 0, words)
    found["moving a night"] = questions.once_or_for_good(1, 0, UTC, words)
    found["which time"] = questions.which_time(1, [0, 12 * 3600], UTC, words)
    return found

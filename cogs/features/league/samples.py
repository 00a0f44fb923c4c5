"""A league's screens, at their fullest."""

from cogs.features.league.explanations import how_it_works
from cogs.features.league.organiser_screens import organiser, result_question
from cogs.features.league.screens import leave_question, own_page, standings
from cogs.features.league.set_up import page
from cogs.samples import SampleGames, Samples
from rules.features.league import seasons
from rules.features.league.divisions import WEEKS
from rules.features.league.fixtures import Fixture
from rules.features.league.formats import usual_format
from rules.features.league.state import MOST_PLAYERS, Season, Snapshot
from rules.features.league.table import Entrant
from rules.frozen import replace
from rules.games import GAMES


def screens(games: SampleGames) -> Samples:
    origin, words, game = games.origin, games.words, next(iter(GAMES))
    where = origin.guild_id, origin.channel_id
    season = Season(1, *where, game, usual_format(game), words.language, WEEKS[-1], 0, 0, 0)
    entrants = [Entrant(1, n, n, f"Player {n}") for n in range(1, MOST_PLAYERS + 1)]
    sign_up = Snapshot(season, entrants, [], [], 0)
    running = _after(sign_up, seasons.started(sign_up, {}, 0))
    under_way = [replace(each, match_id=1, thread_id=where[1]) for each in running.fixtures]
    running = _after(running, [*under_way])
    return {
        "setting up a league": page(game, WEEKS[-1], words),
        "league's sign-up": standings(sign_up),
        "league": standings(running),
        "My division": own_page(running, 1, words, is_organiser=True),
        "How the league works": how_it_works(season, words),
        "leaving the league": leave_question(season.id, words),
        "league's organiser": organiser(running, words),
        "correcting a result": result_question(running, running.fixtures[0], words),
    }


def _after(snapshot: Snapshot, changes: seasons.Changes) -> Snapshot:
    """The snapshot in which each kind of record that has changed is replaced as a whole."""
    return Snapshot(
        next((each for each in changes if isinstance(each, Season)), snapshot.season),
        [each for each in changes if isinstance(each, Entrant)] or snapshot.entrants,
        [each for each in changes if isinstance(each, Fixture)] or snapshot.fixtures,
        snapshot.threads,
        snapshot.now,
    )

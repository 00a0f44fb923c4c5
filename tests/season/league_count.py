"""Count a league by the rules of docs/players/league.md, with none of the league's code.

The soak uses this too. The pairings are taken from the database, and are checked here.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple


class Table(NamedTuple):
    """This is one division's table, as the bot showed it at one moment."""

    at: float
    week: int
    division: int
    rows: list[tuple[str, int]]


@dataclass
class Season:
    id: int
    weeks: int
    began: float
    divisions: list[list[str]]
    """Each division lists its players in the order of their seeding."""
    fixtures: list[tuple[int, str, str]]
    """Each fixture is its week and its two players, in the order of the weeks."""
    left: dict[str, tuple[int, float]] = field(default_factory=dict)
    """Whoever dropped out or was erased has the week and the time at which that happened."""
    erased: dict[str, float] = field(default_factory=dict)
    tables: list[Table] = field(default_factory=list)
    final: list[Table] = field(default_factory=list)

    @classmethod
    def of(cls, snapshot):
        """Take the seeding and the pairings from a season that has just started."""
        names, divisions = {each.number: each.name for each in snapshot.entrants}, defaultdict(list)
        for each in sorted(snapshot.entrants, key=lambda each: each.seed):
            if each.division:
                divisions[each.division].append(each.name)
        fixtures = sorted((f.week, names[f.home], names[f.away]) for f in snapshot.fixtures)
        season = snapshot.season
        return cls(season.id, season.weeks, snapshot.now, [*divisions.values()], fixtures)


def problems(season, games):
    own = [game for game in games if (game.kind, game.contest_id) == ("league", season.id)]
    yield from _round_robins(season)
    yield from _one_game_a_fixture(season, own)
    for shown in (*season.tables, *season.final):
        if shown.rows != (due := table(season, own, shown)):
            yield f"division {shown.division} shows {shown.rows} in week {shown.week}, not {due}"


def table(season, games, shown):
    """Return the rows that this table should have had."""
    results, out = results_by(season, games, shown.week, shown.at)
    total = sum(map(Counter, results), Counter())

    def standing(name):
        taken = [
            (r[name], total[other]) for r in results if name in r for other in r.keys() - {name}
        ]
        among_equals = sum(won for won, theirs in taken if theirs == total[name])
        return name in out, -total[name], -among_equals, -sum(won * theirs for won, theirs in taken)

    # The sort is stable, so the seeding breaks the last ties.
    order = sorted(season.divisions[shown.division - 1], key=standing)
    return [(name, total[name]) for name in order if season.erased.get(name, math.inf) >= shown.at]


def results_by(season, games, week, at=math.inf):
    """Return the points of each fixture decided by then, and in which week each leaver went out."""
    out = {name: in_week for name, (in_week, left_at) in season.left.items() if left_at < at}
    results, absences = [], Counter()
    for (in_week, *pair), game in _with_games(season, games):
        if in_week > week:
            break
        if game is None:
            if gone := {name for name in pair if out.get(name, math.inf) < in_week}:
                results.append(_points(pair, gone))
        elif game.ended is not None and game.ended <= at:
            results.append(_points(pair, losers(game)))
            absences.update(game.absent)
            out = {name: in_week for name in game.absent if absences[name] == 2} | out
    return results, out


def podium(season, games):
    """Return the place, name and points of the top division's first three."""
    own = [game for game in games if game.contest_id == season.id]
    out = results_by(season, own, season.weeks)[1]
    best = enumerate(table(season, own, season.final[0])[:3], 1)
    return [(place, name, points) for place, (name, points) in best if points and name not in out]


def losers(game):
    if game.winner:
        return {*game.players} - {game.winner}
    if game.stopped != "overdue":
        return game.absent | game.leavers
    first, second = (game.held_up[name] for name in game.players)
    if first != second:
        return {game.players[second > first]}
    return {*game.players} - game.ahead


def moves_between(earlier, later, staying):
    """Check the divisions of a season against the final tables of the one before it."""
    now = {name: at for at, names in enumerate(later.divisions, 1) for name in names}
    for shown in earlier.final:
        size = len(earlier.divisions[shown.division - 1])
        for place, (name, _) in enumerate(shown.rows, 1):
            lowest = max(shown.division - (place == 1) + (place == size), 1)
            if name in staying and now.get(name, math.inf) > lowest:
                yield f"{name} came {place}. in division {shown.division}, and got {now.get(name)}"
    before = {name for names in earlier.divisions for name in names} & staying
    is_new = [name not in before for names in later.divisions for name in names]
    if is_new != sorted(is_new):
        yield "a newcomer did not enter at the bottom"


def _points(pair, lost):
    return {name: (2 * (name not in lost) if lost else 1) for name in pair}


def _with_games(season, games):
    """Give each fixture its game. Two players who meet again play their games in order."""
    by_pair = defaultdict(list)
    for game in sorted(games, key=lambda game: game.began):
        by_pair[frozenset(game.players)].append(game)
    for fixture in season.fixtures:
        theirs = by_pair[frozenset(fixture[1:])]
        yield fixture, theirs.pop(0) if theirs else None


def _round_robins(season):
    meetings = Counter(frozenset(fixture[1:]) for fixture in season.fixtures)
    for names in season.divisions:
        times = {meetings[frozenset(pair)] for pair in combinations(names, 2)}
        if len(times) > 1 or 0 in times or len(names) > season.weeks + season.weeks % 2:
            yield f"the division of {names} is no round robin"
    weekly = Counter((week, name) for week, *pair in season.fixtures for name in pair)
    yield from (f"{name} plays twice in week {week}" for (week, name), n in weekly.items() if n > 1)


def _one_game_a_fixture(season, games):
    if len(games) > sum(game is not None for _, game in _with_games(season, games)):
        yield "a game was played that no fixture called for"
    if season.final and len(results_by(season, games, season.weeks)[0]) != len(season.fixtures):
        yield "a fixture was never played"

"""Run a short soak, and prove that its audit finds each problem that it is meant to find."""

import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from tests.matches import changed
from tests.soak import league, tournament_audit
from tests.soak.audit import problems
from tests.soak.run import soak


def lose_a_move(game):
    half = len(game.commits) // 2
    return replace(game, commits=game.commits[:half] + game.commits[half + 1 :])


def show_what_was_not_saved(game):
    return replace(game, shown={*game.shown, "Another board"})


def move_without_a_click(game):
    return replace(game, clicks=[])


def never_end(game):
    return replace(game, commits=game.commits[:2])


def leave_the_board_behind(game):
    return replace(game, last_shown=min(game.shown - {game.last_shown}))


def load_the_dice(game):
    return replace(game, commits=[*game.commits[:-1], changed(game.commits[-1], seed="0" * 64)])


def timed_out_early(game, seconds):
    """Forge a time-out that is stamped before its deadline. Return the game and that stamp."""
    before, after = next(
        (before, after)
        for before, after in pairwise(game.commits)
        if before.timing.deadline and before.awaited_ids and 0 < before.turn < after.turn
    )
    after = after.with_seat(before.to_move, missed=before.seat(before.to_move).missed + 1)
    after = changed(after, changed_at=before.timing.deadline - seconds)
    return replace(game, commits=[before, after], clicks=[]), after.changed_at


DAMAGE = {
    lose_a_move: "was lost",
    show_what_was_not_saved: "never committed",
    move_without_a_click: "no click accounts",
    never_end: "did not end",
    leave_the_board_behind: "does not show how it ended",
    load_the_dice: "does not verify",
}


def seat_twice(night):
    return replace(night, sittings={**night.sittings, 0: next(iter(night.sittings.values()))})


def count_twice(night):
    first, *others = night.entrants
    return replace(night, entrants=[first.lost(), *others])


def keep_them_waiting(night):
    """Forge evidence that the tournament began with everyone 15 seconds before its first table."""
    early = min(each.began[1] for each in night.sittings.values()) - 15
    joins = [(early, each.user_id, "in") for each in night.entrants]
    return replace(night, hours=(early, night.hours[1]), presences=joins + night.presences)


def repeat_a_table(night):
    """Forge evidence that a table's players met again at once, though someone else had joined."""
    first = next(each for each in night.sittings.values() if each.shown)
    again = first._replace(began=first.ended, winner=None, losers=())
    joins = [(0, 1, "in"), *night.presences]
    return replace(night, sittings={**night.sittings, 0: again}, presences=joins)


def crown_another(night):
    return replace(night, podiums=["🥇 **Somebody**"])


TOURNAMENT_DAMAGE = {
    seat_twice: "two tables",
    count_twice: "points, wins and games",
    keep_them_waiting: "waited",
    repeat_a_table: "seated again",
    crown_another: "not the champion",
    lambda night: replace(night, podiums=night.podiums * 2): "2 podiums",
    lambda night: replace(night, outcome=None): "did not finish",
}


async def test_a_short_soak_passes_an_audit_that_can_fail():
    evidence = await soak(games=6, kills=2, seed=1, uploads=20, tournament=6, league=4)
    assert not list(problems(evidence))

    ordinary = [item for item in evidence.games.items() if not item[1].commits[0].origin.source]
    match_id, game = max(ordinary, key=lambda item: len(item[1].commits))
    for damage, complaint in DAMAGE.items():
        damaged = replace(evidence, games={match_id: damage(game)})
        assert any(complaint in problem for problem in problems(damaged)), complaint
    early, at = timed_out_early(game, 10)
    for steps_back, excused in ([(at, 15)], True), ([(at, 5)], False), ([(at - 2, 15)], False):
        found = problems(replace(evidence, games={match_id: early}, steps_back=steps_back))
        assert any("no click accounts" in problem for problem in found) != excused
    twice = evidence.standings + Counter([next(iter(evidence.standings))])
    (problem,) = problems(replace(evidence, standings=twice))
    assert "standing" in problem

    for complaint, damage in {
        "token was logged": {"log": "token-1"},
        "uploaded twice": {"pictures": [*evidence.pictures, evidence.pictures[0]]},
        "lacks tiles": {"tiles": dict.fromkeys(evidence.tiles)},
        "no board was drawn in tiles": {"figures": Counter()},
        "51 requests in a second": {"requests": [Counter({0: 51})]},
        "450 in ten": {"requests": [Counter(dict.fromkeys(range(10), 45))]},
    }.items():
        assert any(complaint in problem for problem in problems(replace(evidence, **damage)))

    assert len(evidence.nights) == 2
    for damage, complaint in TOURNAMENT_DAMAGE.items():
        found = tournament_audit.problems(damage(evidence.nights[0]), [(0, math.inf)])
        assert any(complaint in problem for problem in found), complaint

    # The count itself is shown to fail in tests/season/.
    assert len(evidence.leagues) == 2
    seasons, games, podiums = evidence.leagues[0]
    for complaint, damaged in {
        "never played": (seasons, [], podiums),
        "lost its message": ([replace(each, tables=[]) for each in seasons], games, podiums),
        "podiums": (seasons, games, podiums * 2),
        "podium names": (seasons, games, ["🥇 **Somebody**"]),
    }.items():
        assert any(complaint in problem for problem in league.problems(*damaged)), complaint

"""A short soak, and proof that its audit notices each thing that it is there to notice."""

from collections import Counter
from dataclasses import replace

from tests.matches import changed
from tests.soak.audit import problems
from tests.soak.run import soak


def lose_a_move(game):
    return replace(game, commits=[*game.commits[:-1], game.commits[0], game.commits[-1]])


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


DAMAGE = {
    lose_a_move: "was lost",
    show_what_was_not_saved: "never committed",
    move_without_a_click: "no click accounts",
    never_end: "did not end",
    leave_the_board_behind: "does not show how it ended",
    load_the_dice: "does not verify",
}


async def test_a_short_soak_passes_an_audit_that_can_fail():
    evidence, _ = await soak(games=6, kills=2, seed=1, uploads=20)
    assert not list(problems(evidence))

    match_id, game = max(evidence.games.items(), key=lambda item: len(item[1].commits))
    for damage, complaint in DAMAGE.items():
        damaged = replace(evidence, games={match_id: damage(game)})
        assert any(complaint in problem for problem in problems(damaged)), complaint
    twice = evidence.standings + Counter([next(iter(evidence.standings))])
    (problem,) = problems(replace(evidence, standings=twice))
    assert "standing" in problem

    for complaint, damage in {
        "token was logged": {"log": "token-1"},
        "uploaded twice": {"pictures": [*evidence.pictures, evidence.pictures[0]]},
        "lacks tiles": {"tiles": dict.fromkeys(evidence.tiles)},
        "no board was drawn in tiles": {"games": {}},
    }.items():
        assert any(complaint in problem for problem in problems(replace(evidence, **damage)))

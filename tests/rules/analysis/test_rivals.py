"""The rivals' strengths and styles, and the mistakes that none of them may make."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from rules.games import GAMES
from rules.games.choppa.outlook import spare_after
from rules.games.choppa.race import SPOTTED
from rules.games.migration.board import CLASSIC
from rules.games.migration.state import CHOOSE, Migration, Wildebeest
from rules.games.rivals import Rival
from rules.playtest.lab import levels, play

MIGRATION, CHOPPA = GAMES["migration"], GAMES["choppa"]


def position(mine, theirs, card, **more):
    """The classic board is S.GGR..*..R.*.*.R..*..F, and seat 1 is to move."""
    return Migration(CLASSIC, herd=(mine, theirs), phase=CHOOSE, card=card, **more)


def habit(rival, view):
    """Return every move that the rival's habit is seen to choose here."""
    return {MIGRATION.rival_players[rival](view, Random(seed)) for seed in range(40)}


@cache
def decisions(game, seats, **house_rules):
    rules, rng = GAMES[game], Random(1)
    players = [rules.simple_players["easy"]] * seats
    games = (play(rules.start(seats, house_rules), players, rng) for _ in range(25))
    states = (moment.before for moments in games for moment in moments)
    return [state.view(state.to_move) for state in states if state.to_move]


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Rival)))
def test_each_rival_beats_the_one_before_in_migration(weaker, stronger, solved_boards, ask):
    """Luck averages to nothing, so adding up what the choices cost needs far fewer games."""
    players, rng, games, gained = levels("migration", solved_boards), Random(1), 100, 0
    for _ in range(games):
        for moment in play(MIGRATION.start(2), [players[stronger], players[weaker]], rng):
            if len(moment.before.legal()) > 1:
                chances = dict(ask.hint(moment.before).moves)
                cost = max(chances.values()) - chances[moment.step]
                gained += cost if moment.before.to_move == 2 else -cost
    assert 0.53 < 0.5 + gained / games < 0.67


def test_the_last_rival_is_perfect_and_the_two_before_make_only_small_mistakes(solved_boards, ask):
    players, rng = levels("migration", solved_boards), Random(1)
    worst = {Rival.BYTE: 0, Rival.MEMO: 0, Rival.RADAR: 0}
    for view in decisions("migration", 2):
        chances = dict(ask.hint(view).moves)
        for rival in worst:
            cost = max(chances.values()) - chances[players[rival](view, rng)]
            worst[rival] = max(worst[rival], cost)
    assert worst[Rival.RADAR] < 1e-9
    assert 0.01 < worst[Rival.MEMO] < 0.03 < worst[Rival.BYTE] < 0.05


def test_ticktock_pushes_only_when_it_cannot_move_itself():
    for view in decisions("migration", 2):
        can_walk = any(move.startswith("self") for move in view.legal())
        move = MIGRATION.rival_players[Rival.TICKTOCK](view, Random(1))
        assert move.startswith("self") == can_walk


def test_turbo_runs_past_the_grass_that_others_go_back_for():
    view = position(Wildebeest(3, 1, 0b1000), Wildebeest(), card=1)
    assert habit(Rival.TURBO, view) == {"self forward"}
    assert habit(Rival.RUSTY, view) == {"self back"}


def test_jackpot_goes_back_for_a_wild_that_it_does_not_need():
    view = position(Wildebeest(8, 2), Wildebeest(), card=1)
    assert MIGRATION.rival_players[Rival.JACKPOT](view, Random(0)) == "self back"
    assert habit(Rival.RUSTY, view) == {"self forward"}


def test_rusty_would_rather_go_back_than_into_a_river():
    view = position(Wildebeest(8, 2), Wildebeest(18, 1), card=2)
    assert habit(Rival.TURBO, view) == {"self forward"}
    assert "self forward" not in habit(Rival.RUSTY, view)


def test_bumper_pushes_where_others_walk():
    view = position(Wildebeest(5, 2), Wildebeest(21, 2), card=1)
    assert habit(Rival.BUMPER, view) == {"other back"}
    assert habit(Rival.RUSTY, view) == {"self forward"}


def test_byte_passes_up_grass_to_push_its_opponent_into_a_river():
    view = position(Wildebeest(), Wildebeest(8, 2), card=2)
    assert habit(Rival.BYTE, view) == {"other forward"}
    assert habit(Rival.RUSTY, view) == {"self forward"}


@pytest.mark.parametrize("rival", Rival)
@pytest.mark.parametrize("house_rules", [{}, {"nightfall": 20}], ids=str)
def test_no_rival_passes_up_a_win_or_hands_one_over_in_migration(rival, house_rules):
    rng, decisive = Random(1), 0
    for view in decisions("migration", 2, **house_rules):
        winners = {move: view.apply(move)[0].winner for move in view.legal()}
        worth = {move: {view.mover: 1, None: 0}.get(who, -1) for move, who in winners.items()}
        move = MIGRATION.rival_players[rival](view, rng)
        # A wild square on the last turn may be a sure result too, though no winner is known yet.
        if view.turns_left == 1:
            worth = {move: view.last_chance(move) for move in winners if move != "pass"}
        if len(set(worth.values())) > 1:
            decisive += 1
            assert worth[move] == max(worth.values())
    assert decisive > 3


@pytest.mark.parametrize("rival", Rival)
@pytest.mark.parametrize("exact", [False, True])
def test_no_rival_passes_up_the_choppa_or_flies_another_into_it(rival, exact):
    rng, boardings = Random(1), 0
    for view in decisions("choppa", 3, two_dice=True, exact_landing=exact):
        if not view.rolls:
            continue
        winner = view.apply(CHOPPA.rival_players[rival](view, rng))[0].winner
        dice = [die for die in view.rolls if die != SPOTTED]
        if any(spare_after(view, view.mover, die) is not None for die in dice):
            boardings += 1
            assert winner == view.mover
        assert winner in (None, view.mover)
    assert boardings > 3


def test_every_rival_plays_choppa_to_the_end_under_all_house_rules(solved_boards):
    switches = "exact_landing new_cards predator two_dice last_call strong_cards"
    players = [levels("choppa", solved_boards)[rival] for rival in Rival]
    for house_rules in ({}, dict.fromkeys(switches.split(), True)):
        assert play(CHOPPA.start(8, house_rules), players, Random(1))[-1].after.winner

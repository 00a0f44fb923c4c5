"""Seating, scoring and ranking, as docs/players/tournaments.md tells them."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from rules.contests.entrants import Presence
from rules.features.tournament.entrants import Entrant, format_of, ranked, table_sizes
from rules.features.tournament.seating import seating, split
from rules.frozen import replace
from rules.games import GAMES

PAIRS, SMALL_TABLES, LATER = [2], [3, 4], 1000


def entrant(number, **fields):
    return Entrant(1, number, number, **fields)


def seated(entrants, sizes=PAIRS, now=LATER, room=99):
    return {frozenset(e.number for e in table) for table in seating(entrants, sizes, now, room)}


def tables(*groups):
    return set(map(frozenset, groups))


def test_each_game_is_played_in_its_brisk_format_at_small_tables():
    found = {name: (format_of(game).name, table_sizes(game)) for name, game in GAMES.items()}
    assert found == {"migration": ("nightfall", PAIRS), "choppa": ("commando", SMALL_TABLES)}


def test_tables_of_three_or_four_seat_all_but_two_or_the_fifth():
    plans = [split(count, SMALL_TABLES) for count in range(2, 10)]
    assert plans == [[], [3], [4], [4], [3, 3], [4, 3], [4, 4], [3, 3, 3]]
    assert all(sum(split(count, SMALL_TABLES)) == count for count in range(6, 65))


def test_neighbours_in_score_meet_unless_they_just_have():
    four = [entrant(n, points=points) for n, points in enumerate([9, 0, 7, 2], 1)]
    assert seated(four) == tables((1, 3), (2, 4))
    four[0] = replace(four[0], met=(3,))
    assert seated(four) == tables((1, 4), (2, 3))


def test_a_pair_waits_six_seconds_and_plays_again_only_if_nobody_else_is_active():
    pair = [entrant(1, met=(2,), free_since=100), entrant(2, met=(1,), free_since=100)]
    assert seated(pair, now=105.9) == set()
    assert seated(pair, now=106) == tables((1, 2))
    assert seated([*pair, entrant(3, presence=Presence.PAUSED)]) == tables((1, 2))
    assert seated([*pair, entrant(3, match_id=1), entrant(4, match_id=1)]) == set()


def test_three_of_a_table_of_four_are_no_new_table():
    four = [entrant(n, met=tuple({1, 2, 3, 4} - {n})) for n in range(1, 5)]
    assert seated(four, SMALL_TABLES) == tables((1, 2, 3, 4))
    assert seated([*four[:3], entrant(5, match_id=1)], SMALL_TABLES) == set()


def test_those_who_have_met_least_sit_together_whatever_their_scores():
    opponents = {1: (2, 2, 3), 2: (1, 1, 4), 3: (4, 4, 1), 4: (3, 3, 2)}
    four = [entrant(n, opponents=opponents[n], points=9 - n) for n in opponents]
    assert seated(four) == tables((1, 4), (2, 3))


def test_the_longest_waiting_gives_way_if_only_the_others_can_play():
    three = [entrant(1, met=(2,)), entrant(2, met=(1,)), entrant(3, met=(1,), free_since=50)]
    assert seated(three, room=1) == tables((2, 3))


def test_only_the_free_are_seated_and_the_longest_waiting_get_scarce_threads():
    unfree = [
        entrant(1, presence=Presence.PAUSED),
        entrant(2, presence=Presence.REMOVED),
        entrant(3, match_id=1),
        entrant(4, free_since=LATER + 1),
    ]
    free = [entrant(n, free_since=-n) for n in range(5, 9)]
    assert seated([*unfree, free[0]]) == set()
    assert seated([*unfree, *free], room=1) == tables((7, 8))
    assert seated(free, room=0) == set()


def test_no_rematch_is_made_that_another_seating_would_avoid():
    rng = Random(1)
    for _ in range(150):
        numbers = range(1, rng.choice([4, 6]) + 1)
        met = {n: n + 1 if n % 2 else n - 1 for n in numbers}
        for n in rng.choice([(), (1, 2)]):  # Back from a pause: their last opponents have moved on.
            met[n] = rng.choice(numbers[2:])

        def repeats(pairs, met=met):
            return sum(met[a] == b or met[b] == a for a, b in pairs)

        pairings = (zip(order[::2], order[1::2], strict=True) for order in permutations(numbers))
        entrants = [entrant(n, met=(met[n],), points=rng.randrange(9)) for n in numbers]
        assert repeats(seated(entrants)) == 0
        assert len(seated(entrants)) == len(numbers) // 2 - min(map(repeats, pairings))


def simulate(count, sizes, seconds):
    """The tables of one evening, in order, with games of two to five minutes."""
    rng, ends, played = Random(count), {}, []
    field = {n: entrant(n) for n in range(count)}
    for now in range(0, seconds, 3):
        for table in [table for table, end in ends.items() if end <= now]:
            del ends[table]
            winner = rng.choice(sorted(table))
            for n in table:
                after, met = field[n].won(now) if n == winner else field[n].lost(), (*table - {n},)
                after = replace(after, met=met, opponents=after.opponents + met)
                field[n] = replace(after, match_id=0, free_since=now)
        for table in sorted(seated(field.values(), sizes, now), key=min):
            ends[table] = now + rng.randrange(120, 300)
            field |= {n: replace(field[n], match_id=1) for n in table}
            played.append(table)
    return played


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 9, 64])
@pytest.mark.parametrize("game", ["migration", "choppa"])
def test_an_evening_mixes_everybody_and_leaves_nobody_out(game, count):
    played = simulate(count, table_sizes(GAMES[game]), seconds=2 * 60 * 60)
    for n in range(count):
        own = [table for table in played if n in table]
        # Two hours hold 33 games of the mean length. Nobody waits for half of that time.
        assert len(own) > 33 / 2
        for earlier, later in pairwise(own):
            assert not later <= earlier or len(later) == count
        met = set().union(*own) - {n}
        assert len(met) == count - 1 if count <= 7 else len(met) >= min(count, len(own)) / 2


def test_four_players_meet_each_other_equally_often():
    pairs = Counter(simulate(4, PAIRS, seconds=45 * 60))
    assert set(pairs) == tables(*combinations(range(4), 2))
    assert max(pairs.values()) - min(pairs.values()) <= 1


def test_a_run_of_wins_beats_as_many_wins_among_losses():
    steady, hasty = entrant(1), entrant(2)
    for now in range(3):
        steady, hasty = steady.won(now), hasty.won(now).lost()
    assert (steady.points, hasty.points) == (2 + 3 + 3, 2 + 2 + 2)


def test_ties_go_to_fewer_games_and_then_to_the_first_there():
    field = [
        entrant(1, points=4, games=3, scored_at=1),
        entrant(2, points=4, games=2, scored_at=9),
        entrant(3, points=4, games=2, scored_at=5),
        entrant(4, points=5, games=9),
        entrant(5, points=9, presence=Presence.REMOVED),
    ]
    assert [each.number for each in ranked(field)] == [4, 3, 2, 1]

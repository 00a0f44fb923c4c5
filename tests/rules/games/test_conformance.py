"""What every game promises. Listing a game in GAMES enrols it."""

from random import Random

import msgspec
import pytest

from rules.games import GAMES
from rules.games.game import seen_by
from rules.games.record import parse_record
from rules.refusal import Refusal
from tests.playing import TABLES, random_record

PLAIN = [(name, game.seats[0], {}) for name, game in GAMES.items()]
ALL_TABLES = TABLES + [table for table in PLAIN if table not in TABLES]
NONSENSE = ("", "leave", "leave 0", "leave 13", "leave x", "play", "lay", "deal", "card 7", "die 0")


@pytest.fixture(scope="module", params=ALL_TABLES, ids=str)
def records(request):
    return [random_record(*request.param, seed, leaving=0.01 * (seed % 2)) for seed in range(12)]


def moments(records):
    return [moment for record in records for moment in record.moments()]


def test_games_end_with_one_winner_in_first_place(records):
    for record in records:
        end = record.end()
        assert end.winner in end.playing()
        assert [s for s, place in enumerate(end.places(), 1) if place == 1] == [end.winner]
        assert (end.to_move, end.legal(), end.chances()) == (None, (), ())
        with pytest.raises(Refusal, match="game-over"):
            end.apply(record.steps[-1])


def test_either_chance_is_next_or_a_player_decides(records):
    for before, *_ in moments(records):
        assert bool(before.chances()) != bool(before.legal())
        assert (before.to_move in before.playing()) == bool(before.legal())


def test_exactly_the_listed_steps_apply(records):
    vocabulary = {step for record in records for step in record.steps} | {*NONSENSE}
    for state, *_ in moments(records[:2]):
        listed = {*state.legal(), *dict(state.chances())}
        if state.to_move:
            listed |= {f"leave {seat}" for seat in state.playing()}
        for step in vocabulary | listed:
            if step in listed:
                assert state.apply(step)[0] != state
            else:
                with pytest.raises(Refusal):
                    state.apply(step)


def test_states_survive_saving_and_loading(records):
    for _, _, state, *_ in moments(records):
        loaded = msgspec.json.decode(msgspec.json.encode(state), type=records[0].rules.state)
        assert loaded == state
        assert hash(loaded) == hash(state)


def test_records_survive_writing_and_reading(records):
    for record in records:
        assert parse_record(record.to_json().encode()) == record


def test_no_view_or_event_depends_on_a_secret_of_another_seat(records):
    for before, _, after, events, *_ in moments(records):
        owners = {event.seat for event in events if event.secret}
        if not owners:
            continue
        for other_step, _ in before.chances():
            other, other_events = before.apply(other_step)
            for seat in {None, *range(1, len(records[0].players) + 1)} - owners:
                assert other.view(seat) == after.view(seat)
                assert seen_by(other_events, seat) == seen_by(events, seat)


def test_a_view_holds_no_card_but_the_viewers_own(records):
    for _, _, state, *_ in moments(records[:3]):
        for seat, truth in enumerate(state.summary(), 1):
            assert state.view(seat).summary()[seat - 1] == truth
            for viewer in (None, seat % len(records[0].players) + 1):
                shown = state.view(viewer).summary()[seat - 1] or {}
                assert shown.get("card") in (None, "hidden")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_simple_players_choose_legal_steps(records, level):
    choose, rng = records[0].rules.simple_players[level], Random(0)
    for state, *_ in moments(records[:4]):
        if state.to_move:
            assert choose(state.view(state.to_move), rng) in state.legal()

"""The GIF of a finished game."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from cogs.features.watch_again.film import MOST_FRAMES, frames_of, make_gif
from cogs.games import SCREENS, seat_labels
from cogs.ui.words import Words
from rules.games.choppa.pile import TRAPS
from rules.games.choppa.race import CARDS
from rules.match.parts import Seat
from tests.playing import random_record


def seats_of(record, *names):
    pieces = list(SCREENS[record.game].pieces)
    names = [*names, *record.players[len(names) :]]
    return [Seat(pieces[at], at + 1, name) for at, name in enumerate(names)]


def frames(record):
    return frames_of(record, seat_labels(record.game, seats_of(record), Words()))


def first_picture(record, *names):
    return Image.open(io.BytesIO(make_gif(record, seats_of(record, *names), "en"))).tobytes()


@pytest.mark.parametrize("game", ["migration", "choppa"])
def test_the_result_comes_first_and_then_every_turn(game):
    record = random_record(game, 2, {}, seed=1)
    result, *turns = frames(record)
    assert (result.tiles, result.caption) == (turns[-1].tiles, "{} wins!")
    last = len(turns) - 1
    assert [each.caption for each in turns] == [f"Turn {n} of {last}" for n in range(last + 1)]
    assert {each.seat for each in turns[1:]} == {1, 2}


def test_the_track_stays_in_place_while_crowds_come_and_go():
    cells = {
        cell
        for frame in frames(random_record("choppa", 12, {}, seed=3))
        for cell, name in frame.tiles.items()
        if name == "choppa"
    }
    assert len(cells) == 1


def test_the_cards_in_the_players_hands_change_no_frame():
    record = random_record("choppa", 2, {}, seed=1)
    dealt = [at for at, step in enumerate(record.steps) if step.split()[-1] in CARDS][:2]
    steps = [*record.steps[: dealt[-1] + 1]]
    first = replace(record, steps=tuple(steps))
    for at in dealt:
        *verb, card = steps[at].split()
        steps[at] = " ".join([*verb, CARDS[CARDS.index(card) - 1]])
    assert frames(first) == frames(replace(record, steps=tuple(steps)))


def test_a_longer_game_than_fits_keeps_its_start_and_its_end(monkeypatch):
    monkeypatch.setattr("cogs.features.watch_again.film.MOST_FRAMES", 10)
    _, *turns = frames(random_record("migration", 2, {}, seed=1))
    assert (len(turns), turns[0].progress, turns[-1].progress) == (10, 0, 1)


def test_the_most_frames_of_the_busiest_board_would_take_half_of_discords_limit():
    rules = {"tiles": dict.fromkeys(TRAPS, 4), "exact_landing": True, "new_cards": True}
    record = random_record("choppa", 12, rules, seed=1)
    gif = make_gif(record, seats_of(record), "de")
    assert len(gif) / Image.open(io.BytesIO(gif)).n_frames * MOST_FRAMES < 5 * 2**20


def test_a_name_that_the_font_lacks_becomes_the_pieces_name():
    record = random_record("migration", 2, {}, seed=1)
    record = replace(record, steps=record.steps[:3])
    piece = Words()(f"piece-{seats_of(record)[0].piece}")
    assert first_picture(record, "さくら") == first_picture(record, piece)
    assert first_picture(record, "🦖 {Ann}") == first_picture(record, "{Ann}")
    assert first_picture(record, "{Ann}") != first_picture(record, piece)

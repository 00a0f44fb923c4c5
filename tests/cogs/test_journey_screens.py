"""Every level's screens, in every language, keep to what Discord and a phone can show."""

import re
from random import Random

import pytest

from cogs.features.journey.screens.level import board, board_described, more_panel
from cogs.features.journey.screens.map import journey_map, map_described
from cogs.features.journey.screens.result import result_described, result_screen
from cogs.features.journey.screens.retry import costliest_of, retry_screen
from cogs.games.tiles import with_own_icons
from cogs.platform.emoji import emoji_name, shipped
from cogs.ui.parts import LONGEST_LABEL
from cogs.ui.rivals import FACES, greeting
from cogs.ui.words import LANGUAGES, Words
from rules.features.journey.attempt import Attempt
from rules.features.journey.levels import levels, levels_of
from rules.features.journey.progress import Progress, Visit, fingerprint
from rules.features.journey.stars import NO_STARS, Find, Mistake, Result, Stars
from rules.match.parts import Person
from tests.limits import check_message, walk

SEED = "01" * 32
GAMES = ["migration", "choppa"]


def visit_of(level, stars=NO_STARS, chosen=(), result=None):
    return Visit(level.id, stars, 99, fingerprint(level), SEED, tuple(chosen), result, 0)


def with_stars(game, *each):
    pairs = zip(levels_of(game), each, strict=False)
    return Progress({level.id: visit_of(level, Stars(stars)) for level, stars in pairs})


def tiles_of(game):
    return {name: f"<:{emoji_name(png)}:{2**63}>" for name, png in shipped()[game].items()}


def check(screen, game):
    check_message({"components": with_own_icons(screen, game, tiles_of(game)).components})
    labels = [part["label"] for part in walk(screen.components) if part["type"] == 2]
    assert [label for label in labels if len(label) > LONGEST_LABEL] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_level_can_be_shown_from_start_to_end(language):
    rng, person = Random(language), Person(2**63 - 1, "<" * 32, language)
    for level in levels().values():
        attempt, tiles = Attempt(level, SEED), tiles_of(level.game)
        while not attempt.is_over:
            if not attempt.rival_to_move and len(attempt.presses) < 3:
                visit = visit_of(level, chosen=attempt.chosen)
                screen = board(visit, person, tiles)
                check(screen, level.game)
                assert all(f":{step}'" in str(screen) for step in attempt.state.legal())
            attempt.choose(level.rules.simple_players["easy"](attempt.view, rng))
        result = Result(Stars.FEAT, len(attempt.presses), 2, (Mistake(0, 0.3),), Find(0, 0.2))
        ended = visit_of(level, Stars(5), attempt.chosen, result)
        for screen in (
            board_described(visit, person),
            more_panel(visit, person),
            result_screen(ended, result, person, (), tiles),
            result_described(ended, result, person),
            retry_screen(costliest_of(ended, 99), person, tiles),
        ):
            check(screen, level.game)


def test_a_missed_second_star_is_explained_without_a_sum_above_a_hundred():
    level, ann = levels()["first-grass"], Person(1, "Ann", "en")
    attempt, mistakes = Attempt(level, SEED), (Mistake(0, 0.5), Mistake(1, 0.7))
    while not attempt.is_over:
        attempt.choose(level.rules.simple_players["easy"](attempt.view, Random(1)))

    def told(stars):
        result = Result(stars, len(attempt.presses), 4, mistakes)
        return str(result_screen(visit_of(level, stars, attempt.chosen, result), result, ann))

    assert "2 mistakes were too much for the second star. The costliest gave away 70%" in told(
        Stars.WON
    )
    assert "second star" not in told(Stars.PLAYED_WELL)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rival_has_another_greeting_for_each_of_three_occasions(language):
    said = {greeting(rival, occasion, Words(language)) for rival in FACES for occasion in range(3)}
    assert len(said) == 3 * len(FACES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_map_can_be_shown_at_the_start_and_at_the_end(game, language):
    for progress in (with_stars(game), with_stars(game, *[1] * 24), with_stars(game, *[7] * 24)):
        check(journey_map(game, progress, Words(language), tiles_of(game)), game)
        check(map_described(game, progress, Words(language)), game)


def test_the_map_winds_with_the_stars_of_each_level_and_the_piece_on_the_next():
    screen = journey_map("migration", with_stars("migration", 7, 3, 1, 2, 4, 6, 7), Words())
    rows = [part["content"] for part in screen.components[1:8]]
    drawn = re.sub("[# \ufe0f\u20e3]", "", "\n".join(rows)).replace("▪", ".")
    assert "🦅" in drawn  # The last rival waits further on.
    assert re.sub("|".join(FACES.values()), "🟨", drawn).split() == [
        "🚩321112",
        "......🌊",
        ".🟨🟨🟨🟨🐃3",
        ".🌊",
        ".🟨🟨🟨🟨🟨🟨",
        "......🌊",
        "🏁🟨🟨🟨🟨🟨🟨",
    ]
    assert "13 of 72 stars" in str(screen)

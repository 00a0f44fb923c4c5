"""The Hint panel lists the moves, unless a long list would say nothing."""

from cogs.features.play.screens.hint import hint_panel
from cogs.ui.words import Words
from rules.analysis.results import Hint
from tests.cogs.test_screens import decisions, lobby_of, text_of
from tests.playing import random_record


def hint_for_the_first_tile(best):
    match = next(decisions(lobby_of("choppa", 2, {}), random_record("choppa", 2, {}, 1)))
    first, *others = (f"lay {tile} east" for tile in match.position.legal_tiles())
    advice = Hint(((first, best), *((step, 0.5) for step in others)), exact=False)
    return text_of(hint_panel(match.seen_by(match.to_move), advice, Words()))


def test_eight_tiles_that_are_equally_good_take_one_line():
    said = hint_for_the_first_tile(0.5)
    assert said.count("%") == 1
    assert "they are all equally good" in said


def test_they_are_all_listed_once_one_is_better():
    assert hint_for_the_first_tile(0.6).count("%") == 8

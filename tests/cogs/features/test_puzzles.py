"""The screens of practice puzzles."""

import pytest

from cogs.features.daily import practice_screens
from cogs.ui.parts import LONGEST_LABEL
from cogs.ui.words import LANGUAGES
from rules.features.daily.practice import Progress
from rules.features.daily.puzzles import book
from rules.match.parts import Person


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_commando_puzzle_has_a_readable_button_for_each_choice(language):
    for puzzle in [*book("practice-commando")][::20]:
        screen = practice_screens.page(Progress(puzzle=puzzle), Person(1, "Ann", language))
        buttons = [each for part in screen.components for each in part.get("components", ())]
        moves = {b["custom_id"].split(":")[2]: b for b in buttons if "answer" in b["custom_id"]}
        assert moves.keys() == puzzle.chances.keys()
        aimed = [moves[step]["label"] for step in moves if len(step.split()) == 3]
        assert all(len(label) <= LONGEST_LABEL for label in aimed)

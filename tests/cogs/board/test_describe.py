"""Describe says all that the board shows, and fits, however long the names."""

import re

import pytest
from msgspec.structs import asdict

from cogs.board.describe import description
from cogs.board.facts import facts
from cogs.games import seat_labels
from cogs.ui.names import for_speech, for_terminal
from cogs.ui.words import LANGUAGES, Words
from rules.features.rankings.leaderboards import MET_TOO_OFTEN
from rules.match.parts import Stop
from tests.cogs.test_screens import WORST_NAME, check, decisions, lobby_of, text_of
from tests.matches import changed
from tests.playing import random_record
from tests.wired import FEATURES

CROWDED = ("choppa", 12, {"exact_landing": True, "new_cards": True, "predator": True})
DUEL = ("migration", 2, {"board": "SG*G.R.G*G.F", "gentle_river": True})


def heard(text):
    return " ".join(for_speech(for_terminal(text)).split())


def read(screen):
    return heard(text_of(screen))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("table", "name"), [(CROWDED, "W" * 32), (CROWDED, WORST_NAME), (DUEL, "Ann")], ids=str
)
def test_describe_fits_and_says_every_fact_that_the_board_shows(table, name, language):
    words, lobby, met = Words(language), lobby_of(*table, language, name), set()
    matches = list(decisions(changed(lobby, restored=True), random_record(*table, seed=2)))
    for match in [*matches[: 60 : 1 if table is DUEL else 3], matches[-1]]:
        match = changed(match, ratings={}) if match.is_open else changed(match, deadline=None)
        match = changed(match, notes={} if match.is_open else {MET_TOO_OFTEN: 1})
        seat = match.to_move or 1
        screen = description(match.seen_by(seat), seat, words, FEATURES)
        check(screen)
        now = facts(match.seen_by(seat), seat_labels(match.game, match.seats, words), seat)
        said = read(screen)
        assert not re.search("[\U0001f000-\U0001faff]", said)
        for kind, fact in asdict(now).items():
            lines = [*fact.values()] if isinstance(fact, dict) else fact
            for line in filter(None, [lines] if isinstance(lines, str) else lines):
                met.add(kind)
                # What happened is in the Log too, and so gives way where room is short.
                assert heard(line) in said or (kind == "story" and table is CROWDED), kind
    assert met >= set(now.__struct_fields__) - {"notes"}  # Few positions have a note.


def test_a_stopped_game_is_described_without_markup():
    match = list(decisions(lobby_of(*DUEL, name="Ann"), random_record(*DUEL, seed=2)))[5]
    said = text_of(description(match.ended(0, Stop.AGREED).seen_by(1), 1, Words()))
    assert "The players agreed to end the game." in said
    assert not re.search(r"#|\*", said)

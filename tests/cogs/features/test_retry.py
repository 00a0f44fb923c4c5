"""Try again and Replay's Describe, on turns from every kind of game."""

import pytest

from cogs.board.turns import turns_of
from cogs.features.review.screens.replay import replay_described
from cogs.features.review.screens.retry import retried, retry, retry_described
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import with_own_icons
from cogs.ui.words import LANGUAGES, Words
from rules.analysis.results import Hint
from rules.games.choppa.race import House, Soldier
from rules.games.choppa.state import RACE, Choppa
from rules.match.parts import Seat, Status
from tests.cogs.test_screens import WIDEST, check, lobby_of, tiles_of
from tests.limits import walk
from tests.matches import changed
from tests.playing import TABLES, random_record


@pytest.mark.parametrize(("seed", "table"), [*enumerate([*TABLES, WIDEST])], ids=str)
def test_every_move_can_be_tried_within_discords_limits(seed, table):
    words, record = Words(LANGUAGES[seed % len(LANGUAGES)]), random_record(*table, seed=seed)
    match = changed(lobby_of(*table), state=record.end(), status=Status.FINISHED).seen_by(None)
    turns, tiles, choice = turns_of(record), tiles_of(match.game), SCREENS[match.game].choice
    for number in range(1, len(turns), len(turns) // 15 + 1):
        check(replay_described(match, turns, number, words))
        before = turns[number].choice.before
        view = before.view(before.to_move)
        steps = view.legal()
        if len(steps) == 1:
            continue
        asked = with_own_icons(retry(match, number, view, words, tiles), match.game, tiles)
        parts = [part for part in walk(asked.components) if not part.get("disabled")]
        offered = [
            p["custom_id"].split(":")[-1] for p in parts if "retrymove" in str(p.get("custom_id"))
        ]
        offered += [option["value"] for part in parts for option in part.get("options", ())]
        assert sorted(map(choice, offered)) == sorted({*map(choice, steps)})
        advice = Hint(tuple((step, 0.9 / at) for at, step in enumerate(steps, 1)), exact=False)
        check(asked)
        check(retry_described(match, number, view, words))
        for picked in (steps[0], steps[-1]):
            screen = retried(match, number, view, advice, picked, steps[-1], words, tiles)
            check(with_own_icons(screen, match.game, tiles))


# The mud is on square 3, a Retreat on 5, and the Choppa on 9.
PATH = ("start", "jungle", "jungle", "mud", "jungle", "retreat", *["jungle"] * 3, "choppa")
KEEPS = " You keep your card for later."


@pytest.mark.parametrize(
    ("own", "other", "rolls", "better", "worse", "said"),
    [
        (
            *(Soldier(1), 0, (2, 4), "keep 4", "keep 2"),
            (
                "You land clear of the traps, with 5 to go.",
                "You land in a trap with 6 to go, and lose a turn.",
            ),
        ),
        (
            *(Soldier(6, card="decoy"), 0, (), "play decoy", "roll"),
            (
                "You reach the Choppa, and win.",
                f"You reach the Choppa with 3 of the 6 rolls.{KEEPS}",
            ),
        ),
        (
            *(Soldier(1, card="cover"), 1, (), "play cover 2", "roll"),
            ("It costs Bob a turn.", f"You land in a trap with 1 of the 6 rolls.{KEEPS}"),
        ),
        (
            *(Soldier(1, card="cover"), 7, (6, 6), "keep 6", "play cover 2"),
            (f"You stay where you are, with 8 to go.{KEEPS}", "It takes Bob to the Choppa."),
        ),
    ],
)
def test_a_choice_in_choppa_is_explained_by_what_comes_of_it(
    own, other, rolls, better, worse, said
):
    house, soldiers = House(two_dice=bool(rolls)), (own, Soldier(other))
    view = Choppa(house, soldiers, (), rolls=rolls, phase=RACE, order=(1, 2), tiles=PATH)
    labels = seat_labels("choppa", [Seat("fox", 1, "Ann"), Seat("frog", 2, "Bob")], Words())
    assert SCREENS["choppa"].explain(view, better, worse, labels) == said

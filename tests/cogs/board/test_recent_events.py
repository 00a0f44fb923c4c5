"""Among eleven computers, a person is told all that befell them since their last decision."""

import re
from random import Random

import pytest

from cogs.board import story
from cogs.board.describe import description
from cogs.games import seat_labels
from cogs.ui.words import Words
from rules.games.choosers import moments_as_played
from rules.games.game import seen_by
from tests.cogs.board.test_describe import heard
from tests.cogs.test_screens import check, text_of, tiles_of
from tests.rig import ANN, started
from tests.wired import full_board

EVERY_RULE = {"exact_landing": True, "new_cards": True, "predator": True}


def history(match):
    return seen_by((e for moment in moments_as_played(match.record()) for e in moment.events), None)


def check_signs(text, events):
    """Ann is the fox."""
    own = [(event.kind, event.number) for event in events if event.seat == 1]
    text = re.search("Last turns: (.*)", text)[1]
    entries = {each[0]: each[1:] for each in text.split(" · ")}
    entry = entries.pop("🦊")
    entry = re.sub(r"(\S+)×(\d+)", lambda run: run[1] * int(run[2]), entry)
    dice = [str(die) for kind, die in own if kind in ("rolled", "sprinted")]
    assert re.findall(r"\d", entry) == dice
    assert entry.count("⏳") == own.count(("skipped", 0))
    assert entries.pop("👹", "").count("🦊") == own.count(("caught", 0))
    attackers = {event.seat for event in events if event.target == 1}
    assert sum(bool(re.search("[💣🔫]🦊", each)) for each in entries.values()) == len(attackers)


@pytest.mark.parametrize("house_rules", [{}, EVERY_RULE], ids=["plain", "every rule"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_the_board_and_describe_tell_all_of_it(rig, level, house_rules):
    rng, engine, words, met, waits = Random(1), rig.engine, Words(), set(), 0

    async def spiteful_and_slow(asker, game, view, seconds):
        at_ann = [step for step in view.legal() if step.endswith(" 1")]
        return None if rng.random() < 0.3 else (at_ann or view.legal())[0]

    rig.analyst.choose = spiteful_and_slow
    terms = {"quick_set_up": True, "house_rules": house_rules}
    match = await started(engine, others=(), computers=[level] * 11, **terms)
    labels = seat_labels("choppa", match.seats, words)
    while match.is_open:
        while match.is_open and match.awaits_computer:
            match = await engine.timers.wake(match.id, lambda _: True) or match
        if not match.is_open:
            break
        known, step = len(history(match)), rng.choice(match.position.legal()[:2])
        match = await engine.play.move(match.id, ANN.id, match.turn, step)
        while match.is_open and match.awaits_computer:
            match, waits = await engine.timers.wake(match.id, lambda _: True) or match, waits + 1

        since = history(match)[known:]
        met |= {event.kind for event in since if 1 in (event.seat, event.target)}
        hers = [line for line in story.lines("choppa", since, labels) if "Ann" in line]
        assert hers
        screens = [
            full_board(match.seen_by(None), tiles=tiles) for tiles in (None, tiles_of("choppa"))
        ]
        screens.append(description(match.seen_by(1), history(match), 1, words))
        for screen in screens:
            check(screen)
        unicode, ours, described = (heard(text_of(each, tiles=False)) for each in screens)
        in_words = [described]
        if any(heard(line) in unicode for line in hers):
            in_words += [unicode, ours]
        else:  # The board is full.
            check_signs(text_of(screens[0]).replace("\u2060", ""), since)
        for said in in_words:
            for line in hers:
                assert said.count(heard(line)) >= hers.count(line), line
    assert met >= {"rolled", "played"}
    assert bool(waits) == (level == "hard")

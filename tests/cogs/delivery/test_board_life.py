"""The life of a board: it falls behind, is drawn, and is shown, and no change is ever lost."""

from itertools import product

import pytest

from cogs.delivery.board_life import BoardEvent, BoardLife, NextStep, Stage


def lived(*news):
    life = BoardLife()
    for each in news:
        life.handle(each)
    return life


def next_step(life, *, side_messages=False):
    return life.next_step(has_side_messages=side_messages)


def hears(stage, news):
    life = BoardLife(stage)
    life.handle(news)
    return life


def test_a_change_is_drawn_then_side_messages_are_run_then_it_is_shown():
    assert next_step(lived(BoardEvent.CHANGED), side_messages=True) is NextStep.DRAW
    assert (
        next_step(lived(BoardEvent.CHANGED, BoardEvent.READ), side_messages=True) is NextStep.WAIT
    )
    drawn = lived(BoardEvent.CHANGED, BoardEvent.READ, BoardEvent.DRAWN)
    assert (next_step(drawn, side_messages=True), next_step(drawn)) == (
        NextStep.RUN_SIDE_MESSAGES,
        NextStep.MARK_SHOWN,
    )


@pytest.mark.parametrize("end", [BoardEvent.DRAWN, BoardEvent.DRAWING_FAILED])
def test_a_change_during_a_drawing_waits_for_it_and_is_then_drawn(end):
    overtaken = (BoardEvent.CHANGED, BoardEvent.READ, BoardEvent.CHANGED)
    assert next_step(lived(*overtaken)) is NextStep.WAIT
    assert next_step(lived(*overtaken, end)) is NextStep.DRAW


def test_a_drawing_that_reads_again_takes_in_what_overtook_it():
    life = lived(
        BoardEvent.CHANGED, BoardEvent.READ, BoardEvent.CHANGED, BoardEvent.READ, BoardEvent.DRAWN
    )
    assert next_step(life) is NextStep.MARK_SHOWN


@pytest.mark.parametrize(
    "failure",
    [
        (BoardEvent.CHANGED, BoardEvent.READ, BoardEvent.DRAWING_FAILED),
        (BoardEvent.SIDE_MESSAGES_FAILED,),
    ],
)
def test_after_a_failure_of_the_database_only_a_change_or_a_click_takes_it_up_again(failure):
    after = {news: next_step(lived(*failure, news), side_messages=True) for news in BoardEvent}
    taken_up = {BoardEvent.CHANGED: NextStep.DRAW, BoardEvent.CLICKED: NextStep.RUN_SIDE_MESSAGES}
    assert after == dict.fromkeys(BoardEvent, NextStep.GIVE_UP) | taken_up


@pytest.mark.parametrize(("stage", "news"), [*product(Stage, BoardEvent)])
def test_a_drawing_begins_by_reading_and_ends_only_with_its_own_outcome(stage, news):
    before, after = BoardLife(stage), hears(stage, news)
    if before.drawing:
        assert after.drawing == (news not in (BoardEvent.DRAWN, BoardEvent.DRAWING_FAILED))
    elif next_step(before) is NextStep.DRAW:
        assert next_step(after) is (NextStep.WAIT if news is BoardEvent.READ else NextStep.DRAW)
    else:
        assert not after.drawing
        assert (next_step(after) is NextStep.DRAW) == (news is BoardEvent.CHANGED)


@pytest.mark.parametrize("stage", Stage)
def test_work_in_hand_holds_up_everything_but_a_drawing(stage):
    wanted = NextStep.DRAW if stage is Stage.BEHIND else NextStep.WAIT
    assert next_step(BoardLife(stage, busy=1), side_messages=True) is wanted


def test_under_any_order_of_news_a_drawing_follows_exactly_if_a_change_is_unread():
    for order in product(BoardEvent, repeat=5):
        life, unread = BoardLife(), False
        for news in order:
            life.handle(news)
            unread = news is BoardEvent.CHANGED or (unread and news is not BoardEvent.READ)
        if life.drawing:
            life.handle(BoardEvent.DRAWN)
        assert (next_step(life) is NextStep.DRAW) == unread, order

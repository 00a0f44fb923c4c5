"""The life of a board: it falls behind, is drawn, and is shown, and no change is ever lost."""

from itertools import product

import pytest

from cogs.delivery.board_life import BoardLife, Duty, News, Stage


def lived(*news):
    life = BoardLife()
    for each in news:
        life.hear(each)
    return life


def duty(life, *, side_messages=False):
    return life.duty(has_side_messages=side_messages)


def hears(stage, news):
    life = BoardLife(stage)
    life.hear(news)
    return life


def test_a_change_is_drawn_then_side_messages_are_run_then_it_is_shown():
    assert duty(lived(News.CHANGED), side_messages=True) is Duty.DRAW
    assert duty(lived(News.CHANGED, News.READ), side_messages=True) is Duty.WAIT
    drawn = lived(News.CHANGED, News.READ, News.DRAWN)
    assert (duty(drawn, side_messages=True), duty(drawn)) == (
        Duty.RUN_SIDE_MESSAGES,
        Duty.MARK_SHOWN,
    )


@pytest.mark.parametrize("end", [News.DRAWN, News.DRAWING_FAILED])
def test_a_change_during_a_drawing_waits_for_it_and_is_then_drawn(end):
    overtaken = (News.CHANGED, News.READ, News.CHANGED)
    assert duty(lived(*overtaken)) is Duty.WAIT
    assert duty(lived(*overtaken, end)) is Duty.DRAW


def test_a_drawing_that_reads_again_takes_in_what_overtook_it():
    life = lived(News.CHANGED, News.READ, News.CHANGED, News.READ, News.DRAWN)
    assert duty(life) is Duty.MARK_SHOWN


@pytest.mark.parametrize(
    "failure", [(News.CHANGED, News.READ, News.DRAWING_FAILED), (News.SIDE_MESSAGES_FAILED,)]
)
def test_after_a_failure_of_the_database_only_a_change_or_a_click_takes_it_up_again(failure):
    after = {news: duty(lived(*failure, news), side_messages=True) for news in News}
    taken_up = {News.CHANGED: Duty.DRAW, News.CLICKED: Duty.RUN_SIDE_MESSAGES}
    assert after == dict.fromkeys(News, Duty.LET_GO) | taken_up


@pytest.mark.parametrize(("stage", "news"), [*product(Stage, News)])
def test_a_drawing_begins_by_reading_and_ends_only_with_its_own_outcome(stage, news):
    before, after = BoardLife(stage), hears(stage, news)
    if before.drawing:
        assert after.drawing == (news not in (News.DRAWN, News.DRAWING_FAILED))
    elif duty(before) is Duty.DRAW:
        assert duty(after) is (Duty.WAIT if news is News.READ else Duty.DRAW)
    else:
        assert not after.drawing
        assert (duty(after) is Duty.DRAW) == (news is News.CHANGED)


@pytest.mark.parametrize("stage", Stage)
def test_work_in_hand_holds_up_everything_but_a_drawing(stage):
    wanted = Duty.DRAW if stage is Stage.BEHIND else Duty.WAIT
    assert duty(BoardLife(stage, busy=1), side_messages=True) is wanted


def test_under_any_order_of_news_a_drawing_follows_exactly_if_a_change_is_unread():
    for order in product(News, repeat=5):
        life, unread = BoardLife(), False
        for news in order:
            life.hear(news)
            unread = news is News.CHANGED or (unread and news is not News.READ)
        if life.drawing:
            life.hear(News.DRAWN)
        assert (duty(life) is Duty.DRAW) == unread, order

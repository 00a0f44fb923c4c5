"""Learning from one's own mistakes: Review, Try again, and Replay's odds and jumps."""

import re
from contextlib import closing

import pytest

from bot.cli import main
from bot.places import cache_dir
from rules.analysis.analyst import Analyst
from rules.refusal import Refusal


@pytest.fixture(scope="module")
def analyst():
    """One for all, since a worker that draws charts is slow to start."""
    with closing(Analyst(cache_dir())) as shared:
        yield shared


async def played(world, game="migration", *labels, **options):
    board = await world.game(
        game, [world.ann], "Add easy computer", "Coaching: on", *labels, **options
    )
    await play_a_while(world, board)
    return board


async def play_a_while(world, board):
    for _ in range(20):
        if board.controls("move"):
            await world.move(board)
    if not board.controls("rematch"):
        await world.resign(world.ann)


def listed(review):
    """Each mistake's turn, player and move, with the chance before it and after it."""
    pattern = r"On turn (\d+), (\w+) chose “(.*)”\. \w+ chance to win fell from (\d+)% to (\d+)%"
    return re.findall(pattern, re.sub("[\\\\\u200b]", "", review.text))


async def whole_log(world, board):
    log = await world.under_more(world.cleo, board, "Log")
    pages = [log.text]
    while "Earlier" in log.labels:
        await world.click(world.cleo, log, "Earlier")
        pages.insert(0, log.text)
    return dict(re.findall(r"^(\d+)\\\. (.*)", "\n".join(pages), re.MULTILINE))


@pytest.mark.parametrize(
    ("game", "format_name"),
    [
        ("migration", "classic"),
        ("migration", "nightfall"),
        ("choppa", "classic"),
        ("choppa", "commando"),
    ],
)
async def test_one_turn_number_serves_everywhere(
    world, game, format_name, tmp_path, capsys, monkeypatch
):
    charts, review_of = [], world.analyst.review
    monkeypatch.setattr(world.analyst, "review", lambda *a: charts.append(a[2]) or review_of(*a))
    board = await world.game(game, [world.ann, world.bob], format=format_name)
    if board.controls("finish"):
        await world.click(world.ann, board, "Finish the path")
    await play_a_while(world, board)
    log, review = await whole_log(world, board), await world.click(world.cleo, board, "Review")
    assert [*log] == [str(number) for number in range(1, len(log) + 1)]
    assert len(charts[0].ends) - 1 == len(log)
    match = await world.match(board)
    figures = await world.analyst.figures(match.asker, match.record())
    line = charts[0].lines(figures)[1]

    path = tmp_path / "game.json"
    replay = await world.click(world.cleo, board, "Replay")
    path.write_bytes(world.file(await world.click(world.cleo, replay, "Download the record")))
    main(["replay", str(path)])
    told = dict(re.findall(r"^(\d+)\. (.*)", capsys.readouterr().out, re.MULTILINE))
    assert told == {number: text.replace("**", "") for number, text in log.items()}
    main(["review", str(path)])
    reviewed = capsys.readouterr().out

    assert listed(review)
    tries = review.controls("retry")
    for (turn, name, move, before, after), again in zip(listed(review), tries, strict=True):
        assert name in log[turn]
        assert f"On turn {turn}, {name} chose “{move}”" in reviewed
        panel = await world.press(world.cleo, review, again)
        assert f"Turn {turn} again" in panel.text
        assert int(before) > int(after)
        if panel.controls("retrymove"):
            await world.press(world.cleo, panel, panel.controls("retrymove")[0])
        else:
            await world.choose(world.cleo, panel, "retrypick", panel.options("retrypick")[0])
        assert f"wins {before}% of the time" in panel.text
        shown = (await world.click(world.cleo, panel, "Replay")).text
        assert f"Turn {turn} of {len(log)}" in shown
        assert log[turn] in shown
        if int(turn) < len(log):
            odds = re.search(r"Chance to win.*?Ann\s(\d+)%", shown)[1]
            assert int(odds) == pytest.approx(100 * line[int(turn)], abs=1)


async def test_the_review_is_the_viewers_own(world):
    board = await world.game("migration", [world.ann, world.bob])
    await play_a_while(world, board)
    log = await whole_log(world, board)
    for person in (world.ann, world.bob):
        review = await world.click(person, board, "Review")
        assert re.match(r"\S+ \*\*You (won|left)", review.text)
        assert "was best" not in review.text  # That would spoil Try again.
        turns, *_, befores, afters = zip(*listed(review), strict=True)
        assert [log[turn].split("**")[1] for turn in turns] == [person.name] * 3
        costs = [int(before) - int(after) for before, after in zip(befores, afters, strict=True)]
        assert costs[0] >= costs[-1] - 1  # Both chances are rounded.


async def test_moves_that_were_never_made_are_not_praised(world):
    board = await world.game("migration", [world.ann, world.bob])
    await world.resign(world.ann)
    for person in world.crowd(3):
        assert "mistake" not in (await world.click(person, board, "Review")).text


async def test_the_logs_ends_are_a_click_away(world):
    board = await world.game("migration", [world.ann, world.person("Wilhelmina Wonderful")])
    await world.play_out(board)
    log = await world.under_more(world.ann, board, "Log")
    last = log.text
    assert "won the first turn" in (await world.click(world.ann, log, "First")).text
    assert (await world.click(world.ann, log, "Last")).text == last


async def test_trying_again_compares_the_pick_and_stores_nothing(world):
    board = await played(world)
    review = await world.click(world.ann, board, "Review")
    await world.game("choppa", [world.ann, world.bob])  # The channel is taken.
    stored = await world.database.fetch("SELECT id, revision FROM matches")
    panel = await world.press(world.ann, review, review.controls("retry")[0])
    assert panel.private
    assert "%" not in panel.text
    verdicts = {}
    assert "It is your turn" in await world.describe(world.ann, panel)
    for control in panel.controls("retrymove"):
        await world.press(world.ann, panel, control)
        verdicts[re.search("Your move, “(.*?)”", re.sub("[\\\\\u200b]", "", panel.text))[1]] = (
            panel.text
        )
        await world.click(world.ann, panel, "Try again")
    _, _, move, before, after = listed(review)[0]
    assert "That is the move from the game" in verdicts[move]
    assert re.search(rf"Your move, .* wins {after}% of the time\.\*\* \w", verdicts[move])
    assert re.search(rf"The best move, .* wins {before}% of the time\.\*\* \w", verdicts[move])
    [best] = [text for text in verdicts.values() if "That is the best move" in text]
    assert re.search(rf"The move from the game, .* wins {after}%", best)
    assert await world.database.fetch("SELECT id, revision FROM matches") == stored

    match = await world.match(board)
    for custom_id in ("retry:{}:0", "retry:{}:999", "retry:{}:-1", "retrymove:{}:1:leave 1"):
        control = {"type": 2, "custom_id": custom_id.format(match.id)}
        answer = await world.press_old(world.ann, review, control)
        assert not answer.controls("retrymove")
        assert "Turn" not in answer.text


async def test_replay_jumps_and_goes_on_without_odds(world, monkeypatch):
    replay = await world.click(world.ann, await played(world, "choppa"), "Replay")
    turn = replay.options("jump")[-2]

    async def busy(*_):
        raise Refusal("analysis-busy")

    monkeypatch.setattr("rules.analysis.workers.Lane.run", busy)
    await world.choose(world.ann, replay, "jump", turn)
    assert f"Turn {turn} of" in replay.text
    assert "%" not in replay.text
    spoken = await world.describe(world.ann, replay)
    assert spoken.startswith(f"Turn {turn} of")
    assert not re.search("[*#🦊]", spoken)

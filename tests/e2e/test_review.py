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
    if "Rematch" not in board.labels:
        await world.resign(world.ann)


def listed(review):
    """Each mistake's turn, move and cost."""
    return re.findall(r"\*\*Turn (\d+)\*\* · (?:.* · )?(.*) · −([\d.]+)", review.text)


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
        for person in (world.ann, world.bob):
            await world.click(person, board, "Finish the path")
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
    jumps, tries = review.controls("replay"), review.controls("retry")
    for (turn, move, cost), jump, again in zip(listed(review), jumps, tries, strict=True):
        [name] = re.findall(rf"Turn {turn}\*\* · \S+ (\w+)", review.text)
        assert re.match(rf"\S+ \*\*{name}\*\*", log[turn])
        assert (
            f"Turn {turn} · “{move}” cost {cost}".replace("\\", "").replace("\u200b", "")
            in reviewed
        )
        assert f"Turn {turn}\n" in (await world.press(world.cleo, review, again)).text
        shown = (await world.press(world.cleo, review, jump)).text
        assert f"Turn {turn} of {len(log)}\n" in shown
        assert f"{turn}\\. {log[turn]}\n" in shown
        if int(turn) < len(log):
            odds = re.search(r"Chance to win.*?(\d+)%", shown)[1]
            assert int(odds) == pytest.approx(100 * line[int(turn)], abs=1)


async def test_the_review_is_the_viewers_own(world):
    board = await world.game("migration", [world.ann, world.bob])
    await play_a_while(world, board)
    log = await whole_log(world, board)
    for person in (world.ann, world.bob):
        review = await world.click(person, board, "Review")
        assert re.match(r"\S+ You", review.text)
        assert "Better" not in review.text
        assert "others +" not in review.text  # All players has that, with its key.
        assert "Win chance lost" in review.text  # Migration has other points.
        turns, _, costs = zip(*listed(review), strict=True)
        assert [log[turn].split("**")[1] for turn in turns] == [person.name] * 3
        assert [*costs] == sorted(costs, key=float, reverse=True)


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
    assert "goes first" in (await world.click(world.ann, log, "First")).text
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
    for label in panel.labels:
        await world.click(world.ann, panel, label)
        verdicts[label] = panel.text
        await world.click(world.ann, panel, "Try again")
    _, move, cost = listed(review)[0]
    same = verdicts[re.sub("[\\\\\u200b]", "", move)]
    assert f"The same as in the game: {cost} points below the best" in same
    [best] = [text for text in verdicts.values() if "That is the best move" in text]
    assert "your pick" in re.search(r"%\*\* .*", best)[0]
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

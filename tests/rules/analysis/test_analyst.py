import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from rules.analysis import analyst as analyst_module
from rules.analysis import questions
from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import ChartWords
from rules.analysis.workers import Lane
from rules.games import GAMES
from rules.games.choppa import GAME as CHOPPA
from rules.games.migration import GAME as MIGRATION
from rules.games.record import IllegalStep
from rules.refusal import Refusal
from tests.playing import after

SMALL = {"board": "SGG.R.*.F", "gentle_river": True}
ANN = Asker(1, 1)
ROOT = Path(__file__).parents[3]
OWNER = """
import asyncio, pathlib, sys
from rules.analysis.analyst import Analyst, Asker
from rules.games.migration import GAME

async def main():
    analyst = Analyst(pathlib.Path(sys.argv[1]))
    await analyst.hint(Asker(1, 1), "migration", GAME.start(2, {"board": "SGG.F"}))
    print({"numpy", "matplotlib"} & set(sys.modules), flush=True)
    input()

asyncio.run(main())
"""


@pytest.fixture
def analyst(tmp_path):
    """Its cache folder cannot be made, so solutions must reach the workers without the disk."""
    (tmp_path / "file").touch()
    analyst = Analyst(tmp_path / "file" / "cache")
    yield analyst
    analyst.close()


@pytest.fixture
def solves(monkeypatch):
    """The tasks that asked for a solve. None of them runs until `solves.go` is set."""
    asked, run = SimpleNamespace(tasks=asyncio.Queue(), go=asyncio.Event()), Lane.run

    async def held(lane, asker, work):
        if work.func is questions.solve:
            asked.tasks.put_nowait(asyncio.current_task())
            await asked.go.wait()
        return await run(lane, asker, work)

    monkeypatch.setattr(Lane, "run", held)
    return asked


async def test_the_workers_answer_as_this_process_does(analyst, ask, recorded):
    for record in (recorded("migration", **SMALL), recorded("choppa", tiles={"jungle": 1})):
        state = [m.before for m in record.moments() if m.before.to_move][-2]
        game, view = record.game, state.view(state.to_move)
        words = ChartWords("Title", "Turn", {1: "Ann"}, {1: "Fox"}, range(3))
        analyst.prepare(1, ANN, game, record.house_rules)
        assert await analyst.choose(ANN, game, view, 60) == ask.choose(view)
        hint = await analyst.hint(ANN, game, view)
        assert dict(hint.moves) == pytest.approx(dict(ask.hint(view).moves))
        odds = await analyst.odds(ANN, game, view, 60)
        assert odds.by_seat == pytest.approx(ask.odds(view).by_seat)
        review, picture = await analyst.review(ANN, record, words)
        assert review.luck == pytest.approx(ask.review(record).luck)
        assert await analyst.figures(ANN, record) == review
        assert picture.startswith(b"\x89PNG")
    with pytest.raises(IllegalStep) as refused:
        await analyst.review(ANN, replace(record, steps=("die 1", "roll")), words)
    assert (refused.value.number, refused.value.code) == (2, "die-due")


async def test_a_fault_in_a_worker_is_logged_and_stops_no_game(analyst, caplog):
    wrong = MIGRATION.start(2)
    assert await analyst.odds(ANN, "choppa", wrong, 60) is None
    assert "AttributeError" in caplog.text
    with pytest.raises(Refusal, match="analysis-failed"):
        await analyst.hint(ANN, "migration", CHOPPA.start(2))


async def test_endless_solves_and_reviews_hold_up_no_game_and_end_on_close(analyst):
    lanes = (analyst._solver, analyst._solver, analyst._reviews)
    endless = [asyncio.create_task(lane.run(ANN, partial(time.sleep, 3600))) for lane in lanes]
    assert (await analyst.odds(ANN, "choppa", CHOPPA.start(2), 60)).by_seat == (0.5, 0.5)
    assert not any(task.done() for task in endless)
    analyst.close()
    ends = await asyncio.gather(*endless, return_exceptions=True)
    assert [end.code for end in ends] == ["analysis-busy"] * 3


async def test_a_solve_that_nobody_wishes_for_any_more_is_dropped(analyst, solves):
    analyst.prepare(1, ANN, "migration", SMALL)
    replaced = await solves.tasks.get()
    analyst.prepare(1, ANN, "migration", {"board": "SGG.F"})
    forgotten = await solves.tasks.get()
    analyst.forget(1)
    analyst.forget(2)
    await asyncio.wait([replaced, forgotten], timeout=10)
    assert replaced.cancelled()
    assert forgotten.cancelled()


async def test_one_solve_serves_all_and_lasts_while_any_wishes_for_it(analyst, solves):
    for match_id in (1, 2, 2):
        analyst.prepare(match_id, ANN, "migration", SMALL)
    solve = await solves.tasks.get()
    await analyst.odds(ANN, "choppa", CHOPPA.start(2), 60)  # By now both wishes have joined it.
    analyst.forget(1)
    solves.go.set()
    assert await solve
    assert (await analyst.odds(ANN, "migration", MIGRATION.start(2, SMALL), 60)).exact
    assert solves.tasks.empty()


async def test_a_solve_goes_on_for_a_question_that_gave_up(analyst, solves):
    start = MIGRATION.start(2, SMALL)
    while solves.tasks.empty():
        assert await analyst.odds(ANN, "migration", start, 0.05) is None
    solves.go.set()
    assert await solves.tasks.get_nowait()


async def test_but_not_for_ever(analyst, solves, monkeypatch):
    monkeypatch.setattr(analyst_module, "LINGER_SECONDS", 0.01)
    asking = asyncio.create_task(analyst.hint(ANN, "migration", MIGRATION.start(2, SMALL)))
    solve = await solves.tasks.get()
    asking.cancel()
    await asyncio.wait([solve], timeout=10)
    assert solve.cancelled()


async def test_a_hint_is_answered_though_the_worker_was_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(analyst_module, "QUESTIONS", analyst_module.QUESTIONS._replace(seconds=4))
    others, view = set(psutil.Process().children()), after("choppa", "die 2, die 1")
    with closing(Analyst(tmp_path)) as analyst:
        hint = await analyst.hint(ANN, "choppa", view)
        [worker] = set(psutil.Process().children()) - others
        os.kill(worker.pid, signal.SIGSTOP)
        assert await analyst.choose(ANN, "choppa", view, 0.01) is None
        assert await analyst.hint(ANN, "choppa", view) == hint


async def test_a_game_without_analysis_is_refused(analyst, tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "choppa", replace(CHOPPA, analysed=False))
    start = CHOPPA.start(2)
    assert await analyst.odds(ANN, "choppa", start, 60) is None
    with pytest.raises(Refusal, match="no-analysis"):
        await analyst.hint(ANN, "choppa", start)
    with pytest.raises(Refusal, match="no-analysis"):
        questions.odds(tmp_path, "choppa", start)


def test_the_owner_imports_no_numpy_and_its_workers_die_with_it(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", OWNER, str(tmp_path)]
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as owner:
        assert owner.stdout.readline() == "set()\n"
        workers = psutil.Process(owner.pid).children()
        assert len(workers) >= 2
        owner.kill()
        owner.communicate(timeout=60)  # The workers share its stderr, which closes with the last.

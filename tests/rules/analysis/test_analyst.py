import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from rules.analysis.analyst import Analyst, Asker
from rules.analysis.results import ChartWords
from rules.analysis.workers import Lane
from rules.choppa import GAME as CHOPPA
from rules.migration import GAME as MIGRATION
from rules.record import IllegalStep
from rules.refusal import Refusal

SMALL = {"board": "SGG.R.*.F", "gentle_river": True}
ANN = Asker(1, 1)
ROOT = Path(__file__).parents[3]
OWNER = """
import asyncio, pathlib, sys
from rules.analysis.analyst import Analyst, Asker
from rules.migration import GAME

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
def lane():
    lane = Lane(workers=1, niceness=3, most_jobs=2)
    yield lane
    lane.close()


async def test_the_workers_answer_as_this_process_does(analyst, ask, recorded):
    for record in (recorded("migration", **SMALL), recorded("choppa", tiles={"jungle": 1})):
        state = [m.before for m in record.moments() if m.before.to_move][-2]
        game, view = record.game, state.view(state.to_move)
        words = ChartWords("Title", "x", "y", record.players)
        analyst.prepare(1, ANN, game, record.house_rules)
        assert await analyst.choose(ANN, game, view, 60) == ask.choose(view)
        hint = await analyst.hint(ANN, game, view)
        assert dict(hint.moves) == pytest.approx(dict(ask.hint(view).moves))
        odds = await analyst.odds(ANN, game, view, 60)
        assert odds.by_seat == pytest.approx(ask.odds(view).by_seat)
        review, picture = await analyst.review(ANN, record, words)
        assert review.luck == pytest.approx(ask.review(record).luck)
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
    endless = [asyncio.create_task(lane.run(time.sleep, 3600)) for lane in lanes]
    assert (await analyst.odds(ANN, "choppa", CHOPPA.start(2), 60)).by_seat == (0.5, 0.5)
    assert not any(task.done() for task in endless)
    analyst.close()
    ends = await asyncio.gather(*endless, return_exceptions=True)
    assert [end.code for end in ends] == ["analysis-busy"] * 3


async def test_a_full_queue_refuses_until_there_is_room(lane):
    queued = [asyncio.create_task(lane.run(abs, -number)) for number in (1, 2)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="analysis-busy"):
        await lane.run(abs, -3)
    assert await asyncio.gather(*queued) == [1, 2]
    assert await lane.run(abs, -4) == 4


async def test_a_death_is_survived_though_other_callers_have_left():
    with closing(Lane(workers=1, niceness=0, most_jobs=9)) as lane:
        worker = await lane.run(os.getpid)
        leavers = [asyncio.create_task(lane.run(time.sleep, 3600)) for _ in range(5)]
        patient = asyncio.create_task(lane.run(abs, -1))
        await asyncio.sleep(0.05)
        for leaver in leavers:
            leaver.cancel()
        await asyncio.wait(leavers)
        os.kill(worker, signal.SIGKILL)
        assert await patient == 1


async def test_a_worker_is_nice_ignores_ctrl_c_and_is_replaced_if_it_dies(lane):
    worker = await lane.run(os.getpid)
    assert await lane.run(os.nice, 0) == min(19, os.nice(0) + 3)
    assert await lane.run(signal.getsignal, signal.SIGINT) == signal.SIG_IGN
    os.kill(worker, signal.SIGKILL)
    assert await lane.run(os.getpid) != worker


def test_the_owner_imports_no_numpy_and_its_workers_die_with_it(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", OWNER, str(tmp_path)]
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as owner:
        assert owner.stdout.readline() == "set()\n"
        workers = psutil.Process(owner.pid).children()
        assert len(workers) >= 2
        owner.kill()
        owner.communicate(timeout=60)  # The workers share its pipes, which close with the last.

import asyncio
import os
import signal
import time
from functools import partial

import psutil
import pytest

from rules.analysis import workers
from rules.analysis.workers import Asker, Lane, Limits
from rules.refusal import Refusal

ANN, BOB, CY, DEE = Asker(1, 1), Asker(1, 2), Asker(2, 3), Asker(3, 4)
ROOMY = Limits(1, niceness=3, seconds=600, per_person=9, per_server=9, in_all=9)
ENDLESS = partial(time.sleep, 3600)


@pytest.fixture
async def open_lane():
    lanes = []
    yield lambda **limits: lanes.append(Lane(ROOMY._replace(**limits))) or lanes[-1]
    for lane in lanes:
        lane.close()


async def ask(lane, asker, work=os.getpid):
    task = asyncio.create_task(lane.run(asker, work))
    await asyncio.sleep(0)
    return task


async def is_gone(pid):
    for _ in range(1000):
        if not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return True
        await asyncio.sleep(0.01)
    return False


async def test_a_person_a_server_and_the_lane_each_have_a_limit(open_lane):
    lane = open_lane(per_person=1, per_server=2, in_all=3)
    askers = (ANN, Asker(2, ANN.user_id), BOB, Asker(1, 9), CY, DEE)
    tasks = [asyncio.create_task(lane.run(asker, partial(abs, -1))) for asker in askers]
    ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert [getattr(end, "code", end) for end in ends] == [1, "analysis-busy"] * 3
    assert await lane.run(ANN, partial(abs, -2)) == 2


async def test_servers_take_turns_and_so_do_their_people(open_lane):
    lane, served = open_lane(), []

    async def job(asker):
        await lane.run(asker, os.getpid)
        served.append(asker)

    await asyncio.gather(*map(job, (ANN, ANN, ANN, BOB, CY, CY, DEE)))
    assert served == [ANN, CY, DEE, BOB, CY, ANN, ANN]


async def test_work_that_nobody_awaits_is_dropped_queued_or_running(open_lane, tmp_path):
    lane = open_lane()
    worker = await lane.run(ANN, os.getpid)
    running, queued = await ask(lane, ANN, ENDLESS), await ask(lane, ANN, (tmp_path / "ran").touch)
    running.cancel()
    queued.cancel()
    assert await lane.run(ANN, os.getpid) != worker
    assert await is_gone(worker)
    assert not (tmp_path / "ran").exists()


async def test_a_lane_of_short_jobs_keeps_its_worker_when_an_asker_leaves(open_lane):
    lane = open_lane(interrupt=False)
    worker = await lane.run(ANN, os.getpid)
    (await ask(lane, ANN, partial(time.sleep, 0.05))).cancel()
    assert await lane.run(ANN, os.getpid) == worker


async def test_a_worker_is_nice_ignores_ctrl_c_and_is_replaced_if_it_dies(open_lane, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    lane = open_lane()
    worker = await lane.run(ANN, os.getpid)
    assert await lane.run(ANN, partial(os.nice, 0)) == min(19, os.nice(0) + 3)
    assert await lane.run(ANN, partial(signal.getsignal, signal.SIGINT)) == signal.SIG_IGN
    os.kill(worker, signal.SIGKILL)
    assert await lane.run(ANN, os.getpid) != worker


async def test_an_idle_worker_ends_and_another_comes_on_demand(open_lane, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.05)
    lane = open_lane()
    worker = await lane.run(ANN, os.getpid)
    await lane.run(ANN, partial(time.sleep, 0.1))  # One that is at work is not idle.
    assert await lane.run(ANN, os.getpid) == worker
    assert await is_gone(worker)
    assert await lane.run(ANN, os.getpid) != worker


async def test_what_a_job_prints_is_not_taken_for_its_answer(open_lane):
    assert await open_lane().run(ANN, partial(os.write, 1, b"noise")) == 5


async def test_a_job_that_hangs_twice_is_refused(open_lane, caplog):
    with pytest.raises(Refusal, match="analysis-busy"):
        await open_lane(seconds=0.1).run(ANN, ENDLESS)
    assert caplog.text.count("is replaced") == 2


async def test_closing_ends_a_stopped_worker_and_answers_all_who_wait(open_lane):
    lane = open_lane()
    worker = await lane.run(ANN, os.getpid)
    os.kill(worker, signal.SIGSTOP)
    too_large_for_the_pipe = partial(len, bytes(5_000_000))
    waiting = [await ask(lane, ANN, too_large_for_the_pipe), await ask(lane, CY)]
    lane.close()
    ends = await asyncio.gather(*waiting, lane.run(DEE, os.getpid), return_exceptions=True)
    assert [end.code for end in ends] == ["analysis-busy"] * 3
    assert await is_gone(worker)

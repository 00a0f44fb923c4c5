import asyncio

import pytest

from rules.analysis.analyst import Analyst, Asker
from rules.features import house_rules as trial
from rules.games import GAMES
from rules.refusal import Refusal

ANN, BOB = Asker(1, 1), Asker(1, 2)


async def test_a_trial_holds_up_no_hint_and_is_charged_dropped_and_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "MOST_GAMES", 10**9)
    monkeypatch.setattr(trial, "STEPS_A_PLAN", 10**12)
    analyst = Analyst(tmp_path)
    trials = trial.Trials(analyst)
    try:
        endless = asyncio.create_task(trials.run(ANN, "migration", {}, 2))
        assert await analyst.odds(ANN, "choppa", GAMES["choppa"].start(2), 60)
        with pytest.raises(Refusal, match="lab-busy"):
            await trials.run(ANN, "choppa", {}, 4)
        monkeypatch.setattr(trial, "MOST_GAMES", 3)
        waiting = asyncio.create_task(trials.run(BOB, "choppa", {"predator": True}, 4))
        endless.cancel()
        hunted, classic = await asyncio.wait_for(waiting, 50)  # Less than the lane's own limit.
    finally:
        analyst.close()
    assert (hunted.even.house_rules, classic.even.house_rules) == ({"predator": True}, {})
    assert (hunted.even.levels, hunted.uneven.levels) == (("normal",) * 4, ("normal", "easy"))
    assert await trials.run(ANN, "choppa", {}, 4) == (classic, classic)  # With no worker.

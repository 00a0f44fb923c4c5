"""Measure how the Journey's levels play: `python -m benchmarks.levels [LEVEL or REGION ...]`.

It prints the table of docs/designing-levels.md.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from rules.analysis import questions
from rules.features.journey import trial
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level, regions
from rules.features.journey.stars import NO_STARS, Result, Stars
from rules.playtest import lab

_HEADINGS = ("Level", "Rivals", "Presses", "Choices", "Passes", "Careless", "Careful", "Hunter")
_Played = Sequence[tuple[Attempt, Result]]


def cells(level: Level, attempts: int, cache_dir: Path, tuning: bool) -> Iterator[str]:
    rivals = lab.levels(level.game, cache_dir)
    hint = partial(questions.hint, cache_dir, level.game)
    careless, careful, hunter = (
        [trial.play(level, player, rivals, hint, seed) for seed in range(attempts)]
        for player in (trial.careless, trial.careful, trial.feat_hunter)
    )
    presses = [result.presses for _, result in careful]
    yield f"`{level.id}`"
    yield ", ".join(rival.title() for rival in level.rivals)
    yield f"{median(presses):.0f} ({quantiles(presses, n=10)[-1]:.0f})"
    yield f"{100 * _share_of_choices(careful):.0f}"
    yield _rate(careless, ~NO_STARS)
    yield " / ".join(_rate(careless, star) for star in Stars)
    yield " / ".join(_rate(careful, star) for star in Stars)
    yield _rate(hunter, Stars.FEAT)
    if tuning:
        yield from map(_given_up, (careless, careful))


def _share_of_choices(played: _Played) -> float:
    """Return the share of the player's turns, forced ones too, in which a mistake was possible."""
    turns = sum(m.before.to_move == PLAYER for attempt, _ in played for m in attempt.moments)
    return sum(result.choices for _, result in played) / turns


def _rate(played: _Played, stars: Stars) -> str:
    """Return the percentage of attempts that earned any of these stars."""
    return f"{100 * sum(bool(stars & result.stars) for _, result in played) / len(played):.0f}"


def _given_up(played: _Played) -> str:
    return " ".join(f"{q:.2f}" for q in quantiles([result.given_up for _, result in played]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="IDs of levels or regions (default: all)")
    parser.add_argument("--attempts", type=int, default=200, help="for each level and player")
    parser.add_argument(
        "--allowances",
        action="store_true",
        help="add the quartiles of the win chance that each player gives up",
    )
    asked = parser.parse_args()
    known = [(region.id, level) for region in regions() for level in region.levels]
    if unknown := set(asked.names) - {name for r, level in known for name in (r, level.id)}:
        parser.error(f"no level or region is called {', '.join(sorted(unknown))}")
    if asked.attempts < 2:
        parser.error("--attempts must be at least 2")
    headings = _HEADINGS + ("Careless gives up", "Careful gives up") * asked.allowances
    print("|", " | ".join(headings), "|\n|" + "---|" * len(headings))
    with TemporaryDirectory() as folder:
        for region, level in known:
            if not asked.names or {region, level.id} & set(asked.names):
                row = cells(level, asked.attempts, Path(folder), asked.allowances)
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()

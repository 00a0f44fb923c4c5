"""The post with which a contest ends."""

from collections.abc import Mapping, Sequence

from cogs.ui.parts import MEDALS, Component, Screen, panel, small, text
from cogs.ui.words import Words
from rules.contests.results import Placing


def podium(
    heading: str, placings: Mapping[Placing, Sequence[str]], words: Words, *below: Component | None
) -> Screen:
    """Name the first three, each above their lines of small print."""
    lines = [f"### 🏆 {heading}"]
    for placing, details in placings.items():
        lines.append(f"{MEDALS[placing.place]} **{words.person_name(placing.name)}**")
        lines += map(small, details)
    return panel(text(*lines), *below)

"""What the picture of a podium is drawn from."""

from collections.abc import Sequence
from typing import NamedTuple


class Step(NamedTuple):
    names: Sequence[str]
    """Everyone who shares this place."""
    score: str


class Scene(NamedTuple):
    title: str
    occasion: str
    steps: dict[int, Step]
    """The steps on which somebody stands, by place."""

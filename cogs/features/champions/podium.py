"""The post that names a podium's winners, and its picture."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from zlib import crc32

from cogs.features.champions.steps import Scene, Step
from cogs.ui.parts import MEDALS, Component, Screen, image, panel, small, text
from cogs.ui.seat_labels import CROWN
from cogs.ui.words import Words
from rules.analysis.analyst import Analyst, Asker, answering
from rules.engine.podiums import Podium, Winner
from rules.features.champions.titles import MONTH
from rules.refusal import Refusal

MOST_NAMED = 8
"""The post names this many of those who share one place, and counts the others."""
_DRAWING_SECONDS = 20
_FILE = "podium.png"


def podium_post(
    podium: Podium, picture: bytes | None, words: Words, added: Sequence[Component | None] = ()
) -> Screen:
    heading = words("podium-heading", game=words(f"game-{podium.game}"))
    lines: list[str] = []
    for place, level in _by_place(podium).items():
        for each in level[:MOST_NAMED]:
            lines += f"{MEDALS[place]} **{words.person_name(each.name)}**", _score(each, words)
        if others := len(level[MOST_NAMED:]):
            lines.append(f"{MEDALS[place]} {words('podium-others', count=others)}")
    (frame,) = panel(
        text(f"### 🏆 {heading}", _occasion(podium, words)),
        image(_FILE, _description(podium, words)) if picture else None,
        text(*lines),
        text(small(f"{CROWN} {words('podium-crown')}")),
        *added,
    ).components
    return Screen([frame | {"id": mark_of(podium)}], {_FILE: picture} if picture else {})


def mark_of(podium: Podium) -> int:
    """The ID of the post's frame, by which the post is recognised in the channel's history.

    Discord numbers the other components from 1, and an ID must fit a signed 32-bit integer.
    """
    return 2**30 + crc32(f"{podium.game} {podium.source.kind} {podium.source.id}".encode()) % 2**29


async def podium_picture(analyst: Analyst, podium: Podium, words: Words) -> bytes | None:
    """Return None if the worker is too busy, since the names matter more than the picture."""
    steps = {
        place: Step(_labels(level, words), words("points", count=level[0].points))
        for place, level in _by_place(podium).items()
    }
    scene = Scene(words(f"game-{podium.game}"), _occasion(podium, words), steps)
    try:
        async with answering(_DRAWING_SECONDS):
            return await analyst.lab.run(Asker(podium.guild_id, 0), partial(_drawn, scene))
    except Refusal:
        return None


def listed(names: Sequence[str], words: Words) -> str:
    """The first few names on one line."""
    others = len(names[MOST_NAMED:])
    first = ", ".join(names[:MOST_NAMED])
    return f"{first} {words('podium-others', count=others)}" if others else first


def _drawn(scene: Scene) -> bytes:
    from cogs.features.champions.drawing import draw_podium  # Only workers load Pillow.

    return draw_podium(scene)


def _by_place(podium: Podium) -> dict[int, list[Winner]]:
    return {place: [*level] for place, level in groupby(podium.winners, lambda each: each.place)}


def _labels(winners: Sequence[Winner], words: Words) -> list[str]:
    return [words.person_label(each.name) for each in winners]


def _occasion(podium: Podium, words: Words) -> str:
    if podium.source.kind != MONTH:
        return words(f"podium-of-{podium.source.kind}")
    year, month = divmod(podium.source.id, 100)
    said = words("month-of-year", month=month, year=str(year))
    return said[0].upper() + said[1:]


def _score(winner: Winner, words: Words) -> str:
    record = words("stats-record", wins=winner.wins, games=winner.games)
    return small(words("podium-score", points=words("points", count=winner.points), record=record))


def _description(podium: Podium, words: Words) -> str:
    steps = (
        words("podium-step", place=place, player=listed(_labels(level, words), words))
        for place, level in _by_place(podium).items()
    )
    return " ".join((words("podium-picture"), *steps))

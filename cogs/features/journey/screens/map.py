"""The map of one game's levels, with a button that plays the next."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.board.describe import in_speech
from cogs.features.journey import actions
from cogs.features.journey.lessons import actions as lesson_actions
from cogs.features.journey.naming import STAR, named, play_label, title
from cogs.games import SCREENS
from cogs.games.screens import SCORES
from cogs.games.tiles import Tiles
from cogs.ui.parts import BLUE, Component, Screen, button, option, row, select, small, text
from cogs.ui.rivals import FACES
from cogs.ui.words import Words
from rules.features.journey.levels import Level, levels_of, regions
from rules.features.journey.progress import STARS_A_LEVEL, Progress
from rules.games.rivals import Rival

LESSON = "lesson"
"""This stands for the lesson in the menu of levels."""
_SCORES = dict(enumerate(SCORES, 1))
_LEVELS_A_ROW = 6


class _Scenery(NamedTuple):
    """The game's own tiles that its map is made of."""

    here: str
    ahead: str
    """A level with no star yet. The way in which the path runs is added to this name."""
    bend: str
    finish: str
    blank: str


_SCENERY = {
    "migration": _Scenery("buffalo-on-plain", "plain", "river", "finish", "blank"),
    "choppa": _Scenery("fox", "jungle", "tunnel", "choppa", "ground"),
}


def journey_map(game: str, progress: Progress, words: Words, tiles: Tiles = None) -> Screen:
    emoji = tiles or SCREENS[game].art.emoji
    drawn = ("".join(emoji.get(name, name) for name in each) for each in _grid(game, progress))
    count, of = progress.star_count(game)
    score = f"{STAR} {words('journey-stars', count=count, of=of)}"
    others = [
        button(words("journey-map", game=other), actions.show_map(other), emoji=SCREENS[other].icon)
        for other in _SCENERY
        if other != game
    ]
    parts = [
        text(f"### {words('journey-heading', game=game)}"),
        *(text(f"# {line}") for line in drawn),
        text(score if count else small(words("journey-pitch", game=game))),
        text(*_what_is_next(game, progress, words)),
        _next_buttons(game, progress, words),
        _earlier_levels(game, progress, words),
        row(button(words("describe"), actions.describe_map(game)), *others),
    ]
    return Screen([*filter(None, parts)])


def map_described(game: str, progress: Progress, words: Words) -> Screen:
    count, of = progress.star_count(game)
    each = (
        f"{title(level, words)}. {_stars_of(level, progress, words)}"
        for level in progress.open_levels(game)
    )
    return in_speech(
        [
            words("journey-heading", game=game),
            words("journey-stars", count=count, of=of),
            *_what_is_next(game, progress, words),
            *each,
        ]
    )


def _grid(game: str, progress: Progress) -> list[list[str]]:
    """Wind the levels right and left. Start and the finish stand beyond the ends of their rows."""
    scenery, levels = _SCENERY[game], levels_of(game)
    here = progress.next_level(game) if progress.has_begun(game) else None
    faces = _first_meetings(levels)

    def tile(level: Level, way: str) -> str:
        if level == here:
            return scenery.here
        ahead = faces.get(level.id, f"{scenery.ahead}-{way}")
        return _SCORES.get(len(progress.stars(level)), ahead)

    grid: list[list[str]] = []
    for first in range(0, len(levels), _LEVELS_A_ROW):
        westward = first // _LEVELS_A_ROW % 2
        way = "west" if westward else "east"
        line = [tile(level, way) for level in levels[first : first + _LEVELS_A_ROW]]
        if first + _LEVELS_A_ROW >= len(levels):
            line.append(scenery.finish)
        if first:
            grid.append([scenery.blank] * (_LEVELS_A_ROW if westward else 1) + [scenery.bend])
        if westward:
            grid.append([scenery.blank] * (_LEVELS_A_ROW + 1 - len(line)) + line[::-1])
        else:
            grid.append([scenery.blank, *line])
    grid[0][0] = "start" if progress.has_begun(game) else scenery.here
    return grid


def _first_meetings(levels: Sequence[Level]) -> dict[str, str]:
    """Give each rival's face to the level in which they are first met, as something to aim for."""
    first: dict[Rival, str] = {}
    for level in levels:
        first.setdefault(level.rivals[0], level.id)
    return {level_id: FACES[rival] for rival, level_id in first.items()}


def _what_is_next(game: str, progress: Progress, words: Words) -> list[str]:
    if not progress.has_begun(game):
        return [f"**{words('journey-lesson')}**", words("journey-lesson-about")]
    if (level := progress.next_level(game)) is None:
        return [f"**{words('journey-complete')}**"]
    region = next(each for each in regions() if level in each.levels)
    return [
        small(words(f"journey-region-{region.id}")),
        f"**{title(level, words)}**",
        words("journey-against", rivals=named(level.rivals, words)),
    ]


def _next_buttons(game: str, progress: Progress, words: Words) -> Component | None:
    if (level := progress.next_level(game)) is None:
        return None
    if not progress.has_begun(game):
        return row(
            button(words("journey-lesson-play"), lesson_actions.learn(game, True), BLUE),
            button(words("journey-lesson-skip"), actions.play(level.id)),
        )
    visit = progress.visits.get(level.id)
    goes_on = visit and visit.is_under_way and visit.chosen
    label = words("journey-go-on") if goes_on else play_label(level, words)
    return row(button(label, actions.play(level.id), BLUE))


def _earlier_levels(game: str, progress: Progress, words: Words) -> Component | None:
    """Offer every open level, the newest first. Nobody needs the menu before their first star."""
    if not progress.star_count(game)[0]:
        return None
    options = [
        option(
            title(level, words),
            level.id,
            _SCORES.get(len(progress.stars(level)), ""),
            _stars_of(level, progress, words),
        )
        for level in reversed(progress.open_levels(game))
    ]
    options.append(option(words("journey-lesson"), LESSON, "🎓"))
    return select(actions.pick_level(game), words("journey-earlier"), options)


def _stars_of(level: Level, progress: Progress, words: Words) -> str:
    return words("journey-stars", count=len(progress.stars(level)), of=STARS_A_LEVEL)

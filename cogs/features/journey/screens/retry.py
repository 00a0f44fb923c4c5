"""Trying the costliest move of a finished attempt again. It changes no star."""

from functools import partial
from typing import Any, NamedTuple

from cogs.board.comparison import comparison, is_mistake
from cogs.board.describe import in_speech
from cogs.board.position import standing, under_picture
from cogs.features.journey import actions
from cogs.features.journey.naming import labels_of
from cogs.features.journey.screens.moves import moves
from cogs.games import SCREENS
from cogs.games.tiles import Tiles
from cogs.ui.names import escaped
from cogs.ui.parts import BLUE, GREY, Component, Screen, button, row, text
from cogs.ui.seat_labels import SeatLabels
from rules.analysis.results import Hint
from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level
from rules.features.journey.progress import Visit
from rules.match.parts import Person
from rules.refusal import Refusal


class Retry(NamedTuple):
    level: Level
    number: int
    view: Any
    played: str
    """The move that was made in the attempt."""
    picked: str = ""
    """The move that is being tried instead, once there is one."""
    advice: Hint | None = None


def costliest_of(visit: Visit, number: int) -> Retry:
    mistake = visit.result and visit.result.costliest
    if visit.number != number or not mistake:
        raise Refusal("old-button")
    attempt = visit.replayed()
    moment = attempt.pressed[mistake.press]
    return Retry(attempt.level, number, moment.before.view(PLAYER), moment.step)


def retry_screen(retry: Retry, person: Person, tiles: Tiles = None) -> Screen:
    level, view = retry.level, retry.view
    labels = labels_of(level, person, terse=True)
    words, step_id = labels.words, partial(actions.retry, level.id, retry.number)
    parts: list[Component | None] = [standing(level.game, view, labels, tiles)]
    if retry.advice:
        parts += map(text, _verdict(retry, retry.advice, labels))
    else:
        parts += moves(level.game, view, labels, step_id)
    describe = actions.describe_retry(level.id, retry.number, retry.picked)
    back = actions.back_to_result(level.id)
    parts.append(
        row(
            button(words("journey-back"), back, BLUE if retry.advice else GREY),
            button(words("describe"), describe),
        )
    )
    title = None if retry.advice else text(_question(retry, labels))
    return under_picture(level.game, view, labels, tiles, {}, parts, title=title)


def retry_described(retry: Retry, person: Person) -> Screen:
    labels = labels_of(retry.level, person, terse=False)
    if retry.advice:
        return in_speech(_verdict(retry, retry.advice, labels))
    position = SCREENS[retry.level.game].describe(retry.view, PLAYER, labels)
    return in_speech([_question(retry, labels), *position])


def _question(retry: Retry, labels: SeatLabels) -> str:
    move = SCREENS[retry.level.game].step_label(retry.view, retry.played, labels)
    return labels.words("journey-retry-ask", move=escaped(move))


def _verdict(retry: Retry, advice: Hint, labels: SeatLabels) -> list[str]:
    words = labels.words
    verdict = f"✅ {words('journey-retry-right')}"
    if is_mistake(advice, retry.picked) or retry.picked == retry.played:
        verdict = f"❌ {words('journey-retry-wrong')}"
    told = comparison(retry.level.game, retry.view, advice, retry.picked, labels, retry.played)
    return [verdict, *told]

"""The end of a level: who won, the stars, what went well, and where to go from here."""

from collections.abc import Sequence

from cogs.board.describe import in_speech
from cogs.board.position import under_picture
from cogs.features.journey import actions
from cogs.features.journey.naming import STAR, goal_lines, labels_of, title
from cogs.features.journey.screens.level import came_from, told
from cogs.games import SCREENS
from cogs.games.tiles import Tiles
from cogs.ui.names import escaped
from cogs.ui.parts import BLUE, GREY, Component, Screen, button, panel, percent, row, small, text
from cogs.ui.rivals import speech
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level, level_after
from rules.features.journey.progress import Visit
from rules.features.journey.stars import Result, Stars
from rules.match.parts import Person


def result_screen(
    visit: Visit, result: Result, person: Person, news: Sequence[str] = (), tiles: Tiles = None
) -> Screen:
    """`news` is what this attempt has just earned besides its stars."""
    attempt = visit.replayed()
    level, labels = attempt.level, labels_of(attempt.level, person, terse=True)
    words, said = labels.words, told(attempt, labels)
    # Beside a rival's name, the stars would look like theirs.
    stars = STAR * len(result.stars) if attempt.state.winner == PLAYER else ""
    summary = panel(
        text(
            f"## {_outcome(attempt, labels)} {stars}".strip(),
            _last_word(attempt, words),
        ),
        text(
            *goal_lines(level, result.stars, words),
            *map(small, _notes(visit, result, words)),
        ),
        text(_went_well(attempt, result, labels), *news),
        colour=SCREENS[level.game].colour,
    )
    costliest = button(words("journey-retry"), actions.retry(level.id, visit.number))
    parts = [
        text(*map(small, said)) if said else None,
        *summary.components,
        _onward(visit, level, words),
        row(costliest) if result.costliest else None,
        row(
            button(words("describe"), actions.describe(level.id)),
            button(words("journey-to-map"), actions.show_map(level.game)),
        ),
    ]
    view, heading = attempt.state.view(PLAYER), text(f"**{title(level, words)}**")
    return under_picture(level.game, view, labels, tiles, came_from(attempt), parts, title=heading)


def result_described(visit: Visit, result: Result, person: Person) -> Screen:
    attempt = visit.replayed()
    labels = labels_of(attempt.level, person, terse=False)
    words = labels.words
    return in_speech(
        [
            title(attempt.level, words),
            *told(attempt, labels),
            _outcome(attempt, labels),
            _last_word(attempt, words),
            *goal_lines(attempt.level, result.stars, words, spoken=True),
            *_notes(visit, result, words),
            _went_well(attempt, result, labels),
        ]
    )


def _outcome(attempt: Attempt, labels: SeatLabels) -> str:
    words, state = labels.words, attempt.state
    if state.winner == PLAYER:
        return words("journey-won")
    if PLAYER not in state.playing():
        return words("journey-caught")
    if state.winner:
        return words("result-winner", player=labels.name(state.winner))
    return words("journey-too-long")


def _last_word(attempt: Attempt, words: Words) -> str:
    rivals, winner = attempt.level.rivals, attempt.state.winner
    if winner == PLAYER:
        return speech(rivals[0], "lost", words)
    return speech(rivals[winner - PLAYER - 1], "won", words) if winner else ""


def _notes(visit: Visit, result: Result, words: Words) -> list[str]:
    notes = []
    if Stars.PLAYED_WELL not in result.stars:
        costs = [mistake.cost for mistake in result.mistakes]
        notes.append(words("journey-given-up", count=len(costs), percent=percent(max(costs))))
    if visit.stars != result.stars:
        notes.append(words("journey-kept", count=len(visit.stars)))
    if not visit.stars:
        notes.append(words("journey-need-star"))
    return notes


def _went_well(attempt: Attempt, result: Result, labels: SeatLabels) -> str:
    words = labels.words
    if not result.choices:
        return words("journey-well-no-choice")
    if not result.mistakes and attempt.state.winner != PLAYER:
        return words("journey-well-unlucky")
    if result.finest and percent(result.finest.margin) > 1:
        moment = attempt.pressed[result.finest.press]
        view = moment.before.view(PLAYER)
        move = escaped(SCREENS[attempt.level.game].step_label(view, moment.step, labels))
        return words("journey-well-finest", move=move, percent=percent(result.finest.margin))
    good = result.choices - len(result.mistakes)
    return words("journey-well-count", count=good, of=result.choices)


def _onward(visit: Visit, level: Level, words: Words) -> Component | None:
    """Any star opens the next level, and that is then the first choice."""
    after = level_after(level) if visit.stars else None
    again = button(words("journey-again"), actions.play(level.id), GREY if after else BLUE)
    if after is None:
        return row(again)
    return row(button(words("journey-next", game=level.game), actions.play(after.id), BLUE), again)

"""A level under way: its board, its description and the panel behind More."""

from functools import partial
from typing import Any

from cogs.board import story
from cogs.board.describe import in_speech
from cogs.board.house_rules import house_rules_in_full
from cogs.board.position import standing, under_picture
from cogs.features.journey import actions
from cogs.features.journey.naming import allowance, goal_lines, goals, labels_of, named, title
from cogs.features.journey.screens.moves import moves
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS
from cogs.games.tiles import CameFrom, Tiles
from cogs.ui.parts import Screen, button, panel, row, small, text
from cogs.ui.rivals import greeting, style
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.features.journey.attempt import Attempt
from rules.features.journey.feats import PLAYER
from rules.features.journey.levels import Level, number_of
from rules.features.journey.progress import Visit
from rules.features.journey.stars import Stars
from rules.games.game import seen_by
from rules.games.house_rules import Switch
from rules.match.parts import Person

_MOST_TURNS_TOLD = 8
"""Turns that leave no choice play by themselves, so a great many may follow one press."""


def board(visit: Visit, person: Person, tiles: Tiles = None) -> Screen:
    attempt = visit.replayed()
    level, view = attempt.level, attempt.state.view(PLAYER)
    labels = labels_of(level, person, terse=True)
    words, game = labels.words, level.game
    heading = [f"**{title(level, words)}**"]
    if attempt.presses:
        heading.append(small(f"🎯 {goals(level, words)[Stars.FEAT]}"))
    else:
        heading += [
            words(f"journey-{level.id}-about"),
            *map(small, goal_lines(level, visit.stars, words)),
        ]
    said = told(attempt, labels)
    move_id = partial(actions.move, level.id, visit.number, len(attempt.presses))
    parts = [
        standing(game, view, labels, tiles),
        None if attempt.presses else text(_greeting(visit, level, words)),
        text(*map(small, said)) if said else None,
        *moves(game, view, labels, move_id),
        row(
            button(words("describe"), actions.describe(level.id)),
            button(words("more"), actions.more(level.id)),
            button(words("journey-to-map"), actions.show_map(game)),
        ),
    ]
    return under_picture(game, view, labels, tiles, came_from(attempt), parts, title=text(*heading))


def board_described(visit: Visit, person: Person) -> Screen:
    attempt = visit.replayed()
    level, view = attempt.level, attempt.state.view(PLAYER)
    labels, screens = labels_of(level, person, terse=False), SCREENS[level.game]
    words = labels.words
    opening = [words(f"journey-{level.id}-about"), _greeting(visit, level, words)]
    return in_speech(
        [
            title(level, words),
            words("describe-you", player=labels.name(PLAYER)),
            *([] if attempt.presses else opening),
            *told(attempt, labels),
            *screens.describe(view, PLAYER, labels),
            *screens.notes(view, labels),
            *goal_lines(level, visit.stars, words, spoken=True),
        ]
    )


def more_panel(visit: Visit, person: Person) -> Screen:
    attempt = visit.replayed()
    level, view = attempt.level, attempt.state.view(PLAYER)
    labels, screens = labels_of(level, person, terse=False), SCREENS[level.game]
    words = labels.words
    styles = (
        f"**{named([rival], words)}**: {style(rival, level.game, words)}" for rival in level.rivals
    )
    return panel(
        text(f"### {title(level, words)}", words(f"journey-{level.id}-about")),
        text(
            *goal_lines(level, visit.stars, words),
            small(f"{words('journey-well-explained')} {allowance(level, words)}"),
        ),
        text(*styles),
        text(*screens.legend(view, labels)),
        house_rules_in_full(level.game, _switches(level), words),
        row(button(words("rules"), play_actions.open_rules(level.game))),
        colour=screens.colour,
    )


def told(attempt: Attempt, labels: SeatLabels) -> list[str]:
    """Tell the player's last choice and all that followed."""
    since = attempt.moments[attempt.presses[-1] if attempt.presses else 0 :]
    events = seen_by((event for moment in since for event in moment.events), PLAYER)
    if attempt.presses:
        # The turn may have begun before the press, with the card that the player moved by.
        prompted, at = SCREENS[attempt.level.game].prompted, attempt.presses[-1]
        earlier = attempt.moments[at - 1].events if at else []
        events = [event for event in earlier if event.kind == prompted] + events
    return story.told(attempt.level.game, events, labels)[-_MOST_TURNS_TOLD:]


def came_from(attempt: Attempt) -> CameFrom:
    """Mark the last move that took a piece anywhere, as the live board does."""
    moved = attempt.level.rules.came_from
    marks = (moved(moment.before, moment.after) for moment in reversed(attempt.moments))
    return next(filter(None, marks), {})


def _greeting(visit: Visit, level: Level, words: Words) -> str:
    """The next level has another greeting, and so has the next attempt at this one."""
    return greeting(level.rivals[0], number_of(level) - visit.number, words)


def _switches(level: Level) -> dict[str, Any]:
    """The house rules that need explaining. The board itself shows the others."""
    names = {rule.name for rule in level.rules.house_rules if isinstance(rule, Switch)}
    return {name: on for name, on in level.house_rules.items() if on and name in names}

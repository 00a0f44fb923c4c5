"""A lesson: a game's real board and controls, with a line on each thing as it first happens."""

from collections.abc import Sequence

from cogs.board import story
from cogs.board.describe import in_speech
from cogs.board.position import prompt, standing, under_picture
from cogs.board.practice import practice_controls
from cogs.features.journey import actions as journey_actions
from cogs.features.journey.lessons import actions, choppa, migration
from cogs.features.journey.lessons.coach import feedback, topics
from cogs.features.journey.naming import play_label
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles
from cogs.ui.parts import BLUE, Component, Screen, button, row, small, text
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.analysis.results import Hint
from rules.features.journey.lessons import LEARNER, Stage, stages
from rules.features.journey.levels import levels_of
from rules.games import GAMES
from rules.games.game import Level
from rules.match.parts import Person, Seat

LESSONS = {"migration": migration.LESSON, "choppa": choppa.LESSON}


def offer(game: str, words: Words) -> Component | None:
    label = words("learn-game", game=words(f"game-{game}"))
    return button(label, actions.learn(game), emoji="🎓") if game in LESSONS else None


def stages_of(game: str, chosen: str) -> list[Stage]:
    return stages(GAMES[game], LESSONS[game].script, chosen)


def lesson(
    game: str,
    chosen: str,
    learner: Person,
    pick: str = "",
    tiles: Tiles = None,
    advice: Hint | None = None,
) -> Screen:
    """The lesson after the choices in `chosen`.

    `pick` is the last choice in the game's menu, and `advice` is on the learner's last move.
    """
    labels, so_far = _labels(game, learner, terse=True), stages_of(game, chosen)
    stage, words = so_far[-1], labels.words
    due, unmet = _tips(game, so_far, labels)
    said = [feedback(game, so_far, advice, labels), *(f"💡 {tip}" for tip in due)]
    describe = button(words("describe"), actions.lesson_describe(game, chosen))
    others = [offer(other, words) for other in LESSONS if other != game][:4]
    told = _story(game, so_far, labels)
    name = words("learn-title", game=words(f"game-{game}"))
    parts: list[Component | None] = [
        standing(game, stage.view, labels, tiles),
        text(*map(small, told)) if told else None,
        *map(text, filter(None, said)),
    ]
    if stage.choices:
        parts += [
            prompt(game, stage.view, labels),
            *_controls(game, stage, chosen, labels, pick),
            row(describe, *([] if chosen else others)),
        ]
    else:
        outcome, onward = _ending(stage, labels)
        parts += [
            text(f"### {outcome}", onward),
            text(*map(small, [words("learn-unmet"), *unmet])) if unmet else None,
            _next_steps(game, learner, words, won=stage.view.winner == LEARNER),
            row(describe, *others),
        ]
    title = None if chosen else text(f"🎓 **{name}**")
    return under_picture(game, stage.view, labels, tiles, stage.came_from, parts, title=title)


def description(game: str, chosen: str, learner: Person, advice: Hint | None = None) -> Screen:
    """The same stage in plain sentences for a screen reader, with no emoji and no layout."""
    labels, so_far = _labels(game, learner, terse=False), stages_of(game, chosen)
    stage, screens = so_far[-1], SCREENS[game]
    due, unmet = _tips(game, so_far, labels)
    lines = [
        labels.words("describe-you", player=labels.name(LEARNER)),
        *_story(game, so_far, labels),
        feedback(game, so_far, advice, labels),
        *due,
    ]
    if stage.choices:
        lines += [
            *screens.describe(stage.view, LEARNER, labels),
            *screens.notes(stage.view, labels),
        ]
    else:
        lines += [*_ending(stage, labels), *unmet]
    return in_speech(lines)


def _labels(game: str, learner: Person, *, terse: bool) -> SeatLabels:
    own, other, *_ = GAMES[game].pieces
    seats = Seat(own, learner.id, learner.name), Seat(other, level=Level.EASY)
    return seat_labels(game, seats, Words(learner.language), terse=terse)


def _story(game: str, so_far: Sequence[Stage], labels: SeatLabels) -> list[str]:
    """Tell the learner's last turn and all that followed."""
    # That turn may have begun a stage earlier, with the card that they moved by.
    before = so_far[-2].events[-1:] if len(so_far) > 1 else []
    drawn = [event for event in before if event.kind == SCREENS[game].prompted]
    return story.told(game, drawn + so_far[-1].events, labels)


def _tips(game: str, so_far: Sequence[Stage], labels: SeatLabels) -> tuple[list[str], list[str]]:
    """The tips that are due now, and those that the lesson has not come to."""
    due, unmet = (
        [labels.words(f"{game}-lesson-{topic}", piece=labels.piece(LEARNER)) for topic in each]
        for each in topics(LESSONS[game], so_far)
    )
    return due, unmet


def _ending(stage: Stage, labels: SeatLabels) -> tuple[str, str]:
    """Say how the lesson ended, and what to do next."""
    words, winner = labels.words, stage.view.winner
    if winner == LEARNER:
        return f"🏆 {words('learn-won')}", words("learn-done")
    outcome = words("learn-lost", player=labels.name(winner)) if winner else words("learn-enough")
    return outcome, words("learn-not-done")


def _next_steps(game: str, learner: Person, words: Words, *, won: bool) -> Component | None:
    """Lead on to the Journey's first level. Whoever has not won can also try again."""
    label = words("play-game", game=words(f"game-{game}"))
    real_game = play_actions.choose(game, None, 0, False, learner.id)
    first = levels_of(game)[0]
    return row(
        button(play_label(first, words), journey_actions.play(first.id), BLUE),
        None if won else button(words("learn-again"), actions.learn(game, True)),
        button(label, real_game, emoji=SCREENS[game].icon),
    )


def _controls(
    game: str, stage: Stage, chosen: str, labels: SeatLabels, pick: str
) -> list[Component | None]:
    """The real board's controls, and the cards that a real game keeps under My card."""
    view, pick_id = stage.view, actions.lesson_pick(game, chosen)
    ids = {step: actions.lesson_step(game, chosen + each) for step, each in stage.choices.items()}
    cards = (
        button(SCREENS[game].step_label(view, step, labels), ids[step], emoji="🃏")
        for step in LESSONS[game].card_plays(view)
    )
    return [*practice_controls(game, view, labels, ids, pick_id, pick), row(*cards)]

"""A lesson: a game's real board and controls, with a line on each thing as it first happens."""

from collections.abc import Mapping, Sequence

from cogs.board import story
from cogs.board.roster import roster
from cogs.features.lessons import actions, choppa, migration
from cogs.features.lessons.lesson import Lesson
from cogs.features.play import actions as play_actions
from cogs.games import SCREENS, seat_labels
from cogs.games.tiles import Tiles, drawing
from cogs.ui import match_actions
from cogs.ui.fit import Block, Line, fitted, spare
from cogs.ui.parts import BLUE, Component, Screen, button, divider, row, small
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.features.lessons import LEARNER, Stage, stages
from rules.games import GAMES
from rules.games.game import Level
from rules.match import MatchView
from rules.match.parts import NO_SERVER, Origin, Person, Seat, Status, Terms

LESSONS = {"migration": migration.LESSON, "choppa": choppa.LESSON}
_TIPS_AT_ONCE = 2
# When the screen is too tall for a phone, the parts with higher numbers are left out first.
_STORY, _BOARD, _ROSTER, _NOTES, _TITLE = range(1, 6)


def offer(game: str, words: Words) -> Component | None:
    label = words("learn-game", game=words(f"game-{game}"))
    return button(label, actions.learn(game), emoji="🎓") if game in LESSONS else None


def lesson(game: str, chosen: str, learner: Person, pick: str = "", tiles: Tiles = None) -> Screen:
    """The lesson after the choices in `chosen`. `pick` is the last choice in the game's menu."""
    screens, words, pieces = SCREENS[game], Words(learner.language), GAMES[game].pieces
    seats = Seat(pieces[0], learner.id, learner.name), Seat(pieces[1], level=Level.EASY)
    labels = seat_labels(game, seats, words, terse=True)
    so_far = stages(GAMES[game], LESSONS[game].script, chosen)
    stage, view = so_far[-1], so_far[-1].view
    due, unmet = topics(LESSONS[game], so_far)

    def tip(topic: str) -> str:
        return words(f"{game}-lesson-{topic}", piece=labels.piece(LEARNER))

    # The card that the learner moved by was drawn a stage earlier.
    drawn = [e for s in so_far[-2:-1] for e in s.events[-1:] if e.kind == screens.prompted]
    lines = story.lines(game, drawn + stage.events, labels)
    if view.winner or (stage.events and stage.events[-1].kind == screens.prompted):
        lines.pop()  # The prompt or the outcome already says this.
    board, told = drawing(game, view, labels, tiles), spare(_STORY, *map(small, lines))
    tips = spare(0, *(f"💡 {tip(topic)}" for topic in due))
    others = [offer(other, words) for other in LESSONS if other != game]
    name = words(f"game-{game}")
    blocks: list[Block]
    if not stage.choices:
        outcome = words("learn-enough")
        if view.winner:
            outcome = f"🏆 {words(f'{game}-winner', player=labels.name(view.winner))}"
        rest = unmet and small(" ".join([words("learn-unmet"), *map(tip, unmet)]))
        play = play_actions.choose(game, None, 0, False, learner.id)
        blocks = [
            [*spare(_BOARD, board), *told],
            tips,
            divider(),
            spare(0, f"### {outcome}", words("learn-done"), rest or ""),
            row(button(words("play-game", game=name), play, BLUE, screens.icon), *others[:4]),
        ]
        return fitted(blocks, None, screens.colour, private=True)
    # A newcomer reads every word, so a seat gets one line, and no note is given twice.
    seen = {note for earlier in so_far[:-1] for note in screens.notes(earlier.view, labels)}
    notes = [small(note) for note in screens.notes(view, labels) if note not in seen]
    standing = [entry.partition("\n")[0] for entry in roster(game, view, labels)]
    first, *prompt = screens.prompt(view, labels)
    blocks = [
        [*spare(_TITLE, small(f"🎓 {words('learn-title', game=name)}")), Line(board)],
        spare(_ROSTER, "\n".join(standing)),
        told,
        divider(),
        tips,
        [*spare(0, f"▶️ {first}", *prompt), *spare(_NOTES, *notes)],
        *_controls(game, stage, chosen, labels, pick),
    ]
    return fitted(blocks, None if chosen else row(*others[:5]), screens.colour, private=True)


def topics(lesson: Lesson, so_far: Sequence[Stage]) -> tuple[list[str], list[str]]:
    """The topics to explain at the last stage, and those that are still unexplained after it."""
    left, waiting, due = dict(lesson.topics), list[str](), list[str]()
    for stage in so_far:
        seen = {name for e in stage.events for name in (e.kind, f"{e.kind} {e.word}")}
        seen |= lesson.situations(stage.view)
        for topic in [topic for topic, signs in left.items() if signs & seen]:
            waiting.append(topic)
            del left[topic]
        due, waiting = waiting[:_TIPS_AT_ONCE], waiting[_TIPS_AT_ONCE:]
    return due, [*waiting, *left]


def _controls(game: str, stage: Stage, chosen: str, labels: SeatLabels, pick: str) -> list[Block]:
    """The real board's controls, with custom_ids that lead back to the lesson.

    Controls that need a real match are left out.
    """
    screens, view = SCREENS[game], stage.view
    ids = {step: actions.lesson_step(game, chosen + each) for step, each in stage.choices.items()}
    ours: Mapping[str, str] = {
        **{match_actions.move(0, 0, step): custom_id for step, custom_id in ids.items()},
        match_actions.pick(0, 0): actions.lesson_pick(game, chosen),
    }

    def for_lesson(control: Component) -> Component | None:
        if control.get("disabled"):
            return control
        custom_id = ours.get(control["custom_id"])
        return {**control, "custom_id": custom_id} if custom_id else None

    real = filter(None, screens.controls(_match_view(game, stage, labels), labels, pick))
    secret = (
        button(screens.step_label(view, step, labels), ids[step], emoji="🃏")
        for step in LESSONS[game].card_plays(view)
    )
    return [*(row(*map(for_lesson, each["components"])) for each in real), row(*secret)]


def _match_view(game: str, stage: Stage, labels: SeatLabels) -> MatchView:
    """A made-up match, because a game draws its controls from a match."""
    return MatchView(
        id=0,
        game=game,
        origin=Origin(NO_SERVER, 0),
        terms=Terms(),
        seats=tuple(labels.seats),
        status=Status.PLAYING,
        view=stage.view,
        turn=0,
        recent=(),
        new_events=0,
        odds=None,
        votes=(),
        seed_hash="",
        seed=None,
        message_id=None,
    )

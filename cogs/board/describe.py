"""Describe: a table in plain sentences, for a screen reader."""

from collections.abc import Sequence

from cogs.board import story
from cogs.board.facts import facts
from cogs.games import SCREENS, seat_labels
from cogs.hooks import Hooks
from cogs.ui.names import for_speech
from cogs.ui.parts import ROOM, Screen, fitting, text
from cogs.ui.words import Words
from rules.games.game import Event
from rules.match import MatchView


def description(
    match: MatchView,
    events: Sequence[Event],
    seat: int | None,
    words: Words,
    features: Sequence[Hooks] = (),
) -> Screen:
    """No emoji, and no layout: a screen reader speaks it as it stands."""
    labels = seat_labels(match.game, match.seats, words)
    now, view = facts(match, labels), match.position
    odds = "; ".join(f"{labels.name(at)} {chance}%" for at, chance in now.odds.items())
    lines = SCREENS[match.game].describe(view, seat, labels) if match.is_open else []
    if not match.is_open:
        order = view.places()
        for at, where in sorted(
            SCREENS[match.game].roster(view, labels), key=lambda e: order[e[0] - 1]
        ):
            lines.append(", ".join(filter(None, [labels.name(at), where, now.verdicts.get(at)])))
    added = [line for each in features for line in each.result_lines(match, words)]
    lines = [now.outcome, *lines, *added, *now.notes, odds and f"{now.odds_title}: {odds}"]
    lines = [spoken(line) for line in (*lines, now.vote, *now.terms, now.clock) if line]
    you = [words("describe-you", player=labels.name(seat))] if seat else []
    if seat:
        fresh = max(match.fresh, story.since_own_turn(match.game, events, seat))
        people = [at for at, who in enumerate(match.seats, 1) if not who.level]
        now.story = story.latest(match.game, events, fresh, labels, people)
    own = labels.name(seat) if seat else ""
    told = [spoken(each.line) for each in now.story]
    # Where room is short, the listener's own lines stay longest, and then the newest.
    wanted = sorted(range(len(told)), key=lambda at: (own not in now.story[at].line, -at))
    count = fitting([told[at] for at in wanted], ROOM - sum(len(line) + 1 for line in you + lines))
    said = [*you, *(told[at] for at in sorted(wanted[:count])), *lines]
    return Screen([text(*said[: fitting(said, ROOM)])])


def spoken(line: str) -> str:
    return f"{' '.join(for_speech(line).split())}."

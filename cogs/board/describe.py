"""The Describe button's reply, which gives a match in plain sentences for a screen reader."""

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
    """Describe the match without emoji or layout, so that a screen reader can speak it as it is."""
    labels = seat_labels(match.game, match.seats, words)
    match_facts, view = facts(match, labels), match.position
    odds = "; ".join(f"{labels.name(at)} {chance}%" for at, chance in match_facts.odds.items())
    lines = SCREENS[match.game].describe(view, seat, labels) if match.is_open else []
    if not match.is_open:
        order = view.places()
        for at, where in sorted(
            SCREENS[match.game].roster(view, labels), key=lambda e: order[e[0] - 1]
        ):
            lines.append(
                ", ".join(filter(None, [labels.name(at), where, match_facts.verdicts.get(at)]))
            )
    added = [line for each in features for line in each.result_lines(match, words)]
    lines = [
        match_facts.outcome,
        *lines,
        *added,
        *match_facts.notes,
        odds and f"{match_facts.odds_title}: {odds}",
    ]
    lines = [
        spoken(line)
        for line in (*lines, match_facts.vote, *match_facts.terms, match_facts.clock)
        if line
    ]
    you = [words("describe-you", player=labels.name(seat))] if seat else []
    if seat:
        fresh = max(match.new_events, story.since_own_turn(match.game, events, seat))
        people = [at for at, player in enumerate(match.seats, 1) if not player.level]
        match_facts.story = story.latest(match.game, events, fresh, labels, people)
    own = labels.name(seat) if seat else ""
    history = [spoken(each.line) for each in match_facts.story]
    # If room is short, keep the lines about the listener first, and then the newest.
    wanted = sorted(
        range(len(history)), key=lambda at: (own not in match_facts.story[at].line, -at)
    )
    count = fitting(
        [history[at] for at in wanted], ROOM - sum(len(line) + 1 for line in you + lines)
    )
    sentences = [*you, *(history[at] for at in sorted(wanted[:count])), *lines]
    return Screen([text(*sentences[: fitting(sentences, ROOM)])])


def spoken(line: str) -> str:
    return f"{' '.join(for_speech(line).split())}."

"""The Describe button's reply, which gives a match in plain sentences for a screen reader."""

import re
from collections.abc import Sequence

from cogs.board.chances import odds_lines
from cogs.board.facts import facts
from cogs.board.house_rules import house_rules_line
from cogs.board.roster import by_place
from cogs.games import SCREENS, seat_labels
from cogs.hooks import Hooks
from cogs.ui.names import for_speech
from cogs.ui.parts import ROOM, Screen, fitting, text
from cogs.ui.words import Words
from rules.match import MatchView

# Names are escaped, so none of this can be part of one.
_LAYOUT = re.compile(r"^(?:-#|#+) |(?<!\\)\*\*", re.MULTILINE)


def description(
    match: MatchView, seat: int | None, words: Words, features: Sequence[Hooks] = ()
) -> Screen:
    """Describe the match without emoji or layout, so that a screen reader can speak it as it is."""
    labels, view = seat_labels(match.game, match.seats, words), match.position
    match_facts = facts(match, labels, seat)
    if match.is_open:
        position = SCREENS[match.game].describe(view, seat, labels)
        if SCREENS[match.game].cards and seat and seat == match.to_move and not match.in_set_up:
            position.append(words("describe-my-card"))
    else:
        position = [
            ", ".join(filter(None, [labels.name(at), where, match_facts.verdicts.get(at)]))
            for at, where in by_place(match.game, view, labels)
        ]
    lines = [
        words("result-winner", player=labels.name(view.winner)) if view.winner else "",
        match_facts.outcome,
        *position,
        *(line for each in features for line in each.result_lines(match, words)),
        *match_facts.notes,
        match_facts.vote,
        match_facts.clock,
        house_rules_line(match.game, match.terms.house_rules, words),
        match_facts.unrated,
        *odds_lines(match, labels),
    ]
    you = [words("describe-you", player=labels.name(seat))] if seat else []
    now = [spoken(line) for line in lines if line]
    # With very long names not everything fits. The oldest turns give way, since the Log has them.
    newest_first = [spoken(line) for line in reversed(match_facts.story)]
    told = fitting(newest_first, ROOM - sum(len(line) + 1 for line in you + now))
    sentences = [*you, *reversed(newest_first[:told]), *now]
    return Screen([text(*sentences[: fitting(sentences, ROOM)])])


def in_speech(lines: Sequence[str]) -> Screen:
    """Make a screen of these lines, without emoji or layout."""
    sentences = [spoken(line) for line in lines if line]
    return Screen([text(*sentences[: fitting(sentences, ROOM)])])


def spoken(line: str) -> str:
    said = " ".join(for_speech(_LAYOUT.sub("", line)).split())
    return said if said.endswith("?") else f"{said}."

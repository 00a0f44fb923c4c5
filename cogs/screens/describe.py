"""Describe: a table in plain sentences, for a screen reader."""

from collections.abc import Sequence

from cogs.names import for_speech
from cogs.screens import story
from cogs.screens.facts import facts
from cogs.screens.games import SCREENS, cast_of
from cogs.screens.parts import ROOM, Screen, fitting, text
from cogs.words import Words
from rules.engine.match import Table
from rules.game import Event


def description(table: Table, events: Sequence[Event], seat: int | None, words: Words) -> Screen:
    """No emoji, and no layout: a screen reader speaks it as it stands."""
    cast = cast_of(table.game, table.seats, words)
    now, view = facts(table, cast), table.position
    odds = "; ".join(f"{cast.name(at)} {chance}%" for at, chance in now.odds.items())
    lines = SCREENS[table.game].describe(view, seat, cast) if table.is_open else []
    if not table.is_open:
        order = view.places()
        for at, where in sorted(
            SCREENS[table.game].roster(view, cast), key=lambda e: order[e[0] - 1]
        ):
            lines.append(", ".join(filter(None, [cast.name(at), where, now.verdicts.get(at)])))
    lines = [now.outcome, *lines, now.uncounted, *now.notes, odds and f"{now.odds_title}: {odds}"]
    lines = [spoken(line) for line in (*lines, now.vote, *now.terms, now.clock) if line]
    you = [words("describe-you", player=cast.name(seat))] if seat else []
    if seat:
        fresh = max(table.fresh, story.since_own_turn(table.game, events, seat))
        people = [at for at, who in enumerate(table.seats, 1) if not who.level]
        now.story = story.latest(table.game, events, fresh, cast, people)
    own = cast.name(seat) if seat else ""
    told = [spoken(each.line) for each in now.story]
    # Where room is short, the listener's own lines stay longest, and then the newest.
    wanted = sorted(range(len(told)), key=lambda at: (own not in now.story[at].line, -at))
    count = fitting([told[at] for at in wanted], ROOM - sum(len(line) + 1 for line in you + lines))
    said = [*you, *(told[at] for at in sorted(wanted[:count])), *lines]
    return Screen([text(*said[: fitting(said, ROOM)])])


def spoken(line: str) -> str:
    return f"{' '.join(for_speech(line).split())}."

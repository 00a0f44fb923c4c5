"""The Log: the whole game so far, a page at a time."""

from collections.abc import Sequence

from cogs import actions
from cogs.screens.facts import outcome
from cogs.screens.fit import paged
from cogs.screens.games import cast_of
from cogs.screens.parts import Component, Screen, button, panel, row, text
from cogs.screens.turns import whole_story
from cogs.words import Words
from rules.engine.match import Table
from rules.game import Event


def log_page(
    table: Table, turns: Sequence[Sequence[Event]], page: int | None, words: Words
) -> Screen:
    """One page of the whole game so far; without `page`, the last."""
    cast = cast_of(table.game, table.seats, words)
    lines = whole_story(table.game, turns, cast)
    if table.ending.stopped:
        lines.append(outcome(table.game, table.position, table.ending.stopped, cast))

    def pager(at: int, last: int) -> Component | None:
        def to(label: str, goal: int) -> Component:
            spent = not 1 <= goal <= last
            return button(label, actions.log_page(table.id, goal), disabled=spent)

        # No two buttons may lead to one page.
        return row(
            to(words("replay-first"), 1) if at > 2 else None,
            to(words("earlier"), at - 1),
            to(words("later"), at + 1),
            to(words("replay-last"), last) if at < last - 1 else None,
        )

    pages = paged(lines, pager(3, 5))  # With all four buttons.
    last = len(pages)
    page = min(page or last, last)
    heading = f"### {words('log-title', page=page, of=last)}"
    return panel(text(heading, *pages[page - 1]), pager(page, last) if last > 1 else None)

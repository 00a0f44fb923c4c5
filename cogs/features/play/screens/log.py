"""The Log: the whole game so far, a page at a time."""

from collections.abc import Sequence

from cogs.board.facts import outcome
from cogs.board.turns import whole_story
from cogs.features.play import actions
from cogs.games import seat_labels
from cogs.ui.parts import ROOM, Component, Screen, button, fitting, panel, row, text
from cogs.ui.words import Words
from rules.games.game import Event
from rules.match import MatchView

_LINES_A_PAGE = 12


def log_page(
    match: MatchView, turns: Sequence[Sequence[Event]], page: int | None, words: Words
) -> Screen:
    """One page of the whole game so far. Without `page`, it is the last one."""
    labels = seat_labels(match.game, match.seats, words)
    lines = whole_story(match.game, turns, labels)
    if match.ending.stopped:
        lines.append(outcome(match.game, match.position, match.ending.stopped, labels))

    def pager(at: int, last: int) -> Component | None:
        def to(label: str, goal: int) -> Component:
            out_of_range = not 1 <= goal <= last
            return button(label, actions.log_page(match.id, goal), disabled=out_of_range)

        # No two buttons may lead to the same page, since custom_ids must differ.
        return row(
            to(words("page-first"), 1) if at > 2 else None,
            to(words("earlier"), at - 1),
            to(words("later"), at + 1),
            to(words("page-last"), last) if at < last - 1 else None,
        )

    pages = _pages(lines)
    last = len(pages)
    page = min(page or last, last)
    heading = f"### {words('log-title', page=page, of=last)}"
    return panel(text(heading, *pages[page - 1]), pager(page, last) if last > 1 else None)


def _pages(lines: list[str]) -> list[list[str]]:
    pages = []
    while lines:
        count = fitting(lines[:_LINES_A_PAGE], ROOM)
        pages.append(lines[:count])
        lines = lines[count:]
    return pages or [[]]

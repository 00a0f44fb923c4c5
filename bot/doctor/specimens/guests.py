"""The screens of a game in a user install."""

from collections.abc import Iterator

from cogs import actions
from cogs.screens import guests
from cogs.screens.parts import Screen
from cogs.words import Words
from rules.engine.match import Table


def screens(table: Table, words: Words) -> Iterator[tuple[str, Screen]]:
    """`table` is a running game's."""
    another = actions.another(table.game, None, 0, None)
    yield "guest's More", guests.more(table, table.people[0], words)
    yield "Claim, with Your data", guests.with_own_data(guests.claim(table, words), words)
    yield "already playing", guests.already_playing(table, another, words)

"""The screens of a game in a user install."""

from collections.abc import Iterator

from cogs.features.play import actions as play_actions
from cogs.features.privacy.screens import with_own_data
from cogs.features.user_install import screens as guests
from cogs.ui.parts import Screen
from cogs.ui.words import Words
from rules.match import MatchView


def screens(match: MatchView, words: Words) -> Iterator[tuple[str, Screen]]:
    """`table` is a running game's."""
    another = play_actions.another(match.game, None, 0, None)
    yield "guest's More", guests.more(match, match.people[0], words)
    yield "Claim, with Your data", with_own_data(guests.claim(match, words), words)
    yield "already playing", guests.already_playing(match, another, words)

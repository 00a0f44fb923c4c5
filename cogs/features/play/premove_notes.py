"""Updating the private notes that tell a player which premove waits for their turn.

Discord lets the bot edit a note for only 15 minutes, and a restart forgets them all. So a note's
words must stay true even if it is never updated.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from cogs.features.play.screens import premove
from cogs.games.tiles import with_own_icons
from cogs.platform.emoji import TileEmoji
from cogs.platform.failures import UNDELIVERED
from cogs.ui.links import board_link
from cogs.ui.parts import Screen, notice
from cogs.ui.words import Words
from rules.engine.matches import Matches
from rules.match import Match, MatchView
from rules.refusal import Refusal

_EDITABLE_SECONDS = 14.5 * 60
_MOST_NOTES = 1024

Draw = Callable[[MatchView, int, Words, int], Screen]
"""It takes a seat's view, the seat, its words, and the round of a dropped premove or 0."""


class Note(NamedTuple):
    match: Match
    """The match as it was when the note was drawn."""
    user_id: int
    words: Words
    draw: Draw
    edit: Callable[[Screen], Awaitable[None]]


class PremoveNotes:
    def __init__(self, matches: Matches, tiles: TileEmoji) -> None:
        self._matches = matches
        self._tiles = tiles
        self._notes: TTLCache[int, Note] = TTLCache(_MOST_NOTES, _EDITABLE_SECONDS, matches.clock)
        """The key is the ID of the note's message."""
        self._edits: set[asyncio.Task[None]] = set()

    def watch(self, message_id: int, note: Note) -> None:
        """Record that this message now shows `note`, and keep it updated if it has a premove."""
        if _premove_of(note.match, note.user_id):
            self._notes[message_id] = note
        else:
            self.forget(message_id)

    def forget(self, message_id: int) -> None:
        self._notes.pop(message_id, None)

    def update(self) -> None:
        """Edit each note whose premove has changed. No edit waits for another."""
        for message_id, note in list(self._notes.items()):
            match = self._matches.newest(note.match)
            if match is note.match:
                continue
            if _premove_of(match, note.user_id) == _premove_of(note.match, note.user_id):
                continue
            self.watch(message_id, note._replace(match=match))
            edit = asyncio.create_task(self._edit(note, match))
            self._edits.add(edit)
            edit.add_done_callback(self._edits.discard)

    async def _edit(self, note: Note, match: Match) -> None:
        screen = with_own_icons(_redrawn(note, match), match.game, self._tiles.of(match))
        with suppress(*UNDELIVERED):  # It may have been dismissed.
            await note.edit(screen)


def _premove_of(match: Match, user_id: int) -> tuple[str, int] | None:
    """This person's premove, and the round in which it will be played."""
    seat = match.seat_of(user_id)
    if seat is None or seat not in match.premoves.steps:
        return None
    return match.premoves.steps[seat], premove.next_round(match.seen_by(seat), seat)


def _redrawn(note: Note, match: Match) -> Screen:
    try:
        seat = match.player(note.user_id)
    except Refusal as not_playing:
        to_board = board_link(match.shown_to(note.user_id), note.words)
        return notice(note.words.refusal(not_playing), to_board)
    no_turn_since = match.progress.decided[seat - 1] == note.match.progress.decided[seat - 1]
    dropped_round = 0
    if no_turn_since and seat not in match.premoves.steps:
        dropped_round = premove.next_round(note.match.seen_by(seat), seat)
    return note.draw(match.seen_by(seat), seat, note.words, dropped_round)

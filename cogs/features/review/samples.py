"""The screens that look back on a finished game."""

from collections.abc import AsyncIterator

from cogs.board.turns import turns_of
from cogs.features.review.screens import replay, retry, review
from cogs.games.tiles import Tiles
from cogs.ui import parts
from cogs.ui.words import Words
from rules.features.review import Archive
from rules.match import Match


async def screens(
    archive: Archive, match: Match, words: Words, tiles: Tiles
) -> AsyncIterator[tuple[str, parts.Screen]]:
    shown, record = match.seen_by(None), match.record()
    turns = turns_of(record)
    yield "replay list", replay.replay_list([shown], words)
    yield "replay", replay.replay(shown, turns, len(turns) - 1, None, words, tiles)
    yield "record", parts.download(words("replay-record"), "game.json", record.to_json().encode())
    if not match.rules.analysed:
        return
    chart = review.phone_chart(shown, turns, None, words)
    found, picture = await archive.review(match.asker, match, chart)
    yield "review", review.review_panel(shown, turns, found, picture, None, words)
    yield "all players", review.everyone_panel(shown, found, words)
    first = next(turn.choice for turn in turns if turn.choice)
    view = first.before.view(first.before.to_move)
    advice = await archive.advice(match.asker, match, view)
    yield "Try again", retry.retry(shown, 1, view, words, tiles)
    yield "tried", retry.retried(shown, 1, view, advice, first.step, first.step, words, tiles)

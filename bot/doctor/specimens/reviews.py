"""The screens that look back on a finished game."""

from collections.abc import AsyncIterator

from cogs.screens import parts, replay, retry, review
from cogs.screens.log import log_page
from cogs.screens.tiles import Tiles
from cogs.screens.turns import turns_of
from cogs.words import Words
from rules.engine import Engine
from rules.engine.match import Match
from rules.game import seen_by


async def screens(
    engine: Engine, match: Match, words: Words, tiles: Tiles
) -> AsyncIterator[tuple[str, parts.Screen]]:
    table, record, archive = match.seen_by(None), match.record(), engine.archive
    turns = turns_of(record)
    yield "Log", log_page(table, [seen_by(turn.events, None) for turn in turns], 1, words)
    yield "replay list", replay.replay_list([table], words)
    yield "replay", replay.replay(table, turns, len(turns) - 1, None, words, tiles)
    yield "record", parts.download(words("replay-record"), "game.json", record.to_json().encode())
    if not match.rules.analysed:
        return
    chart = review.phone_chart(table, turns, None, words)
    found, picture = await archive.review(match.asker, match, chart)
    yield "review", review.review_panel(table, turns, found, picture, None, words)
    yield "all players", review.everyone_panel(table, found, words)
    first = next(turn.choice for turn in turns if turn.choice)
    view = first.before.view(first.before.to_move)
    advice = await archive.advice(match.asker, match, view)
    yield "Try again", retry.retry(table, 1, view, words, tiles)
    yield "tried", retry.retried(table, 1, view, advice, first.step, first.step, words, tiles)

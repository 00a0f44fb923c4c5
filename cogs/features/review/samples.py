"""The screens that look back on a finished game."""

from cogs.board.turns import turns_of
from cogs.features.review.screens import replay, retry, review
from cogs.games.tiles import Tiles
from cogs.samples import SampleGames, Samples
from cogs.ui import parts
from cogs.ui.words import Words
from rules.features.review import Archive
from rules.match import Match


async def screens(games: SampleGames, archive: Archive) -> Samples:
    found: Samples = {}
    for game in games.by_name.values():
        found |= game.named(await _of_match(archive, game.finished, games.words, game.tiles))
    return found


async def _of_match(archive: Archive, match: Match, words: Words, tiles: Tiles) -> Samples:
    found: Samples = {}
    shown, record = match.seen_by(None), match.record()
    turns = turns_of(record)
    found["replay list"] = replay.replay_list([shown], words)
    found["replay"] = replay.replay(shown, turns, len(turns) - 1, None, words, tiles)
    found["replay described"] = replay.replay_described(shown, turns, len(turns) - 1, words)
    found["record"] = parts.download(words("replay-record"), "game.json", record.to_json().encode())
    if not match.rules.analysed:
        return found
    chart = review.phone_chart(shown, turns, None, words)
    figures, picture = await archive.review(match.asker, match, chart)
    found["review"] = review.review_panel(shown, turns, figures, picture, None, words)
    found["all players"] = review.everyone_panel(shown, turns, figures, words)
    first = next(turn.choice for turn in turns if turn.choice)
    view = first.before.view(first.before.to_move)
    advice = await archive.advice(match.asker, match, view)
    found["Try again"] = retry.retry(shown, 1, view, words, tiles)
    found["Try again described"] = retry.retry_described(shown, 1, view, words)
    found["tried"] = retry.retried(shown, 1, view, advice, first.step, first.step, words, tiles)
    return found

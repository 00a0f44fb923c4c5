"""A sample of each screen of a game, from its lobby to its result."""

from cogs.board.board import board, retired
from cogs.board.describe import description
from cogs.board.turns import turns_of
from cogs.features.play import actions
from cogs.features.play.screens import premove
from cogs.features.play.screens.chooser import chooser
from cogs.features.play.screens.endings import end_question, leave_question
from cogs.features.play.screens.hint import hint_panel
from cogs.features.play.screens.log import log_page
from cogs.features.play.screens.manual import (
    help_panel,
    other_commands,
    rule_book,
    rule_books,
    rulings_page,
)
from cogs.features.play.screens.more import more_panel
from cogs.features.play.screens.my_games import my_games, which_game
from cogs.features.play.screens.options import options
from cogs.games import SCREENS
from cogs.samples import PLAYER, SampleGame, SampleGames, Samples
from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from rules.frozen import replace
from rules.games.game import seen_by
from rules.match.parts import Stop, SurfaceTraits


async def screens(games: SampleGames) -> Samples:
    def choose(game: str) -> CustomId:
        return actions.choose(game, None, 0, False, PLAYER.id)

    words, features, first = games.words, games.features, next(iter(games.by_name.values()))
    playing, closed = first.playing.seen_by(None), first.lobby.ended(0, Stop.CANCELLED)
    in_dms = replace(first.lobby.origin, traits=SurfaceTraits(own_boards=True))
    rematch = replace(first.lobby.seen_by(None), origin=in_dms, viewer_id=PLAYER.id)
    samples = {
        "help": help_panel(words, features, words("help-dm")),
        "other commands": other_commands(words, features),
        "rule books": rule_books(words, features),
        "chooser": chooser(words, choose, features),
        "closed lobby": board(closed.seen_by(None)),
        "rematch in a DM": board(rematch),
        "which game": which_game([playing], PLAYER.id, match_actions.more, words),
        "/leave": leave_question(playing, PLAYER.id, words, features),
        "/endgame": end_question(playing, PLAYER.id, words),
    }
    for game in games.by_name.values():
        samples |= game.named(_for_anyone(game, games) | await _for_the_mover(game, games))
    return samples


def _for_anyone(game: SampleGame, games: SampleGames) -> Samples:
    words, features, finished = games.words, games.features, game.finished.seen_by(None)
    boards = {"lobby": game.lobby, "board": game.playing, "result": game.finished}
    if game.started.in_set_up:
        boards["set-up"] = game.started
    turns = [seen_by(turn.events, None) for turn in turns_of(game.finished.record())]
    return {
        **{name: board(m.seen_by(None), "", game.tiles, features) for name, m in boards.items()},
        "rules": rule_book(game.name, words),
        "rulings": rulings_page(game.name, words),
        "options": options(game.lobby.seen_by(None), words, features, host=True),
        "More": more_panel(finished, words, features),
        "Log": log_page(finished, turns, 1, words),
        "old board": retired(finished),
    }


async def _for_the_mover(game: SampleGame, games: SampleGames) -> Samples:
    match, words = game.playing, games.words
    seat = match.to_move or 1
    own = match.seen_by(seat)
    samples = {
        "Describe": description(own, seat, words),
        "/games": my_games([own], seat, own.origin.guild_id, words),
    }
    if steps := own.premove_steps(seat):
        samples["next turn"] = premove.next_turn(replace(own, premove=steps[0]), seat, words)
    if cards := SCREENS[game.name].cards:
        samples["card"] = premove.my_card(own, seat, words)
        if dm := cards.dm(own, seat, words):
            samples["card DM"] = dm
    if match.rules.analysed:
        coached = replace(match, terms=replace(match.terms, coaching=True))
        samples["hint"] = hint_panel(own, await games.engine.play.hint(coached, seat), words)
    return samples

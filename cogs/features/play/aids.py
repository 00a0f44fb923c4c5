"""The commands and buttons that help with a game, such as the rules, hints and More."""

from functools import partial

from cogs.board.describe import description
from cogs.board.turns import turns_of
from cogs.cog import Cog, anywhere, chosen, click, command, game_option
from cogs.features.play import actions
from cogs.features.play.screens.endings import leave_question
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
from cogs.features.play.screens.my_games import my_games
from cogs.features.play.which_game import game_meant
from cogs.platform.commands import can_use
from cogs.platform.reply import Reply
from cogs.ui import match_actions
from cogs.ui.parts import notice
from rules.games import GAMES
from rules.games.game import seen_by
from rules.match import Match
from rules.refusal import Refusal


class Aids(Cog):
    @command("board")
    async def board(self, reply: Reply) -> None:
        await self.board_of(reply, None)

    @click(actions.board_of)
    async def board_of(self, reply: Reply, match_id: int | None) -> None:
        self.dispatcher.charge_heavy(reply)
        if not await self.engine.matches.find(reply.channel_id):
            for feature in self.features:
                if screen := await feature.channel_screen(reply):
                    await reply.private(screen)
                    return
        if not (match := await game_meant(self.engine, reply, actions.board_of, match_id)):
            return
        if match.timing.aside:
            raise Refusal("no-game-here-aside")
        if not await self.publisher.post(reply, match):
            await reply.say("board-moved")

    @command("games")
    async def games(self, reply: Reply) -> None:
        matches = await self.engine.matches.of_person(reply.user_id)
        views = [match.shown_to(reply.user_id) for match in matches]
        await reply.private(my_games(views, reply.user_id, reply.guild_id, reply.words))

    @anywhere
    @command("help")
    async def help(self, reply: Reply) -> None:
        note = " ".join(filter(None, (each.help_note(reply) for each in self.features)))
        if not note and reply.with_others:
            note = reply.words("help-dm")
        await reply.private(help_panel(reply.words, self.features, note, partial(can_use, reply)))

    @click(actions.other_commands)
    async def list_other_commands(self, reply: Reply) -> None:
        await reply.private(other_commands(reply.words, self.features, partial(can_use, reply)))

    @anywhere
    @game_option
    @command("rules")
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        game, match = chosen(game, GAMES), await self.engine.matches.find(reply.channel_id)
        if match and game in (None, match.game):
            await self.rules_of_match(reply, match.id)
        elif game:
            await self.open_rules(reply, game)
        else:
            await reply.private(rule_books(reply.words, self.features))

    @click(match_actions.own_rules)
    async def rules_of_match(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        rules = rule_book(match.game, reply.words, match.terms.house_rules, match.id)
        await self.show(reply, match.game, rules)

    @click(actions.open_rules)
    async def open_rules(self, reply: Reply, game: str) -> None:
        await self.show(reply, game, rule_book(game, reply.words))

    @click(actions.turn_to_rules)
    async def turn_to_rules(self, reply: Reply, game: str) -> None:
        await self.show(reply, game, rule_book(game, reply.words), update=True)

    @click(actions.rulings)
    async def rulings(self, reply: Reply, game: str, match_id: int | None) -> None:
        match = await self.engine.matches.get(match_id) if match_id else None
        house_rules = match.terms.house_rules if match and match.game == game else None
        await self.show(reply, game, rulings_page(game, reply.words, house_rules))

    @click(match_actions.more)
    async def more(self, reply: Reply, match_id: int) -> None:
        await self._more(reply, await self.engine.matches.get(match_id), update=False)

    @click(actions.set_small_tiles)
    async def set_small_tiles(self, reply: Reply, match_id: int, on: bool) -> None:
        match = await self.engine.play.set_small_tiles(match_id, reply.user_id, on)
        self.publisher.deliver(match)
        await self._more(reply, match, update=True)

    @click(actions.put_aside)
    async def put_aside(self, reply: Reply, match_id: int) -> None:
        self.publisher.deliver(await self.engine.aside.put(match_id, reply.user_id))
        await reply.update(notice(reply.words("more-put-aside-done")))

    @click(actions.ask_to_leave)
    async def ask_to_leave(self, reply: Reply, match_id: int) -> None:
        match = (await self.engine.matches.get(match_id)).seen_by(None)
        await reply.update(leave_question(match, reply.user_id, reply.words, self.features))

    @click(match_actions.log)
    async def log(self, reply: Reply, match_id: int) -> None:
        await self._log(reply, match_id, None)

    @click(actions.log_page)
    async def log_page(self, reply: Reply, match_id: int, page: int) -> None:
        await self._log(reply, match_id, page)

    @click(match_actions.describe)
    async def describe(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        await reply.private(description(match.seen_by(seat), seat, reply.words, self.features))

    @click(match_actions.hint)
    async def hint(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        advice = await self.engine.play.hint(match, reply.user_id)
        hint = hint_panel(match.seen_by(match.to_move), advice, reply.words)
        await self.show(reply, match.game, hint)

    async def _more(self, reply: Reply, match: Match, *, update: bool) -> None:
        seat = match.seat_of(reply.user_id)
        more = more_panel(match.seen_by(None), reply.words, self.features, seat)
        await self.show(reply, match.game, more, update=update)

    async def _log(self, reply: Reply, match_id: int, page: int | None) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        turns = [seen_by(turn.events, seat) for turn in turns_of(match.record())]
        log = log_page(match.seen_by(seat), turns, page, reply.words)
        await self.show(reply, match.game, log, update=page is not None)

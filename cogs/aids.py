"""Finding one's way: the board, one's games, the rules, the log, Describe and hints."""

from collections.abc import Sequence

from cogs import actions
from cogs.edge.cog import Cog, anywhere, chosen, click, command, game_option
from cogs.edge.reply import Reply
from cogs.screens.arena import own_place
from cogs.screens.describe import description
from cogs.screens.hint import hint_panel
from cogs.screens.log import log_page
from cogs.screens.manual import help_panel, other_commands, rule_book, rule_books
from cogs.screens.more import more_panel
from cogs.screens.my_games import my_games
from cogs.screens.turns import turns_of
from rules.engine.match import Match
from rules.game import Event, seen_by
from rules.games import GAMES
from rules.refusal import Refusal
from rules.telling import told_moments


class Aids(Cog):
    @command("board")
    async def board(self, reply: Reply) -> None:
        self.dispatcher.charge_heavy(reply)
        arena = await self.engine.arenas.find(reply.channel_id)
        if arena and not await self.engine.matches.find(reply.channel_id):
            sheet = await self.engine.arenas.sheet(arena.id)
            await reply.private(own_place(sheet, reply.user_id, None, reply.words))
            return
        match = await self.engine.aside.meant(reply.channel_id, reply.user_id)
        if match.timing.aside:
            raise Refusal("no-game-here-aside")
        if not await self.courier.post(reply, match):
            await reply.say("board-moved")

    @command("games")
    async def games(self, reply: Reply) -> None:
        tables = [
            match.seen_by(None) for match in await self.engine.matches.of_person(reply.user_id)
        ]
        await reply.private(my_games(tables, reply.user_id, reply.words))

    @anywhere
    @command("help")
    async def help(self, reply: Reply) -> None:
        if reply.guest:
            await reply.private(rule_books(reply.words, reply.words("guest-help")))
        else:
            await reply.private(help_panel(reply.words, dms=self.has_dms))

    @click(actions.other_commands)
    async def list_other_commands(self, reply: Reply) -> None:
        await reply.private(other_commands(reply.words))

    @anywhere
    @game_option
    @command("rules")
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        game, match = chosen(game, GAMES), await self.engine.matches.find(reply.channel_id)
        if match and game in (None, match.game):
            await self.rules_at_this_table(reply, match.id)
        elif game:
            await self.open_rules(reply, game)
        else:
            await reply.private(rule_books(reply.words, reply.words("rules-choose")))

    @click(actions.own_rules)
    async def rules_at_this_table(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        rules = rule_book(match.game, reply.words, match.terms.house_rules)
        await self.show(reply, match.game, rules)

    @click(actions.open_rules)
    async def open_rules(self, reply: Reply, game: str) -> None:
        await self.show(reply, game, rule_book(game, reply.words))

    @click(actions.turn_to_rules)
    async def turn_to_rules(self, reply: Reply, game: str) -> None:
        await self.show(reply, game, rule_book(game, reply.words), update=True)

    @click(actions.more)
    async def more(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        await self.show(reply, match.game, more_panel(match.seen_by(None), reply.words))

    @click(actions.log)
    async def log(self, reply: Reply, match_id: int) -> None:
        await self._log(reply, match_id, None)

    @click(actions.log_page)
    async def log_page(self, reply: Reply, match_id: int, page: int) -> None:
        await self._log(reply, match_id, page)

    @click(actions.describe)
    async def describe(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        events = _events(match, seat)
        await reply.private(description(match.seen_by(seat), events, seat, reply.words))

    @click(actions.hint)
    async def hint(self, reply: Reply, match_id: int) -> None:
        match = await self.engine.matches.get(match_id)
        advice = await self.engine.play.hint(match, reply.user_id)
        hint = hint_panel(match.seen_by(match.to_move), advice, reply.words)
        await self.show(reply, match.game, hint)

    async def _log(self, reply: Reply, match_id: int, page: int | None) -> None:
        match = await self.engine.matches.get(match_id)
        seat = match.seat_of(reply.user_id)
        turns = [seen_by(turn.events, seat) for turn in turns_of(match.record())]
        log = log_page(match.seen_by(seat), turns, page, reply.words)
        await self.show(reply, match.game, log, update=page is not None)


def _events(match: Match, seat: int | None) -> Sequence[Event]:
    """The whole game so far, as this seat may know it."""
    return seen_by((e for moment in told_moments(match.record()) for e in moment.events), seat)

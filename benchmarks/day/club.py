"""One server with every feature on, and the things that its people do in a day."""

from collections.abc import Callable
from itertools import count

from bot.demo.simulator import Simulator
from rules.match import Match
from tests.e2e.searching import board_in_dm, search
from tests.e2e.test_daily import solve
from tests.e2e.test_schedule import set_up_club
from tests.e2e.world import Seen, World

MINUTE, HOUR = 60, 60 * 60
_MOVE_SECONDS = 8
_PINGED_EVERY, _MISSED_EVERY = 10, 100
"""One live turn in ten lasts until its ping, and one in a hundred runs out."""
_TURN_SECONDS = 60
_TURNS_A_CARD = 5


class Club:
    def __init__(self, env: Simulator) -> None:
        self.env = env
        self.world = World(env, None, None)
        self.four: list = []
        self.organiser = self.world.person(
            "Olga", manage_guild=True, manage_events=True, manage_roles=True
        )
        self._turns = count(1)

    async def set_up(self) -> None:
        world, organiser = self.world, self.organiser
        await set_up_club(world, organiser)
        panel = await world.scheduled(organiser, "champions")
        await world.choose(organiser, panel, "champions-channel", world.channel)
        await world.choose(organiser, panel, "champions-role", world.guild.create_role("Best"))
        panel = await world.slash(organiser, "notifications")
        await world.click(organiser, panel, "Open lobbies: off")
        panel = await world.click(organiser, panel, "Daily reminder")
        await world.click(organiser, panel, "Remind me then")
        await self.env.skip(MINUTE)

    def welcome_four(self) -> None:
        """Have four new people play next. They cost the most, as no DM with them is open yet."""
        first = len(self.world.people)
        self.four = [self.world.person(f"Player{number}") for number in range(first, first + 4)]

    async def migration(self) -> None:
        await self._live_game("migration", self.four[:2])

    async def race(self) -> None:
        await self._live_game("choppa", self.four)

    async def migration_under_chat(self) -> None:
        await self._live_game("migration", self.four[:2], chat=True)

    async def waiting_lobby(self) -> None:
        await self.world.lobby("choppa", self.four[:1])
        await self.env.skip(HOUR)

    async def strangers(self) -> None:
        pair = self.four[:2]
        for person in pair:
            await search(self.world, person)
            await self.env.skip(10)
        await self._play(lambda person: board_in_dm(self.world, person), pair[0])

    async def slow_moves(self) -> None:
        """Play four moves, an hour apart, by which time every token has expired."""
        world, main = self.world, self.world.channel
        world.channel = world.guild.create_text_channel("slow")
        board = await world.game("migration", self.four[:2], pace="slow")
        world.channel = main
        for _ in range(4):
            await self.env.skip(HOUR)
            await world.move(board)
        await self.env.skip(MINUTE)

    async def private_screens(self) -> None:
        world, person = self.world, self.four[0]
        await solve(world, person, True, True, False)
        for command in ("journey", "stats", "leaderboard", "replay", "games", "help"):
            await world.slash(person, command)
        await world.settings(self.organiser, "Report")

    async def game_night(self) -> None:
        """Hold a tournament for four, until its podium is posted."""
        world, main = self.world, self.world.channel
        world.channel = world.guild.create_text_channel("night")
        await world.slash(self.organiser, "tournament", start=5)
        await self._join("Tournament:")
        while not any("The podium" in message.text for message in world.messages()):
            await self.env.skip(30)
            while boards := self._boards_in_threads():
                await self._pass_a_turn([(board, await world.match(board)) for board in boards])
        world.channel = main

    async def league_week(self) -> None:
        """Start a league for four, and play the first week's games at an hour a move."""
        world = self.world
        await self._join("League:")
        panel = await world.slash(self.organiser, "league")
        if "Organise" in panel.labels:
            await world.click(self.organiser, panel, "Organise")
        await world.click(self.organiser, panel, "Start now")
        await self.env.skip(MINUTE)
        while boards := self._boards_in_threads():
            for board in boards:
                await world.move(board)
            await self.env.step(5)
            await self.env.step(HOUR)
        await self.env.skip(MINUTE)

    async def _join(self, title: str) -> None:
        *_, message = (m for m in self.world.messages() if title in m.text and not m.private)
        for person in self.four:
            await self.world.click(person, message, "Join")

    def _boards_in_threads(self) -> list[Seen]:
        threads = self.world.channel.threads
        return [m for thread in threads for m in self.world.messages(thread) if m.controls("move")]

    async def _live_game(self, game: str, people: list, *, chat: bool = False) -> None:
        world = self.world
        await world.game(game, people)

        def latest_board(_person: object) -> Seen:
            return [m for m in world.messages() if m.controls("move") or m.controls("rematch")][-1]

        await self._play(latest_board, people[0], chat=chat)

    async def _play(self, board_of: Callable, player: object, *, chat: bool = False) -> None:
        while (match := await self.world.match(board_of(player))).is_open:
            if chat:
                await self.organiser.send(self.world.channel, "Go on!")
            if await self._think():
                mover = self._mover(match)
                await self._move(mover, board_of(mover), match)
        await self.env.skip(MINUTE)

    async def _pass_a_turn(self, games: list[tuple[Seen, Match]]) -> None:
        if await self._think():
            for board, match in games:
                if board.controls("move") and (await self.world.match(board)).turn == match.turn:
                    await self._move(self._mover(match), board, match)

    async def _think(self) -> bool:
        """Let a turn's time pass, and say whether the mover is still in time."""
        turn = next(self._turns)
        missed, pinged = turn % _MISSED_EVERY == 0, turn % _PINGED_EVERY == 0
        seconds = _TURN_SECONDS + 5 if missed else _TURN_SECONDS - 20 if pinged else _MOVE_SECONDS
        for _ in range(seconds // 4):
            await self.env.step(4)
        return not missed

    def _mover(self, match: Match) -> object:
        return next(person for person in self.four if person.id in match.awaited_ids)

    async def _move(self, mover: object, board: Seen, match: Match) -> None:
        world = self.world
        if "Roll" in board.labels and match.turn % _TURNS_A_CARD == 0:
            card = await world.click(mover, board, "My card")
            if card.controls("target"):
                await world.choose(mover, card, "target", card.options("target")[0])
                return
            if card.controls("play"):
                await world.press(mover, card, card.controls("play")[0])
                return
        moves = board.controls("move")
        forward = [move for move in moves if move["custom_id"].endswith("self forward")]
        await world.press(mover, board, world.rng.choice(moves + 8 * forward))

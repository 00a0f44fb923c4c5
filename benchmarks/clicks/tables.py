"""Play from what a board shows, as a person does. Controls are found by their action."""

import asyncio
from collections.abc import Sequence
from random import Random

import orjson

from benchmarks.clicks.report import Failure
from benchmarks.clicks.scratch import Scratch
from benchmarks.clicks.venue import FLOOR, OURS, Venue
from cogs.platform.rates import CLICKS, Throttle
from rules.games import GAMES
from tests.limits import COMPONENTS_V2, ROW, TEXT, walk
from tests.loopback import DEFER, UPDATE, until
from tests.loopback.interactions import Interaction
from tests.loopback.messages import Message
from tests.loopback.people import User

# This is the bot's own limit on clicks, less those needed for the lobby. Games are short, so it
# seldom makes anyone wait.
_pace = Throttle(CLICKS._replace(burst=CLICKS.burst - 5))
_LOBBY_SECONDS = 120  # A late lobby has to wait behind everything else that the bot has to send.
_LISTENING_SECONDS = 0.05
_STARTS_AT_ONCE = 50


def control(board: Message, action: str) -> dict | None:
    """Return the first enabled control that has this action."""
    prefix = f"{action}:"
    for part in walk(board.latest.payload["components"]):
        if part.get("custom_id", "").startswith(prefix) and not part.get("disabled"):
            return part
    return None


async def press(person: User, board: Message, button: dict | None) -> float:
    """Click, insist that the board changes, and return the seconds until it did."""
    if button is None:
        raise Failure(f"a button is missing from this board:\n{board.text}")
    before = board.latest
    click: Interaction = await person.click(board, button)
    if click.answer == UPDATE:
        return click.latency
    if click.answer != DEFER:
        raise Failure(f"{button['custom_id']} was refused: {click.text}")
    await until(lambda: board.latest is not before, board.channel.discord.deadline)
    return board.latest.at - click.at


class Table:
    """This is one running game on our bot."""

    def __init__(self, board: Message, people: Sequence[User]) -> None:
        self.board = board
        self._people = people
        self._button = control(board, "move")

    @property
    def over(self) -> bool:
        return self._button is None

    async def move(self) -> float:
        mover, button = self._mover(), self._button
        if not _pace.allows(mover.id):
            await until(lambda: _pace.allows(mover.id))
        seconds = await press(mover, self.board, button)
        self._button = control(self.board, "move")
        # A move's button carries its turn, so the same one again means that nothing was played.
        stuck = self.over and not control(self.board, "rematch")
        if stuck or (self._button and self._button["custom_id"] == button["custom_id"]):
            raise Failure(f"{button['custom_id']} was not played:\n{self.board.text}")
        return seconds

    def _mover(self) -> User:
        """Return whoever is named first in the last text above the buttons that names anyone."""
        texts = []
        for part in walk(self.board.latest.payload["components"]):
            if part["type"] == ROW:
                break
            if part["type"] == TEXT:
                texts.append(part["content"])
        for text in reversed(texts):
            places = {max(text.find(p.name), text.find(str(p.id))): p for p in self._people}
            places.pop(-1, None)
            if places:
                return places[min(places)]
        raise Failure(f"the board names no mover:\n{self.board.text}")


class Seats:
    """This is a channel in which two new people start a game whenever the last one is over."""

    def __init__(self, venue: Venue, number: int) -> None:
        self.lobby_clicks = 0
        self._venue = venue
        self._channel = venue.new_channel()
        self._games = number
        self._table: Table | None = None

    async def prepare(self) -> None:
        if self._table and not self._table.over:
            return
        self._channel.sent.clear()  # The driver need not keep every finished board.
        self._games += 1
        game = list(GAMES)[self._games % len(GAMES)]
        host, opponent = self._venue.newcomer(), self._venue.newcomer()
        await host.command(self._channel, "newgame", game=game, pace="live")
        # If the lobby is slow to open, the command is answered in private and the lobby is posted
        # later.
        board = await until(self._lobby, _LOBBY_SECONDS)
        await press(opponent, board, control(board, "join"))
        await press(host, board, control(board, "start"))
        if "<:" not in board.text:
            raise Failure(f"this board is not drawn in tiles:\n{board.text}")
        self.lobby_clicks += 3
        self._table = Table(board, (host, opponent))

    def _lobby(self) -> Message | None:
        return next((one for one in self._channel.messages if control(one, "join")), None)

    async def move(self) -> float:
        await self.prepare()
        return await self._table.move()


class Echo:
    """This is the floor's board, on which every click is a move and the game never ends."""

    def __init__(self, venue: Venue, sample: list[dict], number: int) -> None:
        self._person = venue.newcomer()
        self._board = venue.new_channel().post({"components": sample, "flags": COMPONENTS_V2})
        self._first = {"type": 2, "custom_id": f"move:{number}"}

    async def move(self) -> float:
        button, self._first = self._first or control(self._board, "move"), None
        return await press(self._person, self._board, button)


class ConnectFour:
    """This is a channel in which the peer starts a new game whenever the last one is over."""

    _COLUMNS, _ROWS = 7, 6

    def __init__(self, venue: Venue, number: int) -> None:
        self._venue = venue
        self._channel = venue.new_channel()
        self._rng = Random(number)
        self._board: Message | None = None

    async def prepare(self) -> None:
        if self._board and not self._board.controls[0].get("disabled"):
            return
        self._channel.sent.clear()
        self._people = red, blue = self._venue.newcomer(), self._venue.newcomer()
        self._board = (await red.command(self._channel, "connect4", opponent=blue)).message
        self._played: list[int] = []
        # discord.py listens to the buttons only once it has read Discord's reply to its message.
        await asyncio.sleep(_LISTENING_SECONDS)

    async def move(self) -> float:
        await self.prepare()
        free = [each for each in range(self._COLUMNS) if self._played.count(each) < self._ROWS]
        mover, column = self._people[len(self._played) % 2], self._rng.choice(free)
        self._played.append(column)
        return await press(mover, self._board, self._board.controls[column])


Busy = Seats | Echo | ConnectFour


async def busy_tables(scratch: Scratch, venue: Venue, count: int) -> list[Busy]:
    """Return tables that never run out of moves, for whichever bot is being measured."""
    if venue.kind == FLOOR:
        sample = orjson.loads(scratch.samples.read_bytes())[0]
        return [Echo(venue, sample, number) for number in range(count)]
    kind = Seats if venue.kind == OURS else ConnectFour
    tables = [kind(venue, number) for number in range(count)]
    # Thousands of commands at once would swell a bot's memory.
    for first in range(0, count, _STARTS_AT_ONCE):
        await asyncio.gather(*(each.prepare() for each in tables[first : first + _STARTS_AT_ONCE]))
    return tables

"""The people in one channel play game after game, and do not always behave well."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from rules.games import GAMES
from rules.games.game import Level
from rules.match.parts import Status
from tests.faults.stage import controls
from tests.soak.evidence import match_of

_WAIT_SECONDS = 1
"""The players wait this long for an answer before they carry on without one."""
_BOARDLESS_SECONDS = 20
"""A lone player whose board is missing asks for it with /board after this long.

They have no timer to bring back a board that was deleted while the bot was down.
"""


class Players:
    def __init__(self, stage, channel, people, game, rng, pause, note_click):
        self.latest_move = None
        self._stage = stage
        self._channel = channel
        self._people = people
        self._game = game
        self._rng = rng
        self._pause = pause
        self._note_click = note_click
        self._seen = deque(maxlen=5)
        self._match_id = None
        self._absent = None

    async def play(self, another_game):
        """Keep playing until a game ends and `another_game()` is false."""
        store, played = self._stage.store.matches, False
        while True:
            await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
            if not self._stage.discord.gateway.sessions:
                continue
            match = await store.open_in_channel(self._channel.id)
            if match is None:
                if played and not another_game():
                    return
                await self._open()
            elif board := self._board(match):
                played = True
                if match.id != self._match_id:
                    self._sit_down(match)
                await (self._gather if match.status == Status.LOBBY else self._act)(match, board)
            elif match.alone and time.time() > match.changed_at + _BOARDLESS_SECONDS:
                await answer(self._people[0].command(self._channel, "board"))

    def _board(self, match):
        versions = (message.latest for message in reversed(self._channel.messages))
        return next((version for version in versions if match_of(version) == match.id), None)

    def _sit_down(self, match):
        self._seen.clear()
        self._match_id, self._absent = match.id, None

    async def _open(self):
        host, name = self._rng.choice(self._people), self._rng.choice([*GAMES[self._game].formats])
        await answer(host.command(self._channel, "newgame", game=self._game, format=name))

    async def _gather(self, match, board):
        host, rng = self._stage.discord.users[match.lobby.host_id], self._rng
        full = len(match.seats) == match.rules.seats[-1]
        if len(match.seats) > 1 and (full or rng.random() < 0.5):
            await self._click(host, board, "start")
        elif self._game == "choppa" and rng.random() < 0.2:
            await self._click(host, board, "computer")
        elif rng.random() < 0.01 and (options := await self._click(host, board, "options")):
            for hard in controls(options, "computer")[-1:]:
                await answer(self._use(host, options, hard))
        else:
            await self._click(rng.choice(self._people), board, "join")

    async def _act(self, match, board):
        rng, users = self._rng, self._stage.discord.users
        if match.awaits_computer:
            return
        mover = users[match.awaited_ids[0]]
        self._seen.append(board)
        deeds = {
            lambda: self._move(mover, match, board): 70,
            lambda: asyncio.gather(*[self._move(mover, match, board) for _ in range(2)]): 8,
            lambda: self._click(mover, rng.choice(self._seen), "move"): 5,
            lambda: self._click(rng.choice(self._people), board, "move"): 15,
            lambda: self._play_card(rng.choice(self._people), board): 2,
            lambda: self._premove(users[rng.choice(match.people)], match, board): 10,
            lambda: self._click(mover, board, rng.choice(["lay", "lay", "finish"])): 5,
            lambda: self._play_card(mover, board): 5,
            lambda: answer(mover.command(self._channel, "board")): 0.5,
            lambda: self._leave(users[rng.choice(match.people)]): 0.2,
            lambda: self._walk_away(mover): 0.1,
        }
        # Nobody need wait for a timer on behalf of computers.
        if mover is not self._absent or len(match.still_in) == 1 or match.alone:
            await rng.choices(list(deeds), deeds.values())[0]()

    async def _move(self, mover, match, board):
        # The move is usually a sensible one, because a wholly random game takes very long to end.
        view = match.position.view(match.to_move)
        wanted = match.rules.simple_players[Level.NORMAL](view, self._rng)
        moves = controls(board, "move")
        sensible = [move for move in moves if move["custom_id"].endswith(f":{wanted}")]
        if moves:
            choice = self._rng.choice(sensible if sensible and self._rng.random() < 0.9 else moves)
            self.latest_move = self._use(mover, board, choice)
            await answer(self.latest_move)

    async def _premove(self, person, match, board):
        """Make a premove, and now and then take it back or turn on automatic rolls."""
        if match.premove_steps(match.seat_of(person.id)):
            note = await self._click(person, board, "move")
            if note and note.ephemeral and self._rng.random() < 0.3:
                await self._click(person, note, self._rng.choice(["takeback", "routine"]))

    async def _play_card(self, mover, board):
        panel = await self._click(mover, board, "card")
        if panel and panel.ephemeral and panel.controls:
            control = panel.controls[0]
            await asyncio.gather(*[answer(self._use(mover, panel, control)) for _ in range(2)])

    async def _leave(self, person):
        question = await answer(person.command(self._channel, "leave"))
        if question:
            await self._click(person, question, "resign")

    async def _walk_away(self, person):
        self._absent = person

    async def _click(self, person, message, action):
        if found := controls(message, action):
            return await answer(self._use(person, message, found[0]))
        return None

    def _use(self, person, message, control):
        if "options" not in control:
            self._note_click(person.id, control["custom_id"])
            return person.click(message, control)
        value = self._rng.choice(control["options"])["value"]
        self._note_click(person.id, f"{control['custom_id']}:{value}")
        return person.choose(message, control, value)


async def answer(interaction):
    with suppress(TimeoutError):
        await asyncio.wait_for(interaction.answered(), _WAIT_SECONDS)
    return interaction.message

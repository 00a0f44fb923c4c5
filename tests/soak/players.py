"""The people in one channel: they play game after game, and not always tidily."""

import asyncio
from collections import deque
from contextlib import suppress

from rules.engine.parts import (
    Status,
)
from rules.game import Level
from tests.faults.stage import controls
from tests.soak.evidence import match_of

_WAIT_SECONDS = 1
"""How long they wait for an answer before they carry on regardless."""


class Players:
    def __init__(self, stage, channel, people, game, rng, pause):
        self.clicks = []
        self.latest_move = None
        self._stage = stage
        self._channel = channel
        self._people = people
        self._game = game
        self._rng = rng
        self._pause = pause
        self._seen = deque(maxlen=5)
        self._absent = None

    async def play(self, another_game):
        """Until a game ends and `another_game()` is false."""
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
                await (self._gather if match.status == Status.LOBBY else self._act)(match, board)

    def _board(self, match):
        versions = (message.latest for message in reversed(self._channel.messages))
        return next((version for version in versions if match_of(version) == match.id), None)

    async def _open(self):
        self._seen.clear()
        self._absent = None
        host = self._rng.choice(self._people)
        await _answer(host.command(self._channel, "newgame", game=self._game))

    async def _gather(self, match, board):
        host, rng = self._stage.discord.users[match.lobby.host_id], self._rng
        full = len(match.seats) == match.rules.seats[-1]
        if len(match.seats) > 1 and (full or rng.random() < 0.5):
            await self._click(host, board, "start")
        elif self._game == "choppa" and rng.random() < 0.2:
            await self._click(host, board, "computer")
        else:
            await self._click(rng.choice(self._people), board, "join")

    async def _act(self, match, board):
        rng, users = self._rng, self._stage.discord.users
        mover = users[match.awaited_ids[0]]
        self._seen.append(board)
        deeds = {
            lambda: self._move(mover, match, board): 70,
            lambda: asyncio.gather(*[self._move(mover, match, board) for _ in range(2)]): 8,
            lambda: self._click(mover, rng.choice(self._seen), "move"): 5,
            lambda: self._click(rng.choice(self._people), board, "move"): 15,
            lambda: self._play_card(rng.choice(self._people), board): 2,
            lambda: self._click(mover, board, rng.choice(["lay", "lay", "finish"])): 5,
            lambda: self._play_card(mover, board): 5,
            lambda: _answer(mover.command(self._channel, "board")): 0.5,
            lambda: self._leave(users[rng.choice(match.people)]): 0.2,
            lambda: self._walk_away(mover): 0.1,
        }
        # Nobody need wait for a timer on behalf of computers.
        if mover is not self._absent or len(match.still_in) == 1 or match.alone:
            await rng.choices(list(deeds), deeds.values())[0]()

    async def _move(self, mover, match, board):
        # Mostly a sensible move: played wholly at random, a game takes very long to end.
        view = match.position.view(match.to_move)
        wanted = match.rules.simple_players[Level.NORMAL](view, self._rng)
        moves = controls(board, "move")
        sensible = [move for move in moves if move["custom_id"].endswith(f":{wanted}")]
        if moves:
            choice = self._rng.choice(sensible if sensible and self._rng.random() < 0.9 else moves)
            self.latest_move = self._use(mover, board, choice)
            await _answer(self.latest_move)

    async def _play_card(self, mover, board):
        panel = await self._click(mover, board, "card")
        if panel and panel.ephemeral and panel.controls:
            control = panel.controls[0]
            await asyncio.gather(*[_answer(self._use(mover, panel, control)) for _ in range(2)])

    async def _leave(self, person):
        question = await _answer(person.command(self._channel, "leave"))
        if question:
            await self._click(person, question, "resign")

    async def _walk_away(self, person):
        self._absent = person

    async def _click(self, person, message, action):
        if found := controls(message, action):
            return await _answer(self._use(person, message, found[0]))
        return None

    def _use(self, person, message, control):
        if "options" not in control:
            self.clicks.append((person.id, control["custom_id"]))
            return person.click(message, control)
        value = self._rng.choice(control["options"])["value"]
        self.clicks.append((person.id, f"{control['custom_id']}:{value}"))
        return person.choose(message, control, value)


async def _answer(interaction):
    with suppress(TimeoutError):
        await asyncio.wait_for(interaction.answered(), _WAIT_SECONDS)
    return interaction.message

"""This module has the players and the extra checks for the soak's games in user installs.

A request to such a channel, a ping or a sixth follow-up is a violation, which fails the soak.
"""

import asyncio
from contextlib import suppress
from itertools import pairwise
from random import Random

from rules.features.user_install import is_user_install
from rules.games import GAMES
from rules.match.parts import Status
from tests.faults.stage import Table, controls
from tests.loopback import until
from tests.soak.evidence import match_of
from tests.soak.players import Players, answer
from tests.soak.trouble import STALL_SECONDS

_ONE_IN = 5
"""There is one table in a user install for this many tables in channels."""


def tables(stage, games, rng, pause, note_click):
    """Set up tables in a DM, a group DM and a server without the bot. Only the host has the app."""
    discord, made, kinds = stage.discord, [], list(GAMES)
    for number in range(-(-games // _ONE_IN)):
        people = [discord.add_user(f"Friend {n}") for n in range(2 + number % 3)]
        people[0].installed = True
        if len(people) < 4:
            channel = discord.add_dm(*people)
        else:
            channel = discord.add_guild(bot=False, commands=False).add_channel()
        game = kinds[number % len(kinds)]
        made.append(
            UserInstallPlayers(
                stage, channel, people, game, Random(rng.random()), pause, note_click
            )
        )
    return made


class UserInstallPlayers(Players):
    """Only these players' clicks can bring a board up to date, or take a late player's turn."""

    async def play(self, another_game):
        match, self._panels, self._live = None, {}, []
        while True:
            await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
            if not self._stage.discord.gateway.sessions:
                continue
            match = await self._current(match)
            if match is None:
                await answer(self._people[0].command(self._channel, "newgame", game=self._game))
            elif await self._visit(match):
                match = await self._current(None)  # A late answer may have opened a second lobby.
                if not (match or another_game()):
                    return

    async def _current(self, match):
        store = self._stage.store.matches
        if match:
            return await store.get(match.id)
        return next(iter(await store.of_person(self._people[0].id, is_open=True, most=1)), None)

    async def _visit(self, match):
        """Act once on the board, and return whether the game is over and its board says so."""
        message = self._channel.sent.get(match.delivery.message_id)
        board = message.latest if message and not message.deleted else None
        if not (board and match_of(board)):
            await self._recover(match)
        elif not match.is_open and controls(board, "rematch"):
            # A stalled answer of a killed process may yet overwrite it. Only a click mends that.
            await asyncio.sleep(2 * STALL_SECONDS)
            return message.latest is board and not message.deleted
        elif not self._panels.get(match.id):
            panel = await self._click(self._people[0], board, "guestmore")
            self._panels[match.id] = panel and controls(panel, "showboard") and panel
        elif match.status is Status.LOBBY:
            await self._gather(match, board)
        elif match.timing.held or match.awaits_computer or not _shows_turn(board, match):
            await self._click(self._rng.choice(self._people), board, "guestmore")
        elif (chance := self._rng.random()) < 0.02:
            self._let_tokens_lapse()
        elif chance < 0.05 and len(match.still_in) > 1:
            await self._claim(match, board)
        else:
            await self._act(match, board)
        return False

    async def _act(self, match, board):
        rng, mover = self._rng, self._stage.discord.users[match.awaited_ids[0]]
        self._seen.append(board)
        deeds = {
            lambda: self._move(mover, match, board): 70,
            lambda: asyncio.gather(*[self._move(mover, match, board) for _ in range(2)]): 8,
            lambda: self._click(mover, rng.choice(self._seen), "move"): 5,
            lambda: self._click(rng.choice(self._people), board, "move"): 10,
            lambda: self._click(mover, board, "finish"): 10,
            lambda: self._play_card(mover, board): 10,
            lambda: self._recover(match): 0.5,
        }
        await rng.choices(list(deeds), deeds.values())[0]()

    async def _recover(self, match):
        """Use a More panel or /newgame to bring back a board that was deleted or never came."""
        host = self._people[0]
        if panel := self._panels.get(match.id):
            await self._click(host, panel, "showboard")
            return
        offer = await answer(host.command(self._channel, "newgame", game=self._game))
        if offer and offer.ephemeral:
            await self._click(host, offer, "showboard")

    async def _claim(self, match, board):
        """Claim a late player's turn or game, usually after making their time run out."""
        waiting = [match.seat(seat).user_id for seat in match.still_in if seat != match.to_move]
        person = self._stage.discord.users[self._rng.choice(waiting)]
        if self._rng.random() < 0.8:
            await Table(self._stage, self._channel, (), match.id).run_out_of_time()
        if offer := await self._click(person, board, "overdue"):
            turn, game = controls(offer, "claim")
            await answer(self._use(person, offer, game if self._rng.random() < 0.05 else turn))

    async def _click(self, person, message, action):
        """Click, and return the private answer. For a click on a board, that is a follow-up."""
        if not (found := controls(message, action)):
            return None
        click = self._use(person, message, found[0])
        first = await answer(click)
        if action in ("card", "overdue", "guestmore"):
            with suppress(AssertionError):  # The follow-up may have been lost.
                await until(lambda: click.followups, 0.3)
        private = next((m for m in (first, *click.followups) if m and m.ephemeral), None)
        if private and action == "overdue" and not controls(private, "claim"):
            return None
        if private and action == "card" and self._rng.random() < 0.3:
            self._let_tokens_lapse()
        return private

    def _use(self, person, message, control):
        self._live.append(super()._use(person, message, control))
        return self._live[-1]

    def _let_tokens_lapse(self):
        while self._live:
            self._live.pop().expire()


def only_claims_take_turns(game):
    """Check that in a user install no clock takes a turn, and only a shown turn is claimed."""
    for before, after in pairwise(game.commits):
        if not (is_user_install(before.origin) and (seat := before.to_move)):
            continue
        if after.seat(seat).missed > before.seat(seat).missed:
            if not any(a.startswith(f"claim:{before.id}:{before.turn}:") for _, a in game.clicks):
                yield f"turn {before.turn} was taken with no claim"
            if before.timing.held:
                yield f"turn {before.turn} was claimed though it was not shown"


def no_token_kept(evidence):
    """Check that no interaction token was logged or stored. They all begin with "token-"."""
    commits = (match for game in evidence.games.values() for match in game.commits[-1:])
    if "token-" in evidence.log + "".join(map(repr, commits)):
        yield "an interaction's token was logged or stored"


def _shows_turn(board, match):
    moves = controls(board, "move") if match.is_open else ()
    return any(move["custom_id"].split(":")[2] == str(match.turn) for move in moves)

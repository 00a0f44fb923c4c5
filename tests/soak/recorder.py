"""The recorder gathers evidence as the soak goes on, and drops what has been audited."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from cogs.platform.emoji import shipped
from data.engine import body
from rules.features.user_install import is_user_install
from rules.match.parts import Status
from tests.soak import audit, journal
from tests.soak.evidence import Evidence, Game, likeness, match_of

_EVERY_SECONDS = 2
_KEPT_SECONDS = 130
"""Anything older than this can be dropped, because Discord's nonces last for 120 seconds."""


class Recorder:
    def __init__(self, stage, *, with_tiles):
        self.evidence = Evidence(requests=[stage.discord.traffic.by_second])
        self.readers = []
        """Each reader is called with every journal entry, and with its match if it is about one."""
        self._stage = stage
        self._with_tiles = with_tiles
        self._retired = set()

    def note_click(self, user_id, address):
        self.evidence.figures["clicks"] += 1
        self._game(int(address.split(":")[1])).clicks.append((user_id, address))

    async def record(self, over):
        """Collect evidence until the event `over` is set, and then collect what is left."""
        while not over.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(over.wait(), _EVERY_SECONDS)
            await self._retire()
            self._forget()
        evidence, stage = self.evidence, self._stage
        await self._collect()
        for game in evidence.games.values():
            self._close(game)
        rows = await stage.database.fetch(
            "SELECT guild_id, game, user_id, games + unrated_games FROM standings"
        )
        evidence.standings = Counter({tuple(row[:3]): row[3] for row in rows})
        evidence.log, evidence.pictures = stage.bot.log, [*stage.discord.emoji.images.values()]
        return evidence

    def _game(self, match_id):
        if match_id in self._retired:
            return Game()
        return self.evidence.games.setdefault(match_id, Game())

    async def _collect(self):
        discord = self._stage.discord
        for channel in [*discord.channels.values()]:
            # Let the stand-in run, because a stall in it would look like a burst of requests.
            await asyncio.sleep(0)
            for message in channel.sent.values():
                for version in message.versions:
                    if match_id := match_of(version):
                        self._game(match_id).shown.add(likeness(version.payload["components"]))
                message.versions.clear()
        for entry in await journal.take(self._stage.database):
            match = body.decode(entry.text) if entry.table == "matches" else None
            if match:
                self._game(match.id).commits.append(match)
            for read in self.readers:
                read(entry, match)
        self.evidence.tiles = {g: discord.emoji.tiles(g) for g in shipped() if self._with_tiles}

    async def _retire(self):
        """Collect what is new, and then audit and drop the games that are long over."""
        games, long_ago = self.evidence.games, time.time() - _KEPT_SECONDS
        # On a busy machine, a bot that is killed again and again can take minutes to catch up.
        sql = "SELECT id FROM matches WHERE unshown_since IS NOT NULL"
        unshown = {row[0] for row in await self._stage.database.fetch(sql)}
        await self._collect()
        for match_id, game in [*games.items()]:
            last = game.commits and game.commits[-1]
            if last and not last.is_open and last.changed_at < long_ago and match_id not in unshown:
                self._close(games.pop(match_id))
                self._retired.add(match_id)
                self.evidence.found += audit.of_game(match_id, game, self.evidence)
                await asyncio.sleep(0)  # Let the stand-in run, since it shares this event loop.

    def _close(self, game):
        if not game.commits:
            return
        last, figures = game.commits[-1], self.evidence.figures
        channel = self._stage.discord.channels[last.origin.channel_id]
        message = channel.sent.get(last.delivery.message_id)
        if message:
            game.last_shown = likeness(message.latest.payload["components"])
            game.last_shown += " (deleted)" * message.deleted
        game.place_lost = channel.deleted
        if last.status is Status.FINISHED:
            self.evidence.due.update(audit.results_due(last))
        figures["games"] += 1
        figures["games won"] += not last.ending.stopped
        figures[f"games of {last.game}, {last.format.name if last.format else 'house rules'}"] += 1
        figures["games with a step kept ahead"] += any(m.premoves.steps for m in game.commits)
        figures["games in user installs"] += is_user_install(last.origin)
        figures["turns"] += last.turn
        figures["boards shown"] += len(game.shown)
        figures["boards shown in tiles"] += sum("<:" in board for board in game.shown)

    def _forget(self):
        """Drop the stand-in's old records, because a long soak cannot afford to keep them all."""
        discord, long_ago = self._stage.discord, time.monotonic() - _KEPT_SECONDS
        self.evidence.figures["requests"] += len(discord.traffic.log)
        discord.traffic.log.clear()
        discord.nonces = {key: sent for key, sent in discord.nonces.items() if sent[1] > long_ago}
        while discord.interactions and next(iter(discord.interactions.values())).at < long_ago:
            discord.interactions.popitem(last=False)
        for channel in discord.channels.values():
            for old in [m for m in channel.sent.values() if m.latest.at < long_ago]:
                spent = old.deleted or not old.controls or match_of(old.latest) in self._retired
                if spent and not old.versions:
                    del channel.sent[old.id]

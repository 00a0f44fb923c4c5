"""These are the bots to compare with, written as anyone would, with no code from the project.

The floor answers each click with a board and stores nothing. Given a database, it is the usual bot,
which also reads, writes and commits. The boards are real ones, read from a file, so that the
messages are as large as ours.
"""

import json
import os
import sys
from pathlib import Path

import discord
import yarl
from discord import ui


def item(part: dict, address: str) -> ui.Item:
    """Build one component the way discord.py's documentation does."""
    children = [item(child, address) for child in part.get("components", ())]
    match discord.ComponentType(part["type"]):
        case discord.ComponentType.container:
            return ui.Container(*children, accent_colour=part["accent_color"])
        case discord.ComponentType.action_row:
            return ui.ActionRow(*children)
        case discord.ComponentType.text_display:
            return ui.TextDisplay(part["content"])
        case discord.ComponentType.separator:
            return ui.Separator()
        case discord.ComponentType.select:
            options = [discord.SelectOption.from_dict(option) for option in part["options"]]
            return ui.Select(custom_id=f"{part['custom_id']}:{address}", options=options)
        case discord.ComponentType.button:
            return ui.Button(
                style=discord.ButtonStyle(part["style"]),
                label=part.get("label"),
                emoji=discord.PartialEmoji.from_dict(part["emoji"]) if "emoji" in part else None,
                disabled=part.get("disabled", False),
                custom_id=f"{part['custom_id']}:{address}",
            )
    raise ValueError(f"the baseline cannot draw a component of type {part['type']}")


class Floor(discord.Client):
    def __init__(self, samples: list[dict]) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.samples = samples

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        turn = await self.next_turn(interaction)
        view = ui.LayoutView(timeout=None)
        for part in self.samples[turn % len(self.samples)]["board"]:
            view.add_item(item(part, str(turn)))
        view.stop()  # Stopping the view prevents discord.py from keeping it in memory.
        await interaction.response.edit_message(view=view)

    async def next_turn(self, interaction: discord.Interaction) -> int:
        last = interaction.data["custom_id"].rpartition(":")[2]
        return int(last) + 1


class Usual(Floor):
    def __init__(self, samples: list[dict], path: str) -> None:
        super().__init__(samples)
        self.path = path

    async def setup_hook(self) -> None:
        # It is imported here so that it does not count towards the floor's memory.
        import aiosqlite

        self.db = await aiosqlite.connect(self.path)
        await self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE games (id INTEGER PRIMARY KEY, turn INTEGER, body TEXT)"
        )

    async def next_turn(self, interaction: discord.Interaction) -> int:
        game = interaction.message.id
        rows = await self.db.execute_fetchall("SELECT turn, body FROM games WHERE id = ?", (game,))
        turn = rows[0][0] + 1 if rows else 1
        body = self.samples[turn % len(self.samples)]["body"]
        await self.db.execute("REPLACE INTO games VALUES (?, ?, ?)", (game, turn, body))
        await self.db.commit()
        return turn


def main() -> None:
    # Both settings are required, because by default discord.py would call the real Discord.
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    samples = json.loads(Path(sys.argv[1]).read_bytes())
    bot = Usual(samples, sys.argv[2]) if sys.argv[2:] else Floor(samples)
    bot.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()

"""The floor is a bare discord.py bot, which answers each click with a board and stores nothing.

It has no code from the project. Its boards are real ones, read from a file, so that its messages
are as large as ours.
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
    def __init__(self, samples: list[list[dict]]) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.samples = samples

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        turn = int(interaction.data["custom_id"].rpartition(":")[2]) + 1
        view = ui.LayoutView(timeout=None)
        for part in self.samples[turn % len(self.samples)]:
            view.add_item(item(part, str(turn)))
        view.stop()  # Stopping the view prevents discord.py from keeping it in memory.
        await interaction.response.edit_message(view=view)


def run_on_loopback(bot: discord.Client) -> None:
    # Both settings are required, because by default discord.py would call the real Discord.
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    bot.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    run_on_loopback(Floor(json.loads(Path(sys.argv[1]).read_bytes())))

"""Turning a screen into the arguments with which discord.py sends or edits a message."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from cogs.ui.parts import Component, Screen

NOBODY = discord.AllowedMentions.none()


def mentioning(user_ids: Sequence[int]) -> discord.AllowedMentions:
    """Allow a message to ping these people and nobody else."""
    return NOBODY.merge(discord.AllowedMentions(users=[*map(discord.Object, user_ids)]))


def sent(screen: Screen, files: str = "files") -> dict[str, Any]:
    """The arguments with which discord.py sends a screen.

    Make them anew for each try, because sending uses up the files.
    """
    attached = [discord.File(io.BytesIO(data), name) for name, data in screen.files.items()]
    return {"view": _Layout(screen.components), "allowed_mentions": NOBODY, files: attached}


def edited(screen: Screen) -> dict[str, Any]:
    return sent(screen, "attachments")


class _Layout(discord.ui.LayoutView):
    """A view of ready-made components. It counts as finished, so discord.py does not store it."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True

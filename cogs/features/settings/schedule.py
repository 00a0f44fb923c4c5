"""The one panel that shows all that is scheduled on a server, and the server's time zone."""

from collections.abc import Sequence

import discord

from cogs.cog import Cog, click
from cogs.features.settings import actions
from cogs.features.settings.screens import home_button
from cogs.hooks import SchedulePart
from cogs.platform.permissions import lacking, named, require_manager
from cogs.platform.reply import Reply
from cogs.ui.parts import (
    BLUE,
    GREY,
    Component,
    Screen,
    button,
    divider,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from cogs.ui.zones import find_zone, zone_label, zone_name, zones_for
from rules.engine.local_time import UTC, local_time


class Schedule(Cog):
    @click(actions.schedule)
    async def open(self, reply: Reply) -> None:
        require_manager(reply)
        await reply.turn_page(await schedule_panel(self, reply))

    @click(actions.ask_zone)
    async def ask_zone(self, reply: Reply) -> None:
        require_manager(reply)
        words = reply.words
        await reply.form(actions.type_zone(), words("schedule-zone"), words("schedule-city"), "")

    @click(actions.type_zone)
    async def type_zone(self, reply: Reply) -> None:
        require_manager(reply)
        if len(zones := zones_for(reply.typed)) > 1:
            await reply.update(which_zone(zones, self.engine.clock(), reply.words))
        else:
            await self._set_zone(reply, find_zone(reply.typed))

    @click(actions.choose_zone)
    async def choose_zone(self, reply: Reply) -> None:
        require_manager(reply)
        await self._set_zone(reply, find_zone(reply.values[0]))

    async def _set_zone(self, reply: Reply, zone: str) -> None:
        await change_zone(self, reply.guild_id, zone)
        await reply.update(await schedule_panel(self, reply))


async def change_zone(cog: Cog, guild_id: int, zone: str) -> None:
    """Store the server's time zone, and tell the features that keep local times."""
    old = (await cog.engine.settings.of_server(guild_id)).zone or UTC
    await cog.engine.settings.change_server(guild_id, zone=zone)
    if zone != old:
        for feature in cog.features:
            await feature.zone_changed(guild_id, old, zone)


async def schedule_panel(cog: Cog, reply: Reply) -> Screen:
    zone = (await cog.engine.settings.of_server(reply.guild_id)).zone
    parts = [part for each in cog.features for part in await each.schedule_parts(reply)]
    guild = reply.interaction.guild
    assert guild is not None
    return schedule(parts, zone, guild.me.guild_permissions, cog.engine.clock(), reply.words)


def schedule(
    parts: Sequence[SchedulePart],
    zone: str | None,
    has: discord.Permissions,
    now: float,
    words: Words,
) -> Screen:
    """`has` holds the bot's permissions on the server."""
    shown: list[Component | None] = []
    hints = []
    for part in [_zone_part(zone, now, words), *sorted(parts, key=lambda part: part.place)]:
        shown += text(f"**{part.title}**", part.text), row(part.button)
        for name in lacking(has, part.wants):
            hints.append(small(f"**{named([name], words)}**\n{small(part.wants[name])}"))
    if hints:
        shown += divider(), text(small(words("schedule-optional")), *hints)
    return panel(text(f"### {words('schedule-title')}"), *shown, row(home_button(words)))


def which_zone(zones: Sequence[str], now: float, words: Words) -> Screen:
    options = (option(zone_label(zone, now, words), zone) for zone in zones)
    return panel(
        text(words("schedule-which-zone")),
        select(actions.choose_zone(), words("schedule-zone"), options),
        row(back_button(words)),
    )


def back_button(words: Words) -> Component:
    """Leads from a feature's own page back to the schedule."""
    return button(words("schedule-back"), actions.schedule())


def _zone_part(zone: str | None, now: float, words: Words) -> SchedulePart:
    if zone is None:
        about, label = words("schedule-no-zone"), words("schedule-set-zone")
    else:
        clock = f"{local_time(now, zone):%H:%M}"
        about = words("schedule-zone-now", city=zone_name(zone, words), clock=clock)
        label = words("schedule-change")
    change = button(label, actions.ask_zone(), GREY if zone else BLUE)
    return SchedulePart(0, f"🕗 {words('schedule-zone')}", about, change)

"""The game night in the schedule of /settings, where it is set up with menus alone."""

from collections.abc import Sequence
from typing import NamedTuple

from babel.dates import get_day_names

from cogs.cog import Cog, Services, click
from cogs.contests.permissions import contest_channel, require_organiser
from cogs.features.settings.schedule import back_button
from cogs.features.tournament import actions
from cogs.features.tournament.organiser import organiser
from cogs.features.tournament.screens import last_chance
from cogs.hooks import SchedulePart
from cogs.platform.permissions import require_manager
from cogs.platform.reply import Reply
from cogs.ui.parts import (
    GREEN,
    Component,
    Screen,
    button,
    full_date,
    option,
    panel,
    row,
    select,
    text,
)
from cogs.ui.words import Words
from cogs.ui.zones import zone_name
from rules.features.tournament.state import MOST_IN_A_SERVER, Tournament
from rules.features.tournament.tournaments import Tournaments
from rules.games import GAMES


class Choice(NamedTuple):
    """The weekly night that the menus show. It begins as Friday at 20:00."""

    game: str = next(iter(GAMES))
    weekday: int = 4
    hour: int = 20

    @property
    def when(self) -> str:
        """The time as an organiser would have typed it."""
        return f"{get_day_names(locale='en')[self.weekday]} {self.hour:02}:00"


class NightSettings(Cog):
    def __init__(self, services: Services, tournaments: Tournaments) -> None:
        super().__init__(services)
        self._tournaments = tournaments

    @click(actions.night_page)
    async def open(self, reply: Reply) -> None:
        await self._show(reply, Choice())

    @click(actions.night_choice)
    async def choose(self, reply: Reply, menu: int) -> None:
        await self._show(reply, Choice(*actions.night_start.read(reply.values[0].split(":")[1:])))

    @click(actions.tournament_panel)
    async def manage(self, reply: Reply, tournament_id: int) -> None:
        require_organiser(reply)
        await reply.private(organiser(await self._tournaments.snapshot(tournament_id), reply.words))

    async def _show(self, reply: Reply, choice: Choice) -> None:
        require_manager(reply)
        nights = await self._tournaments.in_server(reply.guild_id)
        zone = (await self.engine.settings.of_server(reply.guild_id)).zone
        await reply.update(page(nights, choice, contest_channel(reply), zone, reply.words))


def schedule_part(nights: Sequence[Tournament], words: Words) -> SchedulePart:
    about = "\n".join(_summary(each, words) for each in nights) or words("night-about")
    label = words("schedule-change" if nights else "schedule-set-up")
    wants = {"create_events": words("night-wants-events")}
    title = f"🏆 {words('night-title')}"
    return SchedulePart(10, title, about, button(label, actions.night_page()), wants)


def page(
    nights: Sequence[Tournament], choice: Choice, channel_id: int, zone: str | None, words: Words
) -> Screen:
    """`channel_id` is the channel that the manager is in, which a new night would have."""
    parts: list[Component | None] = []
    for each in nights:
        change = button(words("schedule-change"), actions.tournament_panel(each.id))
        parts += text(_summary(each, words)), row(change)
    if len(nights) < MOST_IN_A_SERVER and all(each.channel_id != channel_id for each in nights):
        parts += _set_up(choice, channel_id, zone, words)
    return panel(text(f"### 🏆 {words('night-title')}"), *parts, row(back_button(words)))


def _set_up(
    choice: Choice, channel_id: int, zone: str | None, words: Words
) -> list[Component | None]:
    city = f" ({zone_name(zone, words)})" if zone else ""
    days = get_day_names(locale=words.language[:2])
    menus = [
        {choice._replace(game=game): words(f"game-{game}") for game in GAMES},
        {choice._replace(weekday=day): days[day].capitalize() for day in range(7)},
        {choice._replace(hour=hour): f"{hour:02}:00{city}" for hour in range(24)},
    ]
    parts: list[Component | None] = [text(words("night-set-up", channel=f"<#{channel_id}>"))]
    for at, labels in enumerate(menus):
        # Each option's value is what the Start button becomes when it is chosen.
        options = (
            option(label, actions.night_start(*each), chosen=each == choice)
            for each, label in labels.items()
        )
        parts.append(select(actions.night_choice(at), words("night-title"), options))
    return [*parts, row(button(words("night-start"), actions.night_start(*choice), GREEN))]


def _summary(night: Tournament, words: Words) -> str:
    game, channel = words(f"game-{night.game}"), f"<#{night.channel_id}>"
    said = words("night-summary", game=game, channel=channel, date=full_date(night.starts_at))
    if night.is_last_chance:
        return f"{said} {last_chance(night, words)}"
    return f"{said} {words('tournament-repeats')}" if night.weeks_left else said

"""The organiser's panel for champions, its part of the schedule, and the titles in /stats."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cogs.features.champions import actions
from cogs.features.champions.podium import listed
from cogs.features.champions.role_checks import Obstacle
from cogs.features.settings.schedule import back_button
from cogs.hooks import ProfileLine, SchedulePart
from cogs.ui.parts import Screen, button, channel_select, panel, role_select, row, small, text
from cogs.ui.seat_labels import CROWN
from cogs.ui.words import Words
from rules.engine.podiums import Winner
from rules.features.champions.titles import Title

_TEXT, _NEWS = 0, 5
_SCHEDULE_PLACE, _PROFILE_PLACE = 40, 70


class Overview(NamedTuple):
    """How things stand with a server's champions."""

    champions: Mapping[str, Sequence[Winner]]
    """Each game's champions."""
    channel_id: int = 0
    channel_deleted: bool = False
    channel_lacks: str = ""
    """The names of the permissions without which nothing can be posted there."""
    no_pictures: bool = False
    role_id: int = 0
    obstacle: Obstacle | None = None
    left: Sequence[str] = ()
    """The names of the champions who are not on the server."""
    still_holding: bool = False
    """Whether somebody has a role that the bot should take back, but cannot."""
    may_manage_roles: bool = True


def champions_panel(overview: Overview, words: Words) -> Screen:
    champions = [
        f"{CROWN} {words(f'game-{game}')}: **{_names([each.name for each in won], words)}**"
        for game, won in overview.champions.items()
    ]
    channels = [overview.channel_id] if overview.channel_id and not overview.channel_deleted else []
    parts = [
        text(f"### {words('champions-title')}", words("champions-rule"), *champions),
        text(words("champions-channel-about"), *_channel_warnings(overview, words)),
        channel_select(
            actions.month_channel(), words("champions-no-channel"), channels, (_TEXT, _NEWS), most=1
        ),
    ]
    has_role = overview.role_id and overview.obstacle is not Obstacle.DELETED
    about = "champions-role-about" if overview.may_manage_roles else "champions-role-wanted"
    parts.append(text(words(about), *_role_warnings(overview, words)))
    if overview.may_manage_roles or has_role:
        chosen = overview.role_id if has_role else 0
        parts.append(role_select(actions.choose_role(), words("champions-no-role"), chosen))
    offer = overview.may_manage_roles and (overview.obstacle or not overview.role_id)
    make = button(words("champions-make-role"), actions.make_role()) if offer else None
    return panel(*parts, row(make), row(back_button(words)))


def schedule_part(overview: Overview, words: Words) -> SchedulePart:
    said = [words("champions-months-unposted")]
    if overview.channel_id and not overview.channel_deleted:
        said = [words("champions-months-posted", channel=f"<#{overview.channel_id}>")]
    if overview.role_id and not overview.obstacle:
        said.append(words("champions-role-held", role=f"<@&{overview.role_id}>"))
    warnings = [*_channel_warnings(overview, words), *_role_warnings(overview, words)]
    is_set_up = overview.channel_id or overview.role_id
    label = words("schedule-change") if is_set_up else words("schedule-set-up")
    return SchedulePart(
        _SCHEDULE_PLACE,
        f"{CROWN} {words('champions-title')}",
        "\n".join((" ".join(said), *warnings)),
        button(label, actions.champions()),
        {"manage_roles": words("champions-role-would-add")},
    )


def title_lines(crowns: Sequence[str], titles: Sequence[Title], words: Words) -> list[ProfileLine]:
    """`crowns` are the games of which the person is champion now."""
    lines = [f"{CROWN} {words('title-now', game=words(f'game-{game}'))}" for game in crowns]
    for game, kind, times in titles:
        lines.append(f"🏆 {words(f'title-of-{kind}', count=times, game=words(f'game-{game}'))}")
    return [ProfileLine(_PROFILE_PLACE, line) for line in lines]


def _names(names: Sequence[str], words: Words) -> str:
    return listed([*map(words.person_name, names)], words)


def _channel_warnings(overview: Overview, words: Words) -> list[str]:
    if overview.channel_deleted:
        return [f"⚠️ {words('champions-channel-deleted')}"]
    if overview.channel_lacks:
        return [f"⚠️ {words('champions-channel-lacks', permissions=overview.channel_lacks)}"]
    return [small(words("champions-no-pictures"))] if overview.no_pictures else []


def _role_warnings(overview: Overview, words: Words) -> list[str]:
    warnings = [words(f"refusal-role-{overview.obstacle}")] if overview.obstacle else []
    if overview.left:
        names = _names(overview.left, words)
        warnings.append(words("champions-left", player=names, count=len(overview.left)))
    if overview.still_holding:
        warnings.append(words("champions-still-holding"))
    return [f"⚠️ {warning}" for warning in warnings]

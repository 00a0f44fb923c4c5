"""Builds Discord's Components V2 as plain dicts, so that no `View` keeps a game in memory."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from cogs.ui import match_actions
from cogs.ui.custom_id import CustomId
from cogs.ui.words import Words

Component = dict[str, Any]

BLUE, GREY, GREEN, RED, _LINK = range(1, 6)
BRAND = 0xE8A33D
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_CHARACTERS = 4000
ROOM = 3900
"""The characters that we fill of a message's 4,000. The rest are left for a heading."""
LONGEST_LABEL = 34
"""Discord accepts 80 characters on a button, but shows only this many beside an emoji."""
_BUTTONS_A_ROW = 5


class Screen(NamedTuple):
    """The whole content of one message, with any attached files by name."""

    components: list[Component]
    files: Mapping[str, bytes] = {}


def text(*lines: str | None) -> Component:
    return {"type": 10, "content": "\n".join(filter(None, lines))}


def characters(parts: Iterable[Component]) -> int:
    """Count the text that Discord limits to `MOST_CHARACTERS` in one message."""
    return sum(len(p.get("content", "")) + characters(p.get("components", ())) for p in parts)


def fitting(lines: Sequence[str], room: int) -> int:
    """Return how many of the first `lines` fit in `room` characters."""
    return bisect([*accumulate(len(line) + 1 for line in lines)], room)


def small(line: str) -> str:
    return f"-# {line}"


def divider() -> Component:
    return {"type": 14}


def panel(*parts: Component | None, colour: int = BRAND) -> Screen:
    return Screen([{"type": 17, "accent_color": colour, "components": [*filter(None, parts)]}])


def row(*buttons: Component | None) -> Component | None:
    present = [*filter(None, buttons)]
    return {"type": 1, "components": present} if present else None


def rows(buttons: Iterable[Component]) -> list[Component | None]:
    """Lay out the buttons in as many rows as they need."""
    each = [*buttons]
    return [row(*each[at : at + _BUTTONS_A_ROW]) for at in range(0, len(each), _BUTTONS_A_ROW)]


def button(
    label: str,
    custom_id: CustomId,
    style: int = GREY,
    emoji: str = "",
    *,
    disabled: bool = False,
) -> Component:
    made = {"type": 2, "style": style, "label": label[:80], "custom_id": custom_id}
    if emoji:
        made["emoji"] = {"name": emoji}
    if disabled:
        made["disabled"] = True
    return made


def link(label: str, url: str) -> Component:
    return {"type": 2, "style": _LINK, "label": label, "url": url}


def option(
    label: str, value: str | int, emoji: str = "", description: str = "", *, chosen: bool = False
) -> Component:
    made: Component = {"label": label[:100], "value": str(value)}
    if emoji:
        made["emoji"] = {"name": emoji}
    if description:
        made["description"] = description[:100]
    if chosen:
        made["default"] = True
    return made


def select(custom_id: CustomId, placeholder: str, options: Iterable[Component]) -> Component | None:
    menu = {"type": 3, "custom_id": custom_id, "placeholder": placeholder, "options": [*options]}
    return row(menu) if menu["options"] else None


def channel_select(
    custom_id: CustomId,
    placeholder: str,
    chosen: Sequence[int],
    kinds: Sequence[int],
    most: int = 25,
) -> Component | None:
    menu = {"type": 8, "custom_id": custom_id, "placeholder": placeholder, "channel_types": kinds}
    defaults = [{"id": str(channel_id), "type": "channel"} for channel_id in chosen]
    return row({**menu, "min_values": 0, "max_values": most, "default_values": defaults})


def role_select(custom_id: CustomId, placeholder: str, chosen: int) -> Component | None:
    """A menu for one role or none. `chosen` is 0 for none."""
    menu = {"type": 6, "custom_id": custom_id, "placeholder": placeholder, "min_values": 0}
    defaults = [{"id": str(chosen), "type": "role"}] if chosen else []
    return row({**menu, "max_values": 1, "default_values": defaults})


def image(filename: str, alt_text: str) -> Component:
    item = {"media": {"url": f"attachment://{filename}"}, "description": alt_text[:1024]}
    return {"type": 12, "items": [item]}


def download(message: str, filename: str, data: bytes) -> Screen:
    file = {"type": 13, "file": {"url": f"attachment://{filename}"}}
    return Screen([text(message), file], {filename: data})


def notice(message: str, *buttons: Component | None) -> Screen:
    """Build a short message without a panel around it."""
    return Screen([part for part in (text(message), row(*buttons)) if part])


def confirmation(question: str, yes: str, custom_id: CustomId, words: Words) -> Screen:
    no = button(words("never-mind"), match_actions.dismiss())
    return notice(question, button(yes, custom_id, RED), no)


def mentions(user_ids: Iterable[int]) -> str:
    return ", ".join(f"<@{user_id}>" for user_id in user_ids)


def timestamp(moment: float) -> str:
    """Return a relative time, which Discord counts down without the message being edited."""
    return f"<t:{round(moment)}:R>"


def full_date(moment: float) -> str:
    """Return the weekday, date and time, which Discord shows in each reader's own time zone."""
    return f"<t:{round(moment)}:F>"


def percent(chance: float) -> int:
    """Round a chance to a percentage, which is 0 or 100 only if the outcome is certain."""
    lowest = 1 if chance > 0 else 0
    highest = 99 if chance < 1 else 100
    return min(max(round(100 * chance), lowest), highest)

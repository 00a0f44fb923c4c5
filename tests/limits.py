"""Check Discord's limits on a message, most of which neither discord.py nor simcord enforces."""

import re
from collections import Counter
from functools import lru_cache

import emoji

COMPONENTS_V2 = 1 << 15
ROW, BUTTON, STRING_SELECT, SECTION, TEXT = 1, 2, 3, 9, 10
SELECTS = {STRING_SELECT, 5, 6, 7, 8}
LINK_STYLES = {5, 6}

# These two limits are our own. Clients cut a message off near 199 emoji, and a phone wraps a wider
# row.
MOST_EMOJI = 150
WIDEST_RUN = 11
LONGEST_LABEL = 34
"""Discord accepts 80 characters on a button, but shows no more than this many."""

_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>")
_MAY_HOLD_EMOJI = re.compile(r"[#*0-9]?[^\x00-\x7f]+")
_MARK = "\0"
# Spaces between emoji do not make a row narrower, so they do not end a run.
_RUN = re.compile(f"(?:{_MARK}[^\\S\\n]*)+")


def check_message(payload):
    """Assert that a message keeps to every limit.

    `payload` has "components", as sent to Discord, and optionally "flags", "content" and "embeds".
    """
    found = problems(payload)
    assert not found, "; ".join(found)


def check_labels(payload):
    """Assert that every button's label is shown whole."""
    buttons = (part for part in walk(payload.get("components") or []) if part["type"] == BUTTON)
    assert [b["label"] for b in buttons if len(b.get("label", "")) > LONGEST_LABEL] == []


def problems(payload):
    """List the limits that a message breaks."""
    top = payload.get("components") or []
    parts = list(walk(top))
    texts = [part.get("content") or "" for part in parts if part["type"] == TEXT]
    content = payload.get("content") or ""
    flagged = (payload.get("flags") or 0) & COMPONENTS_V2
    if flagged or any(part["type"] != ROW for part in top):
        found = [
            *_count("components", len(parts), 1, 40),
            *_count("characters of text", sum(map(len, texts)), 0, 4000),
        ]
        if content or payload.get("embeds"):
            found.append("a V2 message has content or embeds")
        if not all(text.strip() for text in texts):
            found.append("a text display is empty")
    else:
        found = [
            *_count("rows", len(top), 0, 5),
            *_count("characters of content", len(content), 0, 2000),
        ]
    return [*found, *control_problems(parts), *_emoji_problems("\n".join([content, *texts]))]


def walk(components):
    """Yield every component, nested ones included, in reading order."""
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        for key in ("accessory", "component"):
            if key in component:
                yield from walk([component[key]])


def control_problems(parts):
    """Yield what is wrong with the rows, buttons and selects among walked components."""
    ids = Counter(part["custom_id"] for part in parts if "custom_id" in part)
    for custom_id, uses in ids.items():
        yield from _count(f"characters in custom_id {custom_id!r}", len(custom_id), 1, 100)
        if uses > 1:
            yield f"custom_id {custom_id!r} is used {uses} times"
    for part in parts:
        if part["type"] == ROW:
            kinds = {child["type"] for child in part["components"]}
            most = 1 if kinds & SELECTS else 5
            yield from _count("controls in a row", len(part["components"]), 1, most)
        elif part["type"] == SECTION:
            yield from _count("texts in a section", len(part["components"]), 1, 3)
        elif part["type"] == BUTTON:
            yield from _button_problems(part)
        elif part["type"] in SELECTS:
            yield from _select_problems(part)


def _button_problems(button):
    label = button.get("label") or ""
    shortest = 0 if button.get("emoji") else 1
    yield from _count(f"characters in label {label!r}", len(label), shortest, 80)
    if "custom_id" not in button and button.get("style") not in LINK_STYLES:
        yield f"button {label!r} has no custom_id"
    yield from _icon_problems(button)


def _select_problems(select):
    yield from _count("characters in a placeholder", len(select.get("placeholder") or ""), 0, 150)
    if select["type"] != STRING_SELECT:
        return
    options = select.get("options") or []
    yield from _count("options", len(options), 1, 25)
    if len({option["value"] for option in options}) < len(options):
        yield "two options share a value"
    for option in options:
        for key, shortest in (("label", 1), ("value", 1), ("description", 0)):
            text = option.get(key) or ""
            yield from _count(f"characters in option {key} {text!r}", len(text), shortest, 100)
        yield from _icon_problems(option)


def _icon_problems(control):
    icon = control.get("emoji")
    if icon and not icon.get("id") and not emoji.is_emoji(icon.get("name")):
        yield f"{icon.get('name')!r} is not an emoji"


@lru_cache(maxsize=256)  # Many screens stay the same from one turn to the next.
def _emoji_problems(text):
    marked = _MAY_HOLD_EMOJI.sub(lambda found: _mark(found[0]), _CUSTOM_EMOJI.sub(_MARK, text))
    widest = max((run.count(_MARK) for run in _RUN.findall(marked)), default=0)
    return (
        *_count("emoji", marked.count(_MARK), 0, MOST_EMOJI),
        *_count("emoji side by side", widest, 0, WIDEST_RUN),
    )


@lru_cache(maxsize=8192)  # The emoji package is slow, and boards repeat their rows.
def _mark(text):
    return emoji.replace_emoji(text, _MARK)


def _count(what, count, least, most):
    return [] if least <= count <= most else [f"{count} {what} (allowed: {least} to {most})"]

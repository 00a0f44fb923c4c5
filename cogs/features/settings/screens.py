"""The panels of /settings and /notifications."""

from collections.abc import Sequence

from cogs.features.settings import actions
from cogs.hooks import Hooks
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import (
    GREEN,
    GREY,
    Component,
    Screen,
    button,
    channel_select,
    option,
    panel,
    row,
    select,
    small,
    text,
)
from cogs.ui.words import LANGUAGES, Words
from rules.engine.preferences import Preferences, ServerSettings
from rules.match.parts import Pace

_HOUR = 60 * 60
TURN_SECONDS = {
    "live_seconds": (30, 60, 120, 300, 600),
    "slow_seconds": (2 * _HOUR, 6 * _HOUR, 12 * _HOUR, 24 * _HOUR, 48 * _HOUR, 72 * _HOUR),
}
AUTOMATIC = "auto"
_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM = 0, 2, 4, 5, 15


def server_settings(
    settings: ServerSettings,
    channels: Sequence[int],
    words: Words,
    features: Sequence[Hooks],
    *,
    threads: bool = True,
) -> Screen:
    """`channels` are those of the chosen channels that still exist.

    `threads` says whether the bot has the permission to open threads here.
    """

    def menu(name: str, labels: dict[str | int, str], chosen: object) -> Component | None:
        options = (option(label, value, chosen=value == chosen) for value, label in labels.items())
        return select(actions.setting(name), words("settings-title"), options)

    def turn_times(name: str) -> Component | None:
        key = f"settings-{name.replace('_', '-')}"
        labels: dict[str | int, str] = {
            seconds: words(key, time=words.duration(seconds)) for seconds in TURN_SECONDS[name]
        }
        return menu(name, labels, getattr(settings, name))

    languages: dict[str | int, str] = {AUTOMATIC: words("settings-language-auto")}
    for code in LANGUAGES:
        languages[code] = Words(code)("language-name")
    channel_types = (_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM)
    threads_switch = switch_button(
        "settings-threads", settings.threads, actions.threads(not settings.threads), words
    )
    plain = settings.plain_emoji
    tiles_switch = switch_button("settings-tiles", not plain, actions.plain_emoji(not plain), words)
    deleted = words("settings-channels-deleted") if settings.channels and not channels else ""
    return panel(
        text(f"### {words('settings-title')}", small(words("settings-note"))),
        text(words("settings-channels"), deleted),
        channel_select(actions.channels(), words("settings-anywhere"), channels, channel_types),
        row(threads_switch if threads or settings.threads else None),
        text(words("settings-time")),
        menu("pace", {pace: words(f"settings-pace-{pace}") for pace in Pace}, settings.pace),
        *map(turn_times, TURN_SECONDS),
        text(words("settings-language-about")),
        menu("language", languages, settings.language or AUTOMATIC),
        text(words("settings-tiles-about")),
        row(tiles_switch),
        *(part for each in features for part in each.settings_parts(settings, words)),
    )


def preferences(chosen: Preferences, words: Words, added: Sequence[Component | None]) -> Screen:
    parts: list[Component | None] = [text(f"### {words('prefer-title')}", words("prefer-note"))]
    for name, on in chosen._asdict().items():
        key = f"prefer-{name.replace('_', '-')}"
        switch = switch_button(key, on, actions.prefer(name, not on), words)
        parts += text(words(f"{key}-about")), row(switch)
    return panel(*parts, *added)


def switch_button(key: str, on: bool, custom_id: CustomId, words: Words) -> Component:
    return button(words(key, on=int(on)), custom_id, GREEN if on else GREY)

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
    settings: ServerSettings, words: Words, features: Sequence[Hooks], *, threads: bool = True
) -> Screen:
    """`threads` says whether the bot has the permission to open threads here."""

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
        languages[code] = words("settings-language", language=Words(code)("language-name"))
    channel_types = (_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM)
    threads_switch = switch_button(
        "settings-threads", settings.threads, actions.threads(not settings.threads), words
    )
    return panel(
        text(f"### {words('settings-title')}", small(words("settings-note"))),
        text(words("settings-channels")),
        channel_select(
            actions.channels(), words("settings-anywhere"), settings.channels, channel_types
        ),
        menu("pace", {pace: words(f"settings-pace-{pace}") for pace in Pace}, settings.pace),
        *map(turn_times, TURN_SECONDS),
        menu("language", languages, settings.language or AUTOMATIC),
        row(
            switch_button(
                "settings-tiles",
                not settings.plain_emoji,
                actions.plain_emoji(not settings.plain_emoji),
                words,
            )
        ),
        row(threads_switch if threads or settings.threads else None),
        *(part for each in features for part in each.settings_parts(settings, words)),
    )


def preferences(
    chosen: Preferences, words: Words, added: Sequence[Component | None], *, dms: bool = True
) -> Screen:
    switches = (
        switch_button(f"prefer-{name.replace('_', '-')}", on, actions.prefer(name, not on), words)
        for name, on in chosen._asdict().items()
        if dms or name != "card_dms"
    )
    heading = text(f"### {words('prefer-title')}", words("prefer-note"))
    return panel(heading, row(*switches), *added)


def switch_button(key: str, on: bool, custom_id: CustomId, words: Words) -> Component:
    return button(words(key, on=int(on)), custom_id, GREEN if on else GREY)

"""The panels of /settings and /notifications."""

from collections.abc import Sequence

from cogs.features.settings import actions
from cogs.hooks import Hooks
from cogs.ui.custom_id import CustomId
from cogs.ui.parts import (
    BLUE,
    GREEN,
    GREY,
    Component,
    Screen,
    button,
    channel_select,
    divider,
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


def home(settings: ServerSettings, words: Words, features: Sequence[Hooks]) -> Screen:
    schedule = button(words("schedule-title"), actions.schedule(), BLUE, "📅")
    return panel(
        text(f"### {words('settings-title')}", words("settings-pitch")),
        row(schedule, *(added for each in features for added in each.organiser_buttons(words))),
        divider(),
        text(words("settings-games")),
        row(
            button(words("settings-page-channels"), actions.page("channels")),
            button(words("settings-page-times"), actions.page("times")),
            button(words("settings-page-looks"), actions.page("looks")),
        ),
        *(part for each in features for part in each.settings_parts(settings, words)),
    )


def home_button(words: Words) -> Component:
    return button(words("settings-back"), actions.page("home"))


def channels_page(
    settings: ServerSettings, channels: Sequence[int], words: Words, *, threads: bool = True
) -> Screen:
    """`channels` are those of the chosen channels that still exist.

    `threads` says whether the bot has the permission to open threads here.
    """
    channel_types = (_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM)
    switch = switch_button(
        "settings-threads", settings.threads, actions.threads(not settings.threads), words
    )
    deleted = words("settings-channels-deleted") if settings.channels and not channels else ""
    return _page(
        words,
        text(words("settings-channels"), deleted),
        channel_select(actions.channels(), words("settings-anywhere"), channels, channel_types),
        row(switch if threads or settings.threads else None),
    )


def times_page(settings: ServerSettings, words: Words) -> Screen:
    paces: dict[str | int, str] = {pace: words(f"settings-pace-{pace}") for pace in Pace}
    menus = [_menu("pace", paces, settings.pace, words)]
    for name, times in TURN_SECONDS.items():
        key = f"settings-{name.replace('_', '-')}"
        labels: dict[str | int, str] = {n: words(key, time=words.duration(n)) for n in times}
        menus.append(_menu(name, labels, getattr(settings, name), words))
    return _page(words, text(words("settings-time")), *menus)


def looks_page(settings: ServerSettings, words: Words) -> Screen:
    languages: dict[str | int, str] = {AUTOMATIC: words("settings-language-auto")}
    for code in LANGUAGES:
        languages[code] = Words(code)("language-name")
    plain = settings.plain_emoji
    return _page(
        words,
        text(words("settings-language-about")),
        _menu("language", languages, settings.language or AUTOMATIC, words),
        text(words("settings-tiles-about")),
        row(switch_button("settings-tiles", not plain, actions.plain_emoji(not plain), words)),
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


def _page(words: Words, *parts: Component | None) -> Screen:
    return panel(*parts, text(small(words("settings-note"))), row(home_button(words)))


def _menu(
    name: str, labels: dict[str | int, str], chosen: object, words: Words
) -> Component | None:
    options = (option(label, value, chosen=value == chosen) for value, label in labels.items())
    return select(actions.setting(name), words("settings-title"), options)

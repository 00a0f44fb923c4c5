"""A server's settings, and a person's own."""

from cogs import actions
from cogs.screens.daily import post_button
from cogs.screens.games import SCREENS
from cogs.screens.house import house_rules_line
from cogs.screens.parts import (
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
    rows,
    select,
    small,
    text,
)
from cogs.words import LANGUAGES, Words
from rules.engine.community import Preferences, ServerSettings
from rules.engine.notices import PERSON_GAP_HOURS
from rules.engine.parts import Pace
from rules.games import GAMES

_HOUR = 60 * 60
TURN_SECONDS = {
    "live_seconds": (30, 60, 120, 300, 600),
    "slow_seconds": (2 * _HOUR, 6 * _HOUR, 12 * _HOUR, 24 * _HOUR, 48 * _HOUR, 72 * _HOUR),
}
AUTOMATIC = "auto"
_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM = 0, 2, 4, 5, 15


def server_settings(settings: ServerSettings, words: Words, *, threads: bool = True) -> Screen:
    """`threads` says whether the bot may open any."""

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
    house_rules = [
        small(f"{words(f'game-{game}')} · {line}")
        for game, rules in settings.house_rules.items()
        if game in GAMES and (line := house_rules_line(game, rules, words))
    ]
    kinds = (_TEXT, _VOICE, _CATEGORY, _NEWS, _FORUM)
    always = _switch(
        "settings-threads", settings.threads, actions.threads(not settings.threads), words
    )
    return panel(
        text(f"### {words('settings-title')}", small(words("settings-note"))),
        text(words("settings-channels")),
        channel_select(actions.channels(), words("settings-anywhere"), settings.channels, kinds),
        menu("pace", {pace: words(f"settings-pace-{pace}") for pace in Pace}, settings.pace),
        *map(turn_times, TURN_SECONDS),
        menu("language", languages, settings.language or AUTOMATIC),
        row(
            _switch(
                "settings-tiles",
                not settings.plain_emoji,
                actions.plain_emoji(not settings.plain_emoji),
                words,
            )
        ),
        row(always if threads or settings.threads else None),
        row(post_button(words)),
        text(words("settings-house-rules"), *house_rules),
        *rows(
            button(words(f"game-{game}"), actions.house_rules(game), emoji=SCREENS[game].icon)
            for game, rules in GAMES.items()
            if rules.house_rules
        ),
    )


def preferences(
    chosen: Preferences, words: Words, *, dms: bool = True, lobbies: bool | None = None
) -> Screen:
    """`lobbies` says whether they hear of this server's, or is None where the bot is in none."""
    switches = (
        _switch(f"prefer-{name.replace('_', '-')}", on, actions.prefer(name, not on), words)
        for name, on in chosen._asdict().items()
        if dms or name != "card_dms"
    )
    parts = [text(f"### {words('prefer-title')}", words("prefer-note")), row(*switches)]
    if lobbies is not None:
        switch = _switch("notices-switch", lobbies, actions.lobby_notices(not lobbies), words)
        parts += [divider(), text(words("notices-about", hours=PERSON_GAP_HOURS)), row(switch)]
    return panel(*parts)


def _switch(key: str, on: bool, custom_id: actions.CustomId, words: Words) -> Component:
    return button(words(key, on=int(on)), custom_id, GREEN if on else GREY)

"""How badges are shown."""

from collections.abc import Mapping, Sequence

from cogs.features.badges import actions
from cogs.games import SCREENS
from cogs.hooks import ProfileLine
from cogs.ui.parts import BLUE, GREY, Screen, button, panel, rows, small, text
from cogs.ui.words import Words
from rules.features.badges.catalogue import BADGES, Badge

_GAMES = tuple(dict.fromkeys(badge.game for badge in BADGES.values()))


def news(by_player: Mapping[str, Sequence[Badge]], words: Words) -> list[str]:
    """The one line for a game's result, or none if nobody has a new badge."""
    sentences = [
        words("badges-new", player=player, count=len(badges), badges=_names(badges, words))
        for player, badges in by_player.items()
    ]
    return [" ".join(sentences)] if sentences else []


def own_news(new: Sequence[Badge], words: Words) -> list[str]:
    """The same line for a result that only its player sees."""
    return [words("badges-new-own", count=len(new), badges=_names(new, words))] if new else []


def profile_line(user_id: int, held: Sequence[Badge], words: Words) -> ProfileLine:
    """Someone with no badge gets only the button, which shows them what there is to earn."""
    count = words("badges-count", count=len(held))
    line = f"🏅 {count}\n### {' '.join(badge.emoji for badge in held)}" if held else ""
    return ProfileLine(50, line, button(words("badges"), actions.badges(user_id)))


def badge_page(
    user_id: int, held: Sequence[Badge], words: Words, game: str | None = None, *, own: bool
) -> Screen:
    """Show one game's badges, at first those of the game in which the person has most.

    What someone has yet to earn is shown only to themselves.
    """
    game = game or max(_GAMES, key=[badge.game for badge in held].count)
    earned = [badge for badge in held if badge.game == game]
    to_earn = [badge for badge in BADGES.values() if badge.game == game and badge not in held]
    heading = words("badges-own") if own else words("badges-of", player=f"<@{user_id}>")
    parts = [text(f"## {heading}", *(_entry(badge, words) for badge in earned))]
    if own and to_earn:
        entries = (_entry(badge, words) for badge in to_earn)
        parts.append(text(f"### {words('badges-to-earn')}", *entries))
        parts.append(text(small(words("badges-which-games"))))
    elif not earned:
        parts.append(text(words("badges-none")))
    tabs = (
        button(
            words(f"game-{each}"),
            actions.page(user_id, each),
            BLUE if each == game else GREY,
            SCREENS[each].icon,
        )
        for each in _GAMES
    )
    return panel(*parts, *rows(tabs), colour=SCREENS[game].colour)


def _entry(badge: Badge, words: Words) -> str:
    return f"{_names([badge], words)}\n{small(words(f'badge-{badge.name}-about'))}"


def _names(badges: Sequence[Badge], words: Words) -> str:
    return ", ".join(f"{badge.emoji} **{words(f'badge-{badge.name}')}**" for badge in badges)

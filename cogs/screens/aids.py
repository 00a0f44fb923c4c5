"""Private aids to a player: the log, the description, the hint, the rules and the help."""

from collections.abc import Sequence

from cogs import actions
from cogs.names import escaped, for_speech
from cogs.screens import story
from cogs.screens.cast import board_url
from cogs.screens.games import SCREENS, cast_of, title
from cogs.screens.house import house_rules_in_full
from cogs.screens.parts import (
    Screen,
    button,
    notice,
    panel,
    row,
    rows,
    small,
    text,
    timestamp,
)
from cogs.words import Words
from rules.analysis.results import Hint
from rules.engine.match import Table
from rules.engine.parts import Status
from rules.game import Event
from rules.house_rules import HouseRules

_LINES_A_PAGE, _CHARACTERS_A_PAGE = 25, 3500
_MOST_HINTS = 12
MOST_GAMES_LISTED = 15


def log(table: Table, events: Sequence[Event], page: int | None, words: Words) -> Screen:
    """One page of the whole game so far; without `page`, the last."""
    pages: list[list[str]] = [[]]
    for line in story.lines(table.game, events, cast_of(table.game, table.seats, words)):
        last = pages[-1]
        if len(last) == _LINES_A_PAGE or sum(map(len, last)) + len(line) > _CHARACTERS_A_PAGE:
            pages.append([])
        pages[-1].append(line)
    page = min(page or len(pages), len(pages))
    turn = [
        button(words("earlier"), actions.log_page(table.id, page - 1), disabled=page == 1),
        button(words("later"), actions.log_page(table.id, page + 1), disabled=page == len(pages)),
    ]
    heading = f"### {words('log-title', page=page, of=len(pages))}"
    return panel(text(heading, *pages[page - 1]), row(*turn) if len(pages) > 1 else None)


def description(table: Table, seat: int | None, words: Words) -> Screen:
    """No emoji, and no layout: a screen reader speaks it as it stands."""
    cast = cast_of(table.game, table.seats, words)
    told = story.latest(table.game, table.recent, table.fresh, cast)
    lines = [words("describe-you", player=cast.name(seat))] if seat else []
    lines += [f"{line}." for line in map(for_speech, told)]
    lines += SCREENS[table.game].describe(table.position, seat, cast)
    if table.timing.deadline:
        lines.append(f"{words('time-runs-out')} {timestamp(table.timing.deadline)}.")
    return Screen([text(*lines)])


def hint(table: Table, advice: Hint, words: Words) -> Screen:
    cast, game = cast_of(table.game, table.seats, words), SCREENS[table.game]
    moves = [*{game.choice(step): (step, odds) for step, odds in advice.moves}.values()]
    lines = [
        f"**{words.points(chance)}%** {escaped(game.step_label(table.position, step, cast))}"
        for step, chance in moves[:_MOST_HINTS]
    ]
    note = words("hint-exact" if advice.exact else "hint-estimated")
    return panel(text(f"### {words('hint')}", *lines, small(note)), colour=game.colour)


def rules(game: str, words: Words, house_rules: HouseRules | None = None) -> Screen:
    others = (
        button(words(f"game-{other}"), actions.turn_to_rules(other), emoji=SCREENS[other].icon)
        for other in SCREENS
        if other != game
    )
    return panel(
        text(title(game, words), words(f"{game}-rules")),
        text(words("rulings-title"), words(f"{game}-rulings"), small(words(f"{game}-credit"))),
        house_rules_in_full(game, house_rules or {}, words),
        *rows(others),
        colour=SCREENS[game].colour,
    )


def rule_books(words: Words, *lines: str) -> Screen:
    """`lines`, above a button for each game's rules."""
    books = (
        button(
            words("rules-of", game=words(f"game-{game}")), actions.open_rules(game), emoji=s.icon
        )
        for game, s in SCREENS.items()
    )
    return panel(text(*lines), *rows(books))


def my_games(tables: Sequence[Table], user_id: int, words: Words) -> Screen:
    if not tables:
        return notice(words("games-none"))
    ordered = sorted(tables, key=lambda t: (user_id not in t.awaited_ids, t.timing.deadline or 0))
    lines = [f"### {words('games-title')}"]
    for table in ordered[:MOST_GAMES_LISTED]:
        name = f"{SCREENS[table.game].icon} [{words(f'game-{table.game}')}]({board_url(table)})"
        lines.append(f"{name} · {_status(table, user_id, words)}")
    if len(tables) > MOST_GAMES_LISTED:
        lines.append(small(words("games-more", count=len(tables) - MOST_GAMES_LISTED)))
    return panel(text(*lines))


def _status(table: Table, user_id: int, words: Words) -> str:
    if table.timing.held:
        return words("games-held")
    if table.status is Status.LOBBY:
        return words("games-challenged" if user_id in table.awaited_ids else "games-lobby")
    if user_id in table.awaited_ids:
        return f"**{words('games-your-turn')}** · {timestamp(table.timing.deadline or 0)}"
    return words(
        "games-waiting", player=cast_of(table.game, table.seats, words).name(table.to_move or 1)
    )

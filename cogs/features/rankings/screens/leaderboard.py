"""The leaderboard: its summary, its pages, and a moderator's panel."""

from collections.abc import Container, Mapping, Sequence

from cogs.features.rankings import actions
from cogs.features.rankings.actions import Tab
from cogs.games import SCREENS, title
from cogs.ui.parts import (
    BLUE,
    GREY,
    Component,
    Screen,
    button,
    option,
    panel,
    row,
    rows,
    select,
    small,
    text,
)
from cogs.ui.words import Words
from rules.engine.rating import FIRST_RATING
from rules.features.rankings.leaderboards import (
    LOSS_POINTS,
    WIN_POINTS,
    Entry,
    Page,
    Summary,
    Top,
)

Names = Mapping[int, str]
_SUMMARY_ROWS = 6
"""In the public summary, the games share this many rows for each kind of list."""


def named(summaries: Sequence[Summary]) -> dict[int, str]:
    """The stored name of everyone whom the public summary may show."""
    return {
        entry.user_id: entry.name
        for _, ever, month, winners in summaries
        for entry in (*ever.entries, ever.own, *month.entries, month.own, *winners[:1])
        if entry
    }


def leaderboard(summaries: Sequence[Summary], names: Names, words: Words) -> Screen:
    """The public summary, with the top of each game's lists."""
    most = max(_SUMMARY_ROWS // len(summaries), 1)
    parts: list[Component | None] = []
    for summary in summaries:
        parts += _of_game(summary, most, names, words)
    if not any(summary.all_time.entries for summary in summaries):
        parts.append(text(small(words("leaderboard-note"))))
    if len(summaries) == 1:
        return panel(*parts, _tabs(summaries[0].game, None, words))
    buttons = (
        button(words(f"game-{game}"), actions.ranking(game, Tab.ALL_TIME, 1))
        for game, *_ in summaries
    )
    return panel(*parts, text(small(words("leaderboard-more"))), *rows(buttons))


def _of_game(summary: Summary, most: int, names: Names, words: Words) -> list[Component]:
    heading = title(summary.game, words)
    if not summary.all_time.entries:
        return [text(heading, words("leaderboard-ever-empty"))]
    ever = _top(Tab.ALL_TIME, summary.all_time, most, names, words)
    month = _top(Tab.MONTH, summary.this_month, most, names, words)
    if winners := summary.winners:
        player, when = _name(winners[0], names, words), _month(winners[0].place, words)
        won = words("leaderboard-month-won", count=len(winners), player=player, month=when)
        month.append(small(f"🏆 {won}"))
    return [text(*lines) for lines in ([heading, *ever], month) if lines]


def _top(tab: Tab, top: Top, most: int, names: Names, words: Words) -> list[str]:
    """The first rows of a list, and the place of the person who asked if they are further down."""
    shown = top.entries[:most]
    if not shown:
        return []
    lines = [small(words(f"leaderboard-{tab}-title"))]
    lines += [_placed(tab, entry, names, words) for entry in shown]
    if top.own and top.own not in shown:
        player = words.person_name(names[top.own.user_id])
        lines.append(small(words("leaderboard-is", player=player, place=top.own.place)))
    return lines


def page(
    game: str, tab: Tab, shown: Page, names: Names, words: Words, *, moderator: bool
) -> Screen:
    """One page of a list. It is private, since turning a public page would turn it for everyone."""
    name = words(f"leaderboard-{tab}-title")
    heading = f"### {name}" if tab is Tab.TAKEN_OFF else f"{title(game, words)}\n{small(name)}"
    lines = [_line(tab, entry, names, words) for entry in shown.entries]
    own = ""
    if shown.own:
        own = words("leaderboard-you", place=shown.own.place, of=shown.total)
    elif shown.entries and tab in (Tab.ALL_TIME, Tab.MONTH):
        own = words("leaderboard-not-you")
    figures: dict[str, str | int] = {"win": WIN_POINTS, "loss": -LOSS_POINTS}
    about = words(f"leaderboard-{tab}-about", start=str(FIRST_RATING), **figures)
    parts = [
        _tabs(game, tab, words),
        text(heading, *(lines or [words(f"leaderboard-{tab}-empty")])),
        text(own, small(about)),
        row(*_pager(game, tab, shown, words)),
    ]
    if tab is Tab.TAKEN_OFF:
        people = (option(words.person_label(names[e.user_id]), e.user_id) for e in shown.entries)
        parts.append(select(actions.put_back(game, shown.number), words("put-back"), people))
    elif moderator:
        tidy = actions.tidy_ranking(game, tab, shown.number)
        parts.append(row(button(words("leaderboard-tidy"), tidy)))
    return panel(*parts, colour=SCREENS[game].colour)


def tidying(
    game: str, tab: Tab, shown: Page, members: Container[int] | None, words: Words
) -> Screen:
    """The panel for taking someone off.

    It lists the page's entries, because Discord's own menu of people lacks those who have left.
    """

    def choice(entry: Entry) -> Component:
        place = words("take-off-place", place=entry.place)
        notes = [_month(entry.place, words) if tab is Tab.WINNERS else place]
        if members is not None:
            notes.append(words("take-off-here" if entry.user_id in members else "take-off-gone"))
        return option(words.person_label(entry.name), entry.user_id, description=". ".join(notes))

    # One person may have won several months.
    people = {entry.user_id: entry for entry in shown.entries}.values()
    return panel(
        text(f"### {words('leaderboard-tidy')}", words("take-off-about")),
        select(actions.take_off(game), words("take-off"), map(choice, people)),
        row(
            button(words("never-mind"), actions.ranking(game, tab, shown.number)),
            button(words("leaderboard-off"), actions.ranking(game, Tab.TAKEN_OFF, 1, "off")),
        ),
        colour=SCREENS[game].colour,
    )


def _line(tab: Tab, entry: Entry, names: Names, words: Words) -> str:
    if tab is Tab.TAKEN_OFF:
        return _name(entry, names, words)
    if tab is Tab.WINNERS:
        points = words("points", count=entry.score)
        return f"{_month(entry.place, words)}: {_name(entry, names, words)}, {points}"
    record = words("leaderboard-record", wins=entry.wins, games=entry.games)
    record = record.replace(" ", "\xa0")  # After a long name, it goes to the next line whole.
    return f"{_placed(tab, entry, names, words)} ({record})"


def _placed(tab: Tab, entry: Entry, names: Names, words: Words) -> str:
    score = words("points", count=entry.score) if tab is Tab.MONTH else entry.score
    # The dot is escaped, because Discord would renumber a list in which a place is shared.
    return f"{entry.place}\\. {_name(entry, names, words)} {score}"


def _tabs(game: str, chosen: Tab | None, words: Words) -> Component | None:
    def tab(each: Tab) -> Component:
        custom_id = actions.ranking(game, each, 1, "tab")
        return button(words(f"leaderboard-{each}"), custom_id, BLUE if each is chosen else GREY)

    return row(*map(tab, (Tab.ALL_TIME, Tab.MONTH, Tab.WINNERS)))


def _pager(game: str, tab: Tab, shown: Page, words: Words) -> list[Component | None]:
    def to(number: int, name: str, label: str) -> Component:
        disabled = not 1 <= number <= shown.last
        return button(label, actions.ranking(game, tab, number, name), disabled=disabled)

    if shown.last == 1:
        return []
    to_own = actions.ranking(game, tab, actions.OWN_PAGE, "own")
    own = button(words("leaderboard-mine"), to_own, disabled=shown.own in shown.entries)
    return [
        to(shown.number - 1, "back", words("page-back")),
        to(shown.number + 1, "next", words("page-next")),
        own if shown.own else None,
    ]


def _name(entry: Entry, names: Names, words: Words) -> str:
    return f"**{words.person_name(names[entry.user_id])}**"


def _month(month: int, words: Words) -> str:
    return words("month-of-year", month=month % 100, year=str(month // 100))

"""The leaderboard: its summary, its pages, and a moderator's panel."""

from collections.abc import Container, Mapping, Sequence

from cogs.features.rankings import actions
from cogs.features.rankings.actions import Tab
from cogs.games import SCREENS, title
from cogs.ui.fit import Block, Line, fitted, spare
from cogs.ui.parts import (
    BLUE,
    BRAND,
    GREY,
    MEDALS,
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
from rules.features.rankings.leaderboards import (
    LOSS_POINTS,
    PAGE_ROWS,
    WIN_POINTS,
    Entry,
    Page,
    Summary,
    Top,
    page_of,
)

Names = Mapping[int, str]
_LIST_GAP = 4
"""The pixels that Discord adds to each line of a numbered list."""


def named(summaries: Sequence[Summary]) -> dict[int, str]:
    """The stored name of everyone whom the public summary may show."""
    return {
        entry.user_id: entry.name
        for _, ever, month, winner in summaries
        for entry in (*ever.entries, ever.own, *month.entries[: len(MEDALS)], month.own, winner)
        if entry
    }


def leaderboard(summaries: Sequence[Summary], names: Names, words: Words) -> Screen:
    """The public summary. It shows as much of each list as fits on a phone."""
    blocks: list[Block] = []
    most = PAGE_ROWS if len(summaries) == 1 else len(MEDALS)
    for summary in summaries:
        blocks += _all_time(summary, most, names, words), _this_month(summary, names, words)
    if not any(summary.all_time.entries for summary in summaries):
        blocks.append([Line(small(words("leaderboard-note")))])
    if len(summaries) == 1:
        return fitted([*blocks, _tabs(summaries[0].game, None, words)], None, BRAND)
    buttons = (
        button(words(f"game-{game}"), actions.ranking(game, Tab.ALL_TIME, 1))
        for game, *_ in summaries
    )
    more = spare(1, small(words("leaderboard-more")))
    return fitted([*blocks, more, *rows(buttons)], None, BRAND)


def _all_time(summary: Summary, most: int, names: Names, words: Words) -> list[Line]:
    heading, top = Line(title(summary.game, words)), summary.all_time
    if not top.entries:
        return [heading, Line(words("leaderboard-ever-empty"))]
    first, *others = [
        f"{e.place}. {_name(e, names, words)} · {e.score}" for e in top.entries[:most]
    ]
    record = words("stats-record", wins=top.entries[0].wins, games=top.entries[0].games)
    return [
        heading,
        *spare(1, _heading(words("leaderboard-ever"), top, names, words)),
        Line(f"{first} · {record}", shorter=lambda: first),
        *(Line(line, place) for place, line in enumerate(others, 2)),
        Line("", height=_LIST_GAP * (1 + len(others))),
    ]


def _this_month(summary: Summary, names: Names, words: Words) -> list[Line]:
    top, lines = summary.this_month, []
    for medal, entry in zip(MEDALS.values(), (e for e in top.entries if e.score), strict=False):
        points = words("points", count=entry.score)
        lines.append(Line(f"{medal} {_name(entry, names, words)} · {points}", 2 * entry.place - 1))
    if lines:
        heading = _heading(words("leaderboard-this-month"), top, names, words)
        lines[0].text = f"{heading}\n{lines[0].text}"
    if winner := summary.winner:
        month = _month(winner.place, words)
        lines += spare(4, small(f"🏆 {month} · {_name(winner, names, words)}"))
    return lines


def _heading(label: str, top: Top, names: Names, words: Words) -> str:
    if not top.own:
        return small(label)
    own = words(
        "leaderboard-is", player=words.person_name(names[top.own.user_id]), place=top.own.place
    )
    return small(f"{label} · {own}")


def page(
    game: str, tab: Tab, shown: Page, names: Names, words: Words, *, moderator: bool
) -> Screen:
    """One page of a list. It is private, since turning a public page would turn it for everyone."""

    def listed(*, full: bool) -> str:
        lines = [_line(tab, entry, shown.own, names, words, full=full) for entry in shown.entries]
        return "\n".join(lines) or words(f"leaderboard-{tab}-empty")

    about = words(f"leaderboard-{tab}-about", win=WIN_POINTS, loss=-LOSS_POINTS)
    heading = title(game, words) if tab is not Tab.TAKEN_OFF else f"### {words('leaderboard-off')}"
    lines = [Line(heading), Line(listed(full=True), shorter=lambda: listed(full=False))]
    if own := shown.own:
        place = words("leaderboard-you", place=own.place, of=shown.total)
        lines.append(Line(f"{place} · {own.score}"))
    elif shown.entries and tab in (Tab.ALL_TIME, Tab.MONTH):
        lines += spare(1, words("leaderboard-not-you"))
    blocks: list[Block] = [_tabs(game, tab, words), [*lines, Line(small(about))]]
    if tab is Tab.TAKEN_OFF:
        people = (option(words.person_label(names[e.user_id]), e.user_id) for e in shown.entries)
        blocks.append(select(actions.put_back(game, shown.number), words("put-back"), people))
    tidy = button(words("leaderboard-tidy"), actions.tidy_ranking(game, tab, shown.number))
    below = [*_pager(game, tab, shown, words), tidy if moderator and tab != Tab.TAKEN_OFF else None]
    return fitted(blocks, row(*below), SCREENS[game].colour, private=True)


def tidying(
    game: str, tab: Tab, shown: Page, members: Container[int] | None, words: Words
) -> Screen:
    """The panel for taking someone off.

    It lists the page's entries, because Discord's own menu of people lacks those who have left.
    """

    def choice(entry: Entry) -> Component:
        notes = [_month(entry.place, words) if tab is Tab.WINNERS else f"#{entry.place}"]
        if members is not None:
            notes.append(words("take-off-here" if entry.user_id in members else "take-off-gone"))
        return option(words.person_label(entry.name), entry.user_id, description=" · ".join(notes))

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


def _line(
    tab: Tab, entry: Entry, own: Entry | None, names: Names, words: Words, *, full: bool
) -> str:
    name = _name(entry, names, words)
    if tab is Tab.TAKEN_OFF:
        return name
    if tab is Tab.WINNERS and full:
        return f"{_month(entry.place, words)} · {name} · {entry.score}"
    if tab is Tab.WINNERS:
        return f"{entry.place % 100}/{entry.place // 100} · {name}"
    # The dot is escaped, because Discord would indent a numbered list and leave no room for a long
    # number.
    line = f"{entry.place}\\. {name} · {entry.score}"
    if full:
        line += f" · {entry.wins}/{entry.games}"
    return f"👉 {line}" if entry == own else line


def _tabs(game: str, chosen: Tab | None, words: Words) -> Component | None:
    def tab(each: Tab) -> Component:
        custom_id = actions.ranking(game, each, 1, "tab")
        return button(words(f"leaderboard-{each}"), custom_id, BLUE if each is chosen else GREY)

    return row(*map(tab, (Tab.ALL_TIME, Tab.MONTH, Tab.WINNERS)))


def _pager(game: str, tab: Tab, shown: Page, words: Words) -> list[Component | None]:
    def to(number: int, name: str, label: str) -> Component:
        disabled = number == shown.number or not 1 <= number <= shown.last
        return button(label, actions.ranking(game, tab, number, name), disabled=disabled)

    if shown.last == 1:
        return []
    return [
        to(shown.number - 1, "back", words("page-back")),
        to(shown.number + 1, "next", words("page-next")),
        to(page_of(shown.own.place), "own", words("leaderboard-mine")) if shown.own else None,
    ]


def _name(entry: Entry, names: Names, words: Words) -> str:
    return f"**{words.person_name(names[entry.user_id])}**"


def _month(month: int, words: Words) -> str:
    return words("month-of-year", month=month % 100, year=str(month // 100))

"""A tournament's message and podium, a player's own place in it, and the organiser's panel."""

from cogs import actions
from cogs.names import plain
from cogs.screens.fit import Block, Line, fitted
from cogs.screens.games import SCREENS
from cogs.screens.parts import (
    BRAND,
    GREEN,
    MEDALS,
    RED,
    Component,
    Screen,
    button,
    divider,
    link,
    option,
    panel,
    row,
    select,
    small,
    text,
    timestamp,
)
from cogs.words import Words
from rules.arena import WIN, WIN_AFTER_WIN, Entrant, Presence, format_of, ranked, with_places
from rules.engine.arena import MOST_PLAYERS, Arena, Order, Phase, Sheet
from rules.games import GAMES
from rules.seating import Queue

_AT_TABLE, _PAUSED = "🎲", "⏸️"
_ROWS, _A_PAGE, _A_MENU = 10, 6, 25
_LINKS_A_LINE, _LINE = 7, 22
_JOINABLE = Phase.WAITING, Phase.RUNNING


def standings(sheet: Sheet, trouble: str = "") -> Screen:
    """The one public message, with as many of the leaders as fit a phone."""
    arena, words, order = sheet.arena, Words(sheet.arena.language), with_places(sheet.entrants)
    if sheet.phase is Phase.CANCELLED:
        return panel(text(_title(arena, words), _when(sheet, words)))
    own = button(words("arena-my-place"), actions.arena_place(arena.id))
    controls = row(*(_presence_buttons(arena, words) if sheet.phase in _JOINABLE else ()), own)

    def with_rows(rows: list[Line]) -> Screen:
        head = [_title(arena, words), small(_terms(sheet, words)), _when(sheet, words)]
        count = words("lobby-seats", count=len(order), of=MOST_PLAYERS)
        scoring = words("arena-scoring", win=WIN, again=WIN_AFTER_WIN), words("arena-ties")
        blocks: list[Block] = [
            [*map(Line, head), *[Line(f"⚠️ {trouble}")] * bool(trouble)],
            divider(),
            [Line(small(count)), *rows, *_table_links(sheet, words)],
            None if trouble else divider(),
            [] if trouble else [Line(small(line)) for line in scoring],
        ]
        return fitted(blocks, controls, BRAND)

    rows = [Line(_row(sheet, at, each, words), 1) for at, each in order[:_ROWS]]
    with_rows(rows[::-1])  # Only to measure: of equal lines, the earlier are left out first.
    return with_rows([Line(each.text) for each in rows if each.text])


def podium(sheet: Sheet) -> Screen | None:
    words = Words(sheet.arena.language)
    top = [each for each in ranked(sheet.entrants) if _medal(each)]
    lines = [
        f"{_medal(each)} **{words.called(each.name)}**\n{small(_score(each, words))}"
        for each in top
    ]
    heading = f"### 🏆 {words('arena-podium', format=_format(sheet.arena, words))}"
    own = button(words("arena-my-place"), actions.arena_place(sheet.arena.id))
    return panel(text(heading, *lines), text(_when(sheet, words)), row(own)) if top else None


def own_place(
    sheet: Sheet,
    user_id: int,
    page: int | None,
    words: Words,
    note: str = "",
    *,
    left: bool = False,
) -> Screen:
    """A page of the standings, at first the one with this person on it.

    `left` says that their game goes on without them.
    """
    arena, order, own = sheet.arena, ranked(sheet.entrants), sheet.entrant(user_id)
    at = order.index(own) if own in order else None
    places = with_places(sheet.entrants)
    listed = [] if sheet.phase is Phase.WAITING else places
    last = max(len(listed) - 1, 0) // _A_PAGE
    page = min(max((at or 0) // _A_PAGE if page is None else page, 0), last)
    rows = [
        _row(sheet, place, each, words, bold=each is own)
        for place, each in listed[page * _A_PAGE :][:_A_PAGE]
    ]
    lines = [f"**{_status(sheet, own, words, left=left)}**", note and small(note)]
    if own and at is not None and own.games:
        place = words("arena-place", place=places[at][0], of=arena.places or places[-1][0])
        lines.append(small(f"{place} · {_score(own, words)}"))
    join, pause = _presence_buttons(arena, words)
    toggle = pause if own and own.presence is Presence.IN else join
    may_toggle = sheet.phase in _JOINABLE and (own is None or at is not None)
    to_table = own and own.match_id and link(words("to-the-board"), _url(arena, own.thread_id))
    to_watch = _watch(sheet, words) if own and _is_free(sheet, own) else None
    turns = (
        button(words(key), actions.arena_place(arena.id, to), disabled=not 0 <= to <= last)
        for key, to in (("replay-back", page - 1), ("replay-next", page + 1))
    )
    return panel(
        text(*lines),
        text(*rows) if rows else None,
        None if left else row(to_table or to_watch, toggle if may_toggle else None),
        row(*turns) if last else None,
    )


def waiting_note(sheet: Sheet) -> Screen:
    """For the thread of a table whose players have no new game yet."""
    words = Words(sheet.arena.language)
    own = button(words("arena-my-place"), actions.arena_place(sheet.arena.id))
    return panel(text(f"⏳ {_why_wait(sheet, words)}"), row(_watch(sheet, words), own))


def organiser(sheet: Sheet, words: Words, note: str = "") -> Screen:
    arena = sheet.arena
    head = text(note, _title(arena, words), _when(sheet, words))
    if arena.outcome:
        return panel(head)
    by_name = sorted(ranked(sheet.entrants), key=lambda each: plain(each.name).casefold())
    menus = [by_name[at : at + _A_MENU] for at in range(0, len(by_name), _A_MENU)]
    hurry = {
        Phase.WAITING: button(words("arena-start"), actions.arena_order(arena.id, Order.START)),
        Phase.RUNNING: button(words("arena-end"), actions.arena_ask(arena.id, Order.END)),
    }
    weekly = int(arena.weeks_left > 0)
    return panel(
        head,
        *(
            _removal(arena, at, menu, words, several=len(menus) > 1)
            for at, menu in enumerate(menus)
        ),
        row(
            hurry.get(sheet.phase),
            button(words("arena-weekly", on=weekly), actions.arena_weekly(arena.id, not weekly)),
            button(words("arena-cancel"), actions.arena_ask(arena.id, Order.CANCEL), RED),
        ),
        text(small(words("arena-panel-note"))),
    )


def _title(arena: Arena, words: Words) -> str:
    return f"### 🏆 {words('arena-title', format=_format(arena, words))}"


def _format(arena: Arena, words: Words) -> str:
    game = GAMES[arena.game]
    return words(f"format-{format_of(game).name}" if game.own_formats else f"game-{game.name}")


def _terms(sheet: Sheet, words: Words) -> str:
    game, sizes = sheet.arena.game, "–".join(map(str, sheet.sizes))
    terms = words("arena-terms", sizes=sizes, time=words.duration(sheet.arena.turn_seconds))
    parts = [f"{SCREENS[game].icon} {words(f'game-{game}')}", *terms.split(" · ")]
    return " · ".join(part.replace(" ", "\xa0") for part in parts)  # It breaks only between them.


def _when(sheet: Sheet, words: Words) -> str:
    arena = sheet.arena
    match sheet.phase:
        case Phase.WAITING:
            length = words.duration(arena.seconds)
            said = words("arena-waiting", time=timestamp(arena.starts_at), length=length)
            if arena.moved_at:
                said = f"{words('arena-moved')} {said}"
        case Phase.RUNNING:
            said = words("arena-running", time=timestamp(arena.ends_at))
        case Phase.CLOSING:
            said = words("arena-closing")
        case Phase.CANCELLED:
            said = words("arena-cancelled")
        case Phase.FINISHED:
            was_won = any(each.points and each.place for each in sheet.entrants)
            said = words("arena-finished" if was_won else "arena-no-winner")
    if not arena.weeks_left:
        return said
    if not arena.outcome:
        return f"{said} {words('arena-repeats')}"
    return f"{said} {words('arena-next', time=f'<t:{round(arena.next_week(arena.ends_at))}:f>')}"


def _row(sheet: Sheet, at: int, entrant: Entrant, words: Words, *, bold: bool = False) -> str:
    name = f"**{words.called(entrant.name)}**" if bold else words.called(entrant.name)
    sign = _PAUSED if entrant.presence is Presence.PAUSED and not sheet.arena.outcome else ""
    for thread in sheet.threads:
        if entrant.match_id and thread.id == entrant.thread_id:
            sign = f"{_AT_TABLE}\xa0{thread.number}"
    points = "" if sheet.phase is Phase.WAITING else f"**{entrant.points}**"
    place = _medal(entrant) or f"{at}\\."
    return " · ".join(filter(None, [f"{place}\xa0{name}", points, sign]))


def _medal(entrant: Entrant) -> str | None:
    return MEDALS.get(entrant.place) if entrant.points else None


def _score(entrant: Entrant, words: Words) -> str:
    record = words("stats-record", wins=entrant.wins, games=entrant.games)
    return f"{words('points', count=entrant.points)} · {record}"


def _status(sheet: Sheet, own: Entrant | None, words: Words, *, left: bool) -> str:
    if own and own.presence is Presence.REMOVED:
        return words("refusal-arena-removed")
    if own and own.match_id and not left:
        key = "arena-you-play" if own.presence is Presence.IN else "arena-you-play-last"
        return words(key)
    if sheet.phase not in _JOINABLE:
        return _when(sheet, words)
    if own is None:
        return words("refusal-arena-not-joined")
    if left:
        return words("arena-you-left")
    if own.presence is Presence.PAUSED:
        return words("arena-you-pause")
    if (start := max(own.free_since, sheet.arena.starts_at)) > sheet.now:
        return words("arena-you-start", time=timestamp(start))
    return _why_wait(sheet, words)


def _why_wait(sheet: Sheet, words: Words) -> str:
    if Queue(sheet.entrants, sheet.sizes, sheet.now).waits_for_new_opponents:
        return words("arena-you-wait-to-mix")
    return words("arena-you-wait", count=sheet.sizes[0])


def _is_free(sheet: Sheet, entrant: Entrant) -> bool:
    return sheet.phase is Phase.RUNNING and entrant.waiting


def _watch(sheet: Sheet, words: Words) -> Component | None:
    """A link to the oldest game under way, which is the likeliest to end next."""
    playing = [each for each in sheet.entrants if each.match_id]
    if not playing:
        return None
    oldest = min(playing, key=lambda each: each.match_id)
    return link(words("arena-watch"), _url(sheet.arena, oldest.thread_id))


def _table_links(sheet: Sheet, words: Words) -> list[Line]:
    in_use = {each.thread_id for each in sheet.entrants if each.match_id}
    links = [f"[{t.number}]({_url(sheet.arena, t.id)})" for t in sheet.threads if t.id in in_use]
    height = _LINE * ((len(links) + 2) // _LINKS_A_LINE + 1)
    line = f"{_AT_TABLE} {words('arena-tables')} {' · '.join(links)}"
    return [Line(line, 0, height)] if links else []


def _presence_buttons(arena: Arena, words: Words) -> tuple[Component, Component]:
    return (
        button(words("join"), actions.arena_join(arena.id), GREEN),
        button(words("arena-pause"), actions.arena_pause(arena.id)),
    )


def _removal(
    arena: Arena, at: int, entrants: list[Entrant], words: Words, *, several: bool
) -> Component | None:
    names = [words.labelled(each.name) for each in entrants]
    span = f" ({names[0][:2]}–{names[-1][:2]})" if several else ""
    options = (option(name, each.user_id) for name, each in zip(names, entrants, strict=True))
    return select(actions.arena_pick(arena.id, at), words("remove") + span, options)


def _url(arena: Arena, thread_id: int) -> str:
    return f"https://discord.com/channels/{arena.guild_id}/{thread_id}"

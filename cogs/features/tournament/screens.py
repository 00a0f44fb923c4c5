"""A tournament's message and podium, a player's own place in it, and the organiser's panel."""

from cogs.features.tournament import actions
from cogs.games import SCREENS
from cogs.ui.fit import Block, Line, fitted
from cogs.ui.names import plain
from cogs.ui.parts import (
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
from cogs.ui.words import Words
from rules.features.tournament.entrants import (
    WIN,
    WIN_AFTER_WIN,
    Entrant,
    Presence,
    format_of,
    ranked,
    with_places,
)
from rules.features.tournament.seating import Queue
from rules.features.tournament.state import MOST_PLAYERS, Order, Phase, Snapshot, Tournament
from rules.games import GAMES

_AT_TABLE, _PAUSED = "🎲", "⏸️"
_ROWS, _A_PAGE, _A_MENU = 10, 6, 25
_LINKS_A_LINE, _LINE = 7, 22
_JOINABLE = Phase.WAITING, Phase.RUNNING


def standings(snapshot: Snapshot, trouble: str = "") -> Screen:
    """The one public message, with as many of the leaders as fit a phone."""
    tournament, words, order = (
        snapshot.tournament,
        Words(snapshot.tournament.language),
        with_places(snapshot.entrants),
    )
    if snapshot.phase is Phase.CANCELLED:
        return panel(text(_title(tournament, words), _when(snapshot, words)))
    own = button(words("tournament-my-place"), actions.tournament_place(tournament.id))
    controls = row(
        *(_presence_buttons(tournament, words) if snapshot.phase in _JOINABLE else ()), own
    )

    def with_rows(rows: list[Line]) -> Screen:
        head = [_title(tournament, words), small(_terms(snapshot, words)), _when(snapshot, words)]
        count = words("lobby-seats", count=len(order), of=MOST_PLAYERS)
        scoring = (
            words("tournament-scoring", win=WIN, again=WIN_AFTER_WIN),
            words("tournament-ties"),
        )
        blocks: list[Block] = [
            [*map(Line, head), *[Line(f"⚠️ {trouble}")] * bool(trouble)],
            divider(),
            [Line(small(count)), *rows, *_table_links(snapshot, words)],
            None if trouble else divider(),
            [] if trouble else [Line(small(line)) for line in scoring],
        ]
        return fitted(blocks, controls, BRAND)

    rows = [Line(_row(snapshot, at, each, words), 1) for at, each in order[:_ROWS]]
    # This call only shortens the rows to fit. They are reversed because the first of equal lines
    # are left out first, and the leaders must stay.
    with_rows(rows[::-1])
    return with_rows([Line(each.text) for each in rows if each.text])


def podium(snapshot: Snapshot) -> Screen | None:
    words = Words(snapshot.tournament.language)
    top = [each for each in ranked(snapshot.entrants) if _medal(each)]
    lines = [
        f"{_medal(each)} **{words.person_name(each.name)}**\n{small(_score(each, words))}"
        for each in top
    ]
    heading = f"### 🏆 {words('tournament-podium', format=_format(snapshot.tournament, words))}"
    own = button(words("tournament-my-place"), actions.tournament_place(snapshot.tournament.id))
    return panel(text(heading, *lines), text(_when(snapshot, words)), row(own)) if top else None


def own_place(
    snapshot: Snapshot,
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
    tournament, order, own = (
        snapshot.tournament,
        ranked(snapshot.entrants),
        snapshot.entrant(user_id),
    )
    at = order.index(own) if own in order else None
    places = with_places(snapshot.entrants)
    listed = [] if snapshot.phase is Phase.WAITING else places
    last = max(len(listed) - 1, 0) // _A_PAGE
    page = min(max((at or 0) // _A_PAGE if page is None else page, 0), last)
    rows = [
        _row(snapshot, place, each, words, bold=each is own)
        for place, each in listed[page * _A_PAGE :][:_A_PAGE]
    ]
    lines = [f"**{_status(snapshot, own, words, left=left)}**", note and small(note)]
    if own and at is not None and own.games:
        place = words(
            "tournament-place", place=places[at][0], of=tournament.places or places[-1][0]
        )
        lines.append(small(f"{place} · {_score(own, words)}"))
    join, pause = _presence_buttons(tournament, words)
    toggle = pause if own and own.presence is Presence.IN else join
    may_toggle = snapshot.phase in _JOINABLE and (own is None or at is not None)
    to_table = own and own.match_id and link(words("to-the-board"), _url(tournament, own.thread_id))
    to_watch = _watch(snapshot, words) if own and _is_free(snapshot, own) else None
    turns = (
        button(
            words(key), actions.tournament_place(tournament.id, to), disabled=not 0 <= to <= last
        )
        for key, to in (("page-back", page - 1), ("page-next", page + 1))
    )
    return panel(
        text(*lines),
        text(*rows) if rows else None,
        None if left else row(to_table or to_watch, toggle if may_toggle else None),
        row(*turns) if last else None,
    )


def waiting_note(snapshot: Snapshot) -> Screen:
    """A note for the thread of a table whose players have no new game yet."""
    words = Words(snapshot.tournament.language)
    own = button(words("tournament-my-place"), actions.tournament_place(snapshot.tournament.id))
    return panel(text(f"⏳ {_why_wait(snapshot, words)}"), row(_watch(snapshot, words), own))


def organiser(snapshot: Snapshot, words: Words, note: str = "") -> Screen:
    tournament = snapshot.tournament
    head = text(note, _title(tournament, words), _when(snapshot, words))
    if tournament.outcome:
        return panel(head)
    by_name = sorted(ranked(snapshot.entrants), key=lambda each: plain(each.name).casefold())
    menus = [by_name[at : at + _A_MENU] for at in range(0, len(by_name), _A_MENU)]
    hurry = {
        Phase.WAITING: button(
            words("tournament-start"), actions.tournament_order(tournament.id, Order.START)
        ),
        Phase.RUNNING: button(
            words("tournament-end"), actions.tournament_ask(tournament.id, Order.END)
        ),
    }
    weekly = int(tournament.weeks_left > 0)
    return panel(
        head,
        *(
            _removal(tournament, at, menu, words, several=len(menus) > 1)
            for at, menu in enumerate(menus)
        ),
        row(
            hurry.get(snapshot.phase),
            button(
                words("tournament-weekly", on=weekly),
                actions.tournament_weekly(tournament.id, not weekly),
            ),
            button(
                words("tournament-cancel"), actions.tournament_ask(tournament.id, Order.CANCEL), RED
            ),
        ),
        text(small(words("tournament-panel-note"))),
    )


def _title(tournament: Tournament, words: Words) -> str:
    return f"### 🏆 {words('tournament-title', format=_format(tournament, words))}"


def _format(tournament: Tournament, words: Words) -> str:
    game = GAMES[tournament.game]
    return words(f"format-{format_of(game).name}" if game.own_formats else f"game-{game.name}")


def _terms(snapshot: Snapshot, words: Words) -> str:
    game, sizes = snapshot.tournament.game, "–".join(map(str, snapshot.sizes))
    terms = words(
        "tournament-terms", sizes=sizes, time=words.duration(snapshot.tournament.turn_seconds)
    )
    parts = [f"{SCREENS[game].icon} {words(f'game-{game}')}", *terms.split(" · ")]
    # With no-break spaces, the line wraps only between the parts.
    return " · ".join(part.replace(" ", "\xa0") for part in parts)


def _when(snapshot: Snapshot, words: Words) -> str:
    tournament = snapshot.tournament
    match snapshot.phase:
        case Phase.WAITING:
            length = words.duration(tournament.seconds)
            said = words("tournament-waiting", time=timestamp(tournament.starts_at), length=length)
            if tournament.moved_at:
                said = f"{words('tournament-moved')} {said}"
        case Phase.RUNNING:
            said = words("tournament-running", time=timestamp(tournament.ends_at))
        case Phase.CLOSING:
            said = words("tournament-closing")
        case Phase.CANCELLED:
            said = words("tournament-cancelled")
        case Phase.FINISHED:
            was_won = any(each.points and each.place for each in snapshot.entrants)
            said = words("tournament-finished" if was_won else "tournament-no-winner")
    if not tournament.weeks_left:
        return said
    if not tournament.outcome:
        return f"{said} {words('tournament-repeats')}"
    following = f"<t:{round(tournament.next_week(tournament.ends_at))}:f>"
    return f"{said} {words('tournament-next', time=following)}"


def _row(snapshot: Snapshot, at: int, entrant: Entrant, words: Words, *, bold: bool = False) -> str:
    name = f"**{words.person_name(entrant.name)}**" if bold else words.person_name(entrant.name)
    sign = (
        _PAUSED if entrant.presence is Presence.PAUSED and not snapshot.tournament.outcome else ""
    )
    for thread in snapshot.threads:
        if entrant.match_id and thread.id == entrant.thread_id:
            sign = f"{_AT_TABLE}\xa0{thread.number}"
    points = "" if snapshot.phase is Phase.WAITING else f"**{entrant.points}**"
    place = _medal(entrant) or f"{at}\\."
    return " · ".join(filter(None, [f"{place}\xa0{name}", points, sign]))


def _medal(entrant: Entrant) -> str | None:
    return MEDALS.get(entrant.place) if entrant.points else None


def _score(entrant: Entrant, words: Words) -> str:
    record = words("stats-record", wins=entrant.wins, games=entrant.games)
    return f"{words('points', count=entrant.points)} · {record}"


def _status(snapshot: Snapshot, own: Entrant | None, words: Words, *, left: bool) -> str:
    if own and own.presence is Presence.REMOVED:
        return words("refusal-tournament-removed")
    if own and own.match_id and not left:
        key = "tournament-you-play" if own.presence is Presence.IN else "tournament-you-play-last"
        return words(key)
    if snapshot.phase not in _JOINABLE:
        return _when(snapshot, words)
    if own is None:
        return words("refusal-tournament-not-joined")
    if left:
        return words("tournament-you-left")
    if own.presence is Presence.PAUSED:
        return words("tournament-you-pause")
    if (start := max(own.free_since, snapshot.tournament.starts_at)) > snapshot.now:
        return words("tournament-you-start", time=timestamp(start))
    return _why_wait(snapshot, words)


def _why_wait(snapshot: Snapshot, words: Words) -> str:
    if Queue(snapshot.entrants, snapshot.sizes, snapshot.now).waits_for_new_opponents:
        return words("tournament-you-wait-to-mix")
    return words("tournament-you-wait", count=snapshot.sizes[0])


def _is_free(snapshot: Snapshot, entrant: Entrant) -> bool:
    return snapshot.phase is Phase.RUNNING and entrant.waiting


def _watch(snapshot: Snapshot, words: Words) -> Component | None:
    """A link to the oldest game under way, which is the likeliest to end next."""
    playing = [each for each in snapshot.entrants if each.match_id]
    if not playing:
        return None
    oldest = min(playing, key=lambda each: each.match_id)
    return link(words("tournament-watch"), _url(snapshot.tournament, oldest.thread_id))


def _table_links(snapshot: Snapshot, words: Words) -> list[Line]:
    in_use = {each.thread_id for each in snapshot.entrants if each.match_id}
    links = [
        f"[{t.number}]({_url(snapshot.tournament, t.id)})"
        for t in snapshot.threads
        if t.id in in_use
    ]
    height = _LINE * ((len(links) + 2) // _LINKS_A_LINE + 1)
    line = f"{_AT_TABLE} {words('tournament-tables')} {' · '.join(links)}"
    return [Line(line, 0, height)] if links else []


def _presence_buttons(tournament: Tournament, words: Words) -> tuple[Component, Component]:
    return (
        button(words("join"), actions.tournament_join(tournament.id), GREEN),
        button(words("tournament-pause"), actions.tournament_pause(tournament.id)),
    )


def _removal(
    tournament: Tournament, at: int, entrants: list[Entrant], words: Words, *, several: bool
) -> Component | None:
    names = [words.person_label(each.name) for each in entrants]
    span = f" ({names[0][:2]}–{names[-1][:2]})" if several else ""
    options = (option(name, each.user_id) for name, each in zip(names, entrants, strict=True))
    return select(actions.tournament_pick(tournament.id, at), words("remove") + span, options)


def _url(tournament: Tournament, thread_id: int) -> str:
    return f"https://discord.com/channels/{tournament.guild_id}/{thread_id}"

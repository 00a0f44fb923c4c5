"""A tournament's message, and a player's own place in it."""

from itertools import pairwise

from cogs.features.tournament import actions
from cogs.features.tournament.explanations import scoring
from cogs.ui.parts import (
    GREEN,
    MEDALS,
    Component,
    Screen,
    button,
    divider,
    full_date,
    link,
    panel,
    row,
    small,
    text,
    timestamp,
)
from cogs.ui.words import Words
from rules.contests.entrants import Presence
from rules.features.tournament.entrants import (
    Entrant,
    ranked,
    with_places,
)
from rules.features.tournament.seating import Queue
from rules.features.tournament.state import (
    EMPTY_WEEKS,
    MOST_PLAYERS,
    Phase,
    Snapshot,
    Tournament,
)

_ROWS, _A_PAGE = 8, 8
_JOINABLE = Phase.WAITING, Phase.RUNNING


def standings(snapshot: Snapshot, trouble: str = "") -> Screen:
    """The one public message, with the leaders. The others find themselves under My place."""
    tournament, words = snapshot.tournament, Words(snapshot.tournament.language)
    head = text(title(tournament, words), progress(snapshot, words), trouble and f"⚠️ {trouble}")
    if snapshot.phase is Phase.CANCELLED:
        return panel(head)
    buttons = [_place_button(tournament, words), _how_button(tournament, words)]
    if snapshot.phase not in _JOINABLE:
        return panel(head, divider(), text(*_leaders(snapshot, words)), row(*buttons))
    turn = words.duration(tournament.turn_seconds).replace(" ", "\xa0")
    terms = words("tournament-terms", time=turn)
    return panel(
        head,
        divider(),
        text(*_leaders(snapshot, words)),
        divider(),
        text(small(f"{terms} {scoring(words)}"), small(words("tournament-no-show"))),
        row(*_presence_buttons(tournament, words)),
        row(*buttons),
        row(_remind_button(tournament, words)),
    )


def below_podium(snapshot: Snapshot, words: Words) -> list[Component | None]:
    """How ties on the podium were broken, and what comes next."""
    ties = [
        small(_tie_break(ahead, behind, words))
        for ahead, behind in pairwise(ranked(snapshot.entrants))
        if _medal(ahead) and ahead.points == behind.points
    ]
    return [text(*ties, progress(snapshot, words)), row(_place_button(snapshot.tournament, words))]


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
        _row(snapshot, place, each, words) for place, each in listed[page * _A_PAGE :][:_A_PAGE]
    ]
    lines = [f"**{_status(snapshot, own, words, left=left)}**", note]
    if own and at is not None and own.games:
        place, of = places[at][0], tournament.places or places[-1][0]
        lines.append(words("tournament-place", place=place, of=of, score=_score(own, words)))
    join, pause = _presence_buttons(tournament, words)
    if own and own.queued:
        pause = button(words("tournament-leave-queue"), actions.tournament_pause(tournament.id))
    toggle = pause if own and (own.presence is Presence.IN or own.queued) else join
    may_toggle = snapshot.phase in _JOINABLE and not (own and own.presence is Presence.REMOVED)
    to_table = own and own.match_id and link(words("to-the-board"), _url(tournament, own.thread_id))
    to_watch = _watch(snapshot, words) if own and _is_free(snapshot, own) else None
    turns = (
        button(
            words(key), actions.tournament_place(tournament.id, to), disabled=not 0 <= to <= last
        )
        for key, to in (("page-back", page - 1), ("page-next", page + 1))
    )
    how, is_new = _how_button(tournament, words), not (own and own.games)
    return panel(
        text(*lines),
        text(small(words("tournament-no-show"))) if may_toggle and is_new else None,
        text(*rows) if rows else None,
        None if left else row(to_table or to_watch, toggle if may_toggle else None, how),
        row(*turns) if last else None,
    )


def waiting_note(snapshot: Snapshot) -> Screen:
    """A note for the thread of a table whose players have no new game yet."""
    words = Words(snapshot.tournament.language)
    own = _place_button(snapshot.tournament, words)
    return panel(text(f"⏳ {_why_wait(snapshot, words)}"), row(_watch(snapshot, words), own))


def title(tournament: Tournament, words: Words) -> str:
    return f"### 🏆 {words('tournament-title', game=words(f'game-{tournament.game}'))}"


def progress(snapshot: Snapshot, words: Words) -> str:
    tournament = snapshot.tournament
    match snapshot.phase:
        case Phase.WAITING:
            length = words.duration(tournament.seconds)
            date, time = full_date(tournament.starts_at), timestamp(tournament.starts_at)
            said = words("tournament-waiting", date=date, time=time, length=length)
            if tournament.moved_at:
                said = f"{words('tournament-moved')} {said}"
        case Phase.RUNNING:
            said = words("tournament-running", time=timestamp(tournament.ends_at))
        case Phase.CLOSING:
            said = words("tournament-closing")
        case Phase.CANCELLED:
            said = words("tournament-skipped" if tournament.weeks_left else "tournament-cancelled")
        case Phase.FINISHED:
            was_won = any(each.points and each.place for each in snapshot.entrants)
            said = words("tournament-finished" if was_won else "tournament-no-winner")
    if tournament.lapsed:
        return f"{said} {words('tournament-lapsed', count=EMPTY_WEEKS)}"
    if not tournament.weeks_left:
        return said
    if tournament.outcome:
        return f"{said} {words('tournament-next', time=full_date(tournament.following))}"
    was_won = any(each.points for each in snapshot.entrants)
    if not was_won and (warning := last_chance(tournament, words)):
        return f"{said}\n{warning}"
    return f"{said} {words('tournament-repeats')}"


def last_chance(tournament: Tournament, words: Words) -> str:
    """The warning that the weekly series is about to stop, or "" if it is not."""
    return f"⚠️ {words('tournament-last-chance')}" if tournament.is_last_chance else ""


def _leaders(snapshot: Snapshot, words: Words) -> list[str]:
    """The top of the standings. Before the start nobody leads, so it only says who has joined."""
    order = with_places(snapshot.entrants)
    count = _count(snapshot, words)
    others = words("tournament-others", count=len(order) - _ROWS) if order[_ROWS:] else ""
    if snapshot.phase is Phase.WAITING:
        names = ", ".join(_name(snapshot, each, words) for _, each in order[:_ROWS])
        return [count, f"{names} {others}".strip()]
    return [count, *(_row(snapshot, at, each, words) for at, each in order[:_ROWS]), others]


def _count(snapshot: Snapshot, words: Words) -> str:
    if snapshot.phase not in _JOINABLE:
        return small(words("tournament-took-part", count=len(ranked(snapshot.entrants))))
    taken = words("tournament-players", count=MOST_PLAYERS - snapshot.free_places, of=MOST_PLAYERS)
    queued = len(snapshot.waiting_list)
    return small(f"{taken}, {words('tournament-queued', count=queued)}" if queued else taken)


def _name(snapshot: Snapshot, entrant: Entrant, words: Words) -> str:
    name = f"**{words.person_name(entrant.name)}**"
    return f"{name} ({doing})" if (doing := _doing(snapshot, entrant, words)) else name


def _row(snapshot: Snapshot, at: int, entrant: Entrant, words: Words) -> str:
    place = _medal(entrant) or f"{at}\\."
    name, points = words.person_name(entrant.name), words("points", count=entrant.points)
    doing = _doing(snapshot, entrant, words)
    return f"{place} **{name}** {points}" + (f", {doing}" if doing else "")


def _doing(snapshot: Snapshot, entrant: Entrant, words: Words) -> str:
    """A link to the entrant's table, or the word that they are paused. It is "" while they wait."""
    for thread in snapshot.threads:
        if entrant.match_id and thread.id == entrant.thread_id:
            at_table = words("tournament-at-table", number=thread.number)
            return f"[{at_table}]({_url(snapshot.tournament, thread.id)})"
    paused = entrant.presence is Presence.PAUSED and snapshot.phase in _JOINABLE
    return words("tournament-paused") if paused else ""


def _tie_break(ahead: Entrant, behind: Entrant, words: Words) -> str:
    """Only people on the podium are named, since only their erasure has the post drawn again."""
    other = words.person_name(behind.name) if _medal(behind) else words("tournament-fourth")
    key = "tournament-tie-games" if ahead.games < behind.games else "tournament-tie-first"
    return words(key, player=words.person_name(ahead.name), other=other)


def _medal(entrant: Entrant) -> str | None:
    return MEDALS.get(entrant.place) if entrant.points else None


def _score(entrant: Entrant, words: Words) -> str:
    record = words("stats-record", wins=entrant.wins, games=entrant.games)
    return words("tournament-score", points=words("points", count=entrant.points), record=record)


def _status(snapshot: Snapshot, own: Entrant | None, words: Words, *, left: bool) -> str:
    if own and own.presence is Presence.REMOVED:
        return words("refusal-tournament-removed")
    if own and own.match_id and not left:
        key = "tournament-you-play" if own.presence is Presence.IN else "tournament-you-play-last"
        return words(key)
    if snapshot.phase not in _JOINABLE:
        return progress(snapshot, words)
    if own is None:
        return words("refusal-tournament-not-joined")
    if own.queued:
        return words("tournament-you-queue", place=snapshot.waiting_list.index(own) + 1)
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


def _place_button(tournament: Tournament, words: Words) -> Component:
    return button(words("tournament-my-place"), actions.tournament_place(tournament.id))


def _remind_button(tournament: Tournament, words: Words) -> Component | None:
    remind = actions.tournament_remind(tournament.channel_id, True)
    return button(words("tournament-remind"), remind, emoji="🔔") if tournament.weeks_left else None


def _how_button(tournament: Tournament, words: Words) -> Component:
    return button(words("tournament-how"), actions.tournament_rules(tournament.id))


def _presence_buttons(tournament: Tournament, words: Words) -> tuple[Component, Component]:
    return (
        button(words("join"), actions.tournament_join(tournament.id), GREEN),
        button(words("tournament-pause"), actions.tournament_pause(tournament.id)),
    )


def _url(tournament: Tournament, thread_id: int) -> str:
    return f"https://discord.com/channels/{tournament.guild_id}/{thread_id}"

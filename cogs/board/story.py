"""Turns a game's events into sentences: a line for each turn, with all its consequences."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby

from cogs.games import SCREENS
from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.engine.timers import MISSES_ALLOWED
from rules.games.game import Event
from rules.match import MatchView

_SHARED = frozenset({"left", "won", "first", "timed-out"})
_LINES_IN_A_CROWD = 3
_LINES_AT_A_SMALL_TABLE = 7
_MOST_CHARACTERS = 1500
"""The story's share of a message. Only very long names in a long run of turns can exceed it."""

_Turn = list[Event]


def lines(game: str, events: Sequence[Event], labels: SeatLabels) -> list[str]:
    """Tell each turn in full, as the Log does."""
    return [_line(game, labels, True, *turn) for turn in _turns(game, events)]


def told(game: str, events: Sequence[Event], labels: SeatLabels) -> list[str]:
    """Tell each turn as the board does, which leaves the small things to the Log."""
    return [_line(game, labels, False, *turn) for turn in _for_board(game, _turns(game, events))]


def latest(match: MatchView, labels: SeatLabels, seat: int | None = None) -> list[str]:
    """Tell what has happened since `seat` last chose. The default is the seat that is to move.

    The last change to the match is always told, so that whoever made it sees what came of it. In a
    big game, or after a long wait, one line stands for the turns that matter least.
    """
    game, seat = match.game, seat or match.to_move or 0
    every = _turns(game, match.recent)
    new = _last_turns(every, match.new_events)
    unseen = _last_turns(every, match.since_choice.get(seat, 0))
    if unseen and unseen[0][0].seat == seat and unseen[0][0].kind not in SCREENS[game].joined:
        unseen = unseen[1:]  # They have seen the turn that they chose.
    shown = max(new, unseen, key=len)
    if (winner := match.position.winner) and len(match.position.playing()) > 1:
        # Where a last round is played out, the winning move may have been made some turns ago.
        earlier = every[: len(every) - len(shown)]
        if not _moves_of(winner, shown):
            shown = _moves_of(winner, earlier)[-1:] + shown
    turns = _for_board(game, shown)
    just_now = range(len(turns) - len(_for_board(game, new)), len(turns))
    return _summed_up(match, labels, turns, seat, just_now)


def _summed_up(
    match: MatchView, labels: SeatLabels, turns: list[_Turn], viewer: int, just_now: range
) -> list[str]:
    """Tell the turns, with one line in place of those for which there is no room."""
    people = {number for number, seat in enumerate(match.seats, 1) if not seat.level}
    sentences = [_line(match.game, labels, False, *turn) for turn in turns]

    def is_vital(at: int) -> bool:
        """The last turn, the winner's, a roll-off, a leaving, and what the game itself did."""
        turn = turns[at]
        return (
            at == len(turns) - 1
            or turn[0].seat in (0, match.position.winner)
            or turn[0].kind in SCREENS[match.game].joined
            or any(event.kind == "left" for event in turn)
        )

    def is_personal(at: int) -> bool:
        return _involves(turns[at], people if at in just_now else {viewer} & people)

    def importance(at: int) -> tuple[bool, bool, bool, int]:
        return is_vital(at), is_personal(at), _involves(turns[at], people), at

    def is_outdated(at: int) -> bool:
        """Whoever has missed turns needs only each player's latest. A duel is told in full."""
        is_long = len(match.seats) > 2 and len(turns) > _LINES_AT_A_SMALL_TABLE
        return is_long and bool(_moves_of(turns[at][0].seat, turns[at + 1 :]))

    kept, room = set[int](), _MOST_CHARACTERS
    for at in sorted(range(len(turns)), key=importance, reverse=True):
        wanted = len(kept) < _LINES_IN_A_CROWD if labels.crowded else not is_outdated(at)
        if (wanted or is_vital(at) or is_personal(at)) and len(sentences[at]) < room:
            kept.add(at)
            room -= len(sentences[at])
    story = [sentences[at] for at in sorted(kept)]
    if left_out := [at for at in range(len(turns)) if at not in kept]:
        if labels.crowded:
            others = {turns[at][0].seat for at in left_out}
            story.insert(left_out[0], labels.words("story-others", count=len(others)))
        else:
            story.insert(0, labels.words("story-earlier"))
    return story


def _involves(turn: _Turn, seats: Collection[int]) -> bool:
    return any(event.seat in seats or event.target in seats for event in turn)


def _moves_of(seat: int, turns: list[_Turn]) -> list[_Turn]:
    return [turn for turn in turns if turn[0].seat == seat and turn[0].kind != "won"]


def _last_turns(turns: list[_Turn], events: int) -> list[_Turn]:
    """Return the turns to which the last so many events belong."""
    first = len(turns)
    while first and events > 0:
        first -= 1
        events -= len(turns[first])
    return turns[first:]


def _for_board(game: str, turns: list[_Turn]) -> list[_Turn]:
    """Leave out what only the Log tells, and what the prompt or the result says anyway."""
    screens = SCREENS[game]
    untold = {*screens.log_only, screens.prompted, "won"}
    shortened = ([event for event in turn if event.kind not in untold] for turn in turns)
    return _runs_joined([*filter(None, shortened)], screens.folded)


def _turns(game: str, events: Sequence[Event]) -> list[_Turn]:
    screens, timed_out = SCREENS[game], None
    turns: list[_Turn] = []
    for event in events:
        if event.kind not in screens.consequences and event.seat != timed_out:
            turns.append([event])
        # With no turn yet, this one's beginning is older than the recent events, so skip it.
        elif turns:
            turns[-1].append(event)
        timed_out = event.seat if event.kind == "timed-out" else None
    return _runs_joined(turns, screens.joined) if screens.joined else turns


def _runs_joined(turns: list[_Turn], kinds: Collection[str]) -> list[_Turn]:
    joined: list[_Turn] = []
    for turn in turns:
        if joined and turn[0].kind in kinds and turn[0].kind == joined[-1][0].kind:
            joined[-1] = joined[-1] + turn
        else:
            joined.append(turn)
    return joined


@lru_cache(maxsize=640)  # A line stays on the board for several turns.
def _line(game: str, labels: SeatLabels, in_log: bool, *turn: Event) -> str:
    """Write a sentence for each player that the turn was about."""
    screens, words, first = SCREENS[game], labels.words, turn[0]
    if first.kind in screens.joined:
        return _with_full_stop(screens.joined[first.kind]([*turn], labels))
    if first.kind in screens.folded and len(turn) > 1:
        return _with_full_stop(screens.folded[first.kind]([*turn], labels))
    sentences = []
    for seat, events in groupby(turn, key=lambda event: event.seat):
        subject = "" if not seat else labels.tag(seat) if in_log else labels.name(seat)
        did = _listed([_phrase(game, event, turn, labels) for event in events], words)
        sentences.append(f"{subject} {did}".lstrip())
    if first.delegated:
        sentences[-1] += f" {words('event-delegated')}"
    return " ".join(map(_with_full_stop, sentences))


def _phrase(game: str, event: Event, turn: Sequence[Event], labels: SeatLabels) -> str:
    words = labels.words
    if event.kind == "timed-out" and _claimed(event, turn):
        return words("event-claimed")
    if event.kind in _SHARED and not words.has(f"{game}-event-{event.kind}"):
        return words(f"event-{event.kind}", count=event.number)
    key, args = SCREENS[game].phrase(event, labels)
    return words(key, **args)


def _listed(phrases: list[str], words: Words) -> str:
    *first, last = phrases
    return words("story-and", first=", ".join(first), last=last) if first else last


def _with_full_stop(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!")) else f"{sentence}."


def _claimed(timed_out: Event, turn: Sequence[Event]) -> bool:
    """Return whether a late player was removed by a claim, before they had used up their misses."""
    left = any(event.kind == "left" and event.seat == timed_out.seat for event in turn)
    return left and timed_out.number < MISSES_ALLOWED

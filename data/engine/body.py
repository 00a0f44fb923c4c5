"""A match as the JSON in `matches.body`, every field by its name."""

from typing import Any

import msgspec

from rules.frozen import replace
from rules.games import GAMES
from rules.games.moment import Chooser
from rules.match import Match

_DECODER = msgspec.json.Decoder(Match)


def encode(match: Match) -> str:
    return msgspec.json.encode(match).decode()


def decode(body: str) -> Match:
    """Raises almost anything if `body` is damaged."""
    try:
        match = _DECODER.decode(body)
    except msgspec.ValidationError:
        return _with_quick_set_up_noted(_placed(msgspec.convert(_from_format_1(body), Match)))
    return _placed(match)


def _placed(match: Match) -> Match:
    if match.game not in GAMES or (match.progress.state is None and not match.progress.steps):
        return match
    try:
        state = msgspec.convert(match.progress.state, match.rules.state)
    except msgspec.ValidationError:
        state = match.record().end()  # The position is only a short cut: the steps are the game.
    return replace(match, progress=replace(match.progress, state=state))


def _with_quick_set_up_noted(match: Match) -> Match:
    """The first release did not note who chose a step, but in a quick set-up no person did."""
    if match.game not in GAMES or not (match.quick_set_up and match.rules.in_set_up):
        return match
    chosen_by = {}
    for number, (before, *_) in enumerate(match.record().moments(), 1):
        if before.to_move and not match.rules.in_set_up(before):
            break
        if before.to_move and not match.seat(before.to_move).level:
            chosen_by[number] = Chooser.COMPUTER
    return replace(match, progress=replace(match.progress, chosen_by=chosen_by))


def _from_format_1(body: str) -> dict[str, Any]:
    """The first release kept one flat object, with seats, terms and events by position."""

    def named(names: str, values: list[Any] | None) -> Any:
        return values and dict(zip(names.split(), values, strict=False))

    old: dict[str, Any] = msgspec.json.decode(body)
    seat = "piece user_id name language level accepted missed delegates left votes dealt told"
    seats = {n: named(f"{seat} rating change", each) for n, each in enumerate(old["seats"], 1)}
    terms = "pace live_seconds slow_seconds quick_set_up coaching house_rules"
    lobby = {
        "host_id": old["host_id"],
        "invited": [{"id": old["invited_id"]}] if old["invited_id"] else [],
        "to_accept": [each["user_id"] for each in seats.values() if not each["accepted"]],
    }
    pinged = old["ping_turn"] if old["ping_id"] else None
    if old["invited_id"] and not old["ping_due"]:
        pinged = old["turn"]
    wants_ping = old["ping_due"] or pinged == old["turn"]
    return old | {
        "origin": old,
        "dice": old,
        "terms": named(terms, old["options"]) | {"chosen": ["pace", "house_rules"]},
        "seats": list(seats.values()),
        "lobby": lobby if old["status"] == "lobby" else {},
        "progress": old
        | {
            "recent": [named("kind seat number word target secret", e) for e in old["recent"]],
            "odds": named("by_seat exact", old["odds"]),
        },
        "vote": {"seats": [n for n in seats if seats[n]["votes"]], "lapses": old["vote_lapses"]},
        "timing": old
        | {"since": old["timed_from"], "wants_ping": wants_ping and old["status"] == "playing"},
        "delivery": old
        | {
            "pinged_turn": pinged,
            "cards_told": {n: each["told"] for n, each in seats.items()},
        },
        "ending": {
            "at": old["ended_at"] or 0,
            "stopped": old["stopped"],
            "ratings": {n: each for n, each in seats.items() if each["rating"] is not None},
        },
    }

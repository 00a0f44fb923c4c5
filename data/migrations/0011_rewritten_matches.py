"""Rewrite what releases 1.0 and 1.1 stored, so that the rest of the code needs to know one format.

It works on plain JSON and not on the `Match` class, because that class will go on changing.
"""

import logging
from typing import Any

import msgspec

from data.db.database import Rewrite, Row, Statement
from rules.games import GAMES
from rules.games.record import Record

log = logging.getLogger(__name__)

Json = dict[str, Any]

_IDLE_SECONDS = 15 * 60
_OLD_SEAT = (
    "piece user_id name language level accepted missed delegates left votes dealt told"
    " rating change"
)
_OLD_TERMS = "pace live_seconds slow_seconds quick_set_up coaching house_rules"
_OLD_EVENT = "kind seat number word target secret"


def rewritten(row: Row) -> Row | None:
    match_id, text, wake_at = row
    try:
        body = msgspec.json.decode(text)
        if "origin" not in body:
            body = _with_named_fields(body)
        _add_source(body["origin"])
        _add_traits(body["origin"])
        _add_last_decisions(body)
        if _has_lone_players_clock(body):
            wake_at = _stop_clock(body["timing"])
        game = body["game"]
        if not game.isprintable():
            raise ValueError
        return match_id, msgspec.json.encode(body).decode(), wake_at, game
    except Exception as error:
        # A damaged body can raise almost anything, and the error's text might quote a secret card.
        log.error("Match %d is damaged (%s), and was left as it is", match_id, type(error).__name__)
        return None


def _add_source(origin: Json) -> None:
    if tournament_id := origin.pop("arena_id", None):
        origin["source"] = {"kind": "tournament", "id": tournament_id}


def _add_traits(origin: Json) -> None:
    """Release 1.1 knew what a user install can do from the name of its surface alone."""
    if origin.get("surface") == "guest":
        origin["traits"] = {
            "has_timers": False,
            "can_ping": False,
            "holds_channel": False,
            "unrated_because": "user-install",
            "kept_seconds": 30 * 24 * 60 * 60,
        }


def _add_last_decisions(body: Json) -> None:
    """Release 1.0 did not note when each seat last decided. Count it as the turn before this."""
    progress = body.get("progress", {})
    if progress.get("steps") and not progress.get("decided"):
        progress["decided"] = [progress.get("turn", 0) - 1] * len(body["seats"])


def _has_lone_players_clock(body: Json) -> bool:
    """In release 1.0, someone who played only against computers had a deadline for each turn."""
    if body["status"] != "playing" or body["origin"].get("surface") == "guest":
        return False
    people = [seat for seat in body["seats"] if seat.get("user_id") and not seat.get("left")]
    timing = body["timing"]
    # While a computer is thinking, the deadline is the moment at which its turn began.
    return len(people) == 1 and bool((timing.get("deadline") or 0) > timing.get("since", 0))


def _stop_clock(timing: Json) -> float:
    """Have the game put aside when it is left idle instead. Returns when it must next be woken."""
    timing["idle_until"] = timing["deadline"] + _IDLE_SECONDS
    timing.update(deadline=None, ping_at=None, wants_ping=False)
    return float(timing.get("retry_at") or timing["idle_until"])


def _with_named_fields(old: Json) -> Json:
    """Release 1.0 stored one flat object, in which seats, terms and events were lists of values."""
    seats = {number: _named(_OLD_SEAT, seat) for number, seat in enumerate(old["seats"], 1)}
    terms = _named(_OLD_TERMS, old["options"])

    pinged_turn = old["ping_turn"] if old["ping_id"] else None
    if old["invited_id"] and not old["ping_due"]:
        pinged_turn = old["turn"]
    wants_ping = old["status"] == "playing" and (old["ping_due"] or pinged_turn == old["turn"])

    lobby = {
        "host_id": old["host_id"],
        "invited": [{"id": old["invited_id"]}] if old["invited_id"] else [],
        "to_accept": [seat["user_id"] for seat in seats.values() if not seat["accepted"]],
    }
    return {
        **_picked("id game status revision changed_at", old),
        "origin": _picked("guild_id channel_id language", old),
        "dice": _picked("seed seed_hash", old),
        "terms": {**terms, "chosen": ["pace", "house_rules"]},
        "seats": [
            _picked("piece user_id name language level missed delegates left dealt", seat)
            for seat in seats.values()
        ],
        "lobby": lobby if old["status"] == "lobby" else {},
        # The position is left out. It is worked out from the steps when the match is read.
        "progress": {
            **_picked("steps turn fresh", old),
            "recent": [_named(_OLD_EVENT, event) for event in old["recent"]],
            "odds": old["odds"] and _named("by_seat exact", old["odds"]),
            "chosen_by": _built_for_people(old, terms, seats),
        },
        "vote": {
            "seats": [number for number, seat in seats.items() if seat["votes"]],
            "lapses": old["vote_lapses"],
        },
        "timing": {
            **_picked("deadline ping_at held_since retry_at", old),
            "since": old["timed_from"],
            "wants_ping": wants_ping,
        },
        "delivery": {
            **_picked("message_id old_message_id ping_id", old),
            "pinged_turn": pinged_turn,
            "cards_told": {number: seat["told"] for number, seat in seats.items()},
        },
        "ending": {
            "at": old["ended_at"] or 0,
            "stopped": old["stopped"],
            "ratings": {
                number: _picked("rating change", seat)
                for number, seat in seats.items()
                if seat["rating"] is not None
            },
        },
    }


def _built_for_people(old: Json, terms: Json, seats: dict[int, Json]) -> dict[int, str]:
    """Release 1.0 did not note who chose a step, but in a quick set-up no person chose any.

    Only the rules know whose step each was. They are safe to ask, since records replay for ever.
    """
    quick = terms["pace"] == "slow" if terms["quick_set_up"] is None else terms["quick_set_up"]
    if not (quick and old["steps"] and old["game"] in GAMES):
        return {}
    in_set_up = GAMES[old["game"]].in_set_up
    if in_set_up is None:
        return {}
    names = tuple(seat["name"] for seat in seats.values())
    record = Record(old["game"], names, tuple(old["steps"].splitlines()), terms["house_rules"])
    chosen_by = {}
    for number, moment in enumerate(record.moments(), 1):
        if mover := moment.before.to_move:
            if not in_set_up(moment.before):
                break
            if not seats[mover]["level"]:
                chosen_by[number] = "computer"
    return chosen_by


def _named(names: str, values: list[Any]) -> Json:
    return dict(zip(names.split(), values, strict=False))


def _picked(names: str, fields: Json) -> Json:
    return {name: fields[name] for name in names.split() if name in fields}


STEPS = [
    # With this column, a start can see which games are stored without reading any match's body.
    Statement("ALTER TABLE matches ADD COLUMN game TEXT NOT NULL DEFAULT ''"),
    Rewrite(
        select="SELECT id, body, wake_at FROM matches WHERE status <> 'damaged' AND id > $1"
        " ORDER BY id LIMIT $2",
        change=rewritten,
        update="UPDATE matches SET body = $2, wake_at = $3, game = $4, body_format = 2"
        " WHERE id = $1",
    ),
    Statement("CREATE INDEX matches_by_game ON matches (game)"),
    # Release 1.1 remembered only the opponents of each entrant's last game.
    Statement("UPDATE entrants SET opponents = met WHERE opponents = ''"),
]

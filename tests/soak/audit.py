"""These are the soak's checks. Each yields a line for every problem that it finds."""

from collections import Counter
from itertools import chain, pairwise

from cogs.games.choppa.card import assumed
from cogs.platform.rates import REQUESTS_A_SECOND
from rules.features.user_install import is_user_install
from rules.games import dice
from rules.games.moment import Chooser
from rules.games.record import parse_record
from rules.match.parts import Status, Stop
from rules.refusal import Refusal
from tests.soak import league, tournament_audit, user_installs
from tests.soak.evidence import likeness
from tests.wired import full_board

_DISCORDS_LIMIT = 50
_RETRIES = 1.1
"""discord.py's own retries come on top of the budget, and the soak fails some 4% of requests."""


def problems(evidence):
    yield from evidence.found
    for match_id, game in evidence.games.items():
        yield from of_game(match_id, game, evidence)
    yield from _counted_once(evidence)
    yield from user_installs.no_token_kept(evidence)
    yield from _uploaded_once(evidence)
    for by_second in evidence.requests:
        yield from _within_budget(by_second)
    for night in evidence.nights:
        yield from tournament_audit.problems(night, evidence.steady_lives)
    for each in evidence.leagues:
        yield from league.problems(*each)
    if "Traceback" in evidence.log:
        yield f"the log has a {evidence.log[evidence.log.index('Traceback') :][:3000]}"


def of_game(match_id, game, evidence):
    found = chain(
        _nothing_lost(game, evidence.tiles),
        _nothing_twice(game, evidence.steps_back),
        _no_roll_unasked(game),
        _ended(game, evidence.tiles),
        user_installs.only_claims_take_turns(game),
    )
    return [f"match {match_id}: {problem}" for problem in found]


def results_due(match):
    """List the standings that should count this finished game."""
    for_all = not (match.ending.stopped or match.ending.walkover)
    return [
        (match.origin.guild_id, match.game, seat.user_id)
        for seat in match.seats
        if seat.user_id and (seat.left or for_all) and not is_user_install(match.origin)
    ]


def _nothing_lost(game, tiles):
    if game.shown.difference(*(_boards(match, tiles) for match in game.commits)):
        yield "a board was shown that was never committed"
    for before, after in pairwise(game.commits):
        if after.revision != before.revision + 1 or not after.progress.steps.startswith(
            before.progress.steps
        ):
            yield f"revision {before.revision} was lost"


def _nothing_twice(game, steps_back):
    """Check that each step was caused by a timer, or by a click that caused no other step."""
    unspent = Counter(game.clicks)
    for before, after in pairwise(game.commits):
        if not before.to_move or after.progress.steps == before.progress.steps:
            continue
        if before.awaits_computer or _timed_out(before, after, steps_back):
            # This is checked first, or the step would use up a click that a later step needs.
            continue
        step = after.progress.steps.removeprefix(before.progress.steps).partition("\n")[0]
        cause = next((click for click in _causes(before, step) if unspent[click]), None)
        if cause:
            unspent[cause] -= 1
        else:
            about = before.origin, before.timing, after.changed_at, before.seats, after.seats
            yield f"no click accounts for {step!r} on turn {before.turn}: {about}"


def _causes(match, step):
    if step.startswith("leave"):
        return [(match.seats[int(step.split()[1]) - 1].user_id, f"resign:{match.id}")]
    dealt = match.seats[match.to_move - 1].dealt
    addresses = [f"move:{match.id}:{match.turn}:{step}"]
    if step.startswith("play"):
        seen = assumed(match.position, match.to_move)
        addresses += [f"play:{match.id}:{dealt}:{step}:{seen}"]
        addresses += [f"target:{match.id}:{dealt}:{seen}:{step}"]
    if step == "roll":  # A Roll pressed on a board from earlier in the round counts too.
        addresses += [f"move:{match.id}:{turn}:roll" for turn in reversed(range(match.turn))]
        addresses += [f"routine:{match.id}:1"]
    if match.in_set_up:
        addresses += [f"lay:{match.id}:{match.turn}", f"finish:{match.id}"]
    by_host = [(match.host_in_play, f"finish:{match.id}")] if match.in_set_up else []
    return [(match.awaited_ids[0], address) for address in addresses] + by_host


def _no_roll_unasked(game):
    """Check that each roll had its own button, since a roll can also be stored as a premove.

    A button counts once, however often it was pressed.
    """
    for match in game.commits[-1:]:
        moments = match.record().moments() if match.progress.steps else ()
        own = (m for m in moments if m.step == "roll" and m.chooser is Chooser.PLAYER)
        for seat, count in Counter(moment.before.to_move for moment in own).items():
            user_id = match.seat(seat).user_id
            pressed = {address for who, address in game.clicks if who == user_id}
            asked = sum(address.endswith(":roll") for address in pressed)
            if user_id and count > asked and f"routine:{match.id}:1" not in pressed:
                yield f"seat {seat} rolled {count} times with {asked} buttons"


def _timed_out(before, after, steps_back):
    """Say whether the turn timed out. The clock may have stepped back just before the commit."""
    seat = before.to_move - 1
    missed = after.seats[seat].missed == before.seats[seat].missed + 1
    lost = sum(seconds for at, seconds in steps_back if 0 <= after.changed_at - at < 1)
    return missed and after.changed_at + lost >= before.timing.deadline


def _ended(game, tiles):
    if not game.commits or game.commits[-1].status != Status.FINISHED:
        yield f"it did not end: {[match.timing for match in game.commits[-1:]]}"
        return
    match = game.commits[-1]
    nowhere = game.place_lost or match.ending.stopped is Stop.CLOSED
    if game.last_shown not in _boards(match, tiles) and not nowhere:
        about = f"{match.origin}, {match.timing}, {match.delivery}, {match.ending.stopped}"
        yield f"its board does not show how it ended ({about}): {game.last_shown[-400:]}"
    try:
        record = parse_record(match.record().to_json().encode())
        dice.verify(record, [game.commits[0].dice.seed_hash])
        if record.end() != match.position:
            yield "its record replays to another position"
    except Refusal as refusal:
        yield f"its record does not verify: {refusal.code}"


def _counted_once(evidence):
    due = evidence.due
    for key in due | evidence.standings:
        if due[key] != evidence.standings[key]:
            yield f"standing {key} counts {evidence.standings[key]} games, not {due[key]}"


def _uploaded_once(evidence):
    if len(set(evidence.pictures)) < len(evidence.pictures):
        yield "a tile was uploaded twice"
    yield from (f"{game} lacks tiles" for game, tiles in evidence.tiles.items() if not tiles)
    if evidence.tiles and not evidence.figures["boards shown in tiles"]:
        yield "no board was drawn in tiles"


def _within_budget(by_second):
    for second, count in by_second.items():
        in_ten = sum(by_second[second + later] for later in range(10))
        if count > _DISCORDS_LIMIT or in_ten > 10 * REQUESTS_A_SECOND * _RETRIES:
            yield f"over the budget: {count} requests in a second, and {in_ten} in ten"


def _boards(match, tiles):
    """Return each correct look of the board.

    Unicode is always correct, because a bot that has just started does not know its tiles yet.
    """
    ways = [None, *filter(None, [tiles.get(match.game)])]
    return {likeness(full_board(match.seen_by(None), tiles=way).components) for way in ways}

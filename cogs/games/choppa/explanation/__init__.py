"""Says how two choices in the race differ, in sentences that speak to the mover."""

from collections.abc import Iterator
from itertools import takewhile

from cogs.ui.seat_labels import SeatLabels
from cogs.ui.words import Words
from rules.games.choppa.race import REST
from rules.games.choppa.state import BUILD, ROLL, Choppa

_LATER_TURNS = ("skipped", "sprinted", "prowled")
"""The kinds of event with which the game plays on by itself after a move."""


def explain(view: Choppa, better: str, worse: str | None, labels: SeatLabels) -> tuple[str, str]:
    if view.phase == BUILD:  # What a tile is worth depends on the whole race that follows.
        return "", ""
    praise, blame = [*_facts(view, better, labels)], [*_facts(view, worse, labels)] if worse else []
    if worse and better.startswith("play") != worse.startswith("play"):
        keeper = blame if better.startswith("play") else praise
        keeper.append(labels.words("choppa-reason-keeps-card"))
    return " ".join(praise), " ".join(blame)


def _facts(view: Choppa, step: str, labels: SeatLabels) -> Iterator[str]:
    words = labels.words
    match step.split():
        case ["roll"]:
            yield _roll(view, words)
        case ["play", card] if card == REST:
            yield words("choppa-reason-rest", count=view.house.moves(REST))
        case ["play", card, target]:
            if view.house.moves(card):
                yield _own_move(view, step, words)
            if view.apply(step)[0].winner != view.mover:
                yield _on_target(view, step, int(target), view.house.push(card), labels)
        case _:
            yield _own_move(view, step, words)


def _roll(view: Choppa, words: Words) -> str:
    rolling, _ = view.apply(ROLL)
    faces = [_befalls(rolling, face, view.mover) for face, _ in rolling.chances()]
    if arrivals := sum(bool(kinds & {"won", "boarded"}) for kinds in faces):
        return words("choppa-reason-roll-arrives", count=arrivals)
    if traps := sum("trapped" in kinds for kinds in faces):
        return words("choppa-reason-roll-traps", count=traps)
    return words("choppa-reason-roll-safe")


def _own_move(view: Choppa, step: str, words: Words) -> str:
    soldier, kinds = view.apply(step)[0].soldiers[view.mover - 1], _befalls(view, step, view.mover)
    to_go = len(view.tiles) - 1 - soldier.square
    if soldier.spare is not None:
        return words("choppa-reason-aboard", count=soldier.spare)
    if not to_go:
        return words("choppa-reason-win")
    if kinds & {"hid", "overshot"}:
        return words("choppa-reason-stay", count=to_go)
    key = "choppa-reason-trap" if "trapped" in kinds else "choppa-reason-to-go"
    return words(key, count=to_go)


def _on_target(view: Choppa, step: str, target: int, push: int, labels: SeatLabels) -> str:
    words, kinds, player = labels.words, _befalls(view, step, target), labels.name(target)
    if not push or "trapped" in kinds:
        return words("choppa-reason-target-delayed", player=player)
    if kinds & {"won", "boarded"}:
        return words("choppa-reason-target-arrives", player=player)
    if "overshot" in kinds or (push < 0 and "blasted" not in kinds):
        return words("choppa-reason-target-stays", player=player)
    key = "choppa-reason-target-forward" if push > 0 else "choppa-reason-target-back"
    return words(key, player=player, count=abs(push))


def _befalls(view: Choppa, step: str, seat: int) -> set[str]:
    """The kinds of event that the step itself brings upon that seat."""
    _, events = view.apply(step)
    own = takewhile(lambda event: event.kind not in _LATER_TURNS, events)
    return {event.kind for event in own if event.seat == seat}

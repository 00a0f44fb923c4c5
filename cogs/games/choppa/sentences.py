"""Puts Choppa's events and positions into sentences, for the log and for Describe."""

from cogs.games.choppa.jungle import predator
from cogs.games.choppa.moves import last_call
from cogs.games.choppa.previews import effect, step_label
from cogs.games.screens import Phrase
from cogs.ui.seat_labels import SeatLabels
from rules.games.choppa.pile import CHOPPA, JUNGLE
from rules.games.choppa.race import CARDS
from rules.games.choppa.state import BUILD, Choppa
from rules.games.game import Event

_MOST_TILES_NAMED = 3
CONSEQUENCES = frozenset(
    {
        "hid",
        "carried",
        "trapped",
        "overshot",
        "caught",
        "dashed",
        "blasted",
        "boarded",
        "rolled-to-win",
    }
)


def phrase(event: Event, labels: SeatLabels) -> Phrase:
    args: dict[str, str | int] = {"count": event.number, "word": event.word}
    if event.kind == "laid":
        args["tile"] = labels.words(f"tile-{event.word}")
    elif event.kind in ("dealt", "played"):
        args["card"] = labels.words(f"card-{event.word}")
    elif event.kind == "kept" and event.delegated:
        return "choppa-event-kept-hopeless", args
    elif event.kind == "kept":
        args["both"] = int(not labels.terse and event.word != str(event.number))
    if event.target:
        return "choppa-event-played-on", {**args, "player": labels.name(event.target)}
    return f"choppa-event-{event.kind}", args


def roll_off(turn: list[Event], labels: SeatLabels) -> str:
    """List each player's rolls for the order together, to show how ties were broken."""
    rolls: dict[int, list[int]] = {}
    for event in turn:
        rolls.setdefault(event.seat, []).append(event.number)
    ranked = sorted(rolls.items(), key=lambda entry: entry[1], reverse=True)
    then = f" {labels.words('roll-then')} "
    listed = ", ".join(f"{labels.name(seat)} {then.join(map(str, dice))}" for seat, dice in ranked)
    return labels.words("roll-for-order", rolls=listed)


def tiles_laid(run: list[Event], labels: SeatLabels) -> str:
    """Name a few tiles, and count more. The run that ends the path may have lost its beginning."""
    words = labels.words
    if run[-1].word == CHOPPA:
        return words("path-finished")
    if len(run) > _MOST_TILES_NAMED:
        return words("tiles-laid", count=len(run))
    return ". ".join(
        f"{labels.name(laid.seat)} {words('choppa-event-laid', tile=words(f'tile-{laid.word}'))}"
        for laid in run
    )


def how_won(view: Choppa, labels: SeatLabels) -> str:
    """Compare the winner with the runner-up. It is empty if the winner is the only one left."""
    places, rivals = view.places(), [seat for seat in view.playing() if seat != view.winner]
    if not view.winner or not rivals:
        return ""
    second = min(rivals, key=lambda seat: places[seat - 1])
    winner, rival = view.soldiers[view.winner - 1], view.soldiers[second - 1]
    words, names = labels.words, {"player": labels.name(view.winner), "rival": labels.name(second)}
    if rival.spare is None:
        return words("choppa-won-ahead", **names, count=winner.square - rival.square)
    if rival.spare == winner.spare:
        return words("choppa-won-roll-off", **names)
    return words("choppa-won-spare", **names, count=winner.spare or 0, fewer=rival.spare)


def describe(view: Choppa, seat: int | None, labels: SeatLabels) -> list[str]:
    words = labels.words
    special = "; ".join(
        words("describe-square", square=square, kind=words(f"tile-{tile}"))
        for square, tile in enumerate(view.tiles)
        if tile != JUNGLE
    )
    lines = [words("choppa-describe-path", square=len(view.tiles) - 1, squares=special)]
    if view.phase != BUILD:
        lines += [_soldier(view, player, labels) for player in view.playing()]
    if (square := predator(view)) is not None:
        lines.append(words("choppa-predator-at", square=square))
    lines += last_call(view, labels)
    if seat and (card := view.soldiers[seat - 1].card) in CARDS:
        name, does = words(f"card-{card}"), effect(view, card, words)
        lines.append(words("choppa-describe-card", card=name, effect=does))
    if view.rolls and view.to_move:
        player, (low, high) = labels.name(view.to_move), sorted(view.rolls)
        lines.append(words("choppa-describe-dice", player=player, low=low, high=high))
    if seat and seat == view.to_move:
        lines += _options(view, labels)
    elif view.to_move:
        lines.append(words("describe-turn", player=labels.name(view.to_move)))
    return lines


def _soldier(view: Choppa, seat: int, labels: SeatLabels) -> str:
    words, soldier = labels.words, view.soldiers[seat - 1]
    kind = words(f"tile-{view.tiles[soldier.square]}")
    facts = [
        words("choppa-describe-soldier", player=labels.name(seat), square=soldier.square, kind=kind)
    ]
    if soldier.spare is not None:
        facts.append(words("choppa-aboard", count=soldier.spare))
    elif soldier.card:
        facts.append(words("choppa-holds-card"))
    if soldier.lost_turns:
        facts.append(words("choppa-misses", count=soldier.lost_turns))
    if soldier.resting:
        facts.append(words("choppa-resting"))
    return ", ".join(facts) + "."


def _options(view: Choppa, labels: SeatLabels) -> list[str]:
    words = labels.words
    if view.phase != BUILD:
        steps = "; ".join(step_label(view, step, labels) for step in view.legal())
        return [words("describe-options", options=steps)]
    tiles = "; ".join(words(f"tile-{tile}") for tile in view.legal_tiles())
    ways = "; ".join(words(f"way-{way}") for way in view.legal_directions())
    return [words("choppa-describe-build", tiles=tiles, ways=ways)]

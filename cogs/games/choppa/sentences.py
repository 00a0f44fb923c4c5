"""Puts Choppa's events and positions into sentences, for the log and for Describe."""

from cogs.games.choppa.jungle import predator
from cogs.games.choppa.moves import countdown, dice, effect, last_call, own_move, step_label
from cogs.games.screens import Phrase
from cogs.ui.seat_labels import SeatLabels
from rules.games.choppa.pile import JUNGLE
from rules.games.choppa.race import CARDS, COVER, FRAG, best_aboard
from rules.games.choppa.state import BUILD, Choppa
from rules.games.game import Event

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
    elif event.kind == "kept":
        args["doubles"] = int(event.word == str(event.number))
    if event.target:
        return "choppa-event-played-on", {**args, "player": labels.name(event.target)}
    return f"choppa-event-{event.kind}", args


def roll_off(turn: list[Event], labels: SeatLabels) -> str:
    """List each player's rolls for the order together, to show how ties were broken."""
    rolls: dict[int, list[int]] = {}
    for event in turn:
        rolls.setdefault(event.seat, []).append(event.number)
    ranked = sorted(rolls.items(), key=lambda entry: entry[1], reverse=True)
    name_of, gap = (labels.piece, "\u2060") if labels.crowded else (labels.name, " ")
    listed = ", ".join(f"{name_of(seat)}{gap}{'→'.join(map(str, dice))}" for seat, dice in ranked)
    return labels.words("roll-for-order", rolls=listed)


def won_by_last_call(view: Choppa, labels: SeatLabels) -> str:
    aboard = [soldier for soldier in view.soldiers if soldier.spare is not None]
    if not view.winner or len(aboard) < 2:
        return ""
    key = "choppa-won-roll-off" if len(best_aboard(view.soldiers)) > 1 else "choppa-won-spare"
    spare = view.soldiers[view.winner - 1].spare or 0
    return labels.words(key, player=labels.name(view.winner), count=spare)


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
    lines += [*last_call(view, words, labels.name), *countdown(view, words)]
    if seat and (card := view.soldiers[seat - 1].card) in CARDS:
        name, does = words(f"card-{card}"), effect(view, card, words)
        lines.append(words("choppa-describe-card", card=name, effect=does))
    if view.rolls and view.to_move:
        lines.append(f"{labels.name(view.to_move)} {dice(view, words)}")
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
        how = words("choppa-describe-race", two_dice=int(view.house.two_dice))
        card = view.soldiers[view.mover - 1].card
        on_another = card in (COVER, FRAG) and view.card_plays(view.mover)
        own = own_move(view, view.mover, card, words) if card and on_another else ""
        return [words("describe-options", options=steps), *filter(None, [own]), how]
    tiles = "; ".join(words(f"tile-{tile}") for tile in view.legal_tiles())
    ways = "; ".join(words(f"way-{way}") for way in view.legal_directions())
    return [words("choppa-describe-build", tiles=tiles, ways=ways)]

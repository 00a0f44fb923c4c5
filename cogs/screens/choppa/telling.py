"""Get to da Choppa! in sentences: what happened, and how things stand."""

from cogs.screens.cast import Cast
from cogs.screens.choppa.jungle import predator
from cogs.screens.choppa.moves import countdown, dice, effect, last_call, own_move, step_label
from cogs.screens.game import Phrase
from rules.choppa.pile import JUNGLE
from rules.choppa.race import CARDS, COVER, FRAG, best_aboard
from rules.choppa.state import BUILD, Choppa
from rules.game import Event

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


def phrase(event: Event, cast: Cast) -> Phrase:
    args: dict[str, str | int] = {"count": event.number, "word": event.word}
    if event.kind == "laid":
        args["tile"] = cast.words(f"tile-{event.word}")
    elif event.kind in ("dealt", "played"):
        args["card"] = cast.words(f"card-{event.word}")
    elif event.kind == "kept":
        args["doubles"] = int(event.word == str(event.number))
    if event.target:
        return "choppa-event-played-on", {**args, "player": cast.name(event.target)}
    return f"choppa-event-{event.kind}", args


def roll_off(turn: list[Event], cast: Cast) -> str:
    """Each player's rolls side by side, so that ties and their breaking can be followed."""
    rolls: dict[int, list[int]] = {}
    for event in turn:
        rolls.setdefault(event.seat, []).append(event.number)
    ranked = sorted(rolls.items(), key=lambda entry: entry[1], reverse=True)
    who, gap = (cast.piece, "\u2060") if cast.crowded else (cast.name, " ")
    told = ", ".join(f"{who(seat)}{gap}{'→'.join(map(str, dice))}" for seat, dice in ranked)
    return cast.words("roll-for-order", rolls=told)


def won_by_last_call(view: Choppa, cast: Cast) -> str:
    aboard = [soldier for soldier in view.soldiers if soldier.spare is not None]
    if not view.winner or len(aboard) < 2:
        return ""
    key = "choppa-won-roll-off" if len(best_aboard(view.soldiers)) > 1 else "choppa-won-spare"
    spare = view.soldiers[view.winner - 1].spare or 0
    return cast.words(key, player=cast.name(view.winner), count=spare)


def describe(view: Choppa, seat: int | None, cast: Cast) -> list[str]:
    words = cast.words
    special = "; ".join(
        words("describe-square", square=square, kind=words(f"tile-{tile}"))
        for square, tile in enumerate(view.tiles)
        if tile != JUNGLE
    )
    lines = [words("choppa-describe-path", square=len(view.tiles) - 1, squares=special)]
    if view.phase != BUILD:
        lines += [_soldier(view, player, cast) for player in view.playing()]
    if (square := predator(view)) is not None:
        lines.append(words("choppa-predator-at", square=square))
    lines += [*last_call(view, words, cast.name), *countdown(view, words)]
    if seat and (card := view.soldiers[seat - 1].card) in CARDS:
        name, does = words(f"card-{card}"), effect(view, card, words)
        lines.append(words("choppa-describe-card", card=name, effect=does))
    if view.rolls and view.to_move:
        lines.append(f"{cast.name(view.to_move)} {dice(view, words)}")
    if seat and seat == view.to_move:
        lines += _options(view, cast)
    elif view.to_move:
        lines.append(words("describe-turn", player=cast.name(view.to_move)))
    return lines


def _soldier(view: Choppa, seat: int, cast: Cast) -> str:
    words, soldier = cast.words, view.soldiers[seat - 1]
    kind = words(f"tile-{view.tiles[soldier.square]}")
    facts = [
        words("choppa-describe-soldier", player=cast.name(seat), square=soldier.square, kind=kind)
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


def _options(view: Choppa, cast: Cast) -> list[str]:
    words = cast.words
    if view.phase != BUILD:
        steps = "; ".join(step_label(view, step, cast) for step in view.legal())
        how = words("choppa-describe-race", two_dice=int(view.house.two_dice))
        card = view.soldiers[view.mover - 1].card
        on_another = card in (COVER, FRAG) and view.card_plays(view.mover)
        own = own_move(view, view.mover, card, words) if card and on_another else ""
        return [words("describe-options", options=steps), *filter(None, [own]), how]
    tiles = "; ".join(words(f"tile-{tile}") for tile in view.legal_tiles())
    ways = "; ".join(words(f"way-{way}") for way in view.legal_directions())
    return [words("choppa-describe-build", tiles=tiles, ways=ways)]

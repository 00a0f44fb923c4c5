"""The private note about a player's premove, and My card, which includes that note.

Private messages cannot always be edited. So they name the round that a premove was made for, and
are still true after it.
"""

from cogs.board import story
from cogs.features.play import actions
from cogs.games import SCREENS, seat_labels
from cogs.ui.parts import GREEN, GREY, Component, Screen, button, notice, row, small, text
from cogs.ui.words import Words
from rules.match import MatchView
from rules.refusal import Refusal


def next_round(match: MatchView, seat: int) -> int:
    return SCREENS[match.game].next_round(match.view, seat)


def next_turn(match: MatchView, seat: int, words: Words, dropped_round: int = 0) -> Screen:
    """It begins with what last happened to the player, which a crowded board may only sum up."""
    game, labels = match.game, seat_labels(match.game, match.seats, words)
    lines = [small(line) for line in story.latest(match, labels, seat)]
    lines.append(_premove_text(match, seat, words, dropped_round) or words("premove-none"))
    lines.append(small(words(f"{game}-auto-roll-about")))
    return notice("\n".join(lines), *_controls(match, words))


def my_card(match: MatchView, seat: int, words: Words, dropped_round: int = 0) -> Screen:
    """The game's card panel, or the reason why there is no card, with the premove below it."""
    if (cards := SCREENS[match.game].cards) is None:
        raise Refusal("old-button")
    try:
        panel = cards.panel(match, seat, words)
    except Refusal as no_card:
        panel = notice(words.refusal(no_card))
    if choices := match.premove_steps(seat):
        said = _premove_text(match, seat, words, dropped_round)
        if not said and len(choices) > 1 and seat != match.to_move:
            said = small(words("premove-tip"))
        about = small(words(f"{match.game}-auto-roll-about"))
        below = [text(said, about), row(*_controls(match, words))]
        panel.components.extend(filter(None, below))
    return panel


def _premove_text(match: MatchView, seat: int, words: Words, dropped_round: int) -> str:
    if not match.premove:
        return words("premove-dropped", round=dropped_round) if dropped_round else ""
    is_roll = int(match.premove in match.premove_steps(seat)[:1])
    chosen = words(f"{match.game}-premove", is_roll=is_roll, round=next_round(match, seat))
    return f"{chosen}\n{small(words('premove-once'))}"


def _controls(match: MatchView, words: Words) -> list[Component | None]:
    on = match.auto_rolls
    label = words(f"{match.game}-auto-roll", on=int(on))
    return [
        button(words("take-back"), actions.take_back(match.id)) if match.premove else None,
        button(label, actions.set_auto_roll(match.id, not on), GREEN if on else GREY),
    ]

"""Compares the move that somebody chose with the best one, in a paragraph on each."""

from cogs.games import SCREENS
from cogs.ui.names import escaped
from cogs.ui.parts import percent, small
from cogs.ui.seat_labels import SeatLabels
from rules.analysis.results import Hint
from rules.games.game import State

_MOST_OTHERS = 2


def is_mistake(advice: Hint, step: str) -> bool:
    """Whether the step loses enough to be sure of, and to show in whole percentages."""
    best, chance = advice.moves[0][1], dict(advice.moves)[step]
    return best - chance >= advice.noise and percent(best) > percent(chance)


def comparison(
    game: str, view: State, advice: Hint, chosen: str, labels: SeatLabels, played: str = ""
) -> list[str]:
    """Write a paragraph on the chosen move, one on its counterpart, and one on the other moves.

    A mistake is set against the best move. A good move is set against the mistake that was `played`
    in a game, or else against the least of the mistakes on offer.
    """
    screens, words, chances = SCREENS[game], labels.words, dict(advice.moves)

    def chance(step: str, role: str) -> str:
        move = escaped(screens.step_label(view, step, labels))
        return words("move-chance", role=role, move=move, percent=percent(chances[step]))

    mistakes = [step for step in chances if is_mistake(advice, step)]
    if chosen in mistakes:
        best = advice.moves[0][0]
        praise, blame = screens.explain(view, best, chosen, labels)
        told = {chosen: ("chosen", blame), best: ("best", praise)}
    else:
        worse = played if played in mistakes else next(iter(mistakes), None)
        praise, blame = screens.explain(view, chosen, worse, labels)
        told = {chosen: ("chosen", praise)}
        if worse:
            told[worse] = "played" if worse == played else "other", blame
    paragraphs = [f"**{chance(step, role)}** {why}".strip() for step, (role, why) in told.items()]
    # Several steps can be the same choice to a player, and are then listed once.
    others = {screens.choice(step): step for step in chances}
    for step in told:
        others.pop(screens.choice(step), None)
    rest = [chance(step, "other") for step in others.values()][:_MOST_OTHERS]
    rest.append(words("chances-exact" if advice.exact else "chances-estimated"))
    return [*paragraphs, small(" ".join(rest))]

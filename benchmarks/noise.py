"""Measure how far the estimated cost of a choice can be trusted: python -m benchmarks.noise

Choppa's choices that the estimate calls a little worse than the best are played out both ways by
normal players, with the same dice. The noise is how far the results stray from the estimate, beyond
what so few play-outs would stray by themselves. Migration's search is compared with the solution.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, variance

from rules.frozen import replace
from rules.games.choppa import GAME
from rules.games.choppa.analysis import Estimating
from rules.games.choppa.race import CARDS, COPIES
from rules.games.choppa.state import BUILD, Choppa
from rules.games.game import Level
from rules.games.migration import GAME as MIGRATION
from rules.games.migration import analysis
from rules.playtest.lab import play

CHOICES, PLAY_OUTS = 60, 1000
LEAST, MOST = 0.001, 0.1


def choices(format_name: str, building: bool) -> Iterator[tuple[Choppa, str, str, float]]:
    """Yield a slightly worse choice from each game between two to four easy players.

    Each comes as the position, the step that was chosen, the best step and the estimated cost.
    """
    for seed in count():
        rng, seats = Random(seed), 2 + seed % 3
        start = GAME.start(seats, GAME.formats[format_name].house_rules)
        moments = play(start, [GAME.simple_players[Level.EASY]] * seats, rng)
        for state, step, *_ in rng.sample(moments, len(moments)):
            if isinstance(state, Choppa) and state.to_move and (state.phase == BUILD) == building:
                moves = Estimating().moves(state.view(state.mover))
                best = max(moves, key=moves.__getitem__)
                if LEAST <= (cost := moves[best] - moves[step]) < MOST:
                    yield state, step, best, cost
                    break


def wins(state: Choppa, step: str, seed: int) -> bool:
    """Play the game out after `step`, and say whether the mover wins.

    The other players' cards are dealt anew, since the mover could not know them.
    """
    rng, own = Random(seed), state.soldiers[state.mover - 1]
    gone = [*state.played, own.card]
    deck = [card for card in CARDS for _ in range(COPIES - gone.count(card))]
    rng.shuffle(deck)
    soldiers = [
        replace(s, card=deck.pop()) if s.card and s is not own else s for s in state.soldiers
    ]
    after = replace(state, soldiers=tuple(soldiers)).apply(step)[0]
    players = [GAME.simple_players[Level.NORMAL]] * len(soldiers)
    return (after.winner or play(after, players, rng)[-1].after.winner) == state.mover


def search_errors() -> Iterator[float]:
    start, players = MIGRATION.start(2), [MIGRATION.simple_players[Level.EASY]] * 2
    solved = analysis.oracle(analysis.solve(start))
    for state, step, *_ in (m for seed in range(10) for m in play(start, players, Random(seed))):
        if isinstance(state, MIGRATION.state) and state.to_move:
            guess, exact = analysis.Searching().moves(state), solved.moves(state)
            best = max(guess, key=guess.__getitem__)
            if LEAST <= (cost := guess[best] - guess[step]) < MOST:
                yield cost - (exact[best] - exact[step])


def main() -> None:
    print(f"Migration, searched: {100 * fmean(e**2 for e in search_errors()) ** 0.5:.1f} points")
    for format_name, building in (("classic", False), ("commando", False), ("classic", True)):
        squares = []
        for state, step, best, cost in islice(choices(format_name, building), CHOICES):
            seeds = range(len(squares) * PLAY_OUTS, (len(squares) + 1) * PLAY_OUTS)
            lost = [wins(state, best, seed) - wins(state, step, seed) for seed in seeds]
            squares.append((fmean(lost) - cost) ** 2 - variance(lost) / PLAY_OUTS)
        noise = 100 * max(fmean(squares), 0) ** 0.5
        print(f"{format_name}, {'building' if building else 'racing'}: {noise:.1f} points")


if __name__ == "__main__":
    main()

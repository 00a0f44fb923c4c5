"""Write the newest daily book, and the books for practice, into `books/`.

python -m rules.features.daily.write_books

Released days must keep their puzzles. To change the days to come, first add a book to `FIRST_DAYS`.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rules.analysis import questions
from rules.features.daily import setting
from rules.features.daily.puzzles import GAME, GRADES, NEWEST_BOOK, Puzzle, as_book, book
from rules.features.daily.themes import NO_THEME, theme
from rules.frozen import replace
from rules.games import GAMES
from rules.games.choppa.race import CARDS, COPIES
from rules.games.choppa.state import Choppa
from rules.games.game import Level, State
from rules.games.migration.board import PRESETS
from rules.games.migration.reasons import merits
from rules.games.migration.state import Migration
from rules.playtest.lab import play

DAYS = 3 * 365 + 1
FOR_PRACTICE = {"classic": 2000, "short": 2000, "commando": 400}
_RACES_CONSIDERED = 1600
_MOST_WITH_ONE_ANSWER = DAYS * 45 // 100
_LEAST_CHANCE, _MOST_CHANCE = 0.15, 0.9
"""The best move's chance must lie between these, so that the game is still open."""
_PLAYOUTS, _LEAD_IN_PLAY = 150, 0.12
_CARDS = ("card 1", "card 2", "card 3")
"""The other three cards do the same as these."""


class Candidate(NamedTuple):
    puzzle: Puzzle
    theme: str
    computer_finds: bool

    @property
    def grade(self) -> str | None:
        if self.puzzle.lead < 0.05:
            return "hard"
        # The chances are rounded, so a lead that is on a bound could belong to either side.
        if self.puzzle.lead in (0.05, 0.1):
            return None
        return "easy" if self.puzzle.lead > 0.1 else "medium"

    @property
    def rated(self) -> Puzzle:
        rating = setting.difficulty(self.puzzle.lead, self.computer_finds)
        return replace(self.puzzle, rating=rating)


def books(cache_dir: Path) -> Iterator[tuple[str, list[Puzzle]]]:
    """Yield each book's name and puzzles. No puzzle is in two books."""
    rng = Random(0)
    earlier = [puzzle for number in range(1, NEWEST_BOOK) for puzzle in book(f"daily-{number}")]
    found = [*_candidates(_migration_positions({}), earlier, cache_dir)]
    rng.shuffle(found)
    daily = _days([_of_grade(found, grade) for grade in GRADES], rng)
    yield f"daily-{NEWEST_BOOK}", daily

    taken = {puzzle.fingerprint for puzzle in daily}
    rest = _themes_in_turn(each for each in found if each.puzzle.fingerprint not in taken)
    yield _for_practice("classic", rest)

    # The daily book has taken the classic board's easy puzzles on all but the commonest theme.
    short = [*_candidates(_migration_positions({"board": PRESETS["short"]}), daily, cache_dir)]
    rng.shuffle(short)
    yield _for_practice("short", _themes_in_turn(short))

    races = islice(_candidates(_commando_positions(), [], cache_dir), _RACES_CONSIDERED)
    yield _for_practice(
        "commando", (c for c in _themes_in_turn(races) if _holds_in_play(c.puzzle, rng))
    )


def _for_practice(name: str, candidates: Iterable[Candidate]) -> tuple[str, list[Puzzle]]:
    return f"practice-{name}", [each.rated for each in islice(candidates, FOR_PRACTICE[name])]


def _migration_positions(house_rules: dict[str, str]) -> Iterator[tuple[Puzzle, State]]:
    """Yield each position in which seat 1 has three or four moves, with the shortest game to it."""
    start = GAMES[GAME].start(2, house_rules)
    met, waiting = {start}, deque[tuple[tuple[str, ...], Migration]]([((), start)])
    while waiting:
        steps, state = waiting.popleft()
        if state.to_move == 1 and len(state.legal()) >= 3:
            yield Puzzle(steps, {}, GAME, house_rules), state
        for step in state.legal() or _CARDS:
            after, _ = state.apply(step)
            if not after.winner and after not in met:
                met.add(after)
                waiting.append(((*steps, step), after))


def _commando_positions() -> Iterator[tuple[Puzzle, State]]:
    """Yield each choice among two dice and a card, from endless Commando races of computers."""
    game = GAMES["choppa"]
    house_rules = dict(game.formats["commando"].house_rules)
    players = [game.simple_players[level] for level in (Level.EASY, Level.NORMAL)]
    for seed in count():
        moments = play(game.start(2, house_rules), players, Random(seed))
        steps = tuple(moment.step for moment in moments)
        for at, (state, step, *_) in enumerate(moments):
            if step.startswith(("keep", "play")) and len(state.legal()) >= 3:
                yield Puzzle(steps[:at], {}, game.name, house_rules), state.view(state.to_move)


def _candidates(
    positions: Iterable[tuple[Puzzle, State]], earlier: Iterable[Puzzle], cache_dir: Path
) -> Iterator[Candidate]:
    """Yield the positions that make a good puzzle, with their chances filled in."""
    met = {puzzle.fingerprint for puzzle in earlier}
    for unsolved, view in positions:
        if not setting.is_fair(view):
            continue
        chances = setting.clear_chances(questions.hint(cache_dir, unsolved.game, view))
        puzzle = replace(unsolved, chances=chances)
        if not chances or puzzle.fingerprint in met:
            continue
        met.add(puzzle.fingerprint)
        if _LEAST_CHANCE <= chances[puzzle.best] <= _MOST_CHANCE and _has_own_reason(view, puzzle):
            finds = setting.computer_finds(puzzle.game, view, puzzle.best)
            yield Candidate(puzzle, theme(view, puzzle.best), finds)


def _has_own_reason(view: State, puzzle: Puzzle) -> bool:
    """Whether the main reason for the best move is true of no other move."""
    if theme(view, puzzle.best) == NO_THEME:
        return False
    if not isinstance(view, Migration):
        return True
    best, *others = ([merit.kind for merit in merits(view, step)] for step in puzzle.chances)
    return not any(best[0] in other for other in others)


def _holds_in_play(puzzle: Puzzle, rng: Random) -> bool:
    """Whether the estimate's best move also leads when normal computers play the race out."""
    view: Choppa = puzzle.view
    normal, rival = GAMES[puzzle.game].simple_players[Level.NORMAL], 2 - view.mover
    seen = [*view.played, view.soldiers[view.mover - 1].card]
    unseen = [card for card in CARDS for _ in range(COPIES - seen.count(card))]

    def wins_after(step: str) -> bool:
        soldiers = [*view.soldiers]
        if soldiers[rival].card:
            soldiers[rival] = replace(soldiers[rival], card=rng.choice(unseen))
        state, _ = replace(view, soldiers=tuple(soldiers)).apply(step)
        return play(state, [normal, normal], rng)[-1].after.winner == view.mover

    best, *others = (sum(wins_after(step) for _ in range(_PLAYOUTS)) for step in puzzle.chances)
    return best - max(others) >= _LEAD_IN_PLAY * _PLAYOUTS


def _themes_in_turn(candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """Yield one of each theme, and then the next of each, so that the rare themes are all used."""
    by_theme = defaultdict(list)
    for each in candidates:
        by_theme[each.theme].append(each)
    return (each for one_of_each in zip_longest(*by_theme.values()) for each in one_of_each if each)


def _of_grade(found: Sequence[Candidate], grade: str) -> list[Candidate]:
    """One puzzle for each day.

    Within a theme, a hard puzzle is by preference one that the normal computer misses, and any
    other is one that it finds.
    """
    graded = [each for each in found if each.grade == grade]
    graded.sort(key=lambda each: each.computer_finds, reverse=grade != "hard")
    chosen, answers = [], Counter[str]()
    for each in _themes_in_turn(graded):
        answers[each.puzzle.best] += 1
        if answers[each.puzzle.best] <= _MOST_WITH_ONE_ANSWER:
            chosen.append(each)
    return chosen[:DAYS]


def _days(by_grade: list[list[Candidate]], rng: Random) -> list[Puzzle]:
    """Deal the puzzles so that a day has three themes, and is not won by one button alone."""

    def is_varied(day: int) -> bool:
        three = [grade[day] for grade in by_grade]
        return (
            len({c.theme for c in three}) == len(three) and len({c.puzzle.best for c in three}) > 1
        )

    for grade in by_grade:
        rng.shuffle(grade)
    for day in range(DAYS):
        while not is_varied(day):
            grade, other = rng.choice(by_grade), rng.randrange(DAYS)
            grade[day], grade[other] = grade[other], grade[day]
            if not is_varied(other):
                grade[day], grade[other] = grade[other], grade[day]
    return [each.puzzle for day in zip(*by_grade, strict=True) for each in day]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, puzzles in books(Path(folder)):
            (Path(__file__).parent / "books" / f"{name}.txt").write_text(as_book(puzzles), "ascii")

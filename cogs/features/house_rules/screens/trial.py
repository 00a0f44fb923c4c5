"""The results of "Test this", compared with the classic rules."""

from collections.abc import Iterator

from cogs.board.house_rules import rules_named
from cogs.games import SCREENS
from cogs.ui.parts import Screen, panel, percent, small, text
from cogs.ui.words import Words
from rules.features.house_rules import Trial
from rules.games.game import Level
from rules.playtest.compare import ENOUGH_GAMES, difference, is_noise
from rules.playtest.report import Estimate, Report


def trial_panel(trial: Trial, classic: Trial, words: Words) -> Screen:
    even, uneven = trial
    games, unfinished = even.games + uneven.games, even.unfinished + uneven.unfinished
    method = words("trial-method", games=games, seats=len(even.levels), few=len(uneven.levels))
    return panel(
        text(f"### {words('trial-title')}", rules_named(even.game, even.house_rules, words)),
        *(text(*lines) for lines in _findings(trial, classic, words)),
        text(words("trial-unfinished", count=unfinished, games=games)) if unfinished else None,
        text(small(method)),
        colour=SCREENS[even.game].colour,
    )


def _findings(trial: Trial, classic: Trial, words: Words) -> Iterator[tuple[str, ...]]:
    """The lines on the game's length, its fairness, and how much skill matters."""

    def compared(figure: str, ours: Estimate, theirs: Estimate, less: str, more: str) -> str:
        if not trial.even.house_rules:
            return ""
        change = difference(ours, theirs)
        verdict = words("trial-noise") if is_noise(change) else more if change.value > 0 else less
        return small(words("trial-classic", figure=figure, verdict=verdict))

    if min(report.won for report in (*trial, *classic)) < ENOUGH_GAMES:
        yield (words("trial-endless"),)
        return
    tried, usual = trial.even.turns.mean, classic.even.turns.mean
    yield (
        words("trial-length", turns=round(tried.value)),
        compared(
            str(round(usual.value)), tried, usual, words("trial-shorter"), words("trial-longer")
        ),
    )
    tried, usual = trial.even.first_edge, classic.even.first_edge
    seats = words("trial-seats", **_first_and_last_wins(classic.even, words))
    yield (
        words("trial-fairness", **_first_and_last_wins(trial.even, words)),
        compared(seats, tried, usual, words("trial-first-less"), words("trial-first-more")),
    )
    tried, usual = (each.uneven.wins_by_level[Level.NORMAL] for each in (trial, classic))
    yield (
        words("trial-skill", wins=_share(tried, words)),
        compared(
            _share(usual, words), tried, usual, words("trial-skill-less"), words("trial-skill-more")
        ),
    )


def _first_and_last_wins(report: Report, words: Words) -> dict[str, str]:
    first, *_, last = report.wins_by_order
    return {"first": _share(first, words), "last": _share(last, words)}


def _share(wins: Estimate, words: Words) -> str:
    return words("trial-percent", number=percent(wins.value))

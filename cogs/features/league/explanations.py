"""A league's rules in words, and what they made of one game."""

from cogs.features.league.division import outcome
from cogs.games import seat_labels
from cogs.ui.parts import Screen, panel, text
from cogs.ui.words import Words
from rules.features.league.divisions import largest_division
from rules.features.league.fixtures import DRAW, FREE_SECONDS, TURN_SECONDS, WIN
from rules.features.league.games import noted_verdict
from rules.features.league.state import Season
from rules.match import MatchView


def how_it_works(season: Season, words: Words) -> Screen:
    turn, free = words.duration(TURN_SECONDS), words.duration(FREE_SECONDS)
    return panel(
        text(
            f"### {words('league-how')}",
            words("league-how-games", format=words(f"format-{season.format}")),
        ),
        text(
            f"**{words('league-how-table')}**",
            f"- {words('league-how-divisions', most=largest_division(season.weeks))}",
            f"- {words('league-how-points', win=WIN, draw=DRAW)}",
        ),
        text(
            f"**{words('league-how-time')}**",
            f"- {words('league-how-turns', time=turn)}",
            f"- {words('league-how-unfinished', time=free)}",
            f"- {words('league-how-live')}",
        ),
    )


def result_lines(match: MatchView, words: Words) -> list[str]:
    if not (verdict := noted_verdict(match.ending.notes)):
        return []
    name = seat_labels(match.game, match.seats, words).name
    key = "league-result-walkover" if match.ending.walkover else "league-result"
    return [words(key, outcome=outcome(name(1), name(2), *verdict, words))]

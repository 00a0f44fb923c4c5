"""A tournament's rules in words, and what they made of one game."""

from cogs.games import seat_labels
from cogs.ui.parts import Screen, panel, text
from cogs.ui.words import Words
from rules.engine.timers import MISSES_ALLOWED
from rules.engine.walkover import LEAST_TURNS
from rules.features.tournament.entrants import POINTS_SCORED, WIN, WIN_AFTER_WIN, format_of
from rules.features.tournament.state import Tournament
from rules.games import GAMES
from rules.match import MatchView
from rules.match.parts import Stop


def how_it_works(tournament: Tournament, words: Words) -> Screen:
    return panel(
        text(f"### {words('tournament-how')}", words("tournament-how-tables")),
        text(about) if (about := _format(tournament, words)) else None,
        text(
            f"**{words('tournament-how-points')}**",
            f"- {scoring(words)}",
            f"- {words('tournament-walkover', turns=LEAST_TURNS)}",
            f"- {words('tournament-ties')}",
        ),
        text(
            f"**{words('tournament-how-away')}**",
            f"- {words('tournament-how-pause')}",
            f"- {words('tournament-no-show')}"
            f" {words('tournament-how-leaving', count=MISSES_ALLOWED)}",
        ),
    )


def scoring(words: Words) -> str:
    return words("tournament-scoring", win=WIN, again=WIN_AFTER_WIN)


def result_lines(match: MatchView, words: Words) -> list[str]:
    """Say what a finished game of a tournament means for its players."""
    name = seat_labels(match.game, match.seats, words).name
    if match.ending.stopped is Stop.ABSENT:
        absent = [at for at, seat in enumerate(match.seats, 1) if seat.missed and not seat.left]
        lines = [words("tournament-absent", player=name(at)) for at in absent]
        return [*lines, words("tournament-others-go-on")]
    if match.ending.walkover:
        return [words("tournament-walkover-scored")]
    if (winner := match.position.winner) and (scored := match.ending.notes.get(POINTS_SCORED)):
        points = words("points", count=scored)
        return [words("tournament-scored", player=name(winner), points=points)]
    return []


def _format(tournament: Tournament, words: Words) -> str:
    game = GAMES[tournament.game]
    if not game.own_formats:
        return ""
    name = format_of(game).name
    pitch = words(f"{game.name}-{name}-pitch")
    return words("tournament-how-format", format=words(f"format-{name}"), pitch=pitch)

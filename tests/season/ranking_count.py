"""Count the nights, the months and the ratings by the manual's rules, for games of two."""

from collections import Counter, defaultdict
from datetime import UTC, datetime

from openskill.models import PlackettLuce


def night_scores(night, games):
    """Return what orders each entrant: their points, their games, and when they last scored."""
    points, played, scored_at, on_a_run = Counter(), Counter(), Counter(), set()
    for game in games:
        if game.contest_id != night.id or not game.ended:
            continue
        winner = None if game.walkover else game.winner
        lost = {*game.players} - {winner} if winner else game.leavers | game.absent
        played.update(lost)
        on_a_run -= lost
        if winner:
            points[winner] += 2 + (winner in on_a_run)
            played[winner] += 1
            scored_at[winner] = game.ended
            on_a_run.add(winner)
    return {name: (-points[name], played[name], scored_at[name]) for name in night.joined}


def month_points(games, month, at):
    points = Counter()
    for game, gainers, losers in _rated(games, at):
        if month_of(game.ended) == month:
            points.update(dict.fromkeys(gainers, 2))
            for name in losers:
                points[name] = max(points[name] - 1, 0)
    return points


def ratings(games, at):
    model, shown = PlackettLuce(), {}
    skill = defaultdict(model.rating)
    for game, gainers, losers in _rated(games, at):
        order = sorted(game.players, key=losers.__contains__)
        for name, (new,) in zip(order, model.rate([[skill[name]] for name in order]), strict=True):
            rating = round(1000 + 20 * (new.mu - 3 * new.sigma))
            # The manual says that leaving is a loss, so it never raises a rating.
            gains_by_leaving = name in game.leavers and rating > shown.get(name, 1000)
            if name in gainers | losers:
                if not gains_by_leaving:
                    skill[name], shown[name] = new, rating
                shown.setdefault(name, 1000)
    return shown


def placed(scores):
    """Give each name its place. Equal scores share one."""
    values = [*scores.values()]
    return sorted(
        (1 + sum(v > score for v in values), name, score) for name, score in scores.items()
    )


def month_of(moment):
    return f"{datetime.fromtimestamp(moment, UTC):%B %Y}"


def _rated(games, at):
    """Yield each game that had ended by then, with those whom it counts for and against."""
    for game in games:
        if game.ended is not None and game.ended <= at:
            if game.stopped or game.walkover:
                yield game, set(), game.leavers
            else:
                yield game, {game.winner}, {*game.players} - {game.winner}

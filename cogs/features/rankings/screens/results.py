"""A person's results on a server: a line for each game in their profile, and a page for each."""

from collections.abc import Mapping, Sequence

from cogs.features.rankings import actions
from cogs.games import SCREENS, title
from cogs.hooks import ProfileLine
from cogs.ui.parts import BLUE, GREY, Screen, button, panel, percent, rows, small, text
from cogs.ui.words import Words
from rules.features.rankings.skill import RECENT_GAMES, SkillSummary
from rules.features.rankings.standing import Rivalry, Standing
from rules.games import GAMES
from rules.games.game import Level


def profile_lines(standings: Sequence[Standing], words: Words) -> list[ProfileLine]:
    """A line for each game that the person has played, and one button for all of them."""
    played = [each for each in standings if each.games or each.unrated_games]
    if not played:
        return []
    more = button(words("stats-results"), actions.results(played[0].user_id))
    lines = [f"{SCREENS[each.game].icon} {_best_figure(each, words)}" for each in played]
    return [ProfileLine(60, "\n".join(lines), more)]


def _best_figure(standing: Standing, words: Words) -> str:
    game = words(f"game-{standing.game}")
    if standing.games:
        return words("stats-line-rating", game=game, rating=str(standing.rating))
    if standing.unrated_wins:
        return words("stats-line-wins", game=game, count=standing.unrated_wins)
    return words("stats-line-games", game=game, count=standing.unrated_games)


def results_page(
    name: str,
    results: Sequence[tuple[Standing, Sequence[Rivalry]]],
    names: Mapping[int, str],
    summary: SkillSummary,
    words: Words,
    game: str | None = None,
) -> Screen:
    """Show a person's results in `game`, or else in the game that they have played most."""
    standing, rivalries = max(
        results, key=lambda each: (each[0].game == game, each[0].games + each[0].unrated_games)
    )
    game = standing.game
    tabs = (
        button(
            words(f"game-{each.game}"),
            actions.stats(each.user_id, each.game),
            BLUE if each is standing else GREY,
            SCREENS[each.game].icon,
            disabled=bool(summary.pending_ids),  # The pending edit would turn the page back.
        )
        for each, _ in results
    )
    texts = (
        [f"## {words.person_name(name)}", title(game, words), *_totals(standing, words)],
        _head_to_head(game, rivalries, names, summary, words),
        _accuracy(game, summary, words),
    )
    parts = (text(*lines) for lines in texts if lines)
    return panel(*parts, *rows(tabs), colour=SCREENS[game].colour)


def _totals(standing: Standing, words: Words) -> list[str]:
    lines = [words("stats-none")]
    if standing.games:
        record = words("stats-record", wins=standing.wins, games=standing.games)
        lines = [
            words("stats-rating", rating=str(standing.rating)),
            words("stats-rated", record=record),
            words("stats-streak", count=standing.streak, best=standing.best_streak),
        ]
    if standing.unrated_games:
        record = words("stats-record", wins=standing.unrated_wins, games=standing.unrated_games)
        lines.append(words("stats-unrated", record=record))
    return lines


def _head_to_head(
    game: str,
    rivalries: Sequence[Rivalry],
    names: Mapping[int, str],
    summary: SkillSummary,
    words: Words,
) -> list[str]:
    scores = [(words.person_name(names[r.rival_id]), r.ahead, r.behind) for r in rivalries]
    met = {result.level: result for result in summary.computers if result.game == game}
    for level in Level:
        if result := met.get(level):
            computer = words("stats-computer", level=words(f"level-{level}"))
            scores.append((computer, result.ahead, result.behind))
    if not scores:
        return []
    lines = [f"**{words('stats-head-to-head')}**"]
    for player, ahead, behind in scores:
        lines.append(words("stats-rival", player=player, ahead=ahead, behind=behind))
    if GAMES[game].seats[-1] > 2:
        lines.append(small(words("stats-ahead-counts")))
    return lines


def _accuracy(game: str, summary: SkillSummary, words: Words) -> list[str]:
    if not GAMES[game].solved:
        return []
    lines = []
    if measured := [each for each in summary.accuracies if each.game == game and each.choices]:
        share = sum(each.good for each in measured) / sum(each.choices for each in measured)
        lines.append(words("stats-accuracy", percent=percent(share), count=len(measured)))
        lines.append(small(words("stats-accuracy-about", count=RECENT_GAMES)))
    if summary.pending_ids:
        lines.append(small(words("stats-weighing")))
    return lines

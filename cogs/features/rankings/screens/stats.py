"""The screen of /stats."""

from collections.abc import Mapping, Sequence

from cogs.features.rankings import actions
from cogs.games import SCREENS, title
from cogs.ui.fit import Block, Line, fitted
from cogs.ui.parts import BRAND, Screen, button, percent, rows, small
from cogs.ui.words import Words
from rules.features.rankings.skill import RECENT_GAMES, SkillSummary
from rules.features.rankings.standing import Rivalry, Standing
from rules.games.game import Level


def stats(
    name: str,
    results: Sequence[tuple[Standing, Sequence[Rivalry]]],
    names: Mapping[int, str],
    summary: SkillSummary,
    words: Words,
    game: str | None = None,
    added: Sequence[Mapping[str, str]] = (),
) -> Screen:
    """Show every game if they fit on a phone together.

    Otherwise show `game`, or the most played one, with buttons for the others.
    """

    def page(shown: Sequence[tuple[Standing, Sequence[Rivalry]]]) -> list[list[Line]]:
        parts = [_of_game(standing, met, names, summary, added, words) for standing, met in shown]
        games = {standing.game for standing, _ in shown}
        notes = [words("stats-weighing")] if summary.pending_ids else []
        if any(each.choices and each.game in games for each in summary.accuracies):
            notes.append(words("stats-accuracy-about", count=RECENT_GAMES))
        return [[Line(f"## {words.person_name(name)}")], *parts, [Line(small(n), 1) for n in notes]]

    if not game:
        whole = page(results)
        screen = fitted(whole, None, BRAND, private=True)
        if all(line.text for lines in whole for line in lines):
            return screen
    chosen = max(results, key=lambda r: (r[0].game == game, r[0].games + r[0].unrated_games))
    others = (
        button(
            words(f"game-{s.game}"), actions.stats(s.user_id, s.game), emoji=SCREENS[s.game].icon
        )
        for s, _ in results
        if s is not chosen[0]
        and not summary.pending_ids  # The pending edit would turn the page back.
    )
    blocks: list[Block] = [*page([chosen]), *rows(others)]
    return fitted(blocks, None, BRAND, private=True)


def _of_game(
    standing: Standing,
    rivalries: Sequence[Rivalry],
    names: Mapping[int, str],
    summary: SkillSummary,
    added: Sequence[Mapping[str, str]],
    words: Words,
) -> list[Line]:
    game, lines = standing.game, [title(standing.game, words)]
    lines += [by_game[game] for by_game in added if game in by_game]
    if standing.games:
        record = words("stats-record", wins=standing.wins, games=standing.games)
        lines += [
            f"{words('stats-rating', rating=str(standing.rating))} · {record}",
            words("stats-streak", count=standing.streak, best=standing.best_streak),
        ]
    else:
        lines.append(words("stats-none"))
    if accuracies := [each for each in summary.accuracies if each.game == game and each.choices]:
        share = sum(each.good for each in accuracies) / sum(each.choices for each in accuracies)
        lines.append(words("stats-accuracy", percent=percent(share), count=len(accuracies)))
    met = {result.level: result for result in summary.computers if result.game == game}
    if scores := [
        f"{words(f'level-{level}')}\xa0{met[level].ahead}–\u2060{met[level].behind}"
        for level in Level
        if level in met
    ]:
        lines.append(words("stats-computers", scores=" · ".join(scores)))
    shown = [Line(line, 1) for line in lines]
    for rank, rival in enumerate(rivalries, 2):
        player = words.person_name(names[rival.rival_id])
        score = words("stats-rival", player=player, ahead=rival.ahead, behind=rival.behind)
        shown.append(Line(score, rank))
    if standing.unrated_games:
        record = words("stats-record", wins=standing.unrated_wins, games=standing.unrated_games)
        shown.append(Line(small(words("stats-unrated", record=record)), 1))
    return shown

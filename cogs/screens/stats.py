"""One person's statistics."""

from collections.abc import Mapping, Sequence

from cogs.screens.games import title
from cogs.screens.parts import Screen, panel, small, text
from cogs.words import Words
from rules.engine.community import Rivalry, Standing

_MOST_LINES = 30  # Of all the games together, so that they fit one message.


def stats(
    name: str,
    results: Sequence[tuple[Standing, Sequence[Rivalry]]],
    names: Mapping[int, str],
    words: Words,
) -> Screen:
    parts = [text(f"## {words.called(name)}")]
    for standing, rivalries in results:
        lines = [title(standing.game, words)]
        if standing.games:
            record = words("stats-record", wins=standing.wins, games=standing.games)
            lines += [
                f"{words('stats-rating', rating=str(standing.rating))} · {record}",
                words("stats-streak", count=standing.streak, best=standing.best_streak),
            ]
        else:
            lines.append(words("stats-none"))
        lines += [
            words(
                "stats-rival",
                player=words.called(names[r.rival_id]),
                ahead=r.ahead,
                behind=r.behind,
            )
            for r in rivalries[: _MOST_LINES // len(results)]
        ]
        if standing.unrated_games:
            record = words("stats-record", wins=standing.unrated_wins, games=standing.unrated_games)
            lines.append(small(words("stats-unrated", record=record)))
        parts.append(text(*lines))
    return panel(*parts)

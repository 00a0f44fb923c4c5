"""The leaderboard."""

from collections.abc import Mapping, Sequence

from cogs.screens.games import title
from cogs.screens.parts import Screen, panel, small, text
from cogs.words import Words
from rules.engine.community import Standing

_MOST_LINES = 30  # Of all the games together, so that they fit one message.


def leaderboard(
    leaders: Mapping[str, Sequence[Standing]], names: Mapping[int, str], words: Words
) -> Screen:
    parts = []
    for game, standings in leaders.items():
        lines = [
            f"{place}. **{words.called(names[standing.user_id])}** · {standing.rating} · "
            + words("stats-record", wins=standing.wins, games=standing.games)
            for place, standing in enumerate(standings[: _MOST_LINES // len(leaders)], 1)
        ]
        parts.append(text(title(game, words), *(lines or [words("leaderboard-empty")])))
    return panel(*parts, text(small(words("leaderboard-note"))))

"""A match as the JSON in `matches.body`. Fields that later releases add take their defaults."""

import orjson

from rules.analysis.results import Odds
from rules.engine.match import Match, Options, Seat
from rules.game import Event
from rules.games import GAMES


def encode(match: Match) -> str:
    fields = match._asdict()
    fields["state"] = match.state and match.state.save()
    return orjson.dumps(fields, default=tuple).decode()


def decode(body: str) -> Match:
    """Raises almost anything if `body` is damaged."""
    fields = orjson.loads(body)
    saved, game = fields.pop("state"), GAMES[fields["game"]]
    fields["seats"] = tuple([Seat(*seat) for seat in fields["seats"]])
    fields["options"] = Options(*fields["options"])
    fields["recent"] = tuple([Event(*event) for event in fields["recent"]])
    if odds := fields["odds"]:
        fields["odds"] = Odds(tuple(odds[0]), odds[1])
    try:
        return Match(**fields, state=saved and game.load(saved))
    except (TypeError, ValueError):
        # The saved position is only a short cut: the steps are the game.
        match = Match(**fields)
        return match._replace(state=match.record().end())

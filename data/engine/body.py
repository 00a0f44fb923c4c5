"""Turning a match into the JSON that is stored in `matches.body`, and back."""

import msgspec

from rules.frozen import replace
from rules.match import Match

_DECODER = msgspec.json.Decoder(Match)


def encode(match: Match) -> str:
    return msgspec.json.encode(match).decode()


def decode(body: str) -> Match:
    """Read a stored match. A damaged body can raise almost any exception."""
    match = _DECODER.decode(body)
    state_type = match.rules.state
    if match.progress.state is None and not match.progress.steps:
        return match
    try:
        state = msgspec.convert(match.progress.state, state_type)
    except msgspec.ValidationError:
        # The stored position only saves time. If it is missing or outdated, replay the steps.
        state = match.record().end()
    return replace(match, progress=replace(match.progress, state=state))

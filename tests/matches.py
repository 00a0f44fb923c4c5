"""These helpers change a match, for tests that need one in a certain state."""

from rules.frozen import replace

_PARTS = ("origin", "terms", "lobby", "timing", "ending", "dice", "progress", "delivery")


def changed(match, **fields):
    """Return the match with new values for `fields`, in whichever of its parts holds each."""
    for name, value in fields.items():
        if name in match.__struct_fields__:
            match = replace(match, **{name: value})
        else:
            (part,) = [p for p in _PARTS if name in getattr(match, p).__struct_fields__]
            match = replace(match, **{part: replace(getattr(match, part), **{name: value})})
    return match

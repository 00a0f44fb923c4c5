"""Faults that the host can mend are shown as one line, without a traceback."""


class HostError(Exception):
    """The message is one line that names the cause and says what to do."""


def explain(error: Exception) -> str | None:
    """Return one line for the host, or None if `error` is a bug."""
    # These are imported late, as `stampede run` must handle SIGTERM before it loads anything slow.
    from cogs.ui.names import for_terminal
    from cogs.ui.words import Words
    from data.db.database import CannotOpen
    from rules.engine.store import StoreError
    from rules.refusal import Refusal

    if isinstance(error, HostError | CannotOpen):
        return str(error)
    if isinstance(error, StoreError):
        return f"The database failed ({error}). `stampede doctor` checks it."
    if isinstance(error, Refusal):
        return for_terminal(Words().refusal(error))
    return None

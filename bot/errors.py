"""Faults that are the host's to mend."""


class HostError(Exception):
    """The message is one line that names the cause and says what to do."""


def explain(error: Exception) -> str | None:
    """One line for the host, or None if `error` is a bug."""
    # Imported late: `stampede run` must be ready for SIGTERM before anything slow is loaded.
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

"""Faults that are the host's to mend."""


class HostError(Exception):
    """The message is one line that names the cause and says what to do."""

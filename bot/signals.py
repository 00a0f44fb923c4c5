"""The signals that ask a command to stop."""

import signal
import sys
from collections.abc import Callable

_STOPS = [signal.SIGTERM, signal.SIGINT]
if sys.platform == "win32":
    _STOPS.append(signal.SIGBREAK)


def on_stop(handler: Callable[..., object] | signal.Handlers) -> None:
    """Not through the loop's own handlers: Windows has none, and they end before the process."""
    for number in _STOPS:
        signal.signal(number, handler)

"""This module handles the signals that ask a command to stop."""

import signal
import sys
from collections.abc import Callable

_STOPS = [signal.SIGTERM, signal.SIGINT]
if sys.platform == "win32":
    _STOPS.append(signal.SIGBREAK)


def on_stop(handler: Callable[..., object] | signal.Handlers) -> None:
    """Call `handler` on any of those signals.

    asyncio's own handlers are not used, because Windows lacks them and they end with the loop.
    """
    for number in _STOPS:
        signal.signal(number, handler)

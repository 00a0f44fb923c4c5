"""Run our bot and print each stall of its event loop. Garbage collection can be turned off."""

import asyncio
import gc
import re
import sys
import time

_TICK_SECONDS, _STALL_SECONDS = 0.002, 0.002
_watching = []


def longest_stall_ms(log: str) -> float:
    return max(map(float, re.findall(r"^Stalled (\S+) ms", log, re.MULTILINE)), default=0)


async def _watch() -> None:
    while True:
        due = time.monotonic() + _TICK_SECONDS
        await asyncio.sleep(_TICK_SECONDS)
        if (late := time.monotonic() - due) > _STALL_SECONDS:
            print(f"Stalled {1000 * late:.1f} ms")


def main() -> int:
    from bot import cli, service

    def watched(quiet=service._quiet_the_collector) -> None:
        quiet()
        if "collector" in sys.argv:
            gc.disable()
        _watching.append(asyncio.ensure_future(_watch()))

    service._quiet_the_collector = watched
    return cli.main(["run"])


if __name__ == "__main__":
    sys.exit(main())

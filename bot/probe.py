"""`python -m bot.probe` exits 0 if the bot on this machine is healthy, for Docker's health check.

It runs twice a minute, so it reads the environment itself and imports nothing of the bot's.
"""

import os
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException

# A bot that listens on every address is reached through the loopback one.
_LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def main() -> int:
    host = os.environ.get("STAMPEDE_HTTP_HOST", "")
    port = os.environ.get("STAMPEDE_HTTP_PORT", "")
    if not port.isdecimal():
        print("STAMPEDE_HTTP_PORT is not set to a number")
        return 1
    try:
        with closing(HTTPConnection(_LOOPBACK_FOR.get(host, host), int(port), timeout=5)) as bot:
            bot.request("GET", "/healthz")
            answer = bot.getresponse()
            print(answer.read().decode(errors="replace").strip())
    except (OSError, HTTPException) as error:
        print(f"Nothing answers on port {port} ({type(error).__name__})")
        return 1
    return 0 if answer.status == 200 else 1


if __name__ == "__main__":
    sys.exit(main())

"""Renew the pictures in docs/images: python -m tests.doc_images

The playtest's chart is left alone. It is a measurement, and is renewed with the figures beside it.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

from art.__main__ import contact_sheet
from tests.screenshots import take

IMAGES = Path(__file__).parents[1] / "docs/images"
SCREENSHOTS = {
    "choppa.png": "choppa4-race",
    "daily.png": "daily-1",
    "house-rules.png": "migration-house-rules",
    "journey.png": "journey-level-map",
    "leaderboard.png": "panels-leaderboard",
    "league.png": "league-standings",
    "lobby.png": "migration-lobby",
    "migration.png": "migration-board",
    "more.png": "migration-more",
    "podium.png": "champions-podium",
    "play.png": "play-choices",
    "review.png": "migration-review",
    "schedule.png": "panels-schedule",
    "tournament.png": "tournament-standings",
    "watch-again.gif": "watch-film",
}


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if failed := asyncio.run(take(folder, SCREENSHOTS.values(), scale=2)):
            raise SystemExit(f"No picture was changed, as these broke off: {', '.join(failed)}")
        for name, screenshot in SCREENSHOTS.items():
            shutil.copyfile(folder / f"{screenshot}{Path(name).suffix}", IMAGES / name)
    contact_sheet()


if __name__ == "__main__":
    main()

"""One seeded game of each kind, screen by screen, so that any change for players shows as a diff.

To accept a change, rewrite the texts, and read their diff before you commit it:

    REWRITE_PLAYTHROUGHS=1 pytest tests/playthroughs

In the texts, `>>>` is what someone does, [this] a button, {this} a menu. In an edited message,
⋮ stands for lines that stay as they were, and ✂ counts lines that have gone.
"""

import difflib
import os
from pathlib import Path

import pytest

from tests.playthroughs.transcript import Transcript

HERE = Path(__file__).parent
MOST_TURNS = 60


async def migration(play, world):
    ann, bob, cleo = world.ann, world.bob, world.cleo
    play.chapter("The lobby")
    board = await play.slash(ann, "newgame")
    await play.click(ann, board, "Play Migration")
    await play.click(bob, board, "Join")
    options = await play.click(ann, board, "Host's options")
    panel = await play.click(ann, options, "House rules")
    await play.fill(ann, panel, "Your own board", "SGG.R.R..F")
    await play.click(ann, panel, "Short")
    await play.fill(ann, panel, "Your own board", "SGG.R.*.F")
    await play.click(ann, options, "Coaching: off")
    await play.click(ann, board, "Start")
    await play.click(bob, board, "Accept (Bob only)")

    play.chapter("The game")
    await play.click(ann, board, "Start")
    await play.click(world.other(board), board, board.labels[0])
    await look_around(play, board)
    await play.click(world.mover(board), board, board.labels[0])
    await time_out_and_vote(play, board, ann, bob)
    for _ in range(MOST_TURNS):
        if board.controls("rematch"):
            break
        moves = [move["label"] for move in board.controls("move")]
        dry = [move for move in moves if "river" not in move]
        await play.click(world.mover(board), board, (dry or moves)[0])
    await look_back(play, board, cleo)

    play.chapter("A challenge, rated and resigned")
    board = await play.slash(bob, "newgame", game="migration", opponent=ann)
    await play.click(ann, board, "Accept (Ann only)")
    await play.click(bob, board, "Start")
    await play.slash(ann, "games")
    question = await play.slash(ann, "leave")
    await play.click(ann, question, question.labels[0])
    await play.slash(bob, "stats")
    await play.slash(cleo, "leaderboard")

    play.chapter("Help and settings")
    for name in ("help", "notifications", "privacy"):
        await play.slash(cleo, name)
    await play.slash(world.person("Dev", manage_guild=True), "settings")


async def choppa(play, world):
    ann, bob, cleo = world.ann, world.bob, world.cleo
    play.chapter("The lobby")
    board = await play.slash(ann, "newgame")
    await play.click(ann, board, "Play Get to da Choppa!")
    options = await play.click(ann, board, "Host's options")
    panel = await play.click(ann, options, "House rules")
    await play.fill(ann, panel, "Your own tiles", "Jungle: 4")
    await play.click(ann, panel, "New cards: off")
    await play.click(bob, board, "Join")
    await play.choose(bob, board, "piece", "Dragon")
    await play.click(ann, board, "Add computer")
    await play.click(ann, options, "Coaching: off")

    play.chapter("Building")
    await play.click(ann, board, "Start")
    await look_around(play, board)
    await play.choose(world.mover(board), board, "pick", "Tunnel")
    for _ in range(2):
        await play.click(world.mover(board), board, board.controls("move")[0]["label"])
    await play.click(world.mover(board), board, "Lay for me")
    await play.click(bob, board, "Finish the path")
    await play.click(ann, board, "Finish the path")

    play.chapter("The race")
    await play.click(world.mover(board), board, "My card")
    await play.click(world.mover(board), board, "Roll")
    await time_out_and_vote(play, board, ann, bob)
    for label in ("Describe", "Hint"):
        await play.click(world.mover(board), board, label)
    await race(play, board, [ann, bob])
    await look_back(play, board, cleo)
    await play.slash(ann, "stats")
    await play.slash(cleo, "leaderboard", game="choppa")


async def look_around(play, board):
    mover = play.world.mover(board)
    for label in ("Describe", "Hint"):
        await play.click(mover, board, label)
    await play.click(mover, await play.click(mover, board, "More"), "Rules")


async def race(play, board, holders):
    """Each of `holders` plays a card at the first chance, and otherwise rolls."""
    for _ in range(MOST_TURNS):
        if board.controls("rematch"):
            break
        mover = play.world.mover(board)
        if mover not in holders or f"{mover.name}** 25 to go" in board.text:
            await play.click(mover, board, "Roll")
            continue
        holders.remove(mover)
        panel = await play.click(mover, board, "My card")
        if panel.controls("target"):
            await play.choose(mover, panel, "target")
        else:
            await play.click(mover, panel, panel.labels[0])
    assert not holders, "the game ended before everyone had played a card"


async def time_out_and_vote(play, board, proposer, objector):
    await play.wait(37)
    await play.wait(30)
    await play.slash(proposer, "endgame")
    await play.click(objector, board, "Describe")
    await play.click(objector, board, board.controls("playon")[0]["label"])


async def look_back(play, board, onlooker):
    play.chapter("Afterwards")
    log = await play.click(onlooker, await play.click(onlooker, board, "More"), "Log")
    while "Earlier" in log.labels:
        await play.click(onlooker, log, "Earlier")
    await play.click(onlooker, board, "Review")
    panel = await play.slash(onlooker, "replay")
    await play.choose(onlooker, panel, "replays")
    for label in ("Next", "Last", "Back", "Download the record"):
        await play.click(onlooker, panel, label)


@pytest.mark.simcord(settle_timeout=60)
@pytest.mark.parametrize("script", [migration, choppa])
async def test_players_see_what_the_playthrough_says(world, script):
    play, path = Transcript(world), HERE / f"{script.__name__}.txt"
    await script(play, world)
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(play.text, encoding="utf-8", newline="\n")
    kept, seen = path.read_text(encoding="utf-8").splitlines(), play.text.splitlines()
    if diff := "\n".join(difflib.unified_diff(kept, seen, path.name, "now", lineterm="")):
        pytest.fail(f"{diff}\n\nIf that is meant, run with REWRITE_PLAYTHROUGHS=1.", pytrace=False)

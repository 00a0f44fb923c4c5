"""Playing Pig on the loopback by what the screen says, whatever the dice do."""

import re

from tests.faults.stage import controls, soon


def labels(message):
    return [control["label"] for control in message.controls if "label" in control]


async def press(person, message, label):
    """Click, and return the message that answers."""
    return (await person.click(message, label)).message


async def under_more(person, board, label):
    return await press(person, await press(person, board, "More"), label)


async def lobby_of(game, channel, host, *others):
    lobby = (await host.command(channel, "newgame", game=game)).message
    for person in others:
        await person.click(lobby, "Join")
    return lobby


async def start(board, host):
    await host.click(board, controls(board, "start")[0])
    await soon(lambda: not controls(board, "start"))


def turn(board, people):
    """Who is to move, and the pot."""
    name, pot = re.search(r"\*\*(.+), you have (\d+) in the pot", board.text).groups()
    return next(person for person in people if person.name == name), int(pot)


async def move(board, people):
    (mover, pot), before = turn(board, people), board.latest
    await mover.click(board, "Hold" if pot >= 8 else "Roll")
    await soon(lambda: board.latest is not before)


async def play_out(board, people):
    while controls(board, "move"):
        await move(board, people)


async def download(person, board, folder):
    """Save the record of a finished game, and return its path."""
    replay = await press(person, board, "Replay")
    ((name, data),) = (await press(person, replay, "Download the record")).files.items()
    (folder / name).write_bytes(data)
    return folder / name

"""Exports are made one at a time, and in files that Discord takes."""

import asyncio
import gzip
import json
import random
import tracemalloc

import pytest

from cogs.features.privacy.export import export_files

DISCORDS_LIMIT = 10 * 1024 * 1024


async def press_export(world, person):
    return await world.click(person, await world.slash(person, "privacy"), "Export my data")


def files(world):
    sent = [message for message in world.messages() if message.stored.attachments]
    return [(each.stored.attachments[0]["filename"], world.file(each)) for each in sent]


async def test_one_is_made_at_a_time_and_everyone_else_is_told_where_they_stand(world, monkeypatch):
    monkeypatch.setattr("cogs.features.privacy.command.MOST_EXPORTS", 2)
    begun, export = [], world.engine.privacy.export

    async def slow(user_id):
        begun.append(user_id)
        await asyncio.sleep(100)
        return await export(user_id)

    def in_line():
        """The simulator has to be told that this wait is meant to outlast the click."""
        return world.env.external_wait(acquire(), reason="another export")

    lock = world.env.bot.get_cog("Privacy")._one_export
    acquire = lock.acquire
    monkeypatch.setattr(lock, "acquire", in_line)
    monkeypatch.setattr(world.engine.privacy, "export", slow)
    panel = await world.slash(world.ann, "privacy")
    await world.ann.click(world._handle(panel), label="Export my data")
    assert "already on its way" in (await press_export(world, world.ann)).text
    assert "Yours will appear here" in (await press_export(world, world.bob)).text
    assert "Try again in a minute" in (await press_export(world, world.cleo)).text
    assert begun == [world.ann.id]

    await world.wait(250)
    owners = [int(json.loads(data)["user_id"]) for _, data in files(world)]
    assert owners == begun == [world.ann.id, world.bob.id]
    monkeypatch.undo()
    assert "Here is all" in (await press_export(world, world.ann)).text


@pytest.mark.parametrize(
    ("limit", "names"),
    [
        ("LARGEST_PLAIN_BYTES", ["stampede-data.json.gz"]),
        ("LARGEST_FILE_BYTES", ["stampede-data-1.json.gz", "stampede-data-2.json.gz"]),
    ],
)
async def test_a_large_one_is_compressed_or_split_and_loses_nothing(
    world, monkeypatch, limit, names
):
    for _ in range(2):
        await world.game("migration", [world.ann, world.bob])
        await world.resign(world.bob)
    whole = json.loads(world.file(await press_export(world, world.ann)))
    monkeypatch.setattr(f"cogs.features.privacy.export.{limit}", 1)
    assert "Here is all" in (await press_export(world, world.ann)).text

    assert [name for name, _ in files(world)] == ["stampede-data.json", *names]
    assert sum("the next will follow" in each.text for each in world.messages()) == len(names) - 1
    parts = [json.loads(gzip.decompress(data)) for _, data in files(world)[1:]]
    games = [game for part in parts for game in part.pop("finished_games")]
    assert games == whole.pop("finished_games")
    assert len(games) == 2
    assert parts == [whole] * len(names)


async def test_memory_does_not_grow_with_the_games_and_no_file_passes_discords_limit():
    async def games():
        """100 MB of JSON, which cannot be compressed to less than 11 MB."""
        rng = random.Random(1)
        for _ in range(1000):
            yield {"seed": rng.randbytes(11_000).hex(), "steps": "r" * 78_000}

    tracemalloc.start()
    try:
        sizes = [len(file.data) async for file in export_files({"user_id": "1"}, games())]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(sizes) == 2
    assert max(sizes) < DISCORDS_LIMIT
    assert peak < 3 * DISCORDS_LIMIT

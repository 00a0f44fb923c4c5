"""A person's export as files that Discord will take, made without holding all of it in memory."""

import asyncio
import gzip
import io
from collections.abc import AsyncIterable, AsyncIterator
from typing import Any, NamedTuple

import msgspec

LARGEST_PLAIN_BYTES = 4_000_000
"""A longer export is sent compressed."""
LARGEST_FILE_BYTES = 9_000_000
"""Discord takes 10 MiB. The rest is room for what the compressor has yet to write out."""


class ExportFile(NamedTuple):
    name: str
    data: bytes
    is_last: bool


async def export_files(
    summary: dict[str, Any], games: AsyncIterable[dict[str, Any]]
) -> AsyncIterator[ExportFile]:
    """Yield the export, nearly always as one file. Each file has the summary and some games."""
    writer = _Writer(summary, number=1)
    async for game in games:
        if writer.is_full:
            yield writer.finish(is_last=False)
            writer = _Writer(summary, writer.number + 1)
        writer.add(game)
        await asyncio.sleep(0)  # Other people's clicks are served between two games.
    yield writer.finish(is_last=True)


class _Writer:
    """Writes one JSON object, and compresses it as it goes."""

    def __init__(self, summary: dict[str, Any], number: int) -> None:
        self.number = number
        self._compressed = io.BytesIO()
        self._json = gzip.GzipFile(fileobj=self._compressed, mode="wb", compresslevel=6)
        self._has_games = False
        # The list of games comes last, and is left open until `finish`.
        without_games = msgspec.json.encode({**summary, "finished_games": []})
        self._json.write(without_games.removesuffix(b"]}"))

    @property
    def is_full(self) -> bool:
        return self._has_games and self._compressed.tell() >= LARGEST_FILE_BYTES

    def add(self, game: dict[str, Any]) -> None:
        if self._has_games:
            self._json.write(b",")
        self._json.write(msgspec.json.encode(game))
        self._has_games = True

    def finish(self, *, is_last: bool) -> ExportFile:
        self._json.write(b"]}")
        plain_bytes = self._json.tell()
        self._json.close()
        data = self._compressed.getvalue()
        if self.number > 1 or not is_last:
            return ExportFile(f"stampede-data-{self.number}.json.gz", data, is_last)
        if plain_bytes > LARGEST_PLAIN_BYTES:
            return ExportFile("stampede-data.json.gz", data, is_last)
        return ExportFile("stampede-data.json", gzip.decompress(data), is_last)

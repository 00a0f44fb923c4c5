"""Copies of the source tree, with games added as docs/adding-a-game.md says."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
PACKAGES = ("bot", "cogs", "data", "rules")
FOLDERS = ("rules/games/{}", "cogs/games/{}")
"""A game's own."""


class Tree:
    def __init__(self, root):
        self.root = root
        for package in PACKAGES:
            shutil.copytree(PROJECT / package, root / package)

    def add_game(self, name="pig"):
        """Pig's two folders under `name`, and that name in the list. Nothing else is touched."""
        for folder in FOLDERS:
            source = HERE / folder.format("pig")
            for path in (*source.rglob("*.py"), *source.rglob("*.ftl")):
                text = path.read_text("utf-8").replace("pig", name).replace("Pig", name.title())
                copy = self.root / folder.format(name) / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(text, "utf-8")
        (listed,) = re.findall(
            r"NAMES = \(.*\"", (self.root / "rules/games/__init__.py").read_text("utf-8")
        )
        self.edit("rules/games/__init__.py", listed, f'{listed}, "{name}"')

    def edit(self, file, old, new):
        text = (self.root / file).read_text("utf-8")
        assert text.count(old) == 1, f"{old!r} is not in {file} exactly once"
        (self.root / file).write_text(text.replace(old, new), "utf-8")

    def python(self, *args):
        return subprocess.run(
            [sys.executable, *map(str, args)],
            cwd=self.root,
            env={**os.environ, "PYTHONPATH": str(self.root), "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def stampede(self, *args):
        """What a command prints. It must succeed."""
        done = self.python("-m", "bot", *args)
        assert done.returncode == 0, done.stderr
        return done.stdout

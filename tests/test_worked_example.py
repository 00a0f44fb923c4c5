"""The feature that docs/architecture.md adds, copied from the page into a copy of the project."""

import re
import shutil

from data.db import schema
from tests.third_game.trees import PROJECT, Tree

IMPORTS = """from cogs.features.cheer.feature import CheerFeature
from data.features.cheer import SqlCheers
"""


def test_the_worked_example_passes_its_own_test(tmp_path):
    page = (PROJECT / "docs/architecture.md").read_text("utf-8")
    example = page.partition("## Adding a feature")[2].partition("\n## ")[0]
    *steps, _ = example.split("```")
    tree = Tree(tmp_path)
    shutil.copytree(PROJECT / "tests", tmp_path / "tests")
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    for text, block in zip(steps[::2], steps[1::2], strict=True):
        name = re.search(r"`([\w/]*cheer[\w/]*\.\w+)`", text)[1]
        file = tmp_path / name.replace("NNNN", f"{schema.latest() + 1:04}")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(block.partition("\n")[2], "utf-8")
    (tmp_path / "cogs/features/cheer/__init__.py").touch()
    listed = re.search(r"`(CheerFeature\(.*)`", example)[1]
    tree.edit("bot/wiring.py", "PlayFeature(),", f"PlayFeature(), {listed},")
    tree.edit("bot/wiring.py", "log = ", f"{IMPORTS}log = ")

    done = tree.python("-m", "pytest", "tests/e2e/test_cheer.py")

    assert "1 passed" in done.stdout, done.stdout

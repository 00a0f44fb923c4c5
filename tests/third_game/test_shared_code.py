"""Shared code knows no game."""

import ast
import re

from rules.games import GAMES
from tests.third_game.trees import FOLDERS, PACKAGES, PROJECT

OWN = [PROJECT / folder.format(game) for folder in FOLDERS for game in GAMES]
# A level, a lesson, a badge or a book of puzzles is written for one game.
FOR_ONE_GAME = ("daily", "journey", "badges")
OWN += [path for name in FOR_ONE_GAME for path in PROJECT.glob(f"*/features/{name}")]
SHARED = {
    path.relative_to(PROJECT).as_posix(): ast.parse(path.read_text("utf-8"))
    for package in PACKAGES
    for path in (PROJECT / package).rglob("*.py")
    if not any(map(path.is_relative_to, OWN))
}


def identifiers(module):
    """Every name, whether defined, used or imported: the texts of nodes that are not literals."""
    for node in ast.walk(module):
        if not isinstance(node, ast.Constant):
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def strings(module):
    """Without docstrings, in which a migration is the database's."""
    nodes = list(ast.walk(module))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    literals = (node for node in nodes if isinstance(node, ast.Constant) and node not in prose)
    return [node.value for node in literals if isinstance(node.value, str)]


def hold(texts, words):
    """Whether one of `words` is in `texts`, be it in snake_case, CamelCase or prose."""
    split = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", " ".join(texts)).lower()
    return re.search(rf"(?<![a-z])({'|'.join(words)})(?![a-z])", split)


def test_at_most_three_shared_files_name_a_game():
    naming = [f for f, code in SHARED.items() if hold([*identifiers(code), *strings(code)], GAMES)]
    assert "rules/games/__init__.py" in naming
    assert len(naming) <= 3, naming


def test_choppas_words_are_no_identifiers_in_shared_code():
    words = ("hands_off", "quick_build", "laid")
    assert [file for file, code in SHARED.items() if hold(identifiers(code), words)] == []

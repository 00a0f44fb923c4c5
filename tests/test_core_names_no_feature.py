"""The core and the required features name no optional feature, so that any can be deleted."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
REQUIRED = {"play", "settings", "privacy"}
# "House rules" and "review" are also words of the games and their analysis, so they are not here.
FEATURE_WORDS = re.compile(
    r"tournament|arena|puzzle|leaderboard|rankings|lesson|journey|lobby.(alert|notice)",
    re.IGNORECASE,
)


def is_core(path):
    _layer, folder, *rest = path.relative_to(ROOT).parts
    return folder != "features" or rest[0] in REQUIRED


def files(*patterns):
    return [path for pattern in patterns for path in ROOT.glob(pattern)]


def messages(paths):
    text = "\n".join(path.read_text("utf-8") for path in paths)
    return dict(re.findall(r"^([a-z][\w-]*) =(.*(?:\n+ .*)*)", text, re.MULTILINE))


CODE = [
    path for path in files("cogs/**/*.py", "rules/**/*.py", "data/engine/*.py") if is_core(path)
]
CATALOGUES = files("cogs/**/en.ftl")
CORE_WORDS = messages(path for path in CATALOGUES if is_core(path))
OPTIONAL_WORDS = messages(path for path in CATALOGUES if not is_core(path))


def test_the_cores_code_names_no_optional_feature():
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in CODE
        for line in path.read_text("utf-8").splitlines()
        if FEATURE_WORDS.search(line)
    ]
    assert found == []


def test_the_core_asks_for_no_message_from_an_optional_features_folder():
    code = "\n".join(path.read_text("utf-8") for path in CODE)
    asked = set(re.findall(r'(?:words|say)\(\s*["\']([a-z-]+)["\']', code))
    asked |= {f"refusal-{name}" for name in re.findall(r'Refusal\(\s*"([a-z-]+)"', code)}
    assert len(asked) > 100
    assert asked & OPTIONAL_WORDS.keys() == set()


def test_the_cores_words_name_no_optional_feature_or_command():
    """/privacy is the exception, since a removed feature's tables stay in the database."""
    commands = [key[8:] for key in OPTIONAL_WORDS if re.fullmatch("command-[a-z]+", key)]
    assert "daily" in commands
    naming = {
        key
        for key, text in CORE_WORDS.items()
        if FEATURE_WORDS.search(key + text) or any(f"`/{name}`" in text for name in commands)
    }
    assert naming == {"privacy-stored"}

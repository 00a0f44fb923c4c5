"""The numbering of the migrations."""

from importlib import resources

from data.db.schema import latest


def test_each_number_is_taken_once():
    """Of two files with one number, only one would run."""
    names = [file.name for file in (resources.files("data") / "migrations").iterdir()]
    numbers = sorted(int(name[:4]) for name in names if name[0].isdigit())
    assert numbers == list(range(1, latest() + 1))

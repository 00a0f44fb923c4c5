"""The ledger never forgets how far a database had got, or who was erased."""

from data.db.ledger import Ledger


def test_a_process_that_reports_late_does_not_lower_the_count(tmp_path):
    ledger = Ledger(tmp_path / "ledger")
    ledger.raise_progress(8)
    ledger.raise_progress(7)
    assert ledger.progress() == 8


def test_merging_an_older_ledger_takes_nothing_from_the_one_in_use(tmp_path):
    older, in_use = Ledger(tmp_path / "older"), Ledger(tmp_path / "in use")
    older.raise_progress(3)
    in_use.raise_progress(8)
    in_use.add_erasure("an erasure", 1)
    in_use.merge(older)
    assert (in_use.progress(), in_use.erasure_ids()) == (8, {"an erasure"})

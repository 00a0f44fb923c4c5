"""A finding is one line of the doctor's report."""

from typing import NamedTuple

OK, NOTE, FAIL, SKIP = "ok", "note", "FAIL", "skip"


class Finding(NamedTuple):
    verdict: str
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.subject:<10}{self.text}"

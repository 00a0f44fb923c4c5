"""This module holds the measured figures and formats them as a report."""

import operator
import sys
from collections.abc import Sequence
from typing import NamedTuple

_TESTS = {">=": operator.ge, "<=": operator.le, "<": operator.lt, "=": operator.eq}


class Failure(Exception):
    """The bot misbehaved during a run, so the figures from that run cannot be trusted."""


class Target(NamedTuple):
    test: str
    limit: float
    of_ratio: bool = True

    def __str__(self) -> str:
        return f"{self.test} {self.limit:g}{' x' * self.of_ratio}"


class Line(NamedTuple):
    """This is a row of the report. If it begins in lower case, it is a detail of the row above."""

    what: str
    ours: float
    baseline: float | None = None
    target: Target | None = None
    against: str = "peer"
    note: str = ""

    @property
    def ratio(self) -> float | None:
        return self.ours / self.baseline if self.baseline else None

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        test, limit, of_ratio = self.target
        return _TESTS[test](self.ratio if of_ratio else self.ours, limit)

    def as_json(self) -> dict:
        return self._asdict() | {
            "against": None if self.baseline is None else self.against,
            "target": self.target and str(self.target),
            "ratio": self.ratio,
            "met": self.met,
        }


def table(lines: Sequence[Line]) -> str:
    rows = [("", "ours", "baseline", "", "ratio", "target", "")]
    rows += [
        (
            f"  {line.what}" if line.what[0].islower() else line.what,
            _figure(line.ours),
            _figure(line.baseline),
            "" if line.baseline is None else line.against,
            _figure(line.ratio),
            str(line.target or ""),
            {True: "met", False: "MISSED", None: ""}[line.met],
        )
        for line in lines
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    shown = [
        "  ".join(
            f"{cell:{side}{width}}"
            for cell, side, width in zip(row, "<>><><<", widths, strict=True)
        ).rstrip()
        for row in rows
    ]
    return "\n".join([*shown, "", *(line.note for line in lines if line.note)]).rstrip()


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _figure(value: float | None) -> str:
    if value is None:
        return ""
    digits = 0 if isinstance(value, int) or value >= 100 else 1 if value >= 10 else 2
    return f"{value:,.{digits}f}"

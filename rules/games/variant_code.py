"""A game's house rules as a short code, such as CHOPPA-2RMMHT.

docs/records-and-codes.md gives the format. Codes are kept and passed on, so it may never change.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from textwrap import wrap
from typing import Any
from zlib import crc32

import msgspec

from rules.games import GAMES
from rules.games.house_rules import HouseRules, TypedRule
from rules.refusal import Refusal

LONGEST = 150
"""In letters and digits."""
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL×", "011X")
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_TAGS, _COUNTS, _ASCII = 32**3, 32, 128
_PRIME = 32749
"""So that the check always notices one wrong symbol, or two neighbours swapped."""

_Digits = Iterator[tuple[int, int]]
"""Those of one great number, from the lowest, each with its own base."""


def code_of(game: str, house_rules: HouseRules) -> str:
    number = 0
    for digit, base in reversed([*_rules(game, house_rules)]):
        number = number * base + digit
    body = _spelt(number) + _check(game, number)
    return "-".join([game.upper(), *wrap(body, 6)])


def read_code(game: str, typed: str) -> dict[str, Any]:
    """The house rules, checked. Only letters and digits count, in either case."""
    symbols = _folded(typed)
    if len(symbols) > LONGEST:
        raise Refusal("code-long", most=LONGEST)
    named = [name for name in GAMES if symbols.startswith(_folded(name))]
    if not named:
        raise Refusal("code-start", start=game.upper())
    for name in named:  # One game's name may begin with another's.
        body = symbols[len(name) :]
        if set(body) <= set(_SYMBOLS) and body[-3:] == _check(name, number := _number(body[:-3])):
            if name != game:
                raise Refusal("code-game", game=name)
            return GAMES[game].tidy(dict(_Reader(number).rules(game)))
    raise Refusal("code-typo")


def tag(rule: str) -> int:
    return crc32(rule.encode()) % (_TAGS - 1) + 1


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).upper().translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, plain))


def _spelt(number: int) -> str:
    return _spelt(number // 32) + _SYMBOLS[number % 32] if number else ""


def _number(symbols: str) -> int:
    return sum(_SYMBOLS.index(symbol) << 5 * at for at, symbol in enumerate(reversed(symbols)))


def _check(game: str, number: int) -> str:
    return _spelt((crc32(game.encode()) - number * 32**3) % _PRIME).zfill(3)


def _rules(game: str, house_rules: HouseRules) -> _Digits:
    declared = {rule.name: rule for rule in GAMES[game].house_rules}
    for name, value in sorted(house_rules.items()):
        yield tag(name), _TAGS
        if isinstance(rule := declared[name], TypedRule):
            yield from _value(_least(rule, value))


def _least(rule: TypedRule, value: Any) -> Any:
    """Without the keys that the rule fills in by itself."""
    least = value
    for key in sorted(value) if isinstance(value, dict) else ():
        fewer = {other: each for other, each in least.items() if other != key}
        with suppress(Refusal):
            least = fewer if rule.tidy(fewer) == value else least
    return least


def _value(value: Any) -> _Digits:
    counts = isinstance(value, dict) and all(
        re.fullmatch("[a-z]+", word) and type(count) is int and 0 <= count < _COUNTS
        for word, count in value.items()
    )
    yield counts, 2
    if counts:
        for word, count in sorted(value.items()):
            yield from ((_LETTERS.index(letter) + 1, 27) for letter in word)
            yield from ((0, 27), (count, _COUNTS))
        yield 0, 27
        return
    met = ""  # A character costs little from its second time on.
    for character in json.dumps(value, separators=(",", ":"), sort_keys=True):
        yield met.find(character) + 2, len(met) + 2
        if character not in met:
            yield ord(character), _ASCII
            met += character
    yield 0, len(met) + 2


class _Reader:
    """A 0 ends every list, so reading stops when the number is used up."""

    def __init__(self, number: int) -> None:
        self._number = number

    def rules(self, game: str) -> Iterator[tuple[str, Any]]:
        declared = {tag(rule.name): rule for rule in GAMES[game].house_rules}
        while self._number:
            if (rule := declared.get(self._digit(_TAGS))) is None:
                raise Refusal("code-rule")
            if isinstance(rule, TypedRule):
                yield rule.name, self._counts() if self._digit(2) else self._json()
            else:
                yield rule.name, True

    def _counts(self) -> dict[str, int]:
        return {word: self._digit(_COUNTS) for word in iter(self._word, "")}

    def _word(self) -> str:
        return "".join(_LETTERS[digit - 1] for digit in iter(lambda: self._digit(27), 0))

    def _json(self) -> Any:
        text = met = ""
        while digit := self._digit(len(met) + 2):
            met += chr(self._digit(_ASCII)) if digit == 1 else ""
            text += met[digit - 2]
        try:
            return msgspec.json.decode(text)
        except msgspec.DecodeError:
            raise Refusal("code-value") from None

    def _digit(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        return digit

"""Writes a game's house rules as a short code, such as CHOPPA-2RMMHT, and reads it back.

People keep and share codes, so this format must never change. A new house rule gets its codes
automatically, but never rename a rule or change the defaults that it fills in.

After the game's name come a number and three check symbols, in Crockford's base 32. The check is
(CRC-32 of the game's name - number * 32**3) mod 32749.

The number is made of digits that each have their own base. From the lowest digit up, each rule is
written as follows, in order of name:

- First comes the CRC-32 of the rule's name mod 32767, plus 1, in base 32768. A switch has no more.
- A value that maps words of a-z to counts below 32 begins with 1 in base 2. Each word, in order, is
  its letters as 1 to 26 and then a 0, in base 27, followed by its count in base 32. A last 0 in
  base 27 ends the value. Words that the rule fills in by itself are left out.
- Any other value begins with 0 in base 2, followed by its compact JSON text. With n different
  characters seen so far, the next digit is in base n + 2. It is 0 for the end, 2 or more for a
  character already seen, or 1 for a new character, whose ASCII code follows in base 128.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from textwrap import wrap
from typing import Any
from zlib import crc32

import msgspec

from rules.games import GAMES
from rules.games.house_rules import HouseRules, TypedRule
from rules.refusal import Refusal

LONGEST = 150
"""The most letters and digits that a typed code may have."""
LONGEST_TEXT = 1000
"""The most characters in which a code is looked for."""
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL×", "011X")
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_TAGS, _COUNTS, _ASCII = 32**3, 32, 128
_PRIME = 32749
"""With a prime modulus, the check always catches one wrong symbol or two swapped neighbours."""

_Digits = Iterator[tuple[int, int]]
"""Pairs of a digit and its base, beginning with the lowest digit of the packed number."""


def code_of(game: str, house_rules: HouseRules) -> str:
    number = 0
    for digit, base in reversed([*_rules(game, house_rules)]):
        number = number * base + digit
    body = _to_base32(number) + _check(game, number)
    return "-".join([game.upper(), *wrap(body, 6)])


def read_code(game: str, typed: str) -> dict[str, Any]:
    """Return the checked house rules of the code in `typed`, which may be a whole sentence.

    Letter case and punctuation are ignored.
    """
    if len(typed) > LONGEST_TEXT or any(len("".join(_runs(w))) > LONGEST for w in typed.split()):
        raise Refusal("code-long", most=LONGEST)
    candidates = [*_candidates(typed)]
    if not candidates:
        raise Refusal("code-start", start=game.upper())
    codes = [(name, _from_base32(body[:-3])) for name, body in candidates if _is_code(name, body)]
    if not codes:
        raise Refusal("code-typo")
    numbers = {number for name, number in codes if name == game}
    if not numbers:
        raise Refusal("code-game", game=codes[0][0])
    if len(numbers) > 1:
        raise Refusal("code-several")
    return GAMES[game].tidy(dict(_Reader(numbers.pop()).rules(game)))


def tag(rule: str) -> int:
    """Return the number that stands for a house rule in a code. It is never 0."""
    return crc32(rule.encode()) % (_TAGS - 1) + 1


def _runs(text: str) -> list[str]:
    """Split a text into its runs of letters and digits, written in a code's own symbols."""
    plain = unicodedata.normalize("NFKD", text).upper().translate(_LOOKALIKES)
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def _candidates(typed: str) -> Iterator[tuple[str, str]]:
    """Yield each game that is named, with every stretch after its name that could be a code.

    People put spaces and dashes inside a code as well as after it, so only the check symbols can
    tell where it ends.
    """
    runs = _runs(typed)
    symbols, edges = "".join(runs), [0, *accumulate(map(len, runs))]
    for game in GAMES:
        name = "".join(_runs(game))
        for start in (edge for edge in edges if symbols.startswith(name, edge)):
            for end in (edge for edge in edges if len(name) <= edge - start <= LONGEST):
                yield game, symbols[start + len(name) : end]


def _is_code(game: str, body: str) -> bool:
    return set(body) <= set(_SYMBOLS) and body[-3:] == _check(game, _from_base32(body[:-3]))


def _to_base32(number: int) -> str:
    return _to_base32(number // 32) + _SYMBOLS[number % 32] if number else ""


def _from_base32(symbols: str) -> int:
    return sum(_SYMBOLS.index(symbol) << 5 * at for at, symbol in enumerate(reversed(symbols)))


def _check(game: str, number: int) -> str:
    return _to_base32((crc32(game.encode()) - number * 32**3) % _PRIME).zfill(3)


def _rules(game: str, house_rules: HouseRules) -> _Digits:
    declared = {rule.name: rule for rule in GAMES[game].house_rules}
    for name, value in sorted(house_rules.items()):
        yield tag(name), _TAGS
        if isinstance(rule := declared[name], TypedRule):
            yield from _value(_without_defaults(rule, value))


def _without_defaults(rule: TypedRule, value: Any) -> Any:
    """Return `value` without the keys that the rule would fill in by itself."""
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
    # These are the characters so far. One that is repeated is written as its short index here.
    seen = ""
    for character in json.dumps(value, separators=(",", ":"), sort_keys=True):
        yield seen.find(character) + 2, len(seen) + 2
        if character not in seen:
            yield ord(character), _ASCII
            seen += character
    yield 0, len(seen) + 2


class _Reader:
    """Takes digits off the packed number. A 0 ends every list, so reading always stops."""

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
        text = seen = ""
        while digit := self._digit(len(seen) + 2):
            seen += chr(self._digit(_ASCII)) if digit == 1 else ""
            text += seen[digit - 2]
        try:
            return msgspec.json.decode(text)
        except msgspec.DecodeError:
            raise Refusal("code-value") from None

    def _digit(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        return digit

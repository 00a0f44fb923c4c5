"""Spoiling a good input, as people and programs might."""

AWKWARD = (
    *("", " ", "\t", "\r\n", "\n", "\0", "\x1b[2J", "\xa0", "\ufeff", "\u202e", "\u2028", "\\"),
    *('"', "'", "`", "#", "=", ":", ",", "{", "}", "[", "]", "$", "*", "@everyone", "<@1>"),
    *("-1", "0", "00", "1e3", "1.0", "1_0", "+2", "٣", "²", "ß", "İ", "ſ", "😀", "\\ud800"),
    *("null", "true", "NaN", "Infinity", str(2**63), "9" * 5000),
)


def mutated(rng, samples, words=()):
    text = rng.choice(samples)
    for _ in range(rng.choice((0, 1, 1, 1, 2, 3, 8))):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice((0, 1, 1, 2, 5, 20, 1000)))
        text = text[:start] + _instead_of(text[start:end], rng, samples, words) + text[end:]
    return text


def reshaped(rng, value):
    """A JSON value with one part changed. Damage to its text would seldom leave it JSON."""
    if value and isinstance(value, dict | list) and rng.random() < 0.8:
        key = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = reshaped(rng, value[key])
        return copy
    odd = rng.choice(AWKWARD).replace("\\ud800", "\ud800")
    return rng.choice([None, True, -1, 2**70, 0.5, odd, f"{value}{odd}", [value], {odd: value}, []])


def encoded(rng, text):
    encoding = rng.choice(["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
    raw = text.encode(encoding, errors="replace")
    if rng.random() < 0.1:
        at = rng.randint(0, len(raw))
        raw = raw[:at] + rng.randbytes(rng.randint(1, 3)) + raw[at + 1 :]
    return raw


def _instead_of(part, rng, samples, words):
    other = rng.choice(samples)
    at = rng.randint(0, len(other))
    return rng.choice(
        [
            "",
            part.swapcase(),
            part[:100] * rng.choice((2, 3, 50, 2000)),
            other[at : at + rng.choice((1, 2, 8, 40))],
            rng.choice(AWKWARD),
            rng.choice(words or AWKWARD),
        ]
    )

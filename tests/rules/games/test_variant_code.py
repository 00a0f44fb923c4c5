from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from cogs.ui.words import Words
from rules.games import GAMES, variant_code
from rules.games.house_rules import Switch, TypedRule
from rules.games.variant_code import code_of, read_code, tag
from rules.refusal import Refusal
from tests.playing import TABLES

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
RELEASED = [
    ("choppa", "CHOPPA-96W", {}),
    ("choppa", "CHOPPA-2RMMHT", {"predator": True}),
    ("choppa", "CHOPPA-31GQQF-77YHW", {"tiles": {"mud": 3}}),
    (
        "migration",
        "MIGRATION-2EMNBB-C7JK6H-8PNHX4-APZNZX-N",
        {"board": "SGG.R.*.F", "gentle_river": True},
    ),
]


def declare(monkeypatch, *house_rules):
    monkeypatch.setitem(GAMES, "choppa", replace(GAMES["choppa"], house_rules=house_rules))


def anything(name):
    return TypedRule(name, "", lambda value: value, {}, str)


def fault(game, typed):
    with pytest.raises(Refusal) as refused:
        read_code(game, typed)
    return Words().refusal(refused.value)


@pytest.mark.parametrize(("game", "code", "house_rules"), RELEASED)
def test_a_code_once_given_out_keeps_its_meaning(game, code, house_rules, monkeypatch):
    rules = GAMES[game]
    later = (Switch("new", ""), *reversed(rules.house_rules))
    monkeypatch.setitem(GAMES, game, replace(rules, house_rules=later))
    assert read_code(game, code) == rules.tidy(house_rules)
    assert code_of(game, GAMES[game].tidy(house_rules)) == code


def test_every_declared_rule_has_a_tag_of_its_own_and_comes_back():
    tables = [(game, rules) for game, _, rules in TABLES]
    for game in GAMES.values():
        assert len({tag(rule.name) for rule in game.house_rules}) == len(game.house_rules)
        for rule in game.house_rules:
            values = rule.presets.values() if isinstance(rule, TypedRule) else [True]
            tables += [(game.name, game.amended({}, {rule.name: value})) for value in values]
    for game, given in tables:
        house_rules = GAMES[game].tidy(given)
        assert read_code(game, code_of(game, house_rules)) == house_rules


@pytest.mark.parametrize("value", [0, 60, -1, "", "é\0", [1, "a"], {}, {"a": 0}, {"B": 32}])
def test_any_json_value_comes_back(monkeypatch, value):
    declare(monkeypatch, anything("a"), Switch("b", ""), anything("c"))
    house_rules = {"a": value, "b": True, "c": value}
    assert read_code("choppa", code_of("choppa", house_rules)) == house_rules


@pytest.mark.parametrize(
    "typed",
    [
        "choppa-31gqqf-77yhw",
        "```\nChoppa – 31GQQF—77YHW.\n```",
        "“CH0PPA\xa03lGQQF\u200b77YHW”",
        "Try `CHOPPA-31GQQF-77YHW` in 2 games, it's fun!",
        'For Get to da Choppa! use "choppa 31gqqf 77yhw" or nothing',
        "MIGRATION-2EMNBB-C7JK6H-8PNHX4-APZNZX-N and CHOPPA-31GQQF-77YHW",
        "A long story. " * 30 + "Code:CHOPPA-31GQQF-77YHW.Thanks",
        "ＣＨＯＰＰＡ3İGQQF77YHW",
    ],
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert read_code("choppa", typed)["tiles"]["mud"] == 3


def test_every_wrong_or_swapped_symbol_is_a_typo():
    body = "31GQQF77YHW"
    wrong = {body[:at] + new + body[at + 1 :] for at in range(11) for new in [*SYMBOLS, "U", "Я"]}
    swapped = {body[:at] + body[at + 1] + body[at] + body[at + 2 :] for at in range(10)}
    for typo in (wrong | swapped | {body[:-1], ""}) - {body}:
        assert "typo" in fault("choppa", f"CHOPPA-{typo}")


def test_a_bad_code_names_its_fault(monkeypatch):
    with monkeypatch.context() as newer:
        declare(newer, Switch("jetpacks", ""), anything("tiles"))
        unknown = code_of("choppa", {"jetpacks": True})
        one_ended = code_of("choppa", {"tiles": {"tunnel": 1}})
        unreadable = code_of("choppa", {"tiles": float("nan")})
    assert "newer release" in fault("choppa", unknown)
    assert "Tunnel must be 0 or 2" in fault("choppa", one_ended)
    assert "value that cannot be read" in fault("choppa", unreadable)
    assert "another game: Get to da Choppa!" in fault("migration", "CHOPPA-2RMMHT")
    assert "begin with CHOPPA" in fault("choppa", "2RMMHT")
    assert "several" in fault("choppa", "CHOPPA-2RMMHT or CHOPPA-96W")
    assert "typo" in fault("choppa", "Try CHOPPA-2RMMHX tonight")
    assert "at most 150" in fault("choppa", "CHOPPA" + "7" * 145)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_passes_the_check_is_playable_or_refused_in_words(game):
    rng, rules, accepted = Random(0), GAMES[game], 0
    tags = [tag(rule.name) for rule in rules.house_rules]
    for _ in range(1000):
        number = rng.getrandbits(rng.choice([0, 8, 24, 600])) * 32**3 + rng.choice(tags)
        junk = "".join(chr(rng.randrange(0x3000)) for _ in range(rng.randrange(9)))
        with suppress(Refusal):
            read_code(game, game + junk)
        try:
            found = read_code(
                game, game + variant_code._to_base32(number) + variant_code._check(game, number)
            )
        except Refusal as refusal:
            assert "typo" not in Words().refusal(refusal)  # noqa: PT017
        else:
            rules.start(rules.seats[0], found)
            assert read_code(game, code_of(game, found)) == found
            accepted += 1
    assert 0 < accepted < 1000

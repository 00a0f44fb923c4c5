"""These flags of `stampede playtest` say which rules to play by, and which to compare with."""

import argparse
import shlex
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NoReturn

from bot.errors import explain
from rules.games import GAMES
from rules.games.house_rules import HouseRule, HouseRules, Switch, TypedRule
from rules.games.variant_code import read_code
from rules.refusal import Refusal

_AGAINST = "--against"


class _AgainstParser(argparse.ArgumentParser):
    """This parser reads the value of `--against`, and raises where argparse would exit."""

    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        _AGAINST,
        metavar="FLAGS",
        help="compare with other rules: house-rule flags in quotes, a format, or a variant's code",
    )
    _add_rules(parser)
    # argparse has no hook for changing the words before it reads them, so its method is wrapped.
    parse = parser.parse_known_args
    parser.parse_known_args = lambda args, namespace=None: parse(  # type: ignore[assignment,method-assign]
        [*_with_against_joined(args, parser)], namespace
    )


def sides(args: argparse.Namespace) -> list[HouseRules]:
    """Return the house rules to play by, and then those of `--against`. Raises `ValueError`."""
    own = _house_rules(args.game, args)
    try:
        return [own] if args.against is None else [own, _against(args.game, args.against)]
    except (ValueError, Refusal) as error:
        raise ValueError(f"argument {_AGAINST}: {explain(error) or error}") from None


def _add_rules(parser: argparse.ArgumentParser) -> None:
    formats = ", ".join(dict.fromkeys(name for game in GAMES.values() for name in game.formats))
    add = parser.add_mutually_exclusive_group().add_argument
    add("--format", metavar="NAME", help=f"start from a format's house rules: {formats}")
    add("--variant", metavar="CODE", help="start from the house rules of a variant's code")
    group = cache(lambda games: parser.add_argument_group(f"house rules for {games}"))
    for name, rules in _all_house_rules().items():
        about = "; ".join(dict.fromkeys(rule.about for rule in rules.values())).replace("%", "%%")
        switches = [isinstance(rule, Switch) for rule in rules.values()]
        # Games that share a flag may differ on whether it takes a value.
        takes: dict[str, Any] = {"nargs": "?", "const": True} if any(switches) else {}
        if all(switches):
            takes = {"action": "store_const", "const": True}
        group(", ".join(rules)).add_argument(_flag(name), help=about, **takes)


def _with_against_joined(words: Sequence[str], parser: argparse.ArgumentParser) -> Iterator[str]:
    """Join `--against` to its value, which argparse would otherwise take for another flag."""
    takes_value = {"--format": True, "--variant": True}
    for name, rules in _all_house_rules().items():
        takes_value[_flag(name)] = any(isinstance(rule, TypedRule) for rule in rules.values())
    rest = [*words]
    while rest:
        if (word := rest.pop(0)) != _AGAINST or not rest:
            yield word
            continue
        value = rest.pop(0)
        lone_flag = value.partition("=")[0] in takes_value and " " not in value
        if takes_value.get(value) and rest and not rest[0].startswith("--"):
            value += f" {shlex.quote(rest.pop(0))}"
        if lone_flag and rest and rest[0].partition("=")[0] in takes_value:
            parser.error(
                f"which side is {rest[0]} for? Put it before {_AGAINST}, "
                f'or quote all the other side\'s flags: {_AGAINST} "{value} ..."'
            )
        yield f"{_AGAINST}={value}"


def _against(game: str, text: str) -> HouseRules:
    parser = _AgainstParser(add_help=False)
    parser.add_argument("named", nargs="*")
    _add_rules(parser)
    args = parser.parse_args(shlex.split(text))
    if named := " ".join(args.named):
        if args.format or args.variant:
            raise ValueError(f"{named!r} cannot go with --format or --variant")
        mere_word = named.isalpha() and not named.lower().startswith(tuple(GAMES))
        is_format = mere_word or named.lower() in GAMES[game].formats
        vars(args)["format" if is_format else "variant"] = named
    return _house_rules(game, args)


def _house_rules(game: str, args: argparse.Namespace) -> HouseRules:
    base: HouseRules = {} if args.variant is None else read_code(game, args.variant)
    if args.format is not None:
        formats = GAMES[game].formats
        if (chosen := formats.get(args.format.strip().lower())) is None:
            choices = ", ".join(formats)
            raise ValueError(f"{game} has no format {args.format!r}; choose from {choices}")
        base = chosen.house_rules
    given = {}
    for name, rules in _all_house_rules().items():
        if (value := vars(args)[name]) is None:
            continue
        if (rule := rules.get(game)) is None:
            raise ValueError(f"{_flag(name)} is not a house rule of {game}")
        typed = isinstance(value, str)
        try:
            given[name] = rule.read_flag(value) if typed and isinstance(rule, TypedRule) else value
        except ValueError as error:
            raise ValueError(f"argument {_flag(name)}: {error}") from None
    return GAMES[game].amended(base, given)


def _all_house_rules() -> dict[str, dict[str, HouseRule]]:
    """Return every house rule, by its name and then by its game."""
    found: dict[str, dict[str, HouseRule]] = {}
    for game in GAMES.values():
        for rule in game.house_rules:
            found.setdefault(rule.name, {})[game.name] = rule
    return found


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"

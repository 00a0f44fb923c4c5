"""Play many games between computers, and report how the game plays."""

import argparse
import json
import sys
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from rules.games import GAMES
from rules.house_rules import HouseRule, Switch, TypedRule
from rules.playtest.notes import lab_of

_USUAL_SEATS = 4
_PICTURES = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=list(GAMES))
    usual = ", ".join(f"{_usual_seats(game)} in {game}" for game in GAMES)
    add("--players", type=_count, metavar="N", help=f"seats (default: {usual})")
    extras = {game: " or ".join(lab_of(game).players) for game in GAMES}
    also = "".join(f", and in {game} also {names}" for game, names in extras.items() if names)
    add(
        "--levels",
        nargs="+",
        default=["normal"],
        metavar="LEVEL",
        help=f"easy, normal (default), hard or random{also}; "
        "the last one named fills the other seats",
    )
    add("--games", type=_count, default=1000, metavar="N", help="games to play (default: 1000)")
    add("--seed", type=int, default=0, metavar="N", help="same seed, same games (default: 0)")
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--plot", type=_picture, metavar="FILE", help="also draw it, as .png, .svg or .pdf")
    add("--cores", type=_count, metavar="N", help="cores to play on (default: all)")
    add("--cache-dir", type=Path, metavar="FOLDER", help="where solved boards are kept")

    group = cache(lambda games: parser.add_argument_group(f"house rules for {games}"))
    for name, rules in _declared().items():
        about = "; ".join(dict.fromkeys(rule.about for rule in rules.values())).replace("%", "%%")
        switches = [isinstance(rule, Switch) for rule in rules.values()]
        # Games that share a flag may differ on whether it takes a value.
        takes: dict[str, Any] = {"nargs": "?", "const": True} if any(switches) else {}
        if all(switches):
            takes = {"action": "store_const", "const": True}
        group(", ".join(rules)).add_argument(_flag(name), help=about, **takes)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from bot import wiring
    from rules.playtest.lab import cores, levels, playtest
    from rules.playtest.report import Plan
    from rules.playtest.text import as_text

    game = GAMES[args.game]
    cache_dir = args.cache_dir or wiring.cache_dir()
    named = " ".join(args.levels).lower().replace(",", " ").split()
    seats = args.players or max(len(named), _usual_seats(game.name))
    try:
        _check_levels(game.name, named, list(levels(game.name, cache_dir)), seats)
        given = _house_rules(args)
    except ValueError as problem:
        return _fail(str(problem))
    game.start(seats, given)  # Refuses a bad house rule or number of players.

    seating = (*named, *named[-1:] * (seats - len(named)))
    plan = Plan(game.name, seating, game.tidy(given), args.games, args.seed, cache_dir)
    with tqdm(total=plan.games, unit="game", leave=False, disable=None) as bar:
        report = playtest(plan, min(args.cores or cores(), cores()), bar.update)
    print(json.dumps(asdict(report)) if args.json else as_text(report))
    if args.plot:
        from rules.playtest.plot import save_plot

        try:
            save_plot(report, args.plot)
        except OSError as error:
            return _fail(f"cannot write {args.plot}: {error.strerror or error}")
    return 0


def _usual_seats(game: str) -> int:
    return min(GAMES[game].seats, key=lambda seats: abs(seats - _USUAL_SEATS))


def _declared() -> dict[str, dict[str, HouseRule]]:
    """Every house rule, by its name and then by its game."""
    found: dict[str, dict[str, HouseRule]] = {}
    for game in GAMES.values():
        for rule in game.house_rules:
            found.setdefault(rule.name, {})[game.name] = rule
    return found


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _house_rules(args: argparse.Namespace) -> dict[str, Any]:
    given = {}
    for name, rules in _declared().items():
        if (value := vars(args)[name]) is None:
            continue
        if (rule := rules.get(args.game)) is None:
            raise ValueError(f"{_flag(name)} is not a house rule of {args.game}")
        typed = isinstance(value, str)
        try:
            given[name] = rule.read_flag(value) if typed and isinstance(rule, TypedRule) else value
        except ValueError as error:
            raise ValueError(f"argument {_flag(name)}: {error}") from None
    return given


def _check_levels(game: str, named: list[str], known: list[str], seats: int) -> None:
    for level in named or [""]:
        if level not in known:
            raise ValueError(f"{game} has no level {level!r}; choose from {', '.join(known)}")
    if len(named) > seats:
        raise ValueError(f"--levels names {len(named)} players, but --players is {seats}")


def _fail(why: str) -> int:
    print(f"stampede playtest: error: {why}", file=sys.stderr)
    return 2


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _picture(text: str) -> Path:
    path = Path(text).expanduser()
    if path.suffix.lower() not in _PICTURES:
        raise argparse.ArgumentTypeError(f"{text!r} must end in one of {', '.join(_PICTURES)}")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    return path

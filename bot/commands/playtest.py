"""Play many games between computers, and report how the game plays."""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

from bot.commands import variant_flags
from rules.games import GAMES
from rules.games.rivals import Rival
from rules.playtest.compare import compare
from rules.playtest.notes import lab_of
from rules.playtest.report import Plan, Report, usual_seats
from rules.playtest.text import as_text, comparison_as_text

_PICTURES = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=list(GAMES))
    usual = ", ".join(f"{usual_seats(game)} in {game}" for game in GAMES)
    add("--players", type=_count, metavar="N", help=f"seats (default: {usual})")
    extras = {game: " or ".join(lab_of(game).players) for game in GAMES}
    also = "".join(f", and in {game} also {names}" for game, names in extras.items() if names)
    add(
        "--levels",
        nargs="+",
        default=["normal"],
        metavar="LEVEL",
        help=f"easy, normal (default), hard, random or a rival ({', '.join(Rival)}){also}; "
        "the last one named fills the other seats",
    )
    add("--games", type=_count, default=1000, metavar="N", help="games to play (default: 1000)")
    add("--seed", type=int, default=0, metavar="N", help="same seed, same games (default: 0)")
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--plot", type=_picture, metavar="FILE", help="also draw it, as .png, .svg or .pdf")
    add("--cores", type=_count, metavar="N", help="cores to play on (default: all)")
    add("--cache-dir", type=Path, metavar="FOLDER", help="where solved boards are kept")
    variant_flags.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from bot import places
    from rules.playtest.lab import cores, levels, playtest

    game = GAMES[args.game]
    cache_dir = args.cache_dir or places.cache_dir()
    named = " ".join(args.levels).lower().replace(",", " ").split()
    seats = args.players or max(len(named), usual_seats(game.name))
    try:
        _check_levels(game.name, named, list(levels(game.name, cache_dir)), seats)
        sides = variant_flags.sides(args)
    except ValueError as problem:
        return _fail(str(problem))
    game.start(seats)  # This refuses a bad number of players.

    other_seats = [named[-1]] * (seats - len(named))
    seating = (*named, *other_seats)
    plans = [Plan(game.name, seating, rules, args.games, args.seed, cache_dir) for rules in sides]
    workers = min(args.cores or cores(), cores())
    with tqdm(total=args.games * len(plans), unit="game", leave=False, disable=None) as bar:
        reports = [playtest(plan, workers, bar.update) for plan in plans]
    return _show(args, *reports)


def _show(args: argparse.Namespace, report: Report, against: Report | None = None) -> int:
    differences = compare(report, against) if against else None
    if args.json:
        more = {"against": against, "differences": differences} if against else {}
        print(json.dumps(asdict(report) | more, default=asdict))
    else:
        print(comparison_as_text(report, against, differences) if against else as_text(report))
    if not args.plot:
        return 0
    from rules.playtest.plot import save_comparison, save_plot

    try:
        if not against:
            save_plot(report, args.plot)
        elif differences:
            save_comparison(report, against, differences, args.plot)
        else:
            return _fail("nothing to draw: one side has no finished game")
    except OSError as error:
        return _fail(f"cannot write {args.plot}: {error.strerror or error}")
    return 0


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

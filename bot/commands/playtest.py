"""Play many games between computers, and report how the game plays."""

import argparse
import json
import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rules.games import GAMES
from rules.migration.board import PRESETS

_USUAL_SEATS = 4
_PICTURES = (".png", ".svg", ".pdf")
_HOUSE_RULES = {
    "migration": ("board", "gentle_river"),
    "choppa": ("tiles", "exact_landing", "new_cards", "predator"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=list(GAMES))
    add("--players", type=_count, metavar="N", help="seats (default: 2 in migration, 4 in choppa)")
    add(
        "--levels",
        nargs="+",
        default=["normal"],
        metavar="LEVEL",
        help="easy, normal (default), hard or random, and in choppa also eager or never; "
        "the last one named fills the other seats",
    )
    add("--games", type=_count, default=1000, metavar="N", help="games to play (default: 1000)")
    add("--seed", type=int, default=0, metavar="N", help="same seed, same games (default: 0)")
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--plot", type=_picture, metavar="FILE", help="also draw it, as .png, .svg or .pdf")
    add("--cores", type=_count, metavar="N", help="cores to play on (default: all)")
    add("--cache-dir", type=Path, metavar="FOLDER", help="where solved boards are kept")

    add = parser.add_argument_group("house rules for migration").add_argument
    add("--board", type=_board, help=f"{', '.join(PRESETS)}, or letters such as S.GGR.*..F")
    add("--gentle-river", action="store_true", help="a push into a river earns one turn, not two")

    add = parser.add_argument_group("house rules for choppa").add_argument
    add("--tiles", type=_tiles, metavar="COUNTS", help="such as mud=3,tunnel=0; jungle fills up")
    add("--exact-landing", action="store_true", help="the Choppa needs the exact count")
    add("--new-cards", action="store_true", help="a played card is replaced")
    add("--predator", action="store_true", help="the Predator follows the soldiers up the path")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from bot import wiring
    from rules.playtest.lab import cores, playtest
    from rules.playtest.levels import levels
    from rules.playtest.plan import Plan
    from rules.playtest.text import as_text

    game = GAMES[args.game]
    cache_dir = args.cache_dir or wiring.cache_dir()
    named = " ".join(args.levels).lower().replace(",", " ").split()
    seats = args.players or max(len(named), min(_USUAL_SEATS, game.seats[-1]))
    given = _house_rules(args)
    if problem := _problem(game.name, named, list(levels(game.name, cache_dir)), seats, given):
        return _fail(problem)
    game.start(seats, given)  # Refuses a bad board, pile or number of players.

    seating = (*named, *named[-1:] * (seats - len(named)))
    plan = Plan(game.name, seating, game.house_rules(given), args.games, args.seed, cache_dir)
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


def _house_rules(args: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(args, name) for names in _HOUSE_RULES.values() for name in names}
    return {name: value for name, value in given.items() if value not in (None, False)}


def _problem(
    game: str, named: list[str], known: list[str], seats: int, house_rules: dict[str, Any]
) -> str | None:
    for level in named or [""]:
        if level not in known:
            return f"{game} has no level {level!r}; choose from {', '.join(known)}"
    if len(named) > seats:
        return f"--levels names {len(named)} players, but --players is {seats}"
    for name in house_rules:
        if name not in _HOUSE_RULES[game]:
            return f"--{name.replace('_', '-')} is not a house rule of {game}"
    return None


def _fail(why: str) -> int:
    print(f"stampede playtest: error: {why}", file=sys.stderr)
    return 2


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _board(text: str) -> str:
    return PRESETS.get(text.strip().lower(), text)


def _tiles(text: str) -> dict[str, int]:
    counts = {}
    for part in text.split(","):
        if not (match := re.fullmatch(r"\s*(\w+)\s*=\s*(\d+)\s*", part)):
            raise argparse.ArgumentTypeError(f"{part!r} is not a tile and a count, such as mud=3")
        counts[match[1]] = int(match[2])
    return counts


def _picture(text: str) -> Path:
    path = Path(text).expanduser()
    if path.suffix.lower() not in _PICTURES:
        raise argparse.ArgumentTypeError(f"{text!r} must end in one of {', '.join(_PICTURES)}")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    return path

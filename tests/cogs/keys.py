"""Every key that the code can ask the catalogue for, found without looking at the catalogue."""

import ast
import re
from functools import cache
from pathlib import Path

from cogs.features.champions.role_checks import Obstacle
from cogs.features.journey.lessons.screens import LESSONS
from cogs.features.rankings.actions import Tab
from cogs.games import SCREENS
from cogs.games.migration.moves import EFFECTS
from cogs.games.migration.track import NAMES
from cogs.platform import permissions
from rules.engine.preferences import Preferences
from rules.features.badges.catalogue import BADGES
from rules.features.champions.titles import KINDS, MONTH
from rules.features.daily.puzzles import GRADES
from rules.features.daily.themes import THEMES
from rules.features.journey.levels import levels, regions
from rules.features.league.fixtures import Reason
from rules.features.user_install import TRAITS
from rules.games import GAMES
from rules.games.choppa.path import DIRECTIONS
from rules.games.choppa.pile import CHOPPA, LOOSE_TILES, START
from rules.games.choppa.race import CARDS, CAUGHT, LEFT
from rules.games.game import Level
from rules.games.house_rules import TypedRule
from rules.games.migration.state import MOVES
from rules.games.rivals import Rival
from rules.match.parts import Pace, Stop

ROOT = Path(__file__).parents[2]
_KEBAB = re.compile(r"[a-z]+(-[a-z]+)*")


@cache
def wanted_keys():
    games = (key for game in GAMES.values() for key in _of_game(game))
    return {*_written(), *_shared(), *games, *_of_choppa(), *_of_migration()}


def button_keys():
    """Those that are written where a button is made."""
    made = [c for c in _nodes("cogs", ast.Call) if _name(c.func) in ("button", "link")]
    return {key for call in made for key in _argument(call.args[0], ["words"])}


def _written():
    yield from _arguments("bot cogs", "words", "WORDS", "say") | _values("bot cogs", "key")
    yield from _values("cogs/board", "invited", "invitation")
    switches = _arguments("cogs/features/play/screens/options.py", "switch", at=1)
    yield from _each("{} {}-about", switches)
    codes = _arguments("bot cogs data rules", "Refusal") | _values("cogs", "code")
    yield from _each("refusal-{}", codes)
    for node in _nodes("cogs", ast.AsyncFunctionDef):
        for name in (text for d in node.decorator_list for text in _argument(d, ["command"])):
            options = [f"option-{each.arg}" for each in node.args.args[2:]]
            yield from _each("command-{} command-{}-about", [name, *options])


def _shared():
    yield from _each("stopped-{}", [*Stop, "other"])
    yield from _each("unrated-{}", _returned("rules/match/__init__.py", "unrated_because"))
    yield f"unrated-{TRAITS.unrated_because}"
    yield from _each("refusal-{}", _returned("rules/match/__init__.py", "why_not_start"))
    yield from _each("level-{} add-computer-{}", Level)
    yield from _each("journey-{} journey-{}-about journey-{}-feat", levels())
    yield from _each("journey-region-{}", [region.id for region in regions()])
    yield from _each("rival-{}-greeting rival-{}-won rival-{}-lost", Rival)
    yield from _each("pace-{} lobby-pace-{} settings-pace-{} command-choice-{}", Pace)
    yield from _each("daily-{}", GRADES)
    yield from _each("puzzle-theme-{}", THEMES)
    yield from _each("prefer-{} prefer-{}-about", Preferences._fields)
    yield from _each("leaderboard-{} leaderboard-{}-about leaderboard-{}-empty", Tab)
    yield from _each("leaderboard-{}-title", Tab)
    yield from _each("badge-{} badge-{}-about", BADGES)
    yield from _each("league-why-{}", {*Reason} - {Reason.PLAYED})
    yield from _each("refusal-role-{}", Obstacle)
    yield from _each("title-of-{}", KINDS)
    yield from _each("podium-of-{}", set(KINDS) - {MONTH})
    yield from ("champions-role-about", "champions-role-wanted", "permission-manage-roles")
    yield "alerts-switch"
    yield from ("pairing-show-name", "pairing-setting")
    yield from _each("duration-{}", ["days", "hours", "minutes", "seconds"])
    yield from _each("settings-{}", ["threads", "tiles", "live-seconds", "slow-seconds"])
    yield from _arguments("cogs/features/user_install/surface.py", "_explain", at=1)
    yield from ("card-played", "refusal-game-over", "refusal-button-gone")
    yield from _each("format-{} command-choice-{}", ["classic"])
    yield from ("decimal-sign", "language-name", "nameless")
    yield from _each("page-{}", ["first", "back", "next", "last"])
    yield from _each("event-{}", ["left", "won", "first", "timed-out"])
    needed = {*permissions._IN_CHANNEL, *permissions._IN_THREAD, "create_public_threads", "connect"}
    yield from _each("permission-{}", [*needed, *permissions.OPTIONAL])


def _of_game(game):
    name, screens = game.name, SCREENS[game.name]
    yield from _each("game-{} command-choice-{}", [name])
    parts = ["pitch", "how-to", "rules", "rulings", "credit", "legend", "winner"]
    yield from _each(f"{name}-{{}}", parts)
    yield from _each(f"{name}-lesson-{{}}", LESSONS[name].topics if name in LESSONS else ())
    yield from _each("piece-{}", game.pieces)
    yield from _each(f"{name}-style-{{}}", game.rival_players)
    kinds = _arguments(f"rules/games/{name}", "Event") | _values(f"rules/games/{name}", "kind")
    yield from _each(f"{name}-event-{{}}", kinds - {"left", "won", "first", *screens.joined})
    if game.own_formats:
        yield from _each(f"format-{{}} command-choice-{{}} {name}-{{}}-pitch", game.formats)
    if game.short_format:
        yield from _each("format-{} command-choice-{}", [game.short_format.name])
    if game.premove_steps:
        yield from _each(f"{name}-{{}}", ["premove", "auto-roll", "auto-roll-about", "premove-tip"])
    if game.in_set_up:
        yield from _each("{}-quick-set-up {}-quick-set-up-about {}-quick-set-up-on", [name])
        yield from _each("{}-delegated refusal-{}-already-delegated", [name])
    for rule in game.house_rules:
        if isinstance(rule, TypedRule):
            yield from _each("rule-{} type-{} type-{}-help", [rule.name])
            yield from _each(f"preset-{rule.name}-{{}}", rule.presets)
        else:
            yield from _each("rule-{} rule-{}-effect", [rule.name])


def _of_choppa():
    barred = _returned("rules/games/choppa", "obstacle") | _values(
        "rules/games/choppa/pile.py", "found"
    )
    refused = _returned("rules/games/choppa", "_why_not_played") | _values(
        "rules/games/choppa", "missing"
    )
    yield from _each("refusal-{}", barred | refused)
    yield from _each("choppa-why-{}", barred)
    yield from _each("tile-{} tile-{}-effect", [*LOOSE_TILES, CHOPPA])
    yield from _each("card-{} card-{}-effect", CARDS)
    yield from _each("way-{}", DIRECTIONS)
    yield from _each("standing-{}", [LEFT, CAUGHT])
    yield from (f"tile-{START}", "choppa-event-first", "choppa-event-played-on")
    yield "choppa-event-kept-hopeless"
    yield from _arguments("cogs/games/choppa", "told")


def _of_migration():
    yield from _each("refusal-{} migration-why-{}", _returned("rules/games/migration", "obstacle"))
    yield from _each("migration-{}", MOVES)
    yield from _each("migration-effect-{}", EFFECTS)
    reasons = _arguments("rules/games/migration/reasons.py", "Reason", "reach", "more", "fewer")
    yield from _each("migration-reason-{}", reasons)
    yield from _each("square-{}", NAMES.values())
    yield "migration-log-wild"


def _each(patterns, values):
    return [p.replace("{}", re.sub("[_ ]", "-", v)) for p in patterns.split() for v in values]


@cache
def _nodes(paths, kind):
    files = (f for p in paths.split() for f in (*ROOT.glob(p), *(ROOT / p).rglob("*")))
    nodes = (node for file in files if file.suffix == ".py" for node in _nodes_in(file))
    return [node for node in nodes if isinstance(node, kind)]


@cache
def _nodes_in(file):
    return list(ast.walk(ast.parse(file.read_text("utf-8"))))


def _texts(node):
    """The key-like texts that an expression can come to."""
    if isinstance(node, ast.IfExp):
        return _texts(node.body) | _texts(node.orelse)
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return {node.value} if is_text and _KEBAB.fullmatch(node.value) else set()


def _name(node):
    if isinstance(node, ast.Subscript):
        return _name(node.value)
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _argument(node, callees, at=0):
    called = isinstance(node, ast.Call) and _name(node.func) in callees and len(node.args) > at
    return _texts(node.args[at]) if called else set()


def _arguments(paths, *callees, at=0):
    return {text for call in _nodes(paths, ast.Call) for text in _argument(call, callees, at)}


def _values(paths, *names):
    """What is assigned to these variables."""
    found = set()
    for node in _nodes(paths, ast.Assign):
        targets, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
        for target, value in zip(targets, values, strict=False):
            found |= _texts(value) if _name(target) in names else set()
    return found


def _returned(paths, function):
    bodies = [node for node in _nodes(paths, ast.FunctionDef) if node.name == function]
    returns = (n for body in bodies for n in ast.walk(body) if isinstance(n, ast.Return))
    return {text for node in returns for text in _texts(node.value)}

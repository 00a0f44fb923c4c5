"""The game record: reading it from a file, writing it as JSON, and replaying it."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from rules.games import GAMES
from rules.games.game import Game, State
from rules.games.house_rules import HouseRules, TypedRule
from rules.games.moment import Chooser, Moment
from rules.refusal import Refusal

FORMAT = 1
MOST_BYTES = 2_000_000


class IllegalStep(Refusal):
    """The rules refuse a step of a record. `number` counts the steps from 1."""

    def __init__(self, number: int, why: Refusal) -> None:
        super().__init__(why.code, **why.details)
        self.number = number

    def __reduce__(self) -> tuple[Any, ...]:
        """Let the exception be pickled, so that it can come back from a worker process."""
        return IllegalStep, (self.number, Refusal(self.code, **self.details))


class EarlierSeed(Struct, frozen=True):
    """A seed that was replaced in mid-game, after a backup was restored."""

    seed: str
    last_step: int


@dataclass(frozen=True)
class Record:
    """A whole game as its list of steps, chance included, so that it replays without dice."""

    game: str
    players: tuple[str, ...]
    steps: tuple[str, ...]
    house_rules: HouseRules = field(default_factory=dict)
    stopped: str | None = None
    seed: str | None = None
    seed_hash: str | None = None
    chosen_by: Mapping[int, Chooser] = field(default_factory=dict)
    """Who chose each step that its own seat did not. The keys are step numbers, from 1."""
    earlier_seeds: tuple[EarlierSeed, ...] = ()
    """The replaced seeds, oldest first. `seed` drew all the steps after theirs."""

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]

    def start(self) -> State:
        state: State = self.rules.start(len(self.players), self.house_rules)
        return state

    def moments(self) -> Iterator[Moment]:
        """Replay the game, raising `IllegalStep` at the first step that the rules refuse."""
        state = self.start()
        for number, step in enumerate(self.steps, 1):
            try:
                after, events = state.apply(step)
            except Refusal as why:
                raise IllegalStep(number, why) from None
            yield Moment(state, step, after, events, self.chosen_by.get(number, Chooser.PLAYER))
            state = after

    def end(self) -> State:
        state = self.start()
        for moment in self.moments():
            state = moment.after
        return state

    def to_json(self) -> str:
        house_rules = dict(self.house_rules)
        chosen_by: dict[str, list[int]] = {}
        for number, chooser in sorted(self.chosen_by.items()):
            if chooser != Chooser.PLAYER:
                chosen_by.setdefault(chooser, []).append(number)
        optional = {
            **{name: house_rules.pop(name, None) for name in _top_level(self.rules)},
            "house_rules": house_rules,
            "stopped": self.stopped,
            "seed": self.seed,
            "seed_hash": self.seed_hash,
            "earlier_seeds": msgspec.to_builtins(self.earlier_seeds),
            "chosen_by": chosen_by,
        }
        fields = {"format": FORMAT, "game": self.game, "players": self.players}
        fields |= {key: value for key, value in optional.items() if value}
        return json.dumps({**fields, "steps": self.steps}, ensure_ascii=False) + "\n"


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return parse_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise Refusal("record-unreadable", reason=error.strerror or str(error)) from None


def parse_record(raw: bytes) -> Record:
    """Read a record, or raise a `Refusal` that says why `raw` is not one.

    Whether the steps are legal is checked only when the record is replayed.
    """
    fields = _json_object(raw)
    version = fields.get("format", FORMAT)
    if isinstance(version, bool) or version not in (FORMAT, str(FORMAT)):
        raise Refusal("record-format", name=str(version), number=FORMAT)
    game = _tidy(_text(fields, "game") or "")
    if not game:
        raise Refusal("record-object")
    if game not in GAMES:
        raise Refusal("record-game", name=game, games=", ".join(GAMES))
    house_rules = fields.get("house_rules", {})
    if not isinstance(house_rules, dict):
        raise Refusal("record-house-rules")
    beside = [(name, fields[name]) for name in _top_level(*GAMES.values()) if name in fields]
    house_rules = _distinct([*_tidy_keys(house_rules).items(), *beside])
    steps = tuple(map(_tidy, _texts(fields, "steps")))
    record = Record(
        game=game,
        players=_texts(fields, "players"),
        steps=steps,
        house_rules=GAMES[game].tidy(house_rules),
        stopped=_text(fields, "stopped"),
        seed=_tidy(_text(fields, "seed") or "") or None,
        seed_hash=_tidy(_text(fields, "seed_hash") or "") or None,
        chosen_by=_chosen_by(fields.get("chosen_by", {}), len(steps)),
        earlier_seeds=_earlier_seeds(fields.get("earlier_seeds", []), len(steps)),
    )
    record.start()  # This refuses a wrong number of players.
    return record


def _top_level(*games: Game[Any]) -> list[str]:
    """Return the names of the house rules that a record holds outside `house_rules`."""
    typed = [rule for game in games for rule in game.house_rules if isinstance(rule, TypedRule)]
    return sorted({rule.name for rule in typed if rule.top_level})


def _chosen_by(given: object, steps: int) -> dict[int, Chooser]:
    try:
        tidied = _tidy_keys(msgspec.convert(given, dict))
        lists = msgspec.convert(tidied, dict[Chooser, list[int]], strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refusal("record-chosen-by") from None
    found: dict[int, Chooser] = {}
    for chooser, numbers in lists.items():
        for number in numbers:
            if number in found or not 1 <= number <= steps:
                raise Refusal("record-chosen-step", step=str(number))
            found[number] = chooser
    return found


def _earlier_seeds(given: object, steps: int) -> tuple[EarlierSeed, ...]:
    try:
        items = [_tidy_keys(item) for item in msgspec.convert(given, list[dict[str, Any]])]
        seeds = msgspec.convert(items, list[EarlierSeed], strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refusal("record-earlier-seeds") from None
    ends = [0, *(earlier.last_step for earlier in seeds), steps]
    if ends != sorted(ends):
        raise Refusal("record-seed-order")
    return tuple(EarlierSeed(_tidy(earlier.seed), earlier.last_step) for earlier in seeds)


def _json_object(raw: bytes) -> dict[str, Any]:
    if len(raw) > MOST_BYTES:
        raise Refusal("record-large", most=MOST_BYTES // 1_000_000)
    try:
        fields = json.loads(raw, strict=False, object_pairs_hook=_distinct)
    except UnicodeDecodeError:
        raise Refusal("record-encoding") from None
    except json.JSONDecodeError as error:
        raise Refusal("record-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("record-object") from None
    if not isinstance(fields, dict):
        raise Refusal("record-object")
    return _tidy_keys(fields)


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a dict, refusing two keys that differ only in letter case or spacing.

    Otherwise a person who reads the file might trust one of them while this program uses the other.
    """
    for key, times in Counter(_tidy(key) for key, _ in pairs).items():
        if times > 1:
            raise Refusal("record-key-twice", name=key)
    return dict(pairs)


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _tidy_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {_tidy(key): value for key, value in fields.items() if value is not None}


def _text(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if value is not None and not isinstance(value, str):
        raise Refusal("record-text", name=key)
    return value


def _texts(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    values = fields.get(key)
    if not isinstance(values, list):
        raise Refusal("record-list", name=key)
    for number, value in enumerate(values, 1):
        if not isinstance(value, str):
            raise Refusal("record-item", name=key, number=number)
    return tuple(values)

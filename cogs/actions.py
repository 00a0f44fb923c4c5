"""Every button, menu and form. Calling an action builds its custom_id, and `@click` routes it back.

Posted controls must go on working: never change an action's name or its arguments, except to add
one with a default at the end.
"""

import inspect
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Annotated, Any, Generic, NewType, ParamSpec

import msgspec

from rules.engine.parts import Pace
from rules.game import Level
from rules.games import GAMES
from rules.refusal import Refusal

P = ParamSpec("P")
CustomId = NewType("CustomId", str)
GameName = Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(GAMES)})$")]
_Storable = Annotated[int, msgspec.Meta(gt=-(2**63), le=2**63 - 1)]


class Action(Generic[P]):
    def __init__(self, name: str, stub: Callable[P, None]) -> None:
        self.name = name
        self._signature = inspect.signature(stub)
        kinds = (each.annotation for each in self._signature.parameters.values())
        self._types = [_Storable if kind is int else kind for kind in kinds]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> CustomId:
        values = self._signature.bind(*args, **kwargs).args if kwargs else args
        custom_id = self.name
        for value in values:
            custom_id += (
                ":" if value is None else f":{int(value) if type(value) is bool else value}"
            )
        return CustomId(custom_id)

    def read(self, texts: Sequence[str]) -> list[Any]:
        try:
            if len(texts) != len(self._types):
                self._signature.bind(*texts)
            typed = zip(texts, self._types, strict=False)
            return [msgspec.convert(text or None, kind, strict=False) for text, kind in typed]
        except (TypeError, msgspec.ValidationError):
            raise Refusal("old-button") from None


def action(name: str) -> Callable[[Callable[P, None]], Action[P]]:
    return lambda stub: Action(name, stub)


class LobbySwitch(StrEnum):
    QUICK_SET_UP = "quick_build"
    COACHING = "coaching"


class Tab(StrEnum):
    ALL_TIME = "ever"
    MONTH = "month"
    WINNERS = "winners"
    TAKEN_OFF = "off"


# Opening a lobby
@action("choose")
def choose(
    game: GameName,
    pace: Pace | None,
    opponent_id: int,
    thread: bool,
    host: int,
    format_name: str | None = None,
) -> None: ...
@action("thread")
def thread(
    game: GameName | None,
    pace: Pace | None,
    opponent_id: int,
    rematch_of: int,
    format_name: str | None = None,
) -> None: ...
@action("rematch")
def rematch(match_id: int) -> None: ...


# The lobby
@action("join")
def join(match_id: int) -> None: ...
@action("leave")
def leave(match_id: int) -> None: ...
@action("computer")
def add_computer(match_id: int, level: Level, seen: int) -> None: ...
@action("remove")
def remove(match_id: int) -> None: ...
@action("piece")
def piece(match_id: int) -> None: ...
@action("pace")
def pace(match_id: int, pace: Pace) -> None: ...
@action("format")
def lobby_format(match_id: int) -> None: ...
@action("switch")
def switch(match_id: int, switch: LobbySwitch, on: bool) -> None: ...
@action("options")
def options(match_id: int) -> None: ...
@action("start")
def start(match_id: int) -> None: ...
@action("cancel")
def cancel(match_id: int) -> None: ...


# House rules. `owner` is a lobby's ID, or a game's name for the server's defaults in that game.
@action("house")
def house_rules(owner: str) -> None: ...
@action("ruleset")
def house_format(owner: str) -> None: ...
@action("rule")
def switch_rule(owner: str, rule: str, on: bool) -> None: ...
@action("preset")
def preset(owner: str, name: str, rule: str = "") -> None: ...
@action("type")
def open_form(owner: str, rule: str = "") -> None: ...
@action("typed")
def send_form(owner: str, rule: str = "") -> None: ...
@action("explain")
def explain_switches(game: GameName) -> None: ...
@action("trial")
def try_out(owner: str) -> None: ...


# Variants and codes, a page of the house-rules panel
@action("variants")
def variants(owner: str) -> None: ...
@action("houseback")
def back_to_house_rules(owner: str) -> None: ...
@action("variant")
def use_variant(owner: str) -> None: ...
@action("code")
def ask_code(owner: str) -> None: ...
@action("coded")
def send_code(owner: str) -> None: ...
@action("name")
def ask_variant_name(owner: str) -> None: ...
@action("named")
def save_variant(owner: str) -> None: ...
@action("unname")
def delete_variant(owner: str) -> None: ...


# Playing. A step has no colon.
@action("move")
def move(match_id: int, turn: int, step: str) -> None: ...
@action("pick")
def pick(match_id: int, turn: int) -> None: ...
@action("lay")
def delegate_turn(match_id: int, turn: int) -> None: ...
@action("finish")
def delegate_set_up(match_id: int) -> None: ...
@action("card")
def my_card(match_id: int) -> None: ...
@action("play")
def play_card(match_id: int, dealt: int, step: str, assumed: int = 0) -> None: ...
@action("target")
def play_card_on(match_id: int, dealt: int, assumed: int = 0) -> None: ...
@action("takeback")
def take_back(match_id: int) -> None: ...
@action("routine")
def leave_routine(match_id: int, on: bool) -> None: ...


# Aids
@action("hint")
def hint(match_id: int) -> None: ...
@action("describe")
def describe(match_id: int) -> None: ...
@action("more")
def more(match_id: int) -> None: ...
@action("log")
def log(match_id: int) -> None: ...
@action("logpage")
def log_page(match_id: int, page: int) -> None: ...
@action("ownrules")
def own_rules(match_id: int) -> None: ...
@action("rules")
def open_rules(game: GameName) -> None: ...
@action("rulebook")
def turn_to_rules(game: GameName) -> None: ...


# Lessons. `so_far` has a character for each of the learner's choices.
@action("learn")
def learn(game: GameName) -> None: ...
@action("lesson")
def lesson_step(game: GameName, so_far: str) -> None: ...
@action("lessonpick")
def lesson_pick(game: GameName, so_far: str | None) -> None: ...


# The daily puzzles. `number` counts them from 0, and the page after the last is the result.
@action("daily")
def daily() -> None: ...
@action("dailypage")
def daily_page(day: int, number: int) -> None: ...
@action("dailyanswer")
def daily_answer(day: int, number: int, step: str) -> None: ...
@action("dailytext")
def daily_describe(day: int, number: int) -> None: ...
@action("dailyshare")
def daily_share(day: int) -> None: ...
@action("dailypost")
def daily_post() -> None: ...
@action("dailyhere")
def daily_post_here(on: bool) -> None: ...


# Ending early
@action("resign")
def resign(match_id: int) -> None: ...
@action("end")
def end(match_id: int) -> None: ...
@action("propose")
def propose(match_id: int) -> None: ...
@action("vote")
def vote(match_id: int) -> None: ...
@action("playon")
def play_on(match_id: int) -> None: ...
@action("dismiss")
def dismiss() -> None: ...


# Looking back. `button` only keeps apart two buttons that lead to one frame.
@action("replays")
def choose_replay() -> None: ...
@action("replay")
def replay(match_id: int) -> None: ...
@action("frame")
def frame(match_id: int, number: int, button: str) -> None: ...
@action("record")
def record(match_id: int) -> None: ...
@action("review")
def review(match_id: int) -> None: ...


# The leaderboard. `button` only keeps apart two buttons that lead to one page.
@action("ranking")
def ranking(game: GameName, tab: Tab, number: int, button: str = "") -> None: ...
@action("tidy")
def tidy_ranking(game: GameName, tab: Tab, number: int) -> None: ...
@action("takeoff")
def take_off(game: GameName) -> None: ...
@action("putback")
def put_back(game: GameName, number: int) -> None: ...


# Settings and privacy
@action("notices")
def lobby_notices(on: bool) -> None: ...
@action("set")
def setting(name: str) -> None: ...
@action("channels")
def channels() -> None: ...
@action("threads")
def threads(on: bool) -> None: ...
@action("plain")
def plain_emoji(on: bool) -> None: ...
@action("prefer")
def prefer(name: str, on: bool) -> None: ...
@action("export")
def export() -> None: ...
@action("erase")
def ask_to_erase() -> None: ...
@action("forget")
def erase() -> None: ...


# A game that was put aside
@action("resume")
def resume(match_id: int) -> None: ...

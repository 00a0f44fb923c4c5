"""Each action comes back from its custom_id as it went in, to exactly one handler."""

import inspect
from collections import Counter
from enum import Enum
from itertools import product
from types import NoneType, UnionType
from typing import Union, get_args, get_origin

import pytest

from cogs.cog import Cog, click
from cogs.platform.dispatcher import Dispatcher
from cogs.ui import match_actions
from cogs.ui.custom_id import GameName
from rules.games import GAMES
from rules.refusal import Refusal
from tests.source import all_actions, cog_modules

ACTIONS = all_actions()
every_action = pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)


def samples(kind):
    if get_origin(kind) in (Union, UnionType):
        return [value for each in get_args(kind) for value in samples(each)]
    if kind == GameName:
        return [*GAMES]
    if issubclass(kind, Enum):
        return [*kind]
    texts = ["lay jungle north", str(2**63 - 1), "null"]
    return {int: [0, 2**63 - 1], bool: [False, True], str: texts, NoneType: [None]}[kind]


def parameters(action):
    return list(action._signature.parameters.values())


def handlers():
    cog_modules()
    methods = (method for cog in Cog.__subclasses__() for method in vars(cog).values())
    return [method for method in methods if hasattr(method, "action")]


@every_action
def test_an_action_comes_back_from_its_custom_id(action):
    for values in product(*(samples(each.annotation) for each in parameters(action))):
        custom_id = action(*values)
        name, *texts = custom_id.split(":")
        assert len(custom_id) <= 100
        assert name == action.name
        assert [(type(v), v) for v in action.read(texts)] == [(type(v), v) for v in values]
    with pytest.raises(Refusal, match="button-gone"):
        action.read([*texts, "1"])


def test_a_number_that_no_database_holds_is_an_old_button():
    with pytest.raises(Refusal, match="button-gone"):
        match_actions.resume.read([str(2**63)])


def test_each_action_has_a_name_of_its_own_and_exactly_one_handler():
    handled = Counter(handler.action.name for handler in handlers())
    assert handled == Counter(action.name for action in ACTIONS.values())
    assert set(handled.values()) == {1}


def test_a_handler_takes_its_actions_arguments_by_the_same_names_in_the_same_order():
    for handler in handlers():
        _self, _reply, *taken = inspect.signature(handler).parameters
        assert taken == [each.name for each in parameters(handler.action)], handler.__qualname__


def test_a_second_handler_for_a_name_stops_the_start():
    class Lobby:
        @click(match_actions.join)
        async def join(self, reply, match_id): ...

    with pytest.raises(ValueError, match="'join'"):
        Dispatcher(None).add_routes([Lobby(), Lobby()])

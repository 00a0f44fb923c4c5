"""List everything that the folder `cogs` defines, for tests that must overlook none of it."""

import pkgutil
from functools import cache
from importlib import import_module

import cogs
from cogs.ui.custom_id import Action


@cache
def cog_modules():
    return [import_module(each.name) for each in pkgutil.walk_packages(cogs.__path__, "cogs.")]


def all_actions():
    """Return every action, keyed by its module's name and its own."""
    return {
        f"{module.__name__}.{name}": each
        for module in cog_modules()
        for name, each in vars(module).items()
        if isinstance(each, Action)
    }

"""Typed custom_ids. Calling an action builds its custom_id, and `@click` routes it back.

Buttons that are already posted must go on working. So never change an action's stored name or its
arguments, except to add one with a default at the end.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, NewType, ParamSpec

import msgspec

from rules.games import GAMES
from rules.refusal import Refusal

P = ParamSpec("P")

CustomId = NewType("CustomId", str)

GameName = Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(GAMES)})$")]

_Storable = Annotated[int, msgspec.Meta(gt=-(2**63), le=2**63 - 1)]
"""A number in a custom_id must fit the database's 64-bit integers."""

_BOUNDED: dict[Any, Any] = {int: _Storable, int | None: _Storable | None}


class ButtonGone(Refusal):
    """The control is from an older release, or from a feature that has been removed."""

    def __init__(self) -> None:
        super().__init__("button-gone")


class Action(Generic[P]):
    """One kind of button or menu. Its custom_id is its name and arguments, joined by colons."""

    def __init__(self, name: str, stub: Callable[P, None]) -> None:
        self.name = name
        self._signature = inspect.signature(stub)
        kinds = (each.annotation for each in self._signature.parameters.values())
        self._types = [_BOUNDED.get(kind, kind) for kind in kinds]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> CustomId:
        values = self._signature.bind(*args, **kwargs).args if kwargs else args
        custom_id = self.name
        for value in values:
            custom_id += (
                ":" if value is None else f":{int(value) if type(value) is bool else value}"
            )
        return CustomId(custom_id)

    def read(self, texts: Sequence[str]) -> list[Any]:
        """Convert the arguments in a clicked custom_id back to their declared types."""
        try:
            if len(texts) != len(self._types):
                self._signature.bind(*texts)
            typed = zip(texts, self._types, strict=False)
            return [msgspec.convert(text or None, kind, strict=False) for text, kind in typed]
        except (TypeError, msgspec.ValidationError):
            raise ButtonGone from None


def action(name: str) -> Callable[[Callable[P, None]], Action[P]]:
    """Declare an action. The decorated function is never called, and only gives the types."""
    return lambda stub: Action(name, stub)

"""`replace` copies a frozen `Struct` with some of its fields changed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # mypy checks the names and types of the fields only for the dataclasses version.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]

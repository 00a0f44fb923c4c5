"""Changing a frozen record, which makes a new one."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # mypy checks the fields' names and types only for this one.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]

"""Small things that never change, and are made by the thousand."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """A dataclass that the type checker holds frozen. One frozen at run time takes four times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)

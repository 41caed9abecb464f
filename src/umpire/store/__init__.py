"""Saved games. Every step is on disk before anyone is shown it."""

from umpire.store.database import StoreFailed
from umpire.store.store import NoSuchGame, OpenGame, Store, open_store
from umpire.store.summary import Saved, Summary

__all__ = ["NoSuchGame", "OpenGame", "Saved", "Store", "StoreFailed", "Summary", "open_store"]

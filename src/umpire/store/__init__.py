"""Saved games. Every step is on disk before anyone is shown it."""

from umpire.store.database import StoreFailed
from umpire.store.games import NoSuchGame
from umpire.store.parties import NoEntry, Visit
from umpire.store.store import OpenGame, Store, open_store
from umpire.store.summary import Saved, Summary

__all__ = ["NoEntry", "NoSuchGame", "OpenGame", "Saved", "Store", "StoreFailed", "Summary", "Visit", "open_store"]

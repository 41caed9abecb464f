"""`umpire backup` and `umpire restore`."""

from pathlib import Path
from typing import Annotated

import typer

from umpire.cli.arguments import Data, Database
from umpire.core.names import counted

Backup = Annotated[Path, typer.Argument(help="The backup file.")]


def backup(file: Backup, data: Data = None, database: Database = None) -> None:
    """Copy every game to one file. The server may be running."""
    from umpire.store.backups import back_up

    print(f"Saved {counted(back_up(data, database, file), 'game')} to {file}.")


def restore(file: Backup, data: Data = None, database: Database = None) -> None:
    """Fill a new folder or an empty database from a backup."""
    from umpire.store import backups

    restored = backups.restore(file, data, database)
    backups.tell_of_restore(data, database)
    print(f"Restored {counted(restored, 'game')} from {file}. Dice rolled since that backup will fall the same again.")
    print("Players of unfinished online games are told so, and their deadlines start afresh.")

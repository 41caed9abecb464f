"""`umpire club admin` and `umpire club password`: for the host, who has the database."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from umpire.cli.arguments import Data, Database

Name = Annotated[str, typer.Argument(help="The member's name.")]


def admin(
    name: Name,
    address: Annotated[str | None, typer.Argument(help="An email address, for one who is not a member yet.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Make a member an administrator of the club. With an address, add a new member, and ask for a password."""
    from umpire.store import open_store

    with closing(open_store(data, database)) as store:
        member = store.members.add(name, address, _new_password()) if address else store.members.named(name)
        store.members.change(member.name, role="administrator")
    print(f"{member.name}, member {member.number}, is an administrator. Sign in at /club.")


def password(name: Name, data: Data = None, database: Database = None) -> None:
    """Set a member's password, and sign them out everywhere."""
    from umpire.store import club_seats, open_store

    with closing(open_store(data, database)) as store:
        member = store.members.named(name)
        club_seats.set_password(store, member.name, _new_password())
    print(f"{member.name} has a new password.")


def _new_password() -> str:
    """From the terminal, or else the first line of standard input. An argument would show in the list of processes."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("New password", hide_input=True, confirmation_prompt=True, err=True))

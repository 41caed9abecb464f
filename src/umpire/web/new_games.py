"""Reading the form that starts a game."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from umpire.core.errors import UmpireError
from umpire.core.models import parse
from umpire.core.names import key
from umpire.game.catalog import Setup
from umpire.game.commands import Commands, Shares
from umpire.game.players import HUMAN, usual_bot
from umpire.online.state import Terms

FRIEND = "friend"


@dataclass(frozen=True)
class Seating:
    """`players` has `HUMAN` for `friends` too: the seats that are played by link."""

    players: dict[str, str]
    friends: frozenset[str]
    shares: Shares


def options_in(form: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix("option-"): form[name] for name in form if name.startswith("option-")}


def query_of(house_id: str, options: Mapping[str, str]) -> str:
    """What a link ends with in order to keep to these house rules and options."""
    asked = {"house-rules": house_id} | {f"option-{name}": value for name, value in options.items()}
    query = urlencode({name: value for name, value in asked.items() if value})
    return query and f"?{query}"


def terms_in(form: Mapping[str, str]) -> Terms:
    typed = {name: form.get(name.replace("_", "-"), "").strip() for name in Terms.model_fields}
    terms = parse(Terms, {name: value for name, value in typed.items() if value})
    return terms if terms.pace == "email" else Terms()


def seating_in(form: Mapping[str, str], setup: Setup) -> Seating:
    """`player-0` is the first side's player. `share-0-2` gives its third formation or board to `friend-1` or a bot."""
    usual, chosen = (HUMAN, usual_bot(setup.ruleset)), []
    shares: dict[str, list[list[str]]] = {}
    for n, side in enumerate(setup.scenario.seats):
        (part, names), given = setup.scenario.parts(side), defaultdict[str, list[str]](list, {"": []})
        for number, name in enumerate(names):
            given[form.get(f"share-{n}-{number}", "")].append(name)
        first, *others = given
        if others and not given[first]:
            raise UmpireError(f"Leave the first player of {side} at least one {part}.")
        chosen += [form.get(f"player-{n}", usual[n]), *others]
        shares |= {side: list(given.values())} if others else {}
    seats = dict(zip(Commands(setup, shares).seats, chosen, strict=True))
    friends = frozenset(seat for seat, player in seats.items() if key(player).startswith(FRIEND))
    return Seating(seats | dict.fromkeys(friends, HUMAN), friends, shares)

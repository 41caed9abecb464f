"""Which rules an address asks for. The forms, the manual and the printed sheets all read it here.

`game=ID` is a stored game's own rules, and `board` the table to go back to.
Otherwise `scenario=ID`, `house-rules=ID` and `option-NAME=VALUE` add up.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Request

from umpire.core.errors import UmpireError
from umpire.core.house_rules import house_ruled, parse_house_rules
from umpire.core.names import spelled
from umpire.core.procedures import BaseRules, Rulebook, rulebooks
from umpire.game.catalog import Setup
from umpire.web.new_games import options_in
from umpire.web.room import InRoom, Room
from umpire.web.shelf import NoSuchScenario

KEYS = "game", "board", "scenario", "house-rules"


@dataclass(frozen=True)
class Chosen:
    """There is a `setup` if a game or a scenario was named. `asked` is the part of the address that says all this."""

    rulebook: Rulebook[Any]
    rules: BaseRules
    setup: Setup | None
    asked: dict[str, str]

    @property
    def query(self) -> str:
        """What a link ends with in order to keep to these rules."""
        return f"?{urlencode(self.asked)}" if self.asked else ""


def _chosen(room: InRoom, request: Request, ruleset: str) -> Chosen:
    if not (name := spelled(ruleset, rulebooks())):
        raise NoSuchScenario("There are no such rules.")
    query, rulebook = request.query_params, rulebooks()[name]
    asked = {key: value for key, value in query.items() if value and (key in KEYS or key.startswith("option-"))}
    if setup := _setup(room, asked):
        if setup.ruleset.rulebook is not rulebook:
            raise UmpireError(f"{setup.scenario.title} is not played by {rulebook.title}.")
        return Chosen(rulebook, setup.rules, setup, asked)
    house = room.shelf.house_rules(asked.get("house-rules", ""))
    return Chosen(rulebook, rulebook.switched(_under(name, house), options_in(asked)), None, asked)


def _setup(room: Room, asked: dict[str, str]) -> Setup | None:
    if "game" in asked:
        with room.store.open(asked["game"]) as opened:
            return opened.game.setup
    if "scenario" in asked:
        return room.shelf.find(asked["scenario"], asked.get("house-rules", "")).with_options(options_in(asked))
    return None


@lru_cache(maxsize=16)
def _under(rulebook: str, house: bytes | None) -> BaseRules:
    book = rulebooks()[rulebook]
    rules: BaseRules = house_ruled(book, parse_house_rules(house, "The file of house rules")) if house else book.printed
    return rules


RulesChosen = Annotated[Chosen, Depends(_chosen)]
"""For a route with `{ruleset}` in its path."""

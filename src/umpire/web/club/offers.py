"""A scenario for a match or an event, from its form: one of ours with all its rules, or any other by name."""

import json
import re
from dataclasses import dataclass

from umpire.club.fixtures import Offer
from umpire.core.errors import UmpireError
from umpire.core.house_rules import differences, parse_house_rules
from umpire.core.names import find, key, quote
from umpire.game.catalog import Setup
from umpire.game.records import setup_from, setup_json
from umpire.web.club import typed
from umpire.web.club.typed import Fields
from umpire.web.room import Room
from umpire.web.shelf import OWN

USUAL_SIDES = "Attacker", "Defender"
SHARED_LETTERS = 5


@dataclass(frozen=True, slots=True)
class Offered:
    """`title` is that of our rules, if the scenario is one of ours."""

    offer: Offer
    title: str = ""


def choices(room: Room, browser: str) -> dict[str, dict[str, str]]:
    """By heading, the title of each scenario that could be chosen."""
    ours: dict[str, dict[str, str]] = {}
    for name, setup in room.shelf.bundled.items():
        ours.setdefault(setup.ruleset.rulebook.title, {})[name] = setup.scenario.title
    own = {OWN + each.id: each.title for each in room.store.designs.listed(room.owner(browser)) if each.is_playable}
    return ours | ({"Your own": own} if own else {})


def offer_in(room: Room, form: Fields, house_rules: tuple[bytes, str] | None = None) -> Offered | None:
    """None if the form names no scenario."""
    rounds, rules = _rounds(form.get("rounds", "")), typed.line(form, "options", "The options", 300)
    balance = typed.line(form, "balance-1", "The balance"), typed.line(form, "balance-2", "The balance")
    if form.get("scenario"):
        setup = room.shelf.find(form["scenario"]).under(house_rules and parse_house_rules(*house_rules))
        return _one_of_ours(setup.with_options(_options(rules)), balance, rounds)
    if house_rules:
        raise UmpireError("A file of house rules is for one of our scenarios. For another, type them under Options.")
    if not (name := typed.line(form, "scenario-name", "The scenario")):
        return None
    first, second = (typed.line(form, f"side-{n}", "The side") or usual for n, usual in enumerate(USUAL_SIDES, 1))
    if first == second:
        raise UmpireError("Give the two sides different names.")
    return Offered(Offer(name=name, sides=(first, second), balance=balance, rounds=rounds, rules=rules))


def _one_of_ours(setup: Setup, balance: tuple[str, str], rounds: tuple[int, ...]) -> Offered:
    scenario, rulebook = setup.scenario, setup.ruleset.rulebook
    first, second = (_balance(setup, side, typed) for side, typed in zip(scenario.seats, balance, strict=True))
    switched = [f"{switch.name}={switch.value}" for switch in setup.switches if switch.is_changed]
    offer = Offer(
        name=scenario.title,
        sides=(scenario.seats[0], scenario.seats[1]),
        balance=(first, second),
        rounds=rounds,
        rules="; ".join([*switched, *differences(rulebook, setup.rules)]),
        setup=json.dumps(setup_json(setup)) if setup.ruleset.is_on_screen else "",
    )
    return Offered(offer, rulebook.title)


def _balance(setup: Setup, side: str, typed_name: str) -> str:
    """A variant. Unless one is named, that which is called after the side, such as `czech-balance`."""
    names = [variant.name for variant in setup.written.variants]
    own = (name for name in names if key(name).endswith("balance") and key(name).startswith(key(side)[:SHARED_LETTERS]))
    if name := find(typed_name, names, "variant") if typed_name else next(own, ""):
        setup.with_options({name: "on"})
    return name


def setup_of(offer: Offer, balance: str) -> Setup:
    return setup_from(**json.loads(offer.setup)).with_options({balance: "on"} if balance else None)


def _options(typed_options: str) -> dict[str, str]:
    words = re.sub(r"\s*[=:]\s*", "=", typed_options).replace(",", " ").replace(";", " ").split()
    if wrong := next((word for word in words if word.count("=") != 1), None):
        raise UmpireError(f"Write each option as name=choice, such as morale=on, and not {quote(wrong)}.")
    return dict(word.split("=") for word in words)


def _rounds(typed_rounds: str) -> tuple[int, ...]:
    """`1, 3-5`."""
    rounds: set[int] = set()
    for word in re.sub(r"\s*[-\N{EN DASH}]\s*", "-", typed_rounds[:200]).replace(",", " ").split():
        span = re.fullmatch("([1-9][0-9]?)(?:-([1-9][0-9]?))?", word)
        if not span or int(span[2] or span[1]) < int(span[1]):
            raise UmpireError(f"Write the rounds as 1, 3-5, and not {quote(word)}.")
        rounds.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(rounds))

"""What each side knows of a battle. Like `bookkeeping`, this measures nothing."""

from collections.abc import Mapping
from typing import Any

from umpire.rules.odc.battle.events import Event, Halted, Looked, Resumed, Secret, Spotted
from umpire.rules.odc.battle.state import Battle

REVEALING = frozenset({Spotted, Looked, Halted, Resumed})


def known_to(battle: Battle, side: str | None) -> Battle:
    """The battle without what the side cannot know. With no side, without what either side hides."""
    if battle.result or not _has_secrets(battle, side):
        return battle
    known: Battle | None = battle.answers.get(("known to", side))
    if known is None:
        known = battle.answers["known to", side] = battle.but(**_known(battle, side))
    return known


def told(event: Event, side: str | None) -> Event | None:
    if isinstance(event, Secret):
        return event.event if event.side == side else None
    return event


def reveals(event: Event) -> bool:
    return type(event.event if isinstance(event, Secret) else event) in REVEALING


def _has_secrets(battle: Battle, side: str | None) -> bool:
    if battle.setting.has_hiding or battle.watches or battle.bound:
        return True
    return side != battle.side and bool(battle.march or battle.briefing)


def _known(battle: Battle, side: str | None) -> dict[str, Any]:
    units = battle.setting.units
    unseen = {unit for unit in battle.hidden if units[unit].side != side}
    known: dict[str, Any] = {
        "watches": {unit: order for unit, order in battle.watches.items() if units[unit].side == side},
        "bound": {unit: board for unit, board in battle.bound.items() if units[unit].side == side},
        "last_seen": {unit: seen for unit, seen in battle.last_seen.items() if side and unit in unseen},
    }
    if side != battle.side:
        known |= {
            "march": (),
            "briefing": None,
            "adrift": {} if battle.setting.has_hiding else battle.adrift,
        }
    if unseen:
        known |= {name: _without(getattr(battle, name), unseen) for name in ("poses", "loads", "spent")}
    return known


def _without(by_unit: Mapping[str, Any], units: set[str]) -> dict[str, Any]:
    return {unit: value for unit, value in by_unit.items() if unit not in units}

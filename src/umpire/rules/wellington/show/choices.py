"""An offer together with what taking it would do, and what every kind of order needs to work that out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.game.scene import Gesture, Offer, Preview
from umpire.ground.measure import Point
from umpire.rules.wellington.actions import Action, EndPhase
from umpire.rules.wellington.battle import bookkeeping, sequence
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.state import Battle, Stack


@dataclass(frozen=True, slots=True)
class Choice:
    offer: Offer
    preview: Callable[[Gesture], Preview]


def button(offer_id: str, label: str, action: Action, **more: Any) -> Choice:
    offer = Offer(offer_id, label, **more)
    return Choice(offer, lambda gesture: Preview(action, offer.help or f"{label}."))


def ending(label: str, help: str = "") -> Choice:
    return button("end", label, EndPhase(), help=help, ends=True)


def at_an_enemy(battle: Battle, offer: Offer, preview: Callable[[Stack], Preview]) -> Choice:
    """For a pick of any unit in an enemy's stack."""
    return Choice(offer, lambda gesture: preview(battle.foe(picked(gesture))))


def enemies(battle: Battle) -> tuple[str, ...]:
    return tuple(u for u in battle.poses if battle.unit(u).side != battle.side and u not in battle.hidden)


def units_in(stacks: Iterable[Stack]) -> tuple[str, ...]:
    return tuple(unit.id for stack in stacks for unit in stack.units)


def on_top(notes: Mapping[Stack, str]) -> dict[str, str]:
    return {stack.top.id: note for stack, note in notes.items()}


def picked(gesture: Gesture) -> str:
    if len(gesture.picked) != 1:
        raise Refused("Choose one unit.")
    return gesture.picked[0]


def spot(gesture: Gesture) -> Point:
    if not gesture.points:
        raise Refused("Choose a hex.")
    return gesture.points[-1]


def corner(battle: Battle, gesture: Gesture) -> int | None:
    return None if gesture.angle is None else battle.ground.plan.corner_at(gesture.angle)


def rehearsed(battle: Battle, action: Action) -> list[ev.Event]:
    """What it would bring about, with throwaway dice and no hidden enemy. It may be refused."""
    return [e.event if isinstance(e, ev.Secret) else e for e in sequence.decide(battle, action, Seeded(""))]


def is_allowed(battle: Battle, action: Action) -> bool:
    try:
        rehearsed(battle, action)
    except Refused:
        return False
    return True


def as_ordered(battle: Battle, events: Iterable[ev.Event]) -> Battle:
    """With the moves that were ordered, and nothing that a die decided."""
    moves = (e for e in events if isinstance(e, ev.Moved) and e.manner in ("sets up", "forms", "marches"))
    return reduce(bookkeeping.apply, moves, battle)


def giveaways(events: Iterable[ev.Event]) -> str:
    """W8."""
    seen = (event.anchor for event in events if isinstance(event, ev.Revealed))
    return " ".join(f"The enemy will see it, and all of sheet {anchor}." for anchor in seen)

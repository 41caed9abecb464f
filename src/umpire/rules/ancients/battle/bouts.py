"""A13 to A15 on the table: each contact is fought out as a bout."""

from collections.abc import Iterator, Sequence

from umpire.core.dice import Dice
from umpire.rules.ancients.actions import Route
from umpire.rules.ancients.battle.bookkeeping import apply
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.events import Contact, Event, Fought, Moved
from umpire.rules.ancients.battle.giving_ground import aftermath
from umpire.rules.ancients.battle.going import is_rough, shelter_of
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.melee import Bout, Fighter, melee


def unfought(battle: Battle) -> list[Contact]:
    """Flanks and rears come first."""
    return sorted((c for c in battle.contacts if c not in battle.fought), key=lambda contact: contact.face == "front")


def next_bout(battle: Battle, dice: Dice) -> Iterator[Event]:
    for contact in unfought(battle)[:1]:
        fought = Fought(contact, melee(bout_of(battle, contact), battle.rules, dice), dice.take_steps())
        yield fought
        yield from aftermath(battle, fought)


def bout_of(battle: Battle, contact: Contact) -> Bout:
    attacker, defender = map(battle.unit, contact.units)
    fighters, shelter = (
        (_fighter(battle, attacker), _fighter(battle, defender)),
        shelter_of(battle.ground_under(defender)),
    )
    return Bout(*fighters, attacker.id in battle.charged, contact.face != "front", contact.hill, contact.bank, shelter)


def bouts_after(battle: Battle, onsets: Sequence[Onset]) -> list[Bout]:
    """How each of these charges would be fought, if it came first."""
    routes, contacts = (Route(o.unit.id, (o.pose,)) for o in onsets), tuple(onset.contact for onset in onsets)
    charged = apply(battle, Moved("charges", tuple(routes), contacts=contacts))
    return [bout_of(charged, contact) for contact in contacts]


def earlier_bouts(battle: Battle, unit: Unit) -> int:
    return sum(unit.id in contact.units for contact in battle.fought)


def _fighter(battle: Battle, unit: Unit) -> Fighter:
    plight = battle.poses[unit.id].column, is_rough(battle.ground_under(unit))
    return Fighter(unit.type, battle.strength(unit), *plight, _support(battle, unit), earlier_bouts(battle, unit))


def _support(battle: Battle, unit: Unit) -> int:
    """Formed friends close by, that have no fight of their own in this phase."""
    block, reach = battle.blocks[unit], battle.setting.touching
    busy = battle.engaged.union(*(contact.units for contact in battle.fought))
    free = (
        there for friend, there in battle.troops[unit.side].items() if friend.id not in busy and not friend.type.light
    )
    return min(sum(block.is_near(there, reach) for there in free), battle.rules.melee.most_support)

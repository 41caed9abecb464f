"""W14, W36: a shot, at the range that the players have counted."""

from dataclasses import replace

from umpire.core.errors import Refused
from umpire.rules.wellington.battle import charges, measuring, volleys
from umpire.rules.wellington.battle.measuring import Sightline
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.volleys import Volley
from umpire.rules.wellington.table import stacks
from umpire.rules.wellington.table.actions import Fire
from umpire.rules.wellington.table.books import Books, Tabletop


def cannot_fire(books: Books, unit: Unit) -> Refused | None:
    if books.order(unit) == "routed":
        return Refused(f"{unit} is routed, and cannot fire.", "H9")
    if books.phase == "shock":
        is_charged = unit.type.arm == "artillery" and unit.side == books.mover and books.charges
        if not is_charged or books.rules.options.charged_batteries == "off":
            return Refused("In this phase only a battery that is charged fires before contact.", "W36")
    elif unit.type.arm != books.phase:
        return Refused(f"{unit} does not fire in this phase.", "W14")
    elif unit.id in books.done:
        return Refused(f"{unit} has fired in this phase.", "WR15")
    return None


def take_aim(play: Tabletop, action: Fire) -> Volley:
    """A battery that fires is deployed."""
    (firer, aimed_at), (ours, theirs) = play.battle.opponents(action.unit, action.target), action.footings
    if refusal := cannot_fire(play.battle, firer):
        raise refusal
    if not 1 <= action.hexes <= (reach := measuring.ranges(play.battle, firer)[1]):
        raise Refused(f"{firer} fires from 1 to {reach} hexes.", "H6")
    if play.battle.phase == "shock" and not charges.charge_of(play.battle, aimed_at):
        raise Refused(f"{aimed_at} is not charging.", "W36")
    ours = replace(ours, formation="deployed") if firer.type.arm == "artillery" else ours
    start = stacks.take_footing(play, firer, ours).at
    target = stacks.take_footing(play, stacks.head_for(play.battle, aimed_at), theirs)
    return Volley(firer, target, Sightline(start, target.at, action.hexes, action.is_half_seen))


def fire(play: Tabletop, action: Fire) -> None:
    volley = take_aim(play, action)
    is_flanking = action.is_flanking and not play.battle.faces_all_round(volley.target.top)
    volleys.discharge(play, volley, is_flanking=is_flanking, is_reaction=play.battle.phase == "shock")

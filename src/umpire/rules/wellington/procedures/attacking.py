"""`wellington.shock`: a whole attack, down to what each side must now do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from umpire.core.dice import Dice
from umpire.core.names import counted, listing
from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.fighters import Blow, Fighter, worsened
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.procedures.attackers import ShockInputs
from umpire.rules.wellington.rules import Order, Rules, Terrain
from umpire.rules.wellington.shock import Assault, Clash, Reaction

GIVING_WAY: dict[Order, str] = {"good": "falls-back", "disordered": "thrown-back", "routed": "routs"}
NEITHER, BOTH = "both-stand", "both-give-way"
OUTCOMES = (
    *(f"attacker-{way}" for way in reversed(GIVING_WAY.values())),
    shock.FALTERS,
    NEITHER,
    BOTH,
    *(f"defender-{way}" for way in GIVING_WAY.values()),
)
"""From the worst for the attacker. A stack falls back in good order, and is thrown back in disorder."""


@dataclass(frozen=True, slots=True)
class Fate:
    """Where an attack leaves a stack that was as `before`."""

    before: Fighter
    loss: int
    order: Order
    retreat: int

    @property
    def is_eliminated(self) -> bool:
        return self.loss >= self.before.strength + self.before.beneath

    @property
    def gives_way(self) -> str | None:
        return "routs" if self.is_eliminated else GIVING_WAY[self.order] if self.retreat else None

    def __str__(self) -> str:
        if self.is_eliminated:
            return "is eliminated"
        loses = [f"loses {self.loss} SP"] * bool(self.loss)
        state = "is in good order" if self.order == "good" else f"is {self.order}"
        retreats = [f"retreats {counted(self.retreat, 'hex', 'hexes')}"] * bool(self.retreat)
        return listing([*loses, *retreats, state])


def run(inputs: ShockInputs, rules: Rules, dice: Dice) -> str:
    return outcome_of(inputs.assault(rules), inputs.retreat_terrain, rules, dice)


def outcome_of(assault: Assault, behind: Terrain, rules: Rules, dice: Dice) -> str:
    """Any retreat ends in the terrain `behind`."""
    clash = fought(assault, rules, dice)
    ours = _fate("attacker", assault.attacker, clash.attacker, behind, rules, dice)
    theirs = _fate("defender", assault.defender, clash.defender, behind, rules, dice)
    _tell(ours, theirs, dice)
    if ours.gives_way and theirs.gives_way:
        return BOTH
    if ours.gives_way or theirs.gives_way:
        return f"attacker-{ours.gives_way}" if ours.gives_way else f"defender-{theirs.gives_way}"
    return shock.FALTERS if clash.outcome == shock.FALTERS else NEITHER


def fought(assault: Assault, rules: Rules, dice: Dice) -> Clash:
    """`shock.attack` without its `shots`, so that each firer adds to the work of the odds and does not multiply it."""
    if cell := shock.foregone(assault, rules, dice):
        return shock.clash_of(assault, assault, cell, rules)
    now = replace(assault, defender=shock.defenders_check(assault, rules, dice))
    if now.defender.order == "routed":
        return shock.clash_of(assault, now, shock.BREAKS, rules)
    loss, is_flanked = dice.as_one(partial(_under_fire, now, now.reactions, rules))
    return shock.clash_of(assault, *shock.pressed_home(now.hit(loss), is_flanked, rules, dice), rules)


def _under_fire(assault: Assault, reactions: Sequence[Reaction], rules: Rules, dice: Dice) -> tuple[int, bool]:
    """The attacker's loss, and whether it is hit through a flank."""
    if not reactions:
        return 0, False
    *earlier, last = reactions
    loss, is_flanked = dice.as_one(partial(_under_fire, assault, earlier, rules))
    what = "Supporting fire" if last.firer else "Reaction fire"
    shot = fire.fire(shock.reaction_aim(assault.hit(loss), last, rules), rules, dice, what)
    if shot.runs_low:
        dice.note("takes an ammunition marker", what="That firer", rule="W21")
    return loss + shot.loss, is_flanked or (shot.is_hit and last.is_flanking)


def _fate(who: str, fighter: Fighter, blow: Blow, behind: Terrain, rules: Rules, dice: Dice) -> Fate:
    """W24: the check for a B2 is taken where the retreat ends. H9: if it routs the stack, that runs on."""
    fate = Fate(fighter, blow.loss, worsened(fighter.order, blow.disorders), blow.retreat)
    if not blow.checks or fate.is_eliminated:
        return fate
    withdrawn = replace(fighter, order=fate.order, terrain=behind)
    order = morale.checked(withdrawn, Cause("W24"), rules, dice, f"The {who}'s check after B2").order
    return replace(fate, order=order, retreat=fate.retreat + rules.shock.rout * (order == "routed"))


def _tell(ours: Fate, theirs: Fate, dice: Dice) -> None:
    for who, fate in (("defender", theirs), ("attacker", ours)):
        dice.note(str(fate), what=f"The {who}", rule="W24")
        if fate.loss and fate.before.has_leader:
            dice.note("must roll for his fate", what=f"The {who}'s leader", rule="H16")
    if theirs.gives_way and not ours.gives_way:
        dice.note("the attacker must enter it", what="The empty hex", rule="W22")
    if ours.before.type.arm == "cavalry" and ours.order == "good" and not ours.is_eliminated:
        dice.note("the cavalry is disordered", what="When the charge ends", rule="H12")

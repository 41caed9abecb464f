"""What there is to win and lose: the worth of each objective hex, of each side's troops, and of harming each enemy."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import armies, measuring
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.bots import staff
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import Foe, Outlook
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.odds import Onset, Toll, less, odds_in
from umpire.rules.wellington.bots.worth import A_UNIT, shaken
from umpire.rules.wellington.fighters import Fighter

COLUMN = 3
"""The battalions that an attack on a place can be expected to bring."""
LAST_HALVES = 3
"""With so few halves of a turn to come, it is time to stand on an objective that must be occupied at the end."""


class Bounty(NamedTuple):
    """Beyond the harm itself: what it is worth that an enemy should lose a point, or fail a check."""

    loss: float
    disorder: float


class Stakes:
    """As the side in hand sees them, while the enemy stands as he does. `halves_left` are those after this one."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.ground = battle, battle.ground
        self.outlook, self.odds = Outlook(battle), odds_in(battle.setting)
        self.side, self.enemy = battle.side, battle.setting.enemy_of[battle.side]
        self.halves_left = 2 * self.outlook.turns_left + (battle.mover == battle.setting.first)
        verdict = battle.setting.scenario.victory.judge(armies.tallies(battle), last_turn=True)
        caution = weights.AHEAD if verdict and verdict.winner == self.side else weights.BEHIND
        self.ours, self.theirs = caution * self._dearness(self.side), self._dearness(self.enemy)

    def _dearness(self, side: str) -> float:
        """H15: every unit lost brings an army nearer to breaking."""
        battle, scenario = self.battle, self.battle.setting.scenario
        morale = sum(left for (whose, _), left in battle.morale.items() if whose == side)
        scores = bool(scenario.demoralising) or any(objective.needs_morale for objective in scenario.objectives)
        spare = max(morale - staff.still_to_pay(battle, side), 1)
        return 1 + bool(morale) * (weights.SHORT_OF_MORALE + weights.MORALE_SCORES * scores) / (1 + spare)

    @cached_property
    def _of_a_point(self) -> float:
        setting = self.battle.setting
        army = sum(unit.strength + A_UNIT for unit in setting.units.values()) / len(setting.sides)
        points = sum(objective.points for objective in setting.places.values()) + setting.scenario.demoralising
        return weights.ALL_STAKES * army / (points or 1) / (1 + self.outlook.turns_left / weights.PATIENCE)

    @cached_property
    def in_hex(self) -> dict[Hex, float]:
        """The objectives that are held by whoever was last in them."""
        stakes: dict[Hex, float] = {}
        for name, objective in self.battle.setting.places.items():
            for at in () if objective.occupied_by else (hexes := objective.places[name]):
                stakes[at] = stakes.get(at, 0) + self._of_a_point * objective.points / len(hexes)
        return stakes

    @remembered
    def to_occupy(self, side: str) -> dict[tuple[Hex, ...], float]:
        """Those that count for a side only while it stands there. They matter little until the end is near."""
        setting, worth = self.battle.setting, self._of_a_point * (1 if self.halves_left <= LAST_HALVES else 0.1)
        places = ((o.places[name], o.occupied_by, o.points) for name, o in setting.places.items() if o.occupied_by)
        return {hexes: worth * points for hexes, by, points in places if setting.scenario.side_named(by) == side}

    @remembered
    def _column_of(self, side: str) -> Fighter | None:
        """The best that a side could storm a place with."""
        battle = self.battle
        units = (unit for stack in battle.stacks[side].values() for unit in stack.units)
        foot = [unit for unit in dict.fromkeys(units) if unit.type.arm == "infantry" and battle.order(unit) != "routed"]
        if not foot or battle.is_demoralised(foot[0]):
            return None
        head, *mates = sorted(foot, key=lambda unit: (-unit.morale, -battle.strength(unit), unit.id))[:COLUMN]
        beneath = sum(map(battle.strength, mates))
        return Fighter(head.type, battle.strength(head), head.morale, "column", beneath=beneath)

    def frailty(self, garrison: Fighter, attacker: str) -> float:
        """The chance that it is stormed by troops that have yet to come up."""
        if garrison.order == "routed" or not garrison.strength + garrison.beneath:
            return weights.STORMED
        column, halves = self._column_of(attacker), 2 + (attacker == self.battle.mover)
        return weights.STORMED * self.odds.to_storm(column, garrison) if column and self.halves_left >= halves else 0

    @remembered
    def prize(self, foe: Foe) -> float:
        """For driving it from its hex."""
        hexes = foe.stack.pose.hexes
        occupied = sum(worth for place, worth in self.to_occupy(self.enemy).items() if foe.stack.at in place)
        stake = max(self.in_hex.get(at, 0) for at in hexes)
        return occupied / 2 + (stake and stake * (weights.KEPT - self.frailty(foe.fighter, self.side) / 2))

    @remembered
    def bounty(self, foe: Foe) -> Bounty:
        now, weakened, disordered = foe.fighter, less(foe.fighter, 1), shaken(foe.fighter)
        stake, threat = self.in_hex.get(foe.stack.at, 0), self._threat(foe, 0)
        if not stake:
            return Bounty((threat - self._threat(foe, 2)) / 2, threat)
        before, *after = (self.frailty(garrison, self.side) for garrison in (now, weakened, disordered))
        loss, disorder = (stake * max(frailty - before, 0) for frailty in after)
        return Bounty(loss + (threat - self._threat(foe, 2)) / 2, disorder + threat)

    def _threat(self, foe: Foe, loss: int) -> float:
        """To the garrisons beside it, once it has lost so much."""
        battle, friends, attacker = self.battle, self.battle.stacks[self.side], foe.attacker
        if not attacker or attacker.type.arm != "infantry" or attacker.strength + attacker.beneath <= loss:
            return 0
        held = [at for at in self.ground.neighbors(foe.stack.at) if at in self.in_hex and at in friends]
        column = replace(less(attacker, loss), crowd=0) if held else attacker
        onsets = (
            (at, self.odds.of_attack(column, measuring.standing(battle, friends[at]), False, False)) for at in held
        )
        threat = max((self.in_hex[at] * onset.carries for at, onset in onsets), default=0)
        return threat * weights.STAYS_TO_STORM[battle.mover == self.enemy] * bool(self.halves_left)

    def of_toll(self, toll: Toll, foe: Foe) -> float:
        """What a shot at it is worth."""
        bounty = self.bounty(foe)
        return self.theirs * toll.harm + toll.loss * bounty.loss + toll.shakes * bounty.disorder

    def of_onset(self, onset: Onset, prize: float) -> float:
        """What an attack of its own is worth."""
        return self.theirs * onset.dealt - self.ours * onset.taken + onset.carries * prize

"""Where all of a side's units would stand, and what that is worth. A change costs only the parts that it touches."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import each
from umpire.rules.wellington.bots.outlook import Foe
from umpire.rules.wellington.bots.posts import Post
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.aims import Aims
from umpire.rules.wellington.bots.strong.judge import Judge, Place
from umpire.rules.wellington.bots.strong.meetings import Meeting, Meetings
from umpire.rules.wellington.bots.strong.stakes import Stakes
from umpire.rules.wellington.bots.strong.stands import Stand, Stands
from umpire.rules.wellington.bots.strong.troops import Muster

NO_ROOM = -1000.0
Changes = Mapping[Unit, Post | None]
"""A unit with no post is lifted off the map."""
Part = Hex | Foe | Place


class Undo(NamedTuple):
    posts: Changes
    stacks: Mapping[Hex, tuple[tuple[Unit, ...], Stand | None]]
    parts: Mapping[Part, float]
    worth: float


class Layout:
    """It starts as the units stand. `stacks` are top first. The routed are left out, since they will have fled."""

    def __init__(self, stakes: Stakes, aims: Aims | None, *, now: bool = True, later: bool = True) -> None:
        self.battle = battle = stakes.battle
        self.stands, self._aims = Stands(Meetings(stakes, now=now, later=later)), aims
        self._judge, self._muster = Judge(self.stands), Muster(battle)
        self.posts: dict[Unit, Post | None] = {}
        self.stacks: dict[Hex, tuple[Unit, ...]] = {}
        self.escorts, self.worth = dict(battle.escorts), 0.0
        self._standing: dict[Hex, Stand] = {}
        self._met: dict[Foe, dict[Hex, Meeting]] = {foe: {} for foe in stakes.outlook.foes.values()}
        self._parts: dict[Part, float] = {}
        self._undos: list[Undo] = []
        units = [u for stack in each(battle.stacks[stakes.side]) for u in stack.units if battle.order(u) != "routed"]
        self._places_in_stack = {unit: number for number, unit in enumerate(units)}
        self._led = set(self.escorts.values())
        self._reckon(dict.fromkeys(place for places in self._judge.places_by.values() for place in places))
        self.change({unit: self.as_it_stands(unit) for unit in units})

    def as_it_stands(self, unit: Unit) -> Post:
        pose = self.battle.poses[unit.id]
        return Post(pose.at, pose.facing, "column" if pose.formation == "mixte" else pose.formation)

    def alone(self, unit: Unit, post: Post) -> float:
        """A quick guess at a post's worth, with no heed to friends."""
        troop = self._muster.troop(((unit, post.formation),), self.battle.ground.terrain[post.at], unit.id in self._led)
        return self.stands.of(troop, post.at, post.facing).alone + self._pull(unit, post.at) if troop else NO_ROOM

    def of_attack_from(self, at: Hex) -> float:
        stand = self._standing.get(at)
        return stand.attack.worth if stand and stand.attack else 0

    def worth_after(self, changes: Changes) -> float:
        mark = self.mark
        self.change(changes)
        worth = self.worth
        self.go_back(mark)
        return worth

    def change(self, changes: Changes) -> None:
        before, worth = {unit: self.posts.get(unit) for unit in changes}, self.worth
        self.posts.update(changes)
        stacks, touched = {}, dict[Foe | Place, None]()
        for at in dict.fromkeys(post.at for post in (*before.values(), *changes.values()) if post):
            stacks[at] = units, _ = self.stacks.get(at, ()), self._standing.get(at)
            stayers = [unit for unit in units if unit not in changes]
            units = self._stacked(at, stayers + [unit for unit, post in changes.items() if post and post.at == at])
            touched.update(dict.fromkeys(self._put(at, units, self._stand(at, units))))
        self._undos.append(Undo(before, stacks, self._reckon((*stacks, *touched)), worth))

    @property
    def mark(self) -> int:
        """To `go_back` to."""
        return len(self._undos)

    def go_back(self, mark: int) -> None:
        while len(self._undos) > mark:
            posts, stacks, parts, self.worth = self._undos.pop()
            self.posts.update(posts)
            self._parts.update(parts)
            for at, (units, stand) in stacks.items():
                self._put(at, units, stand)

    def escort(self, leader: str, unit: Unit) -> None:
        """The leader rides with this unit."""
        units = self.battle.unit(self.escorts[leader]), unit
        self.escorts[leader] = unit.id
        self._led = set(self.escorts.values())
        self.change({unit: self.posts[unit] for unit in units if unit in self.posts})

    def _stacked(self, at: Hex, units: list[Unit]) -> tuple[Unit, ...]:
        """H4: guns are beneath troops, and those that stay are above those that come, who come steadiest first."""
        battle = self.battle

        def depth(unit: Unit) -> tuple[bool, bool, int, bool, int]:
            is_guns = unit.type.arm == "artillery"
            if battle.poses[unit.id].at == at:
                return is_guns, False, self._places_in_stack[unit], False, 0
            return is_guns, True, battle.order(unit) != "good", battle.strength(unit) <= 2, -unit.morale

        return tuple(sorted(units, key=depth) if units[1:] else units)

    def _stand(self, at: Hex, units: tuple[Unit, ...]) -> Stand | None:
        if not (posts := [post for unit in units if (post := self.posts[unit])]):
            return None
        members = tuple([(unit, post.formation) for unit, post in zip(units, posts, strict=True)])
        has_leader = any(unit.id in self._led for unit in units)
        troop = self._muster.troop(members, self.battle.ground.terrain[at], has_leader)
        return self.stands.of(troop, at, posts[0].facing) if troop else None

    def _put(self, at: Hex, units: tuple[Unit, ...], stand: Stand | None) -> Iterable[Foe | Place]:
        """Returns the parts that this may change."""
        old, self.stacks[at] = self._standing.pop(at, None), units
        were_met, met = old.meetings if old else {}, stand.meetings if stand else {}
        for foe in were_met:
            del self._met[foe][at]
        for foe, meeting in met.items():
            self._met[foe][at] = meeting
        if stand:
            self._standing[at] = stand
        return *were_met, *met, *self._judge.places_by.get(at, ())

    def _reckon(self, parts: Iterable[Part]) -> dict[Part, float]:
        """Returns what they were worth before."""
        before, judge = {}, self._judge
        for part in parts:
            if isinstance(part, Foe):
                worth = judge.of_foe(part, self._met[part], self._standing)
            elif isinstance(part, tuple):
                worth = judge.of_place(part, self._standing, self._met)
            else:
                worth = self._of_stack(part)
            before[part], self._parts[part] = self._parts.get(part, 0), worth
            self.worth += worth - before[part]
        return before

    def _of_stack(self, at: Hex) -> float:
        units, stand = self.stacks[at], self._standing.get(at)
        if not stand:
            return NO_ROOM * len(units)
        worth = stand.own + self._pull(units[0], at)
        for unit in units[1:]:
            worth += self._pull(unit, at) - (weights.CROWDING if unit.type.arm == units[0].type.arm else weights.MIXING)
        return worth

    def _pull(self, unit: Unit, at: Hex) -> float:
        return self._aims.of(unit, at) if self._aims else 0

"""The orders that bring a layout about."""

from dataclasses import replace

from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import forming, marching, stacking
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.reach import Reach, may_go_strategic
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots import choices, staff
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.layout import Layout
from umpire.rules.wellington.bots.strong.search import Search

WORTH_A_MARKER, WORTH_A_RIDE = 0.2, 0.05
ESCORTS_TRIED = 6


class Orders:
    """Each is worked out from the battle as the last has left it. `to_march` are those that have yet to."""

    def __init__(self, search: Search) -> None:
        self._stakes, self._layout, self._marches = search.stakes, search.layout, search.options.marches
        stacked = [unit for units in search.layout.stacks.values() for unit in units if unit in search.units]
        self._posts = {unit: post for unit in stacked if (post := search.layout.posts[unit])}
        self.to_march = list(self._posts)

    def holds_good(self, battle: Battle) -> bool:
        then = self._stakes.battle
        is_its_time = battle.phase == ("movement" if then.phase == "formation" else then.phase)
        return is_its_time and (battle.turn, battle.revealed) == (then.turn, then.revealed)

    def order_of_forming(self) -> list[Unit]:
        """Squares first, since infantry beneath a new square joins it (U6)."""
        return sorted(self._posts, key=lambda unit: self._posts[unit].formation != "square")

    def form(self, battle: Battle, unit: Unit) -> act.Action | None:
        pose, post = battle.poses.get(unit.id), self._posts[unit]
        if not pose or battle.order(unit) == "routed" or post.formation not in forming.formations_open_to(battle, unit):
            return None
        new = Pose(pose.at, self._marches.first_facing(unit, post), post.formation, None, pose.guns)
        if new == pose or stacking.no_room(battle, {unit: new}):
            return None
        return act.Form((unit.id,), new.formation, new.facing)

    def reserves(self, battle: Battle) -> list[Stack]:
        """Those that had better stay where they are until the enemy has struck and fired, the most to gain first."""
        own = (stack for stack in each(battle.stacks[battle.side]) if all(unit in self._posts for unit in stack.units))
        moving = (stack for stack in own if any(self._posts[unit].at != stack.at for unit in stack.units))
        able = [s for s in moving if not (forming.cannot_reserve(battle, s) or any(map(battle.is_in_reserve, s.units)))]
        if not able:
            return []
        now = Layout(self._stakes, None, later=False)
        now.change(self._posts)
        gains = {stack.at: self._of_waiting(battle, now, stack) for stack in able}
        return sorted((stack for stack in able if gains[stack.at] > WORTH_A_MARKER), key=lambda s: -gains[s.at])

    def _of_waiting(self, battle: Battle, now: Layout, stack: Stack) -> float:
        """The harm that it escapes, less the shot that it gives up. A column is also sure to arrive fit to attack."""
        waiting = {u: self._posts[u]._replace(at=stack.at, facing=battle.poses[u.id].facing) for u in stack.units}
        ends = {self._posts[unit].at for unit in stack.units}
        if stack.at in self._stakes.outlook.zones or any(at in self._stakes.in_hex for at in (*ends, stack.at)):
            return 0
        whole = (at for at in ends if all(unit in stack.units for unit in self._layout.stacks[at]))
        return now.worth_after(waiting) - now.worth + (1 - weights.READY) * sum(map(self._layout.of_attack_from, whole))

    def next_march(self, battle: Battle) -> act.Action | None:
        """The first that can be made. A unit waits for room, and for those that are to be above it."""
        self.to_march = [unit for unit in self.to_march if self._has_to_march(battle, unit)]
        for unit in self.to_march:
            stack = self._layout.stacks[self._posts[unit].at]
            is_next = not any(other in self.to_march for other in stack[: stack.index(unit)])
            if is_next and (march := self._march(battle, unit)):
                self.to_march.remove(unit)
                return march
        return None

    def _has_to_march(self, battle: Battle, unit: Unit) -> bool:
        if unit.id not in battle.poses or marching.cannot_move(battle, unit):
            return False
        return self._posts[unit][:2] != (battle.poses[unit.id].at, battle.poses[unit.id].facing)

    def _march(self, battle: Battle, unit: Unit) -> act.Action | None:
        post, pose = self._posts[unit], battle.poses[unit.id]
        if stacking.no_room(battle, {unit: replace(pose, at=post.at, formation=post.formation, wing=None)}):
            return None
        is_strategic = post.is_strategic and may_go_strategic(battle, unit)
        end = choices.arrival(Reach(battle, unit, is_strategic=is_strategic, only=post.at), post)
        if not end or (end.at, end.facing) == (pose.at, pose.facing):
            return None
        return act.March((act.Move(unit.id, end.at, end.facing, is_strategic),))

    def ride(self, battle: Battle, leader: Leader) -> act.Action | None:
        """To routed troops that he could rally, or else to the stack for which he would do most."""
        layout, outlook, escort = self._layout, self._stakes.outlook, battle.unit(battle.escorts[leader.id])
        if (rally := staff.ride(battle, outlook, {}, leader)) or escort not in layout.posts:
            if isinstance(rally, act.Ride):
                layout.escort(leader.id, battle.unit(rally.to))
            return rally
        tops = [stack.top for stack in each(battle.stacks[leader.side]) if stack.top in layout.posts]
        near = [top for top in tops if battle.commands(top) and outlook.gap(battle.poses[top.id].at) <= 2]
        within = marching.within_a_ride(battle, leader) if near else []
        worths = {escort: layout.worth + WORTH_A_RIDE}
        near.sort(key=lambda top: battle.ground.distance(battle.poses[top.id].at, battle.poses[escort.id].at))
        for unit in [top for top in near if top in within][:ESCORTS_TRIED]:
            layout.escort(leader.id, unit)
            worths[unit] = layout.worth
        layout.escort(leader.id, best := max(worths, key=worths.__getitem__))
        return act.Ride(leader.id, best.id) if best is not escort else None

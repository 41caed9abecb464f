"""The formation, movement and reserve phases: each unit chooses a post, forms for it, and marches to it."""

from dataclasses import replace

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import forming, marching, stacking
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.reach import Reach, may_go_strategic
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.bots import choices
from umpire.rules.wellington.bots.duties import Duty, Plan
from umpire.rules.wellington.bots.outlook import NEAR, Outlook
from umpire.rules.wellington.bots.posts import Appraisal, Post


class Maneuvers:
    """One side's, for one half of a turn. `posts` are what its units have formed for."""

    def __init__(self, battle: Battle) -> None:
        self.outlook = Outlook(battle)
        self.duties = Plan(self.outlook).duties
        self.posts: dict[Unit, Post] = {}

    def order_of_march(self, battle: Battle) -> list[Unit]:
        """Garrisons first, then from the front to the rear; and a column's head just before those that follow it."""

        def precedence(unit: Unit) -> tuple[bool, bool, int, str, bool]:
            head = self.duties[unit].head or unit
            at, role = self.outlook.battle.poses[head.id].at, self.duties[head].role
            return role != "garrison", role != "storm", self.outlook.gap(at), head.id, head is not unit

        return sorted(self.duties, key=precedence)

    def form(self, battle: Battle, unit: Unit) -> act.Action | None:
        if not self._is_at_hand(battle, unit):
            return None
        pose = battle.poses[unit.id]
        if pose.formation == "mixte":
            return act.Form(tuple(one.id for one in battle.stack_of(unit).units), "column")
        post = self.posts[unit] = self._choose(battle, unit)
        facing = battle.ground.corner_toward(pose.at, post.at, post.facing)
        if pose.at in battle.ground.cover and post.at != pose.at:
            facing = pose.facing
        new = Pose(pose.at, facing, post.formation, self._wing(battle, unit, post), pose.guns)
        if new == pose or stacking.no_room(battle, {unit: new}):
            return None
        return act.Form((unit.id,), new.formation, new.facing, new.wing)

    def march(self, battle: Battle, unit: Unit) -> act.Action | None:
        if not self._is_at_hand(battle, unit) or marching.cannot_move(battle, unit) or unit.id in battle.points:
            return None
        pose, post = battle.poses[unit.id], self._post_now(battle, unit)
        if pose.wing or (post and post.at == pose.at):
            return None
        is_strategic = bool(post and post.is_strategic and may_go_strategic(battle, unit))
        end = post and choices.arrival(Reach(battle, unit, is_strategic=is_strategic, only=post.at), post)
        end = end or choices.best_in_reach(
            self._appraisal(battle, unit), Reach(battle, unit, is_strategic=is_strategic)
        )
        if not end or (end.at, end.facing) == (pose.at, pose.facing):
            return None
        return act.March((act.Move(unit.id, end.at, end.facing, is_strategic),))

    def mark_a_reserve(self, battle: Battle) -> act.Action | None:
        free = (stack for stack in each(battle.stacks[battle.side]) if not any(map(battle.is_in_reserve, stack.units)))
        able = (stack for stack in free if stack.top in self.posts and not forming.cannot_reserve(battle, stack))
        uses = {stack.top.id: use for stack in able if (use := self._use_of_a_marker(stack))}
        return act.Reserve(max(uses, key=uses.__getitem__)) if uses else None

    def _use_of_a_marker(self, stack: Stack) -> float:
        """An attack can come up after the enemy has struck and fired; or the second line can see where it is needed."""
        gap, duty = self.outlook.gap, self.duties[stack.top]
        if stack.at in self.outlook.zones or any(mate not in stack.units for mate in duty.mates):
            return 0
        if duty.role in ("storm", "line") and gap(self.posts[stack.top].at) == 1 < gap(stack.at):
            return len(stack.units)
        return 1 / gap(stack.at) if duty.role == "second line" and 2 < gap(stack.at) <= NEAR else 0

    def look_again(self, battle: Battle) -> None:
        """The enemy no longer stands as he did."""
        self.outlook, self.posts = Outlook(battle), {}

    def _is_at_hand(self, battle: Battle, unit: Unit) -> bool:
        return unit.id in battle.poses and battle.order(unit) != "routed"

    def _head(self, battle: Battle, unit: Unit) -> Unit | None:
        head = self.duties[unit].head
        return head if head and self._is_at_hand(battle, head) else None

    def _duty(self, battle: Battle, unit: Unit) -> Duty:
        head = self._head(battle, unit)
        return replace(self.duties[unit], goal=self._bound_for(battle, head)) if head else self.duties[unit]

    def _bound_for(self, battle: Battle, unit: Unit) -> Hex:
        post = self.posts.get(unit) if battle.phase == "formation" else None
        return post.at if post else battle.poses[unit.id].at

    def _post_now(self, battle: Battle, unit: Unit) -> Post | None:
        """The one that it formed for, unless a friend has had to take it. A follower's is with its head."""
        post, head = self.posts.get(unit), self._head(battle, unit)
        if head:
            pose = battle.poses[head.id]
            return Post(pose.at, pose.facing, pose.formation, bool(post and post.is_strategic))
        there = battle.stacks[unit.side].get(post.at) if post else None
        is_lost = there and self.duties[unit].role != "garrison" and there.top.id in battle.points
        return None if is_lost else post

    def _appraisal(self, battle: Battle, unit: Unit) -> Appraisal:
        taken: dict[Hex, list[Unit]] = {}
        for at, stack in battle.stacks[unit.side].items():
            for friend in stack.units:
                taken.setdefault(self._bound_for(battle, friend) if at == stack.at else at, []).append(friend)
        return Appraisal(self.outlook, unit, self._duty(battle, unit), taken)

    def _choose(self, battle: Battle, unit: Unit) -> Post:
        head = self._head(battle, unit)
        if head and head in self.posts and battle.poses[head.id].at == battle.poses[unit.id].at:
            return self.posts[head]
        return choices.best_post(self._appraisal(battle, unit))

    def _wing(self, battle: Battle, unit: Unit, post: Post) -> Hex | None:
        """A line that stands to fire extends, into a hex that no friend is making for."""
        pose = battle.poses[unit.id]
        if post.formation != "line" or post.at != pose.at or self.outlook.gap(pose.at) > 3:
            return None
        wings = [at for at in forming.wings_open_to(battle, unit, post.facing) if at not in self.outlook.fronts]
        free = [at for at in wings if all(other.at != at for other in self.posts.values())]
        return pose.wing if pose.wing in free else min(free, key=self.outlook.gap, default=None)

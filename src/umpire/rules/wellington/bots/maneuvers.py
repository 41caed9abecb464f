"""The formation, movement and reserve phases: each unit chooses a post, forms for it, and marches to it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES, turns_between
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import forming, going, marching, stacking
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.reach import Reach, may_go_strategic, points_of
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, each
from umpire.rules.wellington.bots.duties import Duty, Plan
from umpire.rules.wellington.bots.outlook import HORSE_REACH, Outlook
from umpire.rules.wellington.bots.posts import Appraisal, Post
from umpire.rules.wellington.bots.ways import going_for
from umpire.rules.wellington.rules import Formation

SHORT_LIST = 5
"""Hexes that are weighed in full for their own merits, besides those that the enemy makes worth a look."""
SAFE_FROM_HORSE = 12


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
        end = post and _arrival(Reach(battle, unit, is_strategic=is_strategic, only=post.at), post)
        end = end or self._best_in_reach(battle, Reach(battle, unit, is_strategic=is_strategic))
        if not end or (end.at, end.facing) == (pose.at, pose.facing):
            return None
        return act.March((act.Move(unit.id, end.at, end.facing, is_strategic),))

    def mark_a_reserve(self, battle: Battle) -> act.Action | None:
        """With a marker a stack comes up after the enemy has attacked and fired, or waits to see where it is needed."""
        gap, worth = self.outlook.gap, dict[Unit, float]()
        for stack in each(battle.stacks[battle.side]):
            unit, post = stack.top, self.posts.get(stack.top)
            is_free = battle.commands(unit) and not any(map(battle.is_in_reserve, stack.units))
            if post and is_free and unit.type.arm == "infantry" and not forming.cannot_reserve(battle, stack):
                if gap(post.at) == 1 < gap(stack.at) and self.duties[unit].role in ("storm", "line"):
                    worth[unit] = sum(map(battle.strength, stack.units))
                elif self.duties[unit].role == "second line" and 2 < gap(stack.at) <= HORSE_REACH + 2:
                    worth[unit] = -gap(stack.at)
        safe = [unit for unit in worth if battle.poses[unit.id].at not in self.outlook.zones]
        return act.Reserve(max(safe, key=worth.__getitem__).id) if safe else None

    def look_again(self, battle: Battle) -> None:
        """The enemy no longer stands as he did."""
        self.outlook, self.posts = Outlook(battle), {}

    def _is_at_hand(self, battle: Battle, unit: Unit) -> bool:
        return unit.id in battle.poses and battle.order(unit) != "routed"

    def _duty(self, battle: Battle, unit: Unit) -> Duty:
        duty = self.duties[unit]
        return (
            replace(duty, goal=self._bound_for(battle, duty.head))
            if duty.head and duty.head.id in battle.poses
            else duty
        )

    def _bound_for(self, battle: Battle, unit: Unit) -> Hex:
        post = self.posts.get(unit) if battle.phase == "formation" else None
        return post.at if post else battle.poses[unit.id].at

    def _post_now(self, battle: Battle, unit: Unit) -> Post | None:
        """The one that it formed for, unless a friend has had to take it. A follower's is with its head."""
        post, head = self.posts.get(unit), self.duties[unit].head
        if head and head.id in battle.poses:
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
        appraisal, pose = self._appraisal(battle, unit), battle.poses[unit.id]
        head = self.duties[unit].head
        if head and head in self.posts and self._is_at_hand(battle, head) and battle.poses[head.id].at == pose.at:
            return self.posts[head]
        posts = (
            post for formation in self._formations(battle, unit) for post in self._posts(battle, appraisal, formation)
        )
        return max(posts, key=appraisal.of, default=Post(pose.at, pose.facing, pose.formation))

    def _formations(self, battle: Battle, unit: Unit) -> list[Formation]:
        """Those worth weighing. A square in a charge zone stays one, since to change takes a check (W35)."""
        pose, role = battle.poses[unit.id], self.duties[unit].role
        if pose.formation == "square" and pose.at in self.outlook.zones:
            return ["square"]
        is_near = self.outlook.gap(pose.at) <= HORSE_REACH + 2
        wanted = {
            "line": (is_near and role not in ("storm", "follow")) or pose.formation == "line",
            "square": pose.at in self.outlook.zones or self._horse_within(pose.at, HORSE_REACH),
            "skirmish": role == "screen",
            "four-ranks": False,
        }
        known = (formation for formation in forming.formations_open_to(battle, unit) if wanted.get(formation, True))
        return [f for f in known if not stacking.no_room(battle, {unit: replace(pose, formation=f, wing=None)})]

    def _horse_within(self, at: Hex, hexes: int) -> bool:
        horse = (there for there, foe in self.outlook.foes.items() if foe.stack.top.type.arm == "cavalry")
        return any(self.outlook.ground.distance(at, there) <= hexes for there in horse)

    def _posts(self, battle: Battle, appraisal: Appraisal, formation: Formation) -> Iterator[Post]:
        unit, start = appraisal.unit, appraisal.pose.at
        formed = replace(battle, phase="movement", poses={unit.id: replace(appraisal.pose, formation=formation)})
        is_held = formation == "deployed" or marching.held_back(formed, unit)
        points = 0 if is_held else points_of(formed, unit)
        going_on = going_for(battle.setting, going.gait_of(unit.type, formation, battle.rules))
        costs = going_on.within(start, points, battle.foes[unit.side], self.outlook.fronts, self.outlook.zones)
        for at in self._short_list(appraisal, costs):
            spare = 0 if at in self.outlook.fronts else (points - costs[at]) // battle.rules.movement.turn
            yield from (Post(at, facing, formation) for facing in self._facings(appraisal, at, spare))
        if points and formation == "column" and self._is_safe(start):
            costs = going_on.within(start, 2 * points, (), (), ())
            far = (at for at in sorted(costs, key=appraisal.of_hex, reverse=True)[:SHORT_LIST] if costs[at] > points)
            yield from (Post(at, self._front(appraisal, at), formation, True) for at in far if self._is_safe(at))

    def _is_safe(self, at: Hex) -> bool:
        """For strategic movement, in which one failed check is a rout (W12)."""
        outlook, rules = self.outlook, self.outlook.battle.rules
        if outlook.gap(at) <= rules.movement.strategic_distance + 2 or not outlook.turns_left:
            return False
        return not (self._horse_within(at, SAFE_FROM_HORSE) or outlook.dangers(at))

    def _short_list(self, appraisal: Appraisal, hexes: Mapping[Hex, object]) -> list[Hex]:
        """The best for its duty, and near the enemy the hexes beside him and a step back from him."""
        gap, start = self.outlook.gap, appraisal.pose.at
        ranked = sorted(hexes, key=appraisal.of_hex, reverse=True)
        if gap(start) > HORSE_REACH + 2 and appraisal.unit.type.arm == "infantry":
            return list(dict.fromkeys([start, *ranked[:3]]))
        close = [at for at in ranked if gap(at) == 1 and appraisal.unit.type.arm == "infantry"][:SHORT_LIST]
        by_gap = {gap(at): at for at in reversed(ranked)}
        return list(dict.fromkeys([start, *ranked[:SHORT_LIST], *close, *by_gap.values()]))

    def _front(self, appraisal: Appraisal, at: Hex) -> int:
        front = self.outlook.front(at)
        return appraisal.pose.facing if front is None else front

    def _facings(self, appraisal: Appraisal, at: Hex, spare: int) -> list[int]:
        """Toward the enemy, as far as it has turns to `spare` after marching straight there."""
        ground, start, front = self.outlook.ground, appraisal.pose.at, self._front(appraisal, at)
        reach = 1 if appraisal.unit.type.arm != "artillery" else self.outlook.battle.rules.ranges.guns_maximum
        wanted = [front, *(ground.corner_toward(at, s.at, front) for s in self.outlook.targets(at, reach))]
        if at == start or at in ground.cover:
            return list(dict.fromkeys(wanted))
        marching_on = ground.corner_toward(start, at, front)
        able = [corner for corner in range(SIDES) if turns_between(corner, marching_on) <= spare]
        return list(dict.fromkeys(min(able, key=lambda corner: turns_between(corner, one)) for one in wanted))

    def _wing(self, battle: Battle, unit: Unit, post: Post) -> Hex | None:
        """A line that stands to fire extends, into a hex that no friend is making for."""
        pose = battle.poses[unit.id]
        if post.formation != "line" or post.at != pose.at or self.outlook.gap(pose.at) > 3:
            return None
        wings = [at for at in forming.wings_open_to(battle, unit, post.facing) if at not in self.outlook.fronts]
        free = [at for at in wings if all(other.at != at for other in self.posts.values())]
        return pose.wing if pose.wing in free else min(free, key=self.outlook.gap, default=None)

    def _best_in_reach(self, battle: Battle, reach: Reach) -> Post | None:
        appraisal, pose = self._appraisal(battle, reach.unit), battle.poses[reach.unit.id]
        hexes = self._short_list(appraisal, reach.stances)
        wanted = ((at, facing) for at in hexes for facing in self._facings(appraisal, at, SIDES))
        posts = (_as_near_as_it_can(reach, Post(*place, pose.formation, reach.is_strategic)) for place in wanted)
        ranked = sorted(dict.fromkeys(posts), key=appraisal.of, reverse=True)
        return next((post for post in ranked if reach.route(post.at, post.facing)), None)


def _as_near_as_it_can(reach: Reach, post: Post) -> Post:
    facing = min(reach.facings(post.at), key=lambda corner: turns_between(corner, post.facing), default=post.facing)
    return post._replace(facing=facing)


def _arrival(reach: Reach, post: Post) -> Post | None:
    """If it can get there, and there is room."""
    post = _as_near_as_it_can(reach, post)
    return post if reach.route(post.at, post.facing) else None

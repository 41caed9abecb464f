"""The search for a layout: each unit in turn takes its best post, and then pairs are tried at each key hex."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import combinations
from random import Random
from time import perf_counter

from umpire.game.search import Budget
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.posts import Post
from umpire.rules.wellington.bots.strong.aims import Aims
from umpire.rules.wellington.bots.strong.layout import Changes, Layout
from umpire.rules.wellington.bots.strong.options import Options
from umpire.rules.wellington.bots.strong.stakes import Stakes

TRIED = 10
"""How many of a unit's posts are tried among its friends, of those that look best by themselves."""
CALLED = 5
"""How many units are tried in pairs for a key hex, of those that can best be spared."""
SHAKES = 10
"""How often, for each key hex, the layout is upset and mended."""
FOR_THE_RESERVES = 150
"""The work that the formation phase leaves for later."""
BETTER = 1e-6


class Search:
    """Its work is one for each post that it weighs and each layout that it tries.

    Its chance goes by the turn, so that a bot which is seated in the middle of a phase comes to the same plan."""

    def __init__(self, stakes: Stakes, budget: Budget) -> None:
        self.stakes, self._budget, self._clock = stakes, budget, perf_counter()
        self._chance = Random(stakes.battle.turn)
        self._battle, self._outlook, self._aims = stakes.battle, stakes.outlook, Aims(stakes.outlook)
        self.layout = Layout(stakes, self._aims, now=self._battle.phase != "reserves")
        self.options = Options(self.layout.stands, self._aims)
        self.units = sorted(filter(self._is_free, self._aims.duties), key=self._precedence)
        self._lists: dict[Unit, list[Post]] = {}

    def _is_free(self, unit: Unit) -> bool:
        marches = self.options.marches
        return marches.is_forming or bool(marches.points(unit, self._battle.poses[unit.id].formation))

    def _precedence(self, unit: Unit) -> int:
        return self._outlook.gap(self._battle.poses[unit.id].at)

    @property
    def _is_spent(self) -> bool:
        return self._budget.is_spent or (self.options.marches.is_forming and self._budget.left <= FOR_THE_RESERVES)

    def _spend(self, work: int) -> None:
        """What it must do in haste is free."""
        before, self._clock = self._clock, perf_counter()
        self._budget.spend(0 if self._is_spent else work, self._clock - before)

    def run(self) -> None:
        """Every unit gets a post, however small the budget."""
        if self.options.marches.is_forming:
            self.layout.change({unit: self.options.at_rest(unit) for unit in self.units})
        for unit in self.units:
            self._improve(unit)
        keys = [] if self._is_spent else self._key_hexes()
        for at in keys:
            self._fill(at)
        self._improve_all()
        for at in keys * SHAKES:
            self._shake(at)
        if keys:
            self._improve_all()

    def _improve_all(self) -> None:
        for unit in self.units:
            if not self._is_spent:
                self._improve(unit)

    def _posts(self, unit: Unit) -> list[Post]:
        if unit not in self._lists:
            posts = list(self.options.of(unit, in_haste=self._is_spent))
            self._spend(len(posts))
            ranked = sorted(posts, key=lambda post: self.layout.alone(unit, post), reverse=True)
            best_in = {post.at: post for post in reversed(ranked)}
            self._lists[unit] = [post for post in ranked if post is best_in[post.at] or post in ranked[:3]]
        return self._lists[unit]

    def _improve(self, unit: Unit, but_not: Hex | None = None) -> None:
        """It tries the best of the hexes that are empty, and the objectives and attacks that it could join."""
        layout, mark, worth = self.layout, self.layout.mark, self.layout.worth
        layout.change({unit: None})
        posts = [post for post in self._posts(unit) if post.at != but_not]
        empty = [post for post in posts if not layout.stacks.get(post.at)][: 2 if self._is_spent else TRIED]
        joined = [post for post in posts if post.at in self.stakes.in_hex or self._may_join(unit, post.at)]
        if tried := dict.fromkeys([*empty, *joined] or posts[:1]):
            layout.change(self._best([{unit: post} for post in tried]))
        if not tried or (layout.worth < worth + BETTER and not but_not):
            layout.go_back(mark)

    def _may_join(self, unit: Unit, at: Hex) -> bool:
        return unit.type.arm == "infantry" and self._outlook.gap(at) == 1 and bool(self.layout.stacks.get(at))

    def _best(self, choices: Sequence[Changes]) -> Changes:
        self._spend(len(choices))
        return max(choices, key=self.layout.worth_after)

    def _key_hexes(self) -> list[Hex]:
        """Objectives that the enemy is near, and the hexes beside those that he is in: the greatest stakes first."""
        keys: dict[Hex, None] = {}
        for at in sorted(self.stakes.in_hex, key=self.stakes.in_hex.__getitem__, reverse=True):
            if at in self._outlook.foes:
                keys |= dict.fromkeys(self._battle.ground.neighbors(at))
            elif self._outlook.gap(at) <= 4:
                keys[at] = None
        return [at for at in keys if at not in self._outlook.foes and self._able_to_reach(at)]

    @remembered
    def _able_to_reach(self, at: Hex) -> dict[Unit, Post]:
        """The battalions that can, each with its best post there."""
        foot = (unit for unit in self.units if unit.type.arm == "infantry")
        posts = {unit: posts for unit in foot if (posts := self.options.at(unit, at))}
        return {unit: max(posts[unit], key=lambda post: self._in_company(unit, post)) for unit in posts}

    def _in_company(self, unit: Unit, post: Post) -> tuple[bool, bool, float]:
        """A column must face the place that it is to storm, and skirmishers cannot stand many to a hex."""
        ahead = self._battle.ground.on_face(post.at, post.facing, "front")
        faces = any(at in self.stakes.in_hex and at in self._outlook.foes for at in ahead)
        is_in_cover = post.at in self._battle.ground.cover
        return faces or is_in_cover, post.formation in ("line", "column"), self.layout.alone(unit, post)

    def _fill(self, at: Hex, but_not: Iterable[Unit] = ()) -> None:
        """One or two more battalions go there, if that is better."""
        if self._is_spent:
            return
        layout, able = self.layout, self._able_to_reach(at)
        others = [unit for unit in able if unit not in layout.stacks.get(at, ()) and unit not in but_not]
        self._spend(len(others))
        called = nlargest(CALLED, others, key=lambda unit: layout.worth_after({unit: able[unit]}))
        parties = [(), *combinations(called[:1], 1), *(() if layout.stacks.get(at) else combinations(called, 2))]
        layout.change(self._best([{unit: able[unit] for unit in party} for party in parties]))

    def _shake(self, at: Hex) -> None:
        """Others take the hex by chance, and the rest make the best of it. It is kept only if that is better."""
        if self._is_spent:
            return
        layout, able, mark, worth = self.layout, self._able_to_reach(at), self.layout.mark, self.layout.worth
        party = self._chance.sample(list(able), min(len(able), self._chance.choice((1, 2, 2, 2))))
        ousted = [unit for unit in layout.stacks.get(at, ()) if unit not in party and unit in self.units]
        left = dict.fromkeys(post.at for unit in party if (post := layout.posts[unit]) and post.at != at)
        layout.change({unit: able[unit] for unit in party})
        for unit in ousted:
            self._improve(unit, but_not=at)
        for there in (at, *(there for there in left if self._outlook.gap(there) == 1 or there in self.stakes.in_hex)):
            self._fill(there, but_not=party)
        for unit in [unit for there in left for unit in layout.stacks[there] if unit in self.units]:
            self._improve(unit)
        if layout.worth < worth + BETTER:
            layout.go_back(mark)

"""Crowded battles of blind actions, well-formed but mostly illegal: each is refused, or leaves the map lawful."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import umpire
from tests.wellington.tabletop import ground, scenario, setup_of
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import stacking
from umpire.rules.wellington.battle.state import each
from umpire.rules.wellington.rules import Formation

TROOPS = (
    *["French Line"] * 3,
    *("Old Guard", "French Light", "British Line", "Militia", "Allied Light"),
    *("Cuirassiers", "British Cavalry", "Hussars", "Foot Battery", "Horse Battery"),
)
TERRAIN = "woods", "woods", "town", "chateau", "hill", "hill", "stream"


def brawl(chance):
    def army(zone, anchor):
        units = [{"type": chance.choice(TROOPS), "strength": chance.randint(1, 9)} for _ in range(12)]
        hidden = {"name": "Second", "zone": zone, "units": units[8:], "leader": "Two", "anchor": anchor}
        return [{"name": "First", "zone": zone, "units": units[:8], "leader": "One"}, hidden]

    terrain = [ground(kind, f"0{chance.randint(1, 8)}0{chance.randint(1, 9)}") for kind in TERRAIN * 2]
    zones = [{"name": "North", "hexes": "0101-0804"}, {"name": "South", "hexes": "0106-0809"}]
    sheets = [{"anchor": "A", "at": "0101"}, {"anchor": "B", "at": "0109"}]
    plan = {"size": [8, 9], "grain": chance.choice(["rows", "columns"]), "terrain": terrain}
    setup = setup_of(scenario(army("South", "B"), army("North", "A"), map=plan, zones=zones, sheets=sheets, turns=4))
    return setup.with_options({s.name: chance.choice(s.choices) for s in setup.switches if chance.random() < 0.2})


def blind_action(battle, chance):
    own = [unit.id for unit in battle.at_hand] or ["F1"]
    asked = getattr(battle.question, "run", battle.question)
    unit = chance.choice(chance.choice([own, getattr(battle.question, "units", own), getattr(asked, "units", own)]))
    at = battle.poses[unit].at if unit in battle.poses else "0405"
    to = chance.choice(battle.ground.within(at, chance.randint(1, 3)))
    near = sorted(battle.poses, key=lambda other: battle.ground.distance(to, battle.poses[other].at)) or own
    target = next((other for other in near if other not in own), unit)
    friends, facing = [*(other for other in near if other in own), *own * 3], chance.choice([None, *range(6)])
    forming = [
        act.Form((unit,), chance.choice(get_args(Formation)), facing, chance.choice([None, to])),
        act.Form((unit,), "line", None, to),
        act.FormMixte(tuple(friends[:3]), facing or 0),
        *(act.Place((unit,), to), act.PutOnTop(unit), act.Reserve(unit)),
    ]
    moving = [act.March((act.Move(unit, to, facing, chance.random() < 0.1),)), act.Ride(f"{unit[0]}L1", unit)]
    others = {
        "command": [act.Announce(unit, target), act.Activate("First"), act.StandDown("First")],
        "set-up": forming,
        "formation": forming,
        "movement": moving,
        "reserves": moving,
        "shock": [act.Attack(unit, target)],
    }
    answers = [act.GiveWay(to), act.Intercept(unit), act.Attack(unit, target)]
    return chance.choice(answers if battle.question else others.get(battle.phase, [act.Fire(unit, target)]))


def check_the_map(battle):
    first, second = battle.stacks.values()
    assert not first.keys() & second.keys()
    assert all(battle.strength(battle.unit(unit)) > 0 for unit in battle.poses)
    assert all(escort in battle.poses for escort in battle.escorts.values())
    for unit, pose in battle.poses.items():
        stack = battle.stack_of(battle.unit(unit))
        assert all(battle.unit(unit) in battle.stacks[stack.side][at].units for at in pose.hexes)
        assert not pose.wing or pose.wing in battle.ground.on_face(pose.at, pose.facing, "flank")
        assert not pose.wing or len(stack.units) == (3 if pose.formation == "mixte" else 1)
        assert pose.at not in battle.ground.cover or not (pose.wing or pose.formation == "square")
        assert (pose.formation == "crew") == bool(pose.guns)
    for stack in (*each(first), *each(second)):
        poses = {unit: battle.poses[unit.id] for unit in stack.units}
        assert stack.pose.wing or len(poses) == 1 or not stacking.over_the_limit(battle, stack.at, poses)


def fought_out(seed):
    chance = Random(seed)
    game = umpire.new_game(brawl(chance), seed=seed)
    while game.due:
        battle = game.view(side := game.due[0])
        with suppress(umpire.Refused):
            gives_up = chance.random() < (0.1 if battle.question else 0.015)
            game.act(side, game.setup.ruleset.fallback(battle, side) if gives_up else blind_action(battle, chance))
            check_the_map(game.log.state)
    return game


def test_blind_actions_are_refused_or_leave_the_map_lawful():
    events = Counter(
        event.kind for seed in range(3) for entry in fought_out(seed).log.entries for event in entry.events
    )
    assert min(events[kind] for kind in ("moved", "fired", "attacked", "announced", "revealed")) > 0

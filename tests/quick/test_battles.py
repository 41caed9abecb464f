from hashlib import sha256
from itertools import permutations, product

import pytest
import shapely

import umpire
from umpire.game.quick import Choices
from umpire.game.quick_orders import setup_of
from umpire.rules.odc.quick import QUICK_BATTLES
from umpire.rules.odc.quick.assembly import Assembly
from umpire.rules.odc.quick.lore import lore
from umpire.rules.odc.quick.points import fitted, purchases
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.ruleset import RULESET

PAIRS = [pair for nations in QUICK_BATTLES.periods.values() for pair in permutations(nations, 2)]
SHAPES = list(product(QUICK_BATTLES.sizes, QUICK_BATTLES.kinds))
ASKED = [Choices(*pair, *SHAPES[seed % len(SHAPES)], seed) for seed, pair in enumerate(PAIRS)]


def shapes(table, *kinds):
    return [shapely.Polygon(corners) for f in table.terrain if f.kind in kinds for corners in f.polygons()]


def check_country(scenario):
    table = scenario.table
    roads = [shapely.LineString(f.path) for f in table.terrain if f.kind == "road"]
    network, water = shapely.union_all(roads), shapely.union_all(shapes(table, "river", "lake", "marsh"))
    assert shapely.union_all(shapes(table, "bridge")).covers(network & water) or not network.intersects(water)
    assert network.buffer(60).geom_type == "Polygon"
    assert all(network.intersects(village) for village in shapes(table, "village"))
    for road in roads:
        others = shapely.union_all([other for other in roads if other is not road]).buffer(60)
        assert all(not table.holds(end.coords[0]) or others.covers(end) for end in road.boundary.geoms)
    assert not any(water.covers(shapely.Point(x * 100, y * 100)) for x, y in (o.at for o in scenario.objectives))


@pytest.mark.parametrize("asked", ASKED, ids=lambda asked: f"{asked.first}-{asked.second}")
def test_a_battle_has_sensible_country_and_its_nations_matched_forces(asked):
    battle, assembly = QUICK_BATTLES.make(asked), Assembly(asked)
    scenario, points = battle.scenario, fitted(assembly.period)
    RULESET.check(scenario, assembly.rules)
    check_country(scenario)
    for side, nation in zip(scenario.sides, (asked.first, asked.second), strict=True):
        types = {entry.type for f in side.formations for line in f.units for entry in (line, line.carries) if entry}
        assert {nation} <= set.intersection(*({*RULEBOOK.printed.unit(t).nations} or {nation} for t in types - {"M10"}))
        assert set(lore().in_service(tuple(types), assembly.theater.year)) == types
    sides = zip(scenario.sides, assembly.fight.stances, strict=True)
    bought = [list(purchases(side, stance, assembly.rules)) for side, stance in sides]
    first, second = map(points.strength, bought)
    assert first * points.factor(assembly.tilt) == pytest.approx(second, rel=0.03)
    assert [bill.points for bill in battle.bills] == [points.cost(side) for side in bought]


@pytest.mark.parametrize(("nation", "kind"), [("Russia", "river"), ("NATO", "breakthrough")])
def test_bots_play_it_to_the_end(nation, kind):
    setup = setup_of(umpire.quick_battle("odc", nation, size="small", kind=kind, seed=3))
    game = umpire.new_game(setup, players=dict.fromkeys(setup.scenario.seats, "standard"), seed=1)
    (computer := umpire.Computer(game)).play()
    assert game.result
    assert not computer.fallbacks
    assert all(tally.lost for tally in setup.ruleset.tallies(game.view(None)).values())


def test_a_seed_gives_the_same_battle_everywhere():
    """The digest changes with the points, the lists and the making of maps."""
    first, second = (umpire.quick_battle("odc", "russia", "GERMANY", kind="river", seed=seed) for seed in ("7", 8))
    assert sha256(first.scenario.model_dump_json().encode()).hexdigest()[:12] == "e4a505d1c624"
    assert first.scenario.table != second.scenario.table
    assert [side.edge for side in first.scenario.sides] == ["east", "west"]


def test_every_army_can_be_raised_wherever_it_fights():
    for theater in lore().theaters:
        for army in (lore().armies[nation] for nation in (*theater.west, *theater.east)):
            reserves = tuple(name for arm in army.reserves for name in arm.types)
            arms = (army.tanks, army.scouts, army.riders, army.foot, army.guns)
            for types in (reserves, army.anti_aircraft, *(arm.types for arm in arms)):
                assert [RULEBOOK.printed.unit(name) for name in lore().in_service(types, theater.year)]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"first": "Germny"}, "Did you mean Germany?"),
        ({"first": "Britain", "second": "britain"}, "Britain cannot fight itself"),
        ({"first": "NATO", "second": "Russia"}, "different periods. NATO can fight Warsaw Pact"),
        ({"size": "huge"}, "Choose small, medium or large"),
        ({"kind": "siege"}, "Unknown kind of fight 'siege'"),
        ({"seed": -1}, "A seed is a whole number"),
        ({"seed": "9" * 5000}, "A seed is a whole number"),
    ],
)
def test_a_bad_choice_is_named(asked, message):
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.quick_battle("odc", **asked)


def test_a_ruleset_may_have_none(duel):
    with pytest.raises(umpire.UmpireError, match="has no quick battles"):
        umpire.quick_battle("duel")

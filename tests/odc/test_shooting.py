import pytest

from tests.odc.tabletop import Tabletop, box, unit
from umpire import Refused
from umpire.rules.odc.actions import Strike

GUNS = {"batteries": [{"name": "Guns", "weight": "heavy"}]}
PLANES = {"air": [{"name": "Planes", "turns": [1, 3]}]}


def modifiers(step):
    return [modifier.name for modifier in step.modifiers]


def test_o3_a_unit_moves_or_fires_and_fires_once():
    table = Tabletop([unit("Panther", 10, 10), unit("Panther", 10, 20)], [unit("Sherman", 30, 10)])
    table.fire("A1", "B1", 1)
    table.move("A2", facing=45)  # OH6: turning on the spot is a move
    for order in (lambda: table.move("A1", (11, 10)), lambda: table.fire("A1", "B1"), lambda: table.fire("A2", "B1")):
        with pytest.raises(Refused, match=r"\(O3\)"):
            order()


def test_o7_a_refusal_names_what_blocks_sight():
    wood = box("light-woods", 18, 5, 22, 15, name="Birch Wood")
    with pytest.raises(Refused, match=r"blocked by the light woods 'Birch Wood'.*OH4"):
        Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 30, 10)], [wood]).fire("A1", "B1")


def test_or2_a_range_over_a_limit_by_any_amount_is_in_the_next_band():
    shot = Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 18, 10.01)]).fire("A1", "B1", 1)
    assert (shot.range, shot.steps[0].row.name) == (801, "Class B, range to 20")


@pytest.mark.parametrize("kind", ["light-woods", "heavy-woods", "village", "urban", "entrenchment", "marsh", "hill"])
def test_oh5_what_is_cover(kind):
    table = Tabletop([unit("Panther", 10, 10)], [unit("Infantry", 30, 10)], [box(kind, 29, 5, 35, 15)])
    assert modifiers(table.fire("A1", "B1", 1).steps[0]) == ([] if kind in ("marsh", "hill") else ["target in cover"])


@pytest.mark.parametrize(
    ("facing", "flank"), [(270, False), (330, False), (210, False), (331, True), (209, True), (90, True)]
)
def test_oh6_more_than_60_degrees_off_is_a_flank_shot(facing, flank):
    table = Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 30, 10, facing=facing)])
    assert table.fire("A1", "B1", 6, 8).effect == ("hit" if flank else "no-effect")


def test_o9_a_second_hit_destroys():
    table = Tabletop([unit("Panther", 10, 10), unit("Panther", 10, 12)], [unit("Sherman", 25, 10)])
    assert [table.fire(firer, "B1", 6, 1).effect for firer in ("A1", "A2")] == ["hit", "destroyed"]


def test_or9_infantry_fires_at_a_vehicle_only_with_an_anti_tank_weapon():
    blue = [unit("Infantry", 10, 10), *(unit("Infantry", 10, y, anti_tank="at-b") for y in (12, 14))]
    table = Tabletop(blue, [unit("Sherman", 15, 10), unit("Pak 40", 15, 14)])
    with pytest.raises(Refused, match="OR9"):
        table.fire("A1", "B1")
    assert table.fire("A2", "B1", 1).steps[0].row.name.startswith("Infantry AT (b)")
    assert table.fire("A3", "B2", 6).effect == "destroyed"


def test_or17_nobody_fires_into_or_out_of_a_close_combat():
    blue = [unit("Infantry", 20, 10), unit("Panther", 10, 10)]
    table = Tabletop(blue, [unit("Infantry", 21.5, 10), unit("Infantry", 20, 15)], blue_has=GUNS)
    for firer, target in (("A2", "B1"), ("A1", "B2")):
        with pytest.raises(Refused, match="OR17"):
            table.fire(firer, target)
    table.end()
    with pytest.raises(Refused, match="OR17"):
        table.do(Strike("Guns", (2000, 1200)))


@pytest.mark.parametrize(
    ("measure", "angle", "struck"),
    [("inches", 0, ["B1", "B3"]), ("inches", 90, ["B3", "B4"]), ("centimeters", 0, ["B1", "B2", "B3", "B4"])],
)
def test_o12_the_impact_area_strikes_units_whose_centers_are_in_it(measure, angle, struck):
    red = [unit("Tiger", 30, 25), unit("Tiger", 30, 14.99), unit("Tiger", 32, 20), unit("Tiger", 27.99, 20)]
    table = Tabletop([unit("Infantry", 10, 20)], red, blue_has=GUNS, measure=measure).skip_to("artillery")
    events = table.do(Strike("guns", (3000, 2000), angle), 6, *[1] * len(struck))
    assert [event.unit for event in events if event.kind == "struck"] == struck


@pytest.mark.parametrize(
    ("friendly_fire", "faces", "lost"), [("off", [6, 10], {"B1"}), ("on", [6, 10, 10], {"A1", "B1"})]
)
def test_or13_friendly_fire(friendly_fire, faces, lost):
    options = {"friendly-fire": friendly_fire}
    table = Tabletop([unit("Infantry", 30, 17)], [unit("Infantry", 30, 20)], blue_has=GUNS, options=options)
    table.skip_to("artillery").do(Strike("Guns", (3000, 2000)), *faces)
    assert table.battle.destroyed == lost


@pytest.mark.parametrize(
    ("spotting", "may_call"),
    [
        ("any", {"Infantry", "Command", "Observer"}),
        ("command", {"Command"}),
        ("contact", {"Command"}),
        ("observers", {"Command", "Observer"}),
    ],
)
@pytest.mark.parametrize("spotter", ["Infantry", "Command", "Observer"])
def test_o13_who_calls_a_battery(spotting, may_call, spotter):
    options = {"spotting": spotting}
    table = Tabletop([unit(spotter, 10, 10)], [unit("Tiger", 30, 10)], alone=True, blue_has=GUNS, options=options)
    table.end()
    assert table.now == ((1, "Blue", "artillery") if spotter in may_call else (1, "Red", "move-fire"))
    if spotter in may_call:
        assert table.do(Strike("Guns", (3000, 1000)), 5)[0].outcome == (
            "no contact" if spotting == "contact" else "off target"
        )


def test_o13_the_spotter_must_see_an_enemy_in_the_area_and_a_battery_fires_once():
    batteries = {"batteries": [{"name": "Guns", "weight": "heavy"}, {"name": "Mortars", "weight": "light"}]}
    red = [unit("Tiger", 30, 10), unit("Infantry", 50, 30)]
    table = Tabletop([unit("Infantry", 10, 10)], red, [box("village", 45, 25, 55, 35)], blue_has=batteries)
    table.end()
    with pytest.raises(Refused, match="O13"):
        table.do(Strike("Guns", (5000, 3000)))
    table.do(Strike("Guns", (3000, 1000)), 1)
    with pytest.raises(Refused, match="On call: Mortars"):
        table.do(Strike("Guns", (3000, 1000)))


@pytest.mark.parametrize(("gun", "reach"), [("Light AA", 6), ("Medium AA", 12), ("Heavy AA", 24)])
def test_o14_anti_aircraft_range_is_to_the_nearest_edge(gun, reach):
    red = [unit("Tiger", 30, 30), unit(gun, 31.5 + reach, 30), unit(gun, 28.49 - reach, 30)]
    table = Tabletop([], red, blue_has=PLANES).skip_to("air")
    called = table.do(Strike("Planes", (3000, 3000)), 8, 1)[0]
    assert [step.what for step in called.steps] == [f"{gun} B2"]


@pytest.mark.parametrize(("face", "returns"), [(9, True), (10, False)])
def test_or13_only_a_destroyed_air_point_is_gone_for_good(face, returns):
    table = Tabletop([], [unit("Light AA", 30, 30)], blue_has={"air": [{"name": "Planes"}]})
    table.end()
    table.do(Strike("Planes", (3000, 3000)), face)
    table.end(9, 1)
    table.go_first("Blue")
    table.end()
    assert (table.battle.phase == "air") == returns


def test_or13_air_points_fly_on_their_turns():
    table = Tabletop([], [], blue_has={"air": [{"name": "Planes", "turns": [2]}]})
    table.end()
    assert table.now == (1, "Red", "move-fire")


def test_or17_anti_aircraft_does_not_fire_out_of_a_close_combat():
    table = Tabletop([unit("Infantry", 20, 30)], [unit("Heavy AA", 21.5, 30), unit("Tiger", 30, 30)], blue_has=PLANES)
    assert table.skip_to("air").do(Strike("Planes", (3000, 3000)), 1, 1, 5)[0].steps == ()

"""What a drag or a tap comes to."""

from itertools import combinations, pairwise
from random import Random

import pytest
import shapely

from tests.ancients.tabletop import RIVER, Tabletop, unit
from tests.odc.tabletop import box, strip
from umpire import Gesture, Refused
from umpire.ground.measure import distance, point
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.ruleset import RULESET

SHOW = RULESET.presenter
LINE = [unit("Infantry", 20 + 4.8 * n, 40) for n in range(3)]


def preview(table, offer, selected, *points, **more):
    gesture = Gesture(offer, tuple(selected.split()), points=tuple(map(point, points)), **more)
    return SHOW.preview(table.battle, "Blue", gesture)


def styles(shown):
    return [figure.style for figure in shown.figures]


def is_dressed(ghosts):
    gaps = [distance(a.at, b.at) for a, b in pairwise(sorted(ghosts, key=lambda ghost: ghost.id))]
    return len({ghost.facing for ghost in ghosts}) == 1 and gaps == [pytest.approx(480, abs=3)] * len(gaps)


def test_a_block_dragged_too_far_shows_its_wheel_where_it_ends_and_the_rest():
    shown = preview(Tabletop.of(LINE[:1]), "move", "B1", (30, 30))
    assert styles(shown) == ["path", "wheel", "too-far"]
    assert (shown.ghosts[0].facing, distance(shown.ghosts[0].at, (2000, 4000))) == (45, pytest.approx(500, abs=10))
    assert "wheeling 45\N{DEGREE SIGN} right" in shown.text


@pytest.mark.parametrize("held", ["B1 B2 B3", "B2 B1 B3", "B3 B1 B2"])
@pytest.mark.parametrize(("dx", "dy"), [(3, -5), (-4, -4), (0.5, -20), (9, 0), (0, 2)])
def test_a_brigade_stays_dressed_wherever_it_is_held_and_dragged(held, dx, dy):
    table = Tabletop.of(LINE)
    x, y = table.at(held[:2])
    ghosts = preview(table, "move", held, (x + dx, y + dy)).ghosts
    assert len(ghosts) == 3
    assert is_dressed(ghosts)
    assert dy >= 0 or all(ghost.at[1] <= 4005 for ghost in ghosts)


def test_a_brigade_turned_by_its_handle_wheels_on_its_inner_flank():
    shown = preview(Tabletop.of(LINE), "move", "B2 B1 B3", (24.8, 40), angle=20)
    at = {ghost.id: ghost.at for ghost in shown.ghosts}
    assert (shown.ghosts[0].facing, is_dressed(shown.ghosts)) == (20, True)
    assert distance(at["B3"], (2960, 4000)) < 40


def test_a_brigade_goes_at_the_pace_of_its_slowest():
    shown = preview(Tabletop.of([unit("Light cavalry", 20, 40), unit("Pikes", 24.8, 40)]), "move", "B1 B2", (20, 10))
    assert [ghost.at[1] for ghost in shown.ghosts] == [3500, 3500]


def test_a_unit_dropped_beside_a_friend_joins_its_line():
    table = Tabletop.of([unit("Infantry", 20, 36, 10), unit("Infantry", 25, 41)])
    [ghost] = preview(table, "move", "B2", (25, 37.2)).ghosts
    assert (ghost.facing, distance(ghost.at, (2000, 3600))) == (10, pytest.approx(480, abs=2))


def test_a_line_files_over_a_bridge_and_deploys_beyond_it():
    table = Tabletop.of(
        [unit("Medium cavalry", x, 28) for x in (20, 24.8)], terrain=[RIVER, strip("bridge", [20, 22.6], [20, 25.4])]
    )
    for offer, goal in (("move", (20, 12)), ("move", (20, 12)), ("in-line", (20, 12))):
        table.do(preview(table, offer, "B1 B2", goal).action, 6, 6)
    ghosts = [piece for piece in SHOW.scene(table.battle).pieces if piece.id in ("B1", "B2")]
    assert [ghost.block.files for ghost in ghosts] == [3, 3]
    assert is_dressed(ghosts)


def test_dragging_stops_at_the_bank_and_then_crosses():
    table = Tabletop.of([unit("Infantry", 20, 29)], terrain=[RIVER])
    shown = preview(table, "move", "B1", (20, 15))
    assert "to the bank" in shown.text
    table.do(shown.action, 6, 6)
    with pytest.raises(Refused, match="cross next turn"):
        preview(table, "move", "B1", (20, 15))
    table.next_turn()
    assert preview(table, "move", "B1", (20, 15)).action == act.Cross(("B1",))


def test_a_brigade_charges_a_line_unit_against_unit_with_the_odds_on_each():
    table = Tabletop.of(LINE, [unit("Infantry", 20.5 + 4.8 * n, 34) for n in range(3)])
    shown = preview(table, "attack", "B1 B2 B3", picked=("R2",))
    assert {(attack.unit, attack.target) for attack in shown.action.attacks} == {
        ("B1", "R1"),
        ("B2", "R2"),
        ("B3", "R3"),
    }
    assert set(shown.notes.values()) == {"charge 50%"}
    assert "7 dice at 4+ (+1 charging) against 6 dice at 4+" in shown.text


def test_archers_shoot_at_a_tap_and_have_a_button_to_charge():
    table = Tabletop.of([unit("Archers", 20, 40)], [unit("Skirmishers", 20, 35)])
    offers = {offer.id: offer for offer in SHOW.offers(table.battle, "Blue", ["B1"])}
    assert (offers["attack"].notes, offers["charge"].pieces) == ({"R1": "1.0 hits"}, ("R1",))
    assert [preview(table, offer, "B1", picked=("R1",)).action.kind for offer in ("attack", "charge")] == [
        "shoot",
        "charge",
    ]


def test_a_commander_selected_with_the_units_gives_their_order():
    table = Tabletop.of(LINE, blue_has={"commanders": ["general", "leader"]})
    assert [preview(table, "move", selected, (20, 36)).action.commander for selected in ("B1", "B1 BC2")] == [
        "BC1",
        "BC2",
    ]


def test_bands_keep_horse_and_foot_apart():
    table = Tabletop.of(
        [*LINE, *(unit("Heavy cavalry", 34.4 + 4.8 * n, 40) for n in range(2)), unit("Archers", 60, 40)]
    )
    assert SHOW.prompt(table.battle, "Blue").bands == (("B1", "B2", "B3"), ("B4", "B5"))


def test_a_long_line_is_cut_into_even_bands_and_one_that_faces_away_is_left_out():
    table = Tabletop.of(
        [*(unit("Infantry", 10 + 4.8 * n, 40) for n in (2, 0, 5, 1, 3, 4)), unit("Infantry", 38, 40, 90)]
    )
    assert SHOW.prompt(table.battle, "Blue").bands == (("B2", "B4", "B1"), ("B5", "B6", "B3"))


def test_the_unit_in_hand_decides_whether_a_mixed_brigade_charges_or_shoots():
    table = Tabletop.of([unit("Infantry", 20, 40), unit("Archers", 24.8, 40)], [unit("Infantry", 21, 35)])
    assert [preview(table, "attack", held, picked=("R1",)).action.kind for held in ("B1 B2", "B2 B1")] == [
        "charge",
        "shoot",
    ]


def test_a_unit_that_is_held_up_is_named():
    table = Tabletop.of(LINE, [unit("Infantry", 32.5, 35)])
    assert "by 6 in. Held up: Infantry B3." in preview(table, "move", "B1 B2 B3", (20, 30)).text


def test_the_outline_of_a_move_reaches_furthest_ahead_and_stops_at_the_bank():
    table = Tabletop.of([unit("Infantry", 20, 40), unit("Infantry", 40, 29)], terrain=[RIVER])
    [free], [checked] = (SHOW.overlay(table.battle, [name])[0].points for name in ("B1", "B2"))
    assert (min(y for _, y in free), max(y for _, y in free)) == (
        pytest.approx(3400, abs=10),
        pytest.approx(4300, abs=10),
    )
    assert min(y for _, y in checked) >= 2550


def test_no_drag_ever_leaves_blocks_on_each_other_or_off_the_table():
    chance, terrain = Random(0), [RIVER, box("light-woods", 25, 28, 33, 35), strip("bridge", [20, 22.6], [20, 25.4])]
    moved = 0
    for _ in range(25):
        table = Tabletop.of(
            [*LINE, unit("Chariots", 34.4, 40), unit("Archers", 22, 33)], [unit("Infantry", 12, 34, 90)], terrain
        )
        for _ in range(3):
            held = chance.choice(["B1 B2 B3", "B4 B3 B2 B1", "B2", "B5"])
            offer, goal = (
                chance.choice(["move", "move", "in-column", "in-line"]),
                (chance.randrange(45), chance.randrange(15, 49)),
            )
            try:
                action = preview(table, offer, held, goal, angle=chance.choice([None, chance.randrange(360)])).action
            except Refused:
                continue
            table.do(action, *[6, 6] * bool(getattr(action, "commander", None)))
            shapes = [shapely.Polygon(block.corners).buffer(-6) for block in table.battle.blocks.values()]
            assert not any(a.intersects(b) for a, b in combinations(shapes, 2))
            assert all(shape.within(shapely.box(0, 0, 7200, 4800)) for shape in shapes)
            moved += 1
    assert moved > 40

"""O4, OH10 and OH12: the clock, the roads, who holds what, and several players at once."""

import pytest

import umpire
from tests.odc.campaigns import Day, force, plan, setup_of
from tests.odc.tabletop import unit
from umpire import Gesture, Refused, Stale
from umpire.game.scene import MAP
from umpire.rules.odc import actions as act

EAST = (4000, 1000)
COLUMN = force("Column", "Home", unit("Truck", 35, 10, carries="Infantry"), unit("Sherman", 30, 20))
PICKET = force("Picket", "Middle", unit("Sherman", 5, 10))
GUARD = force("Guard", "Away", unit("Tiger", 35, 10))
STEP = act.Move((act.Order("A3", ((3100, 2000),), 90),))
OTHER_STEP = act.Move((act.Order("A4", ((600, 1000),), 90),))
SHARED = {"Blue": [["Home"], ["Middle", "Away"]]}


def day(**more):
    return Day([COLUMN, PICKET], [GUARD], **more)


def test_oh10_all_boards_share_one_clock_and_one_initiative_roll():
    today = day()
    assert list(today.state.asking) == ["Home", "Middle"]
    today.on("Middle", act.EndPhase())
    assert today.now == (1, "Blue", "reinforcements")
    today.on("Home", act.EndPhase())
    assert (today.state.side, list(today.state.asking)) == ("Red", ["Away"])
    assert len(today.on("Away", act.EndPhase()).dice) == 2
    assert today.now == (2, "Blue", "initiative")


def test_oh10_a_board_that_has_ended_its_half_takes_no_more_orders():
    today = day()
    today.on("Home", act.EndPhase())
    with pytest.raises(Refused, match="Nothing is asked of you at Home now, only at Middle"):
        today.on("Home", STEP, seat="Blue")
    with pytest.raises(Refused, match="not on the table"):
        today.on("Middle", STEP)


def test_move_fire_can_be_ended_on_all_boards_at_once():
    today = day()
    today.game.act("Blue", act.EndPhase())
    assert today.game.due == ("Red",)


def test_oh10_a_unit_that_leaves_by_a_links_edge_arrives_after_its_turns_with_its_load():
    today = day(interval=10)
    today.march("Home", "A1", "Middle", EAST)
    (column,) = today.state.columns
    assert (column.units, column.arrives, "A1" in today.state.battles["Home"].poses) == (("A1", "A2"), 3, False)
    assert today.to_turn(2).state.battles["Middle"].zones == {}
    middle = today.to_turn(3).state.battles["Middle"]
    assert (middle.phase, middle.zones["A1"], dict(middle.loads), today.state.columns) == (
        "reinforcements",
        "From Home",
        {"A1": "A2"},
        (),
    )
    with pytest.raises(Refused, match="inside its zone, From Home"):
        today.on("Middle", act.Place((act.Placement("A1", (601, 2000), 90),)))
    today.on("Middle", act.Place((act.Placement("A1", (600, 2000), 90),)))


def test_oh10_a_unit_that_falls_short_of_the_edge_only_moves():
    today = day()
    today.march("Home", "A3", "Middle", (3500, 2000))
    assert (today.state.columns, today.state.battles["Home"].poses["A3"].at) == ((), (3500, 2000))
    with pytest.raises(Refused, match=r"No road leads from here to 'Away'\. Roads lead to: Middle"):
        today.march("Home", "A1", "Away", EAST)


def test_the_offer_to_march_finds_the_way_and_units_that_leave_together_make_one_column():
    today = day()
    seat = today.game.seat("Blue").on("Home")
    assert "March to Middle (2 turns)" in [offer.label for offer in seat.offers(["A1", "A3"])]
    today.game.act("Blue", seat.preview(Gesture("leave:Middle", ("A1", "A3"))).action)
    (piece,) = (piece for piece in seat.on(MAP).scene().pieces if piece.label == "Column for Middle")
    assert (piece.rating, piece.details) == ("3", ("Column: 3 units", "From Home: comes on at Middle on turn 3"))


def test_units_that_fall_short_are_offered_a_march_on_until_they_are_sent_elsewhere():
    today = day(interval=10)
    seat = today.game.seat("Blue").on("Home")
    today.march("Home", "A3", "Middle", (3100, 2000))
    today.march("Home", "A1", "Middle", (3600, 1000))
    assert today.game.view("Red").battles["Home"].bound == {}
    today.to_turn(2).on("Home", act.Move((act.Order("A1", ((3000, 1000),), 90),)))
    march, everywhere, end = seat.offers()
    assert (march.label, "Sherman A3 can still march on" in everywhere.confirm, bool(end.confirm)) == (
        "March on to Middle (1 unit)",
        True,
        True,
    )
    today.game.act("Blue", seat.preview(Gesture(march.id)).action)
    assert [column.units for column in today.state.columns] == [("A3",)]


@pytest.mark.parametrize(("taken", "holder"), [(1, "Red"), (2, "Blue")])
def test_oh10_a_board_belongs_to_the_side_that_holds_most_of_its_objectives(taken, holder):
    raiders = force("Raiders", "Middle", *(unit("Sherman", 20, 5 + 10 * n) for n in range(taken)))
    today = Day([raiders], [GUARD], middle="Red").to_turn(2)
    assert today.state.holder("Middle") == holder
    assert [tab.holder for tab in today.game.seat(None).scene().tabs] == [None, 0, 2 - taken, 1]


def test_o4_an_operational_turn_follows_every_tenth_turn_but_the_last():
    today = Day([PICKET], [GUARD], turns=30, rules={})
    today.until(lambda state: state.result)
    trail = today.game.log.trail
    assert [state.turn for event, state in trail if event and event.kind == "operations-began"] == [10, 20]


def test_oh12_victory_is_by_points_for_boards_and_objectives():
    today = Day([force("Raiders", "Away", unit("Sherman", 20, 5))], [GUARD]).until(lambda state: state.result)
    assert today.game.result.reason == "The winner led by 17 points to 7."
    assert today.game.seat(None).tallies()["Blue"].objectives == 7


def test_o22_a_retreat_leaves_for_the_next_board_toward_the_base_and_stops_there():
    trucks = force("Trucks", "Middle", unit("Truck", 30, 10), unit("Truck", 30, 20))
    today = Day([PICKET], [trucks, GUARD], middle="Red", options={"morale": "on"}, interval=10)
    today.on("Middle", act.Fire("A1", "B1"), 10, 10)
    assert [(column.end, column.units) for column in today.state.columns] == [("Away", ("B2",))]
    today.until(lambda state: "B2" in state.battles["Away"].poses and state.side == "Blue")
    at = today.state.battles["Away"].poses["B2"].at
    today.to_turn(today.state.turn + 1)
    assert (today.state.battles["Away"].poses["B2"].at, today.state.books.formations["Red", "Trucks"].spirit) == (
        at,
        "retreat",
    )


def test_o23_a_detachment_on_another_board_answers_to_its_own_senior_unit():
    both = force("Both", "Home", unit("Command", 30, 25), unit("Sherman", 35, 14), unit("Sherman", 35, 20))
    today = Day([both], [GUARD], options={"command": "on"}, interval=10)
    for name, y in (("A2", 1400), ("A3", 2000)):
        today.march("Home", name, "Middle", (4000, y))
    today.to_turn(3).on(
        "Middle", act.Place((act.Placement("A2", (300, 200), 90), act.Placement("A3", (300, 1500), 90)))
    )
    today.on("Middle", act.EndPhase())
    assert dict(today.state.battles["Middle"].adrift) == {"A3": ("A2", 1200)}


def test_different_players_command_different_boards_at_the_same_time():
    today = day(shares=SHARED)
    first, second = (today.game.seat(seat) for seat in today.game.due)
    assert (first.scene().board, second.scene().board) == ("Home", "Middle")
    with pytest.raises(Refused, match="Another player commands at Middle"):
        today.on("Middle", OTHER_STEP, seat="Blue 1")
    prompt = second.prompt_number
    today.on("Home", act.EndPhase(), seat="Blue 1")
    assert today.game.due == ("Blue 2",)
    today.game.act("Blue 2", act.OnBoard("Middle", OTHER_STEP), prompt)
    with pytest.raises(Stale):
        today.game.act("Blue 2", act.OnBoard("Middle", act.EndPhase()), prompt)


def test_a_pause_for_opportunity_fire_on_one_board_holds_up_no_other():
    red = [force("Post", "Middle", unit("Tiger", 35, 10))]
    today = Day([COLUMN, PICKET], red, shares=SHARED, options={"opportunity-fire": "on"})
    today.on("Middle", OTHER_STEP, seat="Blue 2")
    assert set(today.game.due) == {"Blue 1", "Red"}
    today.on("Home", STEP, seat="Blue 1")
    assert today.state.battles["Home"].poses["A3"].at == (3100, 2000)


def test_undo_outlasts_a_teammates_play_on_another_board(tmp_path):
    red = [force("Post", "Middle", unit("Truck", 35, 10)), GUARD]
    today = Day([COLUMN, force("Picket", "Middle", unit("Sherman", 5, 10), unit("Sherman", 5, 20))], red, shares=SHARED)
    today.on("Home", STEP, seat="Blue 1")
    today.march("Home", "A1", "Middle", EAST, seat="Blue 1")
    today.on("Middle", act.Fire("A5", "B1"), 10, seat="Blue 2")
    today.on("Middle", OTHER_STEP, seat="Blue 2")
    today.game.undo("Blue 1")
    today.game.undo("Blue 1")
    home, middle, _ = today.state.battles.values()
    assert (home.poses["A1"].at, home.poses["A3"].at, today.state.columns) == ((3500, 1000), (3000, 2000), ())
    assert (home.destroyed, middle.poses["A4"].at) == ({"B1"}, (600, 1000))
    today.game.undo("Blue 2")
    assert not any(today.game.seat(seat).can_undo for seat in today.game.seats)
    today.game.save(tmp_path / "game.json")
    assert umpire.load_game(tmp_path / "game.json").log.state == today.state


def test_a_loss_given_up_cannot_be_undone_once_another_board_has_played_on():
    red = force("Post", "Middle", unit("Infantry", 10, 9.2), unit("Infantry", 10, 10.8))
    today = Day([COLUMN, PICKET], [red], shares=SHARED)
    today.on("Middle", act.Move((act.Order("A4", ((868, 1000),), 90),)), seat="Blue 2")
    today.on("Middle", act.EndPhase(), 5, 5, 5, 5, 5, seat="Blue 2")
    today.on("Middle", act.Lose(("B1",)), seat="Red")
    assert today.game.seat("Red").can_undo
    today.on("Home", STEP, seat="Blue 1")
    assert not today.game.seat("Red").can_undo


def test_undo_ends_when_the_clock_moves_on():
    today = day(shares=SHARED)
    today.on("Home", act.EndPhase(), seat="Blue 1")
    assert today.game.seat("Blue 1").can_undo
    today.on("Middle", act.EndPhase(), seat="Blue 2")
    assert not today.game.seat("Blue 1").can_undo


def test_the_river_campaign_has_five_boards_or_more_about_80_units_a_side_and_three_campaign_turns():
    setup = umpire.load_scenario("odc/river-campaign")
    sizes = [sum(troops.size for f in side.formations for troops in f.units) for side in setup.scenario.sides]
    assert len(setup.scenario.boards) >= 5
    assert all(75 <= size <= 85 for size in sizes)
    assert setup.scenario.turns == 3 * setup.rules.campaign.turns


def edited(change):
    typed = plan([dict(COLUMN)], [dict(GUARD)])
    change(typed)
    return typed


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda p: p["links"].append({"between": ["Home", "Midle"], "turns": 1}),
            "Unknown board 'Midle'. Did you mean Middle",
        ),
        (lambda p: p["links"].append({"between": ["middle", "home"], "turns": 1}), "each pair only once"),
        (lambda p: p["links"].pop(), "No link leads to Away"),
        (lambda p: p["boards"][1].update(at=[0.5, 0.5]), "This lies on Home"),
        (lambda p: p["boards"][1].update(objectives=[]), "A board needs 'objectives'"),
        (lambda p: p["boards"][1].update(name="home"), "used twice"),
        (lambda p: p["boards"][1]["objectives"][0].update(at=[50, 5]), "off the table"),
        (
            lambda p: p["boards"][1].update(zones=[{"name": "From Home", "area": [[0, 0], [5, 0], [5, 5]]}]),
            "for arrivals",
        ),
        (lambda p: p.update(table={"size": [9, 9]}), "each board has its own 'table'"),
        (lambda p: p["sides"][0].pop("base"), "'base' is missing"),
        (lambda p: p["sides"][0]["formations"][0].pop("board"), "Give this formation a 'board'"),
        (lambda p: p["sides"][0]["formations"][0].update(name="Away"), "also a board's name"),
        (lambda p: p["sides"][0]["formations"][0].update(zone="Nowhere"), "Unknown zone"),
        (
            lambda p: p["sides"][0].update(batteries=[{"name": "G", "weight": "light", "assigned": "X"}]),
            "Unknown board or formation",
        ),
        (
            lambda p: (
                p["sides"][0]["formations"].append({"name": "R", "arrives": {"turn": 2}, "units": ["Tiger"]})
                or p.update(rules={})
            ),
            "the first follows turn 10",
        ),
        (lambda p: p.update(boards=p["boards"] * 9), "limit of 24"),
    ],
)
def test_a_faulty_campaign_is_refused_with_its_cause(change, message):
    with pytest.raises(umpire.UmpireError, match=f"test.yaml, line 1: .*{message}"):
        setup_of(edited(change))

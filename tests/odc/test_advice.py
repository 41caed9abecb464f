import pytest

import umpire
from tests.odc.campaigns import force, plan, setup_of
from tests.odc.defenses import GUNS, HOPELESS, MILL, RESERVE, RIFLES, SOUND, WEST, defense
from tests.odc.tabletop import box, formations, on, scenario, strip, unit
from umpire.game.advice import advise, review
from umpire.ground.measure import distance

RIVER = strip("river", [32, -1], [32, 61])


def advice_on(typed, kind=None, side="Red"):
    return [each for each in advise(setup_of(typed)) if each.side == side and kind in (None, each.kind)]


def flaws_of(typed):
    return [(flaw.is_error, flaw.text) for flaw in review(setup_of(typed)).flaws]


@pytest.mark.parametrize("options", [{}, on("hidden"), on("opportunity-fire", "command")])
def test_a_sound_set_up_gets_no_advice(options):
    assert advise(setup_of(defense(**options))) == []


def test_an_approach_through_dead_ground_is_found_and_no_gun_sees_a_step_of_it():
    typed = defense(terrain=[box("light-woods", 18, 27, 44, 33, name="Alder Strip")])
    (found,) = advice_on(typed, "uncovered-approach")
    assert "to Mill from the west, through Alder Strip" in found.text
    table = umpire.new_game(setup_of(typed)).view(None).setting.table
    (run,) = next(figure.points for figure in found.figures if figure.style == "threat")
    assert distance(run[-1], (5000, 3000)) <= 700
    assert not any(table.sees(gun, at) for gun in ((4500, 2100), (4500, 3900)) for at in run)


def test_only_fire_that_can_harm_the_enemy_covers_an_approach():
    machine_guns = [*RIFLES, unit("Machine gun", 45, 21), unit("Machine gun", 45, 39), RESERVE]
    assert not advice_on(defense(machine_guns), "uncovered-approach")
    (found,) = advice_on(defense(machine_guns, options={"mg-targets": "light"}), "uncovered-approach")
    assert "Sherman from the West zone" in found.text


def test_a_zone_that_is_named_as_one_is_not_called_so_twice():
    tanks = formations({"zone": "Blue zone", "units": ["Sherman"]})
    (found,) = advice_on(defense(RIFLES, zones=[WEST | {"name": "Blue zone"}], blue_has=tanks), "uncovered-approach")
    assert "Sherman from the Blue zone can" in found.text


def test_a_gun_ahead_of_the_line_is_too_far_forward_unless_it_is_screened_or_out_of_reach():
    ahead = [*SOUND, unit("Pak 38", 34, 30)]
    (found,) = advice_on(defense(ahead), "too-far-forward")
    assert found.text.startswith("Pak 38 B7 is too far forward")
    assert "can reach it on turn 1" in found.text
    assert not advice_on(defense([*ahead, unit("Infantry", 31, 30)]), "too-far-forward")
    assert not advice_on(defense(ahead, [strip("river", [28, -1], [28, 61])]), "too-far-forward")


def test_a_post_with_open_ground_behind_it_has_no_way_back_unless_it_can_run_for_cover():
    outpost, hedge = [*SOUND, unit("Infantry", 25, 30)], box("light-woods", 30, 28, 44, 32)
    (found,) = advice_on(defense(outpost), "no-way-back")
    assert found.text.startswith("Infantry B7 has no covered way back")
    assert not advice_on(defense(outpost, [hedge]), "no-way-back")
    assert advice_on(defense(outpost, [hedge], **on("opportunity-fire")), "no-way-back")


def test_a_post_is_unsupported_until_a_friend_can_fire_on_its_ground():
    post, hill = unit("Infantry", 45, 2), box("hill", 25, 10, 70, 16, name="Ridge")
    (found,) = advice_on(defense([*SOUND, post], [hill]), "unsupported-post")
    assert found.text.startswith("Nobody can support Infantry B7")
    assert "StuG IIIG B6, is 3 moves away" in found.text
    assert not advice_on(defense([*SOUND, post]), "unsupported-post")


def test_armor_in_the_open_is_exposed_with_the_odds_of_the_real_shot():
    (found,) = advice_on(defense([*SOUND, unit("Pz IV", 42, 15, facing=0)]), "exposed-armor")
    odds = umpire.odds("odc.fire", firer="Sherman", target="Pz IV", range=22, flank=True)
    assert found.text.startswith("Pz IVH B7 is exposed on turn 1")
    assert f"flank at 22 in, before it can move: {float(1 - odds['no-effect']):.0%} to hit" in found.text


@pytest.mark.parametrize("tank", [unit("Pz IV", 45, 27), unit("Pz IV", 72, 30), unit("Pz IV", 90, 5)])
def test_armor_in_cover_out_of_sight_or_out_of_range_is_not(tank):
    assert not advice_on(defense([*SOUND, tank]), "exposed-armor")


def test_the_attacker_is_warned_only_of_guns_that_it_sees_and_cannot_outshoot():
    def warned(tank, **more):
        typed = scenario([unit(tank, 30, 30)], [unit("Pak 40", 45, 30)], [box("village", 44, 28, 48, 32)], **more)
        return bool(advice_on(typed, "exposed-armor", "Blue"))

    assert (warned("M3 halftrack"), warned("M3 halftrack", **on("hidden")), warned("Firefly")) == (True, False, False)


def test_a_line_with_nothing_behind_it_has_no_reserve_unless_more_troops_are_coming():
    line = [*RIFLES, *GUNS, unit("StuG", 45.5, 27.5)]
    (found,) = advice_on(defense(line))
    assert (found.kind, "Hold back StuG IIIG B6, say at Long Wood" in found.text) == ("no-reserve", True)
    relief = {"zone": "West", "arrives": {"turn": 3}, "units": ["Tiger"]}
    assert not advice_on(defense(red_has=formations({"facing": 270, "units": line}, relief)))


def test_a_hopeless_set_up_gets_six_pieces_at_most_and_one_of_each_kind():
    found = advice_on(HOPELESS)
    assert len({each.kind for each in found}) == len(found) == 6
    assert found[0].kind == "uncovered-approach"


def test_a_campaign_is_advised_board_by_board():
    red = [force("Guard", "Middle", unit("Pz IV", 30, 2)), force("Rear", "Away", unit("Pz IV", 30, 2))]
    typed = plan([force("Van", "Middle", unit("Firefly", 10, 2))], red)
    assert [each.board for each in advice_on(typed, "exposed-armor")] == ["Middle"]


def test_an_objective_beyond_an_unbridged_river_is_an_error():
    ((is_error, text),) = flaws_of(defense(terrain=[RIVER]))
    assert (is_error, text.startswith("Blue cannot reach the objective 'Mill'")) == (True, True)
    assert flaws_of(defense(terrain=[RIVER, strip("bridge", [30, 30], [34, 30])])) == []


def test_an_objective_too_far_to_walk_to_is_a_warning_unless_there_is_a_ride():
    ((is_error, text),) = flaws_of(defense(blue=["Infantry"], turns=3))
    assert (is_error, "in 3 turns: the quickest unit needs 4" in text) == (False, True)
    assert flaws_of(defense(blue=["Infantry", "M3 halftrack"], turns=3)) == []


def test_a_side_of_transports_can_take_nothing():
    assert [(is_error, text[:26]) for is_error, text in flaws_of(defense(blue=["Truck"]))] == [
        (True, "Blue can take no objective")
    ]


def test_a_zone_that_the_units_do_not_fit_into_is_a_warning():
    tight = WEST | {"area": [[10, 10], [15, 10], [15, 15], [10, 15]]}
    ((is_error, text),) = flaws_of(defense(blue=["Sherman"] * 12, zones=[tight], objectives=[MILL]))
    assert (is_error, text.startswith("The zone 'West' is too small")) == (False, True)


def test_a_board_that_no_links_lead_to_is_an_error():
    typed = plan([force("Van", "Home", unit("Sherman", 10, 2))], [force("Guard", "Away", unit("Tiger", 30, 2))])
    assert flaws_of(typed) == []
    typed["boards"].append(typed["boards"][2] | {"name": "Beyond", "at": [3, 0]})
    typed["links"][1]["between"] = ["Away", "Beyond"]
    cut_off = [flaw.board for flaw in review(setup_of(typed)).flaws if flaw.text.startswith("Blue cannot reach")]
    assert cut_off == ["Away", "Beyond"]

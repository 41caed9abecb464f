"""A turn at the farm by mouse, and a brigade's formations and march by finger."""

from random import Random

from playwright.sync_api import expect

import umpire
from umpire.rules.wellington.battle import assaults
from umpire.rules.wellington.battle.state import each
from umpire.rules.wellington.bots.rush import Rush
from umpire.rules.wellington.ruleset import RULESET
from umpire.rules.wellington.show import commands

FRENCH, ALLIED = "French", "Allied"


def farm_when(is_time):
    """The French rush on, and the Allies stand and watch, until the French are asked at such a time."""
    game, french = umpire.new_game("wellington/farm", seed=1), Rush(Random(0))
    while not (game.due == (FRENCH,) and is_time(game.seat(FRENCH).view)):
        seat = game.seat(game.due[0])
        is_rushing = seat.name == FRENCH and seat.view.phase in ("formation", "movement")
        game.act(seat.name, (french.choose if is_rushing else RULESET.fallback)(seat.view, seat.name))
    return game


def can_charge_and_attack(battle):
    can_attack = any(assaults.targets_of(battle, stack) for stack in each(battle.stacks[FRENCH]))
    return battle.phase == "command" and can_attack and commands.chargers(battle)


def pass_until(desk, is_time):
    """Whoever is asked takes the usual answer, and the screen changes hands as it must."""
    while True:
        if desk("#handover").is_visible():
            desk("#handover button").click()
            desk.page.wait_for_selector("body[data-state=ready]")
        if is_time(battle := desk.game.log.state):
            return battle
        with desk.acting():
            desk("#offers .ends").click()


def french_in(phase):
    return lambda battle: (battle.side, battle.phase, battle.question) == (FRENCH, phase, None)


def strike(desk, unit, offer_id, words):
    """At the first labeled enemy, after a look at the odds."""
    offer = next(offer for offer in desk.seat.offers([unit]) if offer.id == offer_id)
    target, note = next((target, note) for target, note in offer.notes.items() if note.endswith("%"))
    if not desk(f".ring.selected[data-ring={unit}]").count():
        desk.click(unit)
    expect(desk(f"[data-note={target}]")).to_have_text(note)
    desk.page.mouse.move(*desk.pixel(target))
    expect(desk("#caption")).to_contain_text(words)
    with desk.acting():
        desk.click(target)


def test_a_whole_turn_at_the_farm_with_a_charge_and_a_shock_attack(desk):
    desk.open(farm_when(can_charge_and_attack))
    start = pass_until(desk, french_in("command"))
    horse = commands.chargers(start)[0].top.id
    strike(desk, horse, "announce", "to start")
    expect(desk("#scenery [data-style=charge-zone]")).to_be_attached()

    battle = pass_until(desk, french_in("shock"))
    foot = next(unit for unit in desk.seat.prompt().pieces if battle.unit(unit).type.arm == "infantry")
    strike(desk, horse, "attack", "to carry the hex")
    expect(desk("#log")).to_contain_text("Cuirassiers")
    pass_until(desk, french_in("shock"))
    strike(desk, foot, "attack", "to carry the hex")
    desk("#log summary").filter(has_text=" attack").last.click()
    expect(desk("#log .step").filter(has_text="The defender's check").last).to_be_visible()

    battle = pass_until(desk, french_in("formation"))
    assert battle.conditions[horse].order != "good"
    pass_until(desk, french_in("movement"))
    mover = next(unit for unit in desk.seat.prompt().pieces if unit in battle.poses)
    rear = battle.ground.plan.center_of(battle.ground.within(battle.poses[mover].at, 2)[-1])
    with desk.acting():
        desk.drag(desk.pixel(mover), desk.pixel(rear))
    assert desk.game.log.state.points
    pass_until(desk, lambda battle: battle.turn > start.turn)
    expect(desk("#clock")).to_contain_text(start.setting.time_of(start.turn + 1))


def test_a_finger_forms_a_brigade_turns_it_and_marches_it(phone):
    phone.open(game := farm_when(lambda battle: battle.phase == "formation"))
    band = next(band for band in game.seat(FRENCH).prompt().bands if "F7" in band)
    plan = game.log.state.ground.plan
    phone("#show-all").click()
    phone.tap("F8")
    expect(phone(".ring.selected")).to_have_count(len(band))
    with phone.acting():
        phone("[data-offer='form:line']").click()
    assert {phone.piece(unit).block.drill for unit in band} == {"line"}

    phone.end_phase()
    pass_until(phone, french_in("movement"))
    phone("#show-all").click()
    phone.tap("F7")
    x, y = plan.center_of(phone.game.log.state.poses["F7"].at)
    phone.tap((x, y - 520))
    expect(phone("#ghosts > *")).to_have_count(len(band))
    phone("#turn-right").click()
    expect(phone("#ghosts [transform*='rotate(60)']")).to_have_count(len(band))
    with phone.acting():
        phone("#confirm").click()
    assert phone.piece("F7").at[1] < y
    assert {phone.piece(unit).facing for unit in band} == {60}

"""The slips of a shot, a charge, an attack and a check. They ask only what the map shows and the books may not."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from umpire.core.dice import Seeded
from umpire.core.forms import YES, Answers, Choice, Question, flag, listed
from umpire.core.names import find
from umpire.core.outlook import Need, Outlook, outlook
from umpire.core.rulings import Step
from umpire.game.slips import Slip
from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import ids
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.morale import FAILS, PASSES, Cause
from umpire.rules.wellington.procedures import attacking, checking, forms
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table import fighting, nerve, shooting, stacks
from umpire.rules.wellington.table.asking import (
    footing_of,
    footing_said,
    form,
    number_said,
    plain_flag,
    rehearsal,
    unit_choices,
    weighed,
)
from umpire.rules.wellington.table.books import Books


def _pair(books: Books, answers: Answers) -> tuple[Unit, Unit]:
    unit, target = books.opponents(answers.get("unit", ""), answers.get("target", ""))
    return unit, stacks.head_for(books, target)


def _is(given: Answers, name: str) -> bool:
    return given.get(name) == YES


def _need(note: Step) -> Need:
    """An outlook leaves out the notes that have no modifiers."""
    return Need(note.what, note.rule, note.result, ())


def fire_slip(books: Books, answers: Answers) -> Slip:
    unit, target = _pair(books, answers)

    def action(given: Answers) -> act.Fire:
        footings, hexes = (footing_said(given, "firer"), footing_said(given, "target")), number_said(given, "range")
        return act.Fire(unit.id, target.id, hexes, footings, _is(given, "flank"), _is(given, "half-seen"))

    def odds(shot: act.Fire) -> Outlook:
        volley = shooting.take_aim(play := rehearsal(books), shot)
        aim = measuring.aim(play.battle, *volley)
        chances = outlook(lambda dice: fire.fire(aim, books.rules, dice).outcome, fire.OUTCOMES)
        if chances.modifiers:
            return chances
        fire.fire(aim, books.rules, notes := Seeded(""))
        return replace(chances, needs=(_need(notes.steps[0]), *chances.needs))

    slip = form(f"{unit} fires at {target}", books, (unit, target), answers, _of_a_shot(books, unit, target, answers))
    return weighed(slip, answers, action, odds)


def _of_a_shot(books: Books, unit: Unit, target: Unit, answers: Answers) -> Iterator[Question]:
    chart, is_battery = books.rules.ranges, unit.type.arm == "artillery"
    if books.phase == "shock":
        ranges = [Choice(str(hexes := books.rules.shock.battery_fires_at), str(hexes))]
    else:
        ranges = list(forms.bands((*measuring.ranges(books, unit), *[chart.guns_medium] * is_battery)))
    yield Question("range", "Range", "one", tuple(ranges), ranges[0].value)
    own = [] if is_battery else footing_of(books, unit, "firer")
    yield from (*own[:1], *footing_of(books, target, "target"), *own[1:])
    if books.phase != "shock":
        yield plain_flag("flank", "Flank or rear")
    is_wide = answers.get("firer-formation", stacks.stance_of(books.poses[unit.id])) in ("extended", "mixte")
    if is_wide and books.rules.options.half_fire == "on":
        yield plain_flag("half-seen", "One hex of two sees")


def announce_slip(books: Books, answers: Answers) -> Slip:
    unit, target = _pair(books, answers)

    def odds(action: act.Announce) -> Outlook:
        units = fighting.chargers(play := rehearsal(books), action)
        return _to_pass(measuring.fighter(play.battle, units), Cause("H12"), books.rules, "The charge")

    text = f"The target is in the open, in sight to the front, and within {books.rules.charges.zone} hexes."
    slip = form(f"{unit} will charge {target}", books, [unit], answers, footing_of(books, unit, "charger"))
    slip = replace(slip, text=text, rule="H12")
    return weighed(slip, answers, lambda given: act.Announce(unit.id, target.id, footing_said(given, "charger")), odds)


def _to_pass(fighter: Fighter, cause: Cause, rules: Rules, what: str = "Morale check") -> Outlook:
    """For a check that costs nothing if it fails."""
    return outlook(lambda dice: PASSES if morale.passes(fighter, cause, rules, dice, what) else FAILS, (PASSES, FAILS))


def attack_slip(books: Books, answers: Answers) -> Slip:
    unit, target = _pair(books, answers)

    def action(given: Answers) -> act.Attack:
        footings = footing_said(given, "attacker"), footing_said(given, "defender")
        attack = act.Attack(unit.id, target.id, footings, _is(given, "flank"), withdraw=_is(given, "withdraw"))
        firers = dict.fromkeys((*_own_fire(books, attack), *listed(given.get("support", ""))))
        return replace(attack, firers=tuple(firers), in_the_flank=_is(given, "enfilade"))

    def odds(attack: act.Attack) -> Outlook | None:
        assault = fighting.onset(rehearsal(books), attack).assault
        if attack.withdraw:
            return None
        chances = outlook(partial(attacking.outcome_of, assault, "clear", books.rules), attacking.OUTCOMES).odds
        shock.foregone(assault, books.rules, notes := Seeded(""))
        return Outlook(chances, tuple(map(_need, notes.steps)))

    title = f"{unit} {'charges' if unit.type.arm == 'cavalry' else 'attacks'} {target}"
    slip = form(title, books, (unit, target), answers, _of_an_attack(books, unit, target, answers))
    return weighed(replace(slip, verb="It withdraws" * _is(answers, "withdraw")), answers, action, odds)


def _own_fire(books: Books, attack: act.Attack) -> tuple[str, ...]:
    """W22, step 3: those of the defending stack, if the attack is in their arc."""
    play = rehearsal(books)
    target = stacks.take_footing(play, books.unit(attack.target), attack.footings[1])
    firers = measuring.firers(play.battle, target)
    return ids(firer for firer in firers if not attack.is_flanking or play.battle.faces_all_round(firer))


def _of_an_attack(books: Books, unit: Unit, target: Unit, answers: Answers) -> Iterator[Question]:
    formation, terrain = footing_of(books, unit, "attacker")
    yield from (formation, *footing_of(books, target, "defender"))
    armed = (foe for foe in books.in_play(target.side) if foe.type.arm != "cavalry" and books.order(foe) != "routed")
    near_first = sorted((foe for foe in armed if foe is not target), key=lambda foe: foe.brigade is not target.brigade)
    yield Question("support", "Supporting fire, at minimum range", "list", unit_choices(books, near_first))
    yield from (terrain, plain_flag("flank", "Flank or rear"))
    if answers.get("support"):
        yield plain_flag("enfilade", "Support enfilades")
    stance = answers.get("defender-formation", books.poses[target.id].formation)
    if fighting.may_withdraw(stance, books.rules) or _is(answers, "withdraw"):
        yield plain_flag("withdraw", "Defender withdraws")


def check_slip(books: Books, answers: Answers) -> Slip:
    unit = stacks.head_for(books, books.standing(answers.get("unit", "")))
    reason = cast(act.Reason, find(answers.get("reason", ""), nerve.REASONS, "reason"))

    def action(given: Answers) -> act.Check:
        footing, hexes = footing_said(given, "unit"), number_said(given, "distance")
        return act.Check(unit.id, reason, footing, hexes, _is(given, "refuge"), given.get("steadies", ""))

    def odds(check: act.Check) -> Outlook:
        stack, cause = nerve.check_due(play := rehearsal(books), check)
        fighter = measuring.standing(play.battle, stack)
        if not cause:
            return outlook(lambda dice: PASSES, checking.OUTCOMES)
        if reason == "H13":
            return _to_pass(fighter, cause, books.rules)
        fails = fighter.disordered().order
        return outlook(lambda d: PASSES if morale.passes(fighter, cause, books.rules, d) else fails, checking.OUTCOMES)

    questions = *_of_a_check(books, unit, reason, answers), *footing_of(books, unit, "unit")
    slip = form(f"{unit} checks", books, [unit], answers, questions)
    return weighed(replace(slip, text=f"{nerve.REASONS[reason]}.", rule=reason), answers, action, odds)


def _of_a_check(books: Books, unit: Unit, reason: act.Reason, answers: Answers) -> Iterator[Question]:
    chart = books.rules.morale
    if reason == "W3":
        yield _distance("Hexes to the nearest charger", chart.charger, 1)
        if answers.get("unit-formation", books.poses[unit.id].formation) == "skirmish":
            yield flag("refuge", "Has a refuge")
    elif reason == "W29":
        yield _distance("Hexes charged so far", chart.turning_line, 0)
    elif reason == "W13" and (fugitives := unit_choices(books, nerve.fugitives(books, unit.side))):
        yield Question("steadies", "The routed unit", "one", fugitives, fugitives[0].value)


def _distance(label: str, shifts: tuple[int, ...], least: int) -> Question:
    """A button for each run of hexes that has one modifier."""
    ends = [hexes for hexes, shift in enumerate(shifts, least) if shifts[hexes - least + 1 :][:1] != (shift,)]
    spans = zip((least, *(end + 1 for end in ends)), ends, strict=False)
    buttons = (Choice(str(a), f"{a}-{b}" if b > a else str(a), f"{shifts[a - least]:+d}") for a, b in spans)
    return Question("distance", label, "one", tuple(buttons), str(least))

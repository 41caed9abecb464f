"""The slips that lead to dice: fire, a raid, a mortar round and the checks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import cast, get_args

from umpire.core.errors import Refused, UmpireError
from umpire.core.forms import NO, YES, Answers, Choice, Question, adapted, filled_in, flag, listed, with_effects
from umpire.core.names import find
from umpire.core.outlook import Outlook, outlook
from umpire.core.procedure_forms import AnyProcedure, questions_of
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl import fire, mortar, night, raids
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.procedures.checking import AMBUSH
from umpire.rules.asl.procedures.firing import FIRE, MORTAR
from umpire.rules.asl.rules import RaidResult, Round
from umpire.rules.asl.show import maps
from umpire.rules.asl.show.forces import unit_choices
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import checking, garrison, shooting
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.units import Unit

_ON_THE_MAP = "range", "gunflash", "lit", "advancing", "daylight"


def _with_odds(
    slip: Slip, answers: Answers, action_for: Callable[[Answers], object], odds: Callable[[Answers], Outlook]
) -> Slip:
    """Each of its modifiers says what it would do. If the rules forbid it, it says why in place of the dice."""
    said = filled_in(slip.questions, answers)
    slip = replace(slip, questions=with_effects(slip.questions, said, odds))
    try:
        return replace(slip, outlook=odds(said), action=action_for(said))
    except UmpireError as fault:
        return replace(slip, lacks=str(fault))


def _usually(questions: Sequence[Question], usual: Answers) -> tuple[Question, ...]:
    return tuple(replace(question, usual=usual.get(question.name, question.usual)) for question in questions)


def _so(is_true: object) -> str:
    return YES if is_true else NO


def _side_question(sides: Sequence[str], usual: str, label: str) -> list[Question]:
    return [Question("side", label, choices=tuple(Choice(s, s) for s in sides), usual=usual)] * (len(sides) > 1)


def fire_slip(books: Books, answers: Answers) -> Slip:
    if not shooting.firing_sides(books):
        raise Refused("Nobody fires in this phase.", "B4")
    ends: dict[str, Hex] = {}
    for name in (name for name in ("from", "hex") if answers.get(name)):
        try:
            ends[name] = books.layout.find(answers[name])
        except UmpireError as fault:
            return replace(_aiming(books, ends, name), lacks=str(fault))
    if lacking := next((name for name in ("from", "hex") if name not in ends), None):
        return _aiming(books, ends, lacking)
    return _shot(books, ends["from"], ends["hex"], answers)


def _aiming(books: Books, ends: dict[str, Hex], into: str) -> Slip:
    plan = maps.plan_of(books, {"deed": "fire", **ends}, into=into, chosen=tuple(ends.values()))
    plan = maps.seen_from(books, ends["from"], plan) if "from" in ends else plan
    text = "Tap the firer's hex." if into == "from" else f"Tap the target of {ends.get('from', 'the fire')}."
    return Slip("Fire", text, questions=(maps.typed_hex(into),), verb="That hex", plan=plan)


def _shot(books: Books, origin: Hex, target: Hex, answers: Answers) -> Slip:
    sides = shooting.firing_sides(books)
    usual = next((side for side in sides if books.infantry_at(origin, side)), sides[0])
    side = find(answers.get("side", usual), sides, "side")
    firers = [u for u in books.units_at(origin, side) if u.can_hold_ground and u.firepower and "raided" not in u.marks]
    questions = *_side_question(sides, usual, "Who fires?"), *_fire_questions(books, side, firers, origin, target)

    def action_for(said: Answers) -> act.Fire:
        chosen = [unit for unit in firers if unit.id in listed(said.get("firers", ""))]
        inputs = {q.name: said.get(q.name, "") for q in questions if q.name in FIRE.described()}
        if firers:
            inputs["firepower"] = str(sum(unit.firepower for unit in chosen) + _number(said.get("more", "")))
        return act.Fire(side, origin, target, inputs, tuple(unit.id for unit in chosen), said.get("opportunity") == YES)

    def odds(said: Answers) -> Outlook:
        shot = shooting.shot_of(books, action_for(said))
        return outlook(lambda dice: fire.fire(shot, books.rules, dice), fire.OUTCOMES)

    view, again = books.view(origin, target), Deed("Another target", {"deed": "fire", "from": origin})
    text, rule = (night.explained(view, books.rules), night.RULE_OF[night.sight(view, books.rules)])
    slip = Slip(f"{side}: {origin} at {target}", text * books.has_night_lite, rule, (f"range {view.range}",))
    slip = _with_odds(replace(slip, questions=questions, at_the_foot=(Group("", (again,)),)), answers, action_for, odds)
    if not slip.action:
        return slip
    working = f"Firepower {fire.working(shooting.shot_of(books, slip.action), books.rules)}."
    cx = ["A firer is CX: add your rulebook's modifier."] * any("CX" in unit.marks for unit in firers)
    return replace(
        slip, forecast=(working, *cx, *["Activation is rolled next."] * garrison.holds(books, target, against=side))
    )


def _number(typed: str) -> float:
    try:
        return float(typed or 0)
    except ValueError:
        raise UmpireError("Give the firepower as a number.") from None


def _fire_questions(books: Books, side: str, firers: Sequence[Unit], origin: Hex, target: Hex) -> Iterator[Question]:
    troops, plan = books.scenario.side(side), books.scenario.buildings
    leaders = [u for u in books.units_at(origin, side) if u.kind == "leader" and not {"broken", "pinned"} & {*u.marks}]
    usual = {
        "normal-range": str(max(min((unit.counter.range for unit in firers), default=6), 1)),
        "cover": str(getattr(books.rules.cover, plan.material) if plan and target in books.building_at else 0),
        "leader": str(min((unit.counter.leadership for unit in leaders), default="")),
        "pinned": _so(firers and all("pinned" in unit.marks for unit in firers)),
        "inexperienced": _so(troops.inexperienced),
        "steady": _so(troops.nation in ("british", "finnish") and not troops.inexperienced),
    }
    if firers:
        fresh = [unit for unit in firers if "fired" not in unit.marks] or firers
        yield Question("firers", "Firing", "several", unit_choices(firers), ",".join(unit.id for unit in fresh))
        yield Question("more", "Add for MGs and others", "number", usual="0")
    left_out = *_ON_THE_MAP, *["firepower"] * bool(firers)
    yield from _usually([q for q in questions_of(FIRE, books.rules) if q.name not in left_out], usual)
    if books.phase == "advancing-fire":
        yield replace(flag("opportunity", "Opportunity Fire"), modifier=False)


def raid_slip(books: Books, answers: Answers) -> Slip:
    at = books.layout.find(answers.get("hex", ""))
    if fault := garrison.barred(books, at):
        raise Refused(fault, "S3")
    foot = (Group("", (Deed(f"Something else in {at}", {"deed": "hex", "hex": at}),)),)
    there = (str(unit) for unit in books.units_at(at))
    slip = Slip(f"Raid {at}", settled=(f"held by {books.holder(at) or 'nobody'}", *there), at_the_foot=foot)
    if not (able := _one_of_each(garrison.attackers(books, at))):
        return replace(slip, lacks=f"No unpinned, good-order multi-man unit that has not fired is beside {at}.")
    attacker = next((unit for unit in able if unit.id == answers.get("attacker")), able[0])
    leaders = _one_of_each(sorted(garrison.leaders(books, attacker), key=lambda unit: unit.counter.leadership))
    beside_it = next((unit.id for unit in leaders if unit.at and unit.at == attacker.at), "")
    questions = (
        Question("attacker", "By", choices=tuple(map(_whereabouts, able)), usual=attacker.id, is_roomy=True),
        Question(
            "leader",
            "Led by",
            choices=(Choice("", "Nobody"), *map(_whereabouts, leaders)),
            usual=beside_it,
            is_roomy=True,
        ),
        flag("cx", "CX", usual="CX" in attacker.marks),
    )

    def action_for(said: Answers) -> act.Raid:
        leader = next((unit.id for unit in leaders if unit.id == said.get("leader")), "")
        return act.Raid(at, attacker.id, leader, said.get("cx") == YES)

    def odds(said: Answers) -> Outlook:
        modifiers = garrison.modifiers(books, action_for(said))
        return outlook(lambda dice: raids.raid(modifiers, books.rules, dice), get_args(RaidResult))

    order = ("Activation is rolled next, and then the raid takes effect.",) * garrison.holds(
        books, at, against=attacker.side
    )
    return _with_odds(replace(slip, questions=questions, forecast=order), answers, action_for, odds)


def _one_of_each(units: Sequence[Unit]) -> list[Unit]:
    """Two like counters in one place are one choice."""
    firsts: dict[object, Unit] = {}
    for unit in units:
        firsts.setdefault((unit.title, unit.at, unit.marks), unit)
    return list(firsts.values())


def _whereabouts(unit: Unit) -> Choice:
    return Choice(unit.id, str(unit), unit.at or "")


def mortar_slip(books: Books, answers: Answers) -> Slip:
    tube = books.unit(answers.get("unit", ""))
    left = [name for name, mark in shooting.RUN_OUT.items() if mark not in tube.marks]
    slip = Slip(str(tube), "Roll to hit by your rulebook, and tap the unmodified DR.", "B13", tube.marks)
    if not left:
        return replace(slip, lacks="It has nothing left to fire.")
    asked = {question.name: question for question in questions_of(MORTAR, books.rules)}
    rounds = tuple(choice for choice in asked["round"].choices if choice.value in left)
    elite = replace(asked["elite"], usual=_so(books.ledgers[tube.side].is_elite), modifier=False)

    def action_for(said: Answers) -> act.Shell:
        return act.Shell(tube.id, cast(Round, find(said["round"], left, "round")), said["elite"] == YES)

    def odds(said: Answers) -> Outlook:
        tried = shooting.try_of(books, action_for(said))
        return outlook(lambda dice: mortar.shell(tried, books.rules, dice), mortar.OUTCOMES)

    slip = replace(slip, questions=(replace(asked["round"], choices=rounds, usual=rounds[0].value), elite))
    slip = _with_odds(slip, answers, action_for, odds)
    compared = mortar.compared(shooting.try_of(books, slip.action), books.rules) if slip.action else ()
    return replace(slip, forecast=tuple(compared))


def check_slip(books: Books, answers: Answers) -> Slip:
    procedure = checking.procedure_named(answers.get("what", ""))
    side = books.side if procedure is AMBUSH else books.scenario.side_named(answers.get("side", books.side))
    settled = checking.settled(books, procedure, side)
    own = _usually([q for q in questions_of(procedure, books.rules) if q.name not in settled], _traits(books, side))

    def action_for(said: Answers) -> act.Check:
        return act.Check(procedure.name, side, {question.name: said.get(question.name, "") for question in own})

    def odds(said: Answers) -> Outlook:
        inputs = checking.inputs_of(books, procedure, side, action_for(said).inputs)
        return outlook(lambda dice: procedure.run(inputs, books.rules, dice), procedure.outcomes)

    sides = [side] if procedure is AMBUSH else books.scenario.seats
    slip = Slip(procedure.title, settled=tuple(_givens(books, procedure, side, settled)))
    slip = replace(slip, questions=(*_side_question(sides, books.side, "Side"), *adapted(own, {**answers, **settled})))
    return _with_odds(slip, answers, action_for, odds)


def _traits(books: Books, side: str) -> dict[str, str]:
    """The usual answers, from the card."""
    ours, theirs = books.scenario.side(side), books.scenario.side(books.scenario.enemy_of(side))
    stealth = {
        f"{who}-{trait}": _so(getattr(troops, trait))
        for who, troops in (("attacker", ours), ("defender", theirs))
        for trait in ("stealthy", "lax")
    }
    return stealth | dict.fromkeys(("inexperienced", "harder"), _so(ours.inexperienced))


def _givens(books: Books, procedure: AnyProcedure, side: str, settled: Answers) -> Iterator[str]:
    if procedure is AMBUSH:
        yield f"{side} attack"
    if settled.get("date"):
        yield f"Treaty of Danzig, {books.scenario.date}"
    if settled.get("no-quarter") == YES:
        yield "No Quarter"

"""Artillery and aircraft, and their templates."""

from umpire.core.charts import Modifier
from umpire.game.aids import Measure, Panel, Template
from umpire.rules.odc.aids.cells import area, at_least, modifiers, notes, spans, under
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import Weight

WEIGHTS: tuple[Weight, ...] = ("light", "medium", "heavy")


def accuracy(rules: Rules) -> Panel:
    chart, has_rockets = rules.artillery, rules.options.rockets == "on"
    return Panel(
        "Artillery: accuracy",
        ("O11", "O13", "OR13", *(["O24"] if has_rockets else [])),
        head=("Roll", *spans(chart.one_die, chart.two_dice)),
        rows=(("At each unit", "no effect", "1 die", "2 dice"),),
        modifiers=(*_modern(rules), *modifiers((has_rockets, "rockets", chart.rockets))),
        notes=(
            f"Called by: {_caller(rules)}.",
            f"Area: {area(chart.area)}{f', rockets {area(chart.rocket_area)}' if has_rockets else ''}, turned freely. "
            + _struck(rules),
        ),
        words=under("O11", "accuracy, artillery")
        | under("O13", "observers, spotting")
        | under("OR13", "friendly fire, impact area, templates")
        | ({"rockets": "O24"} if has_rockets else {}),
    )


def _caller(rules: Rules) -> str:
    spotting, hq = rules.options.spotting, " or HQ" if rules.options.command == "on" else ""
    who = {"any": "any unit", "observers": f"an observer or command stand{hq}"}.get(spotting, f"a command stand{hq}")
    contact = f", and first rolls {at_least(rules.artillery.contact)}" if spotting == "contact" else ""
    return f"{who} that sees an enemy in the area{contact}"


def _struck(rules: Rules) -> str:
    whom = "every unit, friends too," if rules.options.friendly_fire == "on" else "each enemy"
    return f"It strikes {whom} whose center is inside."


def shelling(rules: Rules) -> Panel:
    rows = (
        (target.capitalize(), *(f"{cell.result} {at_least(getattr(cell, weight))}" for weight in WEIGHTS))
        for target, cell in rules.artillery.effect.items()
    )
    return Panel(
        "Artillery: effect",
        ("O12", "OR12"),
        head=("Target", *map(str.capitalize, WEIGHTS)),
        rows=tuple(rows),
        modifiers=_modern(rules),
        notes=("Guns count as infantry. Armor saves against each die.",),
        words=under("O12", "barrage, batteries, open-topped"),
    )


def flak(rules: Rules) -> Panel:
    chart = rules.air
    reach = {weight: f"{length:g}" for weight, length in chart.anti_aircraft.items()}
    if rules.is_modern:
        reach["heavy"] = "any"
    return Panel(
        "Anti-aircraft fire",
        ("O14",),
        head=("Roll", *spans(chart.aborted, chart.shot_down)),
        rows=(("Aircraft", "no effect", "aborts", "shot down"),),
        notes=(
            f"Range: {', '.join(f'{weight} {reach[weight]}' for weight in WEIGHTS)}, to the area's nearest edge. "
            "Each AA unit in range rolls once, before the attack.",
        ),
        words=under("O14", "anti-aircraft, flak"),
    )


def air_attack(rules: Rules) -> Panel:
    chart, options = rules.air, rules.options
    hit = 8 if chart.hit == 7 and options.air_seven == "miss" else chart.hit
    loads = ", ".join(f"{aircraft.replace('ground-', 'ground ')} {dice}" for aircraft, dice in chart.dice.items())
    has_types = options.aircraft_types == "on"
    return Panel(
        "Air attack",
        ("O15", "OR10", "OR11", *(["O21"] if has_types else [])),
        head=("Roll", *spans(min(hit, chart.kill), chart.kill)),
        rows=(("At each unit", "no effect", "H", "X"),),
        modifiers=(*_modern(rules), *modifiers((True, "target in cover", chart.cover))),
        notes=notes(
            f"Area: {area(chart.area)}, anywhere, with no spotter. Armor saves.",
            has_types and f"Dice at each unit: {loads}.",
            options.air_accuracy == "on"
            and f"Accuracy: roll first, as for artillery{', and multiply the dice' if has_types else ''}.",
        ),
        words=under("O15", "air attack, strafing") | (under("O21", "bombers, fighters") if has_types else {}),
    )


def _modern(rules: Rules) -> tuple[Modifier, ...]:
    return modifiers((rules.is_modern, "modern", rules.modern.support))


def templates(rules: Rules, measure: Measure) -> list[Template]:
    guns, chart = (accuracy(rules), shelling(rules)), rules.artillery
    return [
        Template("Artillery", chart.area[measure], guns),
        Template("Air attack", rules.air.area[measure], (air_attack(rules),)),
        *([Template("Rockets", chart.rocket_area[measure], guns)] if rules.options.rockets == "on" else []),
    ]

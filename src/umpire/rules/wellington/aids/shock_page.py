"""The shock table, as the rolls that give each result, with the steps of an attack."""

from collections.abc import Iterator

from umpire.core.placeholders import filled
from umpire.game.aids import Panel
from umpire.rules.wellington import shock
from umpire.rules.wellington.aids.cells import gists, rolls_for, shift
from umpire.rules.wellington.procedures.shock_table import OUTCOMES, meanings, verdict
from umpire.rules.wellington.rulebook import RULEBOOK
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.tables import RATIOS, SHOCK_COLUMNS, Ratio

STAR = "\N{ASTERISK OPERATOR}"


def panels(rules: Rules) -> list[Panel]:
    return [_steps(rules), _results(rules), *(_block(ratio, rules) for ratio in RATIOS.values())]


def _steps(rules: Rules) -> Panel:
    return Panel(
        "A shock attack",
        ("W22", "W23", "W25", "W26", "H11"),
        notes=(*(filled(step, rules) for step in _each_step(rules)), *gists("W27 W31", rules)),
        words={"shock": "W22", "reaction fire": "W22", "advance": "W22", "ratio": "WR7"},
    )


def _each_step(rules: Rules) -> Iterator[str]:
    hopeless = " Under 50%, or under {shock.least-differential:+}, the attacker takes R."
    yield (
        "1 Declare: find the ratio, rounding down, and the differential (attacker's morale less defender's)."
        + hopeless * (rules.options.hopeless_attacks == "on")
    )
    yield (
        "2 The defender checks: add the differential, the figure over the ratio's block, and {shock.steady:+} if "
        "British or KGL. If it routs, go to 6."
    )
    yield "3 Reaction fire: by each enemy that has the attacker in its minimum fire zone."
    yield "4 The attacker checks: once. Failure ends the attack."
    yield "5 Roll: repeat step 1, and find the die in the differential's row. Grey is bad for the defender."
    yield "6 Advance: the attacker must enter an emptied hex."
    yield (
        "Strength: attack with no more SP than the hex holds. \N{MULTIPLICATION SIGN}{weights.charger} charging "
        "infantry or guns, \N{MULTIPLICATION SIGN}{weights.flank} at flank or rear. Defend at "
        "\N{MULTIPLICATION SIGN}{weights.cover.woods} in woods, \N{MULTIPLICATION SIGN}{weights.cover.town} in a town, "
        "\N{MULTIPLICATION SIGN}{weights.cover.chateau} in a chateau. Skirmishers in the clear count "
        "{weights.skirmishers:%}, and a battery {weights.battery}."
    )


def _results(rules: Rules) -> Panel:
    return Panel(
        "Results: attacker over defender",
        ("W24",),
        rows=tuple((_shown(effect), words[:1].upper() + words[1:]) for effect, words in meanings(rules).items()),
        notes=(
            filled(
                "Cavalry against a steady square: skip step 2, and roll at 50%, {shock.least-differential:+}.", rules
            ),
        ),
        words={"shock results": "W24", "squares": "H11"},
        prose=(1,),
        widths=(13, 87),
    )


def _shown(effect: str) -> str:
    return effect.replace("*", STAR)


def _heads(ratio: Ratio, rules: Rules) -> list[str]:
    """Every block has the results of the whole printed table, and after them any that house rules bring to it."""
    printed = {cell for block in RULEBOOK.printed.shock_table.values() for row in block.values() for cell in row}
    own = {cell for column in SHOCK_COLUMNS for cell in shock.cells(ratio, column, rules)}
    return sorted(printed | own, key=lambda cell: (cell not in printed, OUTCOMES.index(cell)))


def _block(ratio: Ratio, rules: Rules) -> Panel:
    results, first = _heads(ratio, rules), shock.first_differential(rules)
    names = [shift(first + n) for n in range(len(SHOCK_COLUMNS))]
    rows = (rolls_for(results, shock.cells(ratio, column, rules)) for column in SHOCK_COLUMNS)
    return Panel(
        f"Shock at {ratio}",
        ("W24", f"defender checks {shift(rules.shock.ratio_steps[ratio])}"),
        head=("Att.\nDef.", *(_shown(cell).replace("/", "\n") for cell in results)),
        rows=tuple((name, *row) for name, row in zip(names, rows, strict=True)),
        widths=(1,) * (len(results) + 1),
        shades=(0, *(max(verdict(cell), 0) / verdict("*/R") for cell in results)),
        group=len(SHOCK_COLUMNS),
    )

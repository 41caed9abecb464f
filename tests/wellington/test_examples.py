"""The twelve worked examples, with every figure that they list."""

import re

import pytest

import umpire
from tests.wellington.dicing import RULES, troops
from umpire.core.dice import Typed
from umpire.rules.wellington import fire

FIRE = "firing_sp", "column", "target", "modifier", "roll", "cell", "loss", "check_due", "ammo_markers"


def modifier_in(note):
    return sum(modifier.value for modifier in note.modifiers)


def shot_in(steps, what, markers=0):
    """A fire roll is made on a row that is already shifted, so its cell is held against the plain row too."""
    at = next(n for n, step in enumerate(steps) if step.what == what)
    note, step, after = steps[at - 1], steps[at], steps[at + 1 : at + 2]
    column, target = re.fullmatch(r"column (\w+), (\w+) target", note.result).groups()
    roll, cell = min(max(step.dice[0] + modifier_in(note), 1), 10), fire.LOSS_OF[step.result.removesuffix(fire.LOW)]
    assert float(fire.cells(target, column, RULES)[roll - 1]) == cell
    loss = int(cell) + any(half.result == "rounds up" for half in after)
    figures = int(note.what.split()[0]), column, target, modifier_in(note), roll, cell, loss, cell > 0
    return *figures, markers + step.result.endswith(fire.LOW)


def check_in(steps, what):
    """Its die, modifier, total and morale, and whether it was passed."""
    at = next(n for n, step in enumerate(steps) if step.what == what)
    modifier = modifier_in(steps[at - 1]) if steps[at - 1].what.startswith("Morale ") else 0
    (die,), most = steps[at].dice, int(re.fullmatch(r"Needing (-?\d+) or less", steps[at].row.name)[1])
    return die, modifier, die + modifier, most + modifier, steps[at].result


@pytest.mark.parametrize(
    ("firer", "target", "seeing", "dice", "figures"),
    [
        pytest.param(
            troops("British Line", "line", 6, 9), troops("French Line", "column", 6), {},
            [7, 6], (4, "4A", "massed", 0, 7, 1.5, 2, True, 0), id="E1",
        ),
        pytest.param(
            troops("French Line", "line", 5, 8), troops("Allied Line", "line", 4), {},
            [5, 5], (5, "3B", "line", 0, 5, 0.5, 0, True, 0), id="E2",
        ),
        pytest.param(
            troops("Foot Battery", "deployed", 8, 9), troops("Allied Line", "line", 6, beneath=12), {},
            [8], (8, "5A", "massed", 3, 10, 2.0, 2, True, 0), id="E3",
        ),
        pytest.param(
            troops("Landwehr", "line", 7, 6, is_extended=True, ammunition=1), troops("French Light", "skirmish", 5),
            {"is_half_seen": True, "is_late": True},
            [9, 8], (4, "1C", "line", -1, 8, 0.5, 1, True, 2), id="E4",
        ),
        pytest.param(
            troops("French Light", "skirmish", 3, 8), troops("KGL Light", "line", 4, terrain="chateau"), {},
            [7], (3, "2B", "hard", 0, 7, 0.0, 0, False, 0), id="E5",
        ),
    ],
)  # fmt: skip
def test_fire(firer, target, seeing, dice, figures):
    aim, thrown = fire.aim_at(firer, target, 1, RULES, **seeing), Typed(dice)
    shot, expected = fire.fire(aim, RULES, thrown), dict(zip(FIRE, figures, strict=True))
    assert shot_in(thrown.steps, "Fire", firer.ammunition) == figures
    assert shot == fire.Shot(expected["check_due"], expected["loss"], expected["ammo_markers"] > firer.ammunition)

    inputs = {"firer_class": aim.fire_class, "strength": aim.strength, "morale": aim.morale, "target": aim.target}
    inputs |= {"target_strength": aim.crowd, "ammunition": aim.ammunition, "late": aim.is_late}
    ruling = umpire.resolve("wellington.fire", dice=dice, **inputs)
    assert (shot_in(ruling.steps, "Fire", firer.ammunition), ruling.outcome) == (figures, shot.outcome)


def attack(attacker, defender, dice, **more):
    """Each side is its type, its SP and its morale."""
    for who, (kind, strength, morale) in {"attacker": attacker, "defender": defender}.items():
        more |= {who: kind, f"{who}_strength": strength, f"{who}_morale": morale}
    return umpire.resolve("wellington.shock", dice=dice, **more)


def table_roll(steps):
    """The final ratio, the roll and the cell."""
    step = next(step for step in steps if step.what.startswith("Shock at"))
    return int(re.search(r"(\d+)%", step.what)[1]), *step.dice, step.result


def orders(ruling):
    """What the defender and the attacker must do, and whether the attacker advances."""
    told = {step.what: step.result for step in ruling.steps}
    return told["The defender"], told["The attacker"], "The empty hex" in told


def test_e6_reaction_fire_lowers_the_ratio():
    ruling = attack(("French Line", 6, 8), ("British Line", 4, 9), [10, 6, 4, 4, 9])
    steps = ruling.steps
    assert steps[0].result == "150%, differential -1"
    assert check_in(steps, "The defender's check") == (10, -2, 8, 9, "passes")
    assert shot_in(steps, "Reaction fire") == (4, "4A", "massed", 0, 6, 1.0, 1, True, 0)
    assert check_in(steps, "The attacker's check") == (4, 0, 4, 8, "passes")
    assert table_roll(steps) == (100, 4, "B2/*")
    assert check_in(steps, "The attacker's check after B2") == (9, 0, 9, 8, "fails")
    assert orders(ruling) == ("is in good order", "loses 1 SP, retreats 2 hexes and is disordered", False)
    assert ruling.outcome == "attacker-thrown-back"


def test_e7_a_defender_that_disorders_fires_as_class_1_and_is_routed_by_the_table():
    ruling = attack(("Old Guard", 5, 10), ("Landwehr", 6, 6), [4, 3, 9, 7])
    steps = ruling.steps
    assert steps[0].result == "75%, differential +4"
    assert check_in(steps, "The defender's check") == (4, 3, 7, 6, "fails")
    assert shot_in(steps, "Reaction fire") == (5, "1C", "massed", 0, 3, 0.0, 0, False, 0)
    assert check_in(steps, "The attacker's check") == (9, 0, 9, 10, "passes")
    assert table_roll(steps) == (75, 7, "*/DR")
    assert orders(ruling) == ("retreats 3 hexes and is routed", "is in good order", True)
    assert ruling.outcome == "defender-routs"


def test_e8_a_chateau_caps_the_attack_and_triples_the_defense():
    ruling = attack(("French Line", 15, 8), ("KGL Light", 4, 9), [9, 4, 6, 7, 5], terrain="chateau")
    steps = ruling.steps
    assert (steps[0].what, steps[0].result) == ("9 against 12", "75%, differential -1")
    assert check_in(steps, "The defender's check") == (9, -6, 3, 9, "passes")
    assert shot_in(steps, "Reaction fire") == (3, "3A", "massed", 2, 6, 1.0, 1, True, 0)
    assert check_in(steps, "The attacker's check") == (6, 0, 6, 8, "passes")
    assert table_roll(steps) == (75, 7, "*/B2")
    assert check_in(steps, "The defender's check after B2") == (5, 0, 5, 9, "passes")
    assert orders(ruling) == ("retreats 2 hexes and is in good order", "loses 1 SP and is in good order", True)
    assert ruling.outcome == "defender-falls-back"


def test_e9_a_hopeless_attacker_routs_with_no_die():
    ruling = attack(("Landwehr", 12, 6), ("Young Guard", 4, 9), [])
    assert [(step.rule, step.result) for step in ruling.steps[:2]] == [
        ("H11", "300%, differential -3"),
        ("W25", "the attacker takes R"),
    ]
    assert orders(ruling) == ("is in good order", "loses 2 SP, retreats 3 hexes and is routed", False)
    assert ruling.outcome == "attacker-routs"


@pytest.mark.parametrize(
    ("inputs", "figures", "outcome"),
    [
        pytest.param({"printed_morale": 2, "cause": "charge", "hexes": 4}, (4, 2, 6, 6, "passes"), "passes", id="E10"),
        pytest.param(
            {"printed_morale": 4, "formation": "skirmish", "cause": "charge", "hexes": 3},
            (4, 4, 8, 7, "fails"), "routed", id="E11",
        ),
        pytest.param(
            {"printed_morale": 4, "disordered": True, "terrain": "town", "ammunition": 1, "cause": "leader-lost",
             "rating": 3},
            (7, 2, 9, 8, "fails"), "routed", id="E12",
        ),
    ],
)  # fmt: skip
def test_morale(inputs, figures, outcome):
    ruling = umpire.resolve("wellington.morale", dice=figures[:1], **inputs)
    assert (check_in(ruling.steps, "Morale check"), ruling.outcome) == (figures, outcome)

"""Every cell of the printed tables, read through the rules; the switches that bear on them; and house rules."""

import pytest

import umpire
from tests.wellington.dicing import RULES, odds, printed, resolve, switched, troops
from umpire.core.dice import Typed
from umpire.rules.wellington import fire, shock
from umpire.rules.wellington.fire import Aim

MORALE_FOR = {"A": 9, "B": 8, "C": 6}
STRENGTH_FOR = {"1": 1, "2": 2, "3": 3, "4": 4, "5": 6}
"""In class 8."""


def fire_cell(rules, row):
    dice, aim = (
        Typed([int(row["roll"]), 1]),
        Aim(8, STRENGTH_FOR[row["column"]], MORALE_FOR[row["sub"]], row["target"], 1),
    )
    fire.fire(aim, rules, dice)
    return fire.LOSS_OF[dice.steps[1].result.removesuffix(fire.LOW)]


def shock_cell(rules, row):
    ratio = shock.ratio_of(int(row["ratio"]), 100)
    return shock.on_the_table(shock.Odds(ratio, int(row["differential"])), rules, Typed([int(row["roll"])]))


def test_all_900_cells_of_the_fire_table():
    rows = printed("fire")
    assert len({tuple(row.values())[:4] for row in rows}) == 900
    assert [row for row in rows if fire_cell(RULES, row) != float(row["loss"])] == []


def test_w16_wr12_every_class_and_strength_has_its_column():
    columns = {
        (int(row["class"]), strength): f"{row['column']}B"
        for row in printed("fire-columns")
        for strength in range(int(row["min_strength"]), int(row["max_strength"]) + 1)
    }
    assert len(columns) == 8 * 12
    assert {firer: fire.column_of(Aim(*firer, 8, "line", 1), RULES) for firer in columns} == columns


def test_all_600_cells_of_the_shock_table():
    rows = printed("shock")
    assert len({tuple(row.values())[:3] for row in rows}) == 600
    assert [row for row in rows if shock_cell(RULES, row) != f"{row['attacker']}/{row['defender']}"] == []


def test_wr13_mending_changes_the_listed_cells_and_no_others():
    def changes(rules):
        for row in printed("fire"):
            if (cell := fire_cell(rules, row)) != float(row["loss"]):
                yield "fire", row["target"], row["roll"], row["column"] + row["sub"], row["loss"], f"{cell:g}"
        for row in printed("shock"):
            if (cell := shock_cell(rules, row)) != (usual := f"{row['attacker']}/{row['defender']}"):
                yield "shock", row["ratio"], row["roll"], row["differential"], usual, cell

    assert sorted(changes(switched(misprints="mend"))) == sorted(tuple(row.values()) for row in printed("misprints"))


def test_wr1_the_shock_columns_start_at_minus_two_or_minus_three_and_the_last_has_no_end():
    def at(differential, rules=RULES):
        return odds("shock-table", rules, attack=4, defense=4, differential=differential)

    from_3 = switched(shock_columns="from-3")
    assert [at(n, from_3) for n in range(-2, 7)] == [at(n) for n in range(-1, 8)]
    assert at(6) != at(7) == at(12) == at(7, from_3)
    assert at(-3, from_3) == {"R/*": 1}
    assert at(-3, switched(shock_columns="from-3", hopeless_attacks="off")) == at(-2)


def test_wr2_morale_chooses_the_letter_unless_all_fire_on_b():
    def letters(rules):
        return "".join(fire.column_of(Aim(6, 5, morale, "line", 1), rules)[1] for morale in range(5, 11))

    assert (letters(RULES), letters(switched(sub_column="always-b"))) == ("CCBBAA", "BBBBBB")


def test_wr9_the_disordered_fire_as_class_1_or_as_usual():
    shaken = troops("British Line", order="disordered")
    assert [fire.fire_class(shaken, 1, rules) for rules in (RULES, switched(disordered_fire="usual"))] == [1, 8]


def test_house_rules_replace_base_numbers_and_rows_of_the_tables(tmp_path):
    (box := tmp_path / "box.yaml").write_text(
        "ruleset: wellington\n"
        "ranges: {guns-maximum: 16}\n"
        "checks: {leader: -3}\n"
        "weights: {cover: {town: 1.5}}\n"
        "fire-table: {line: {3B: 0 0 0 0 0 0 0 0 0 2}}\n"
        "shock-table: {100%: {3: [D1/D1, D1/D1, D1/D1, D1/D1, D1/D1, R/R, R/R, R/R, R/R, R/R]}}\n"
    )

    def ruling(procedure, dice, **inputs):
        return umpire.resolve(f"wellington.{procedure}", dice=dice, house_rules=box, **inputs)

    with pytest.raises(umpire.Refused, match="reach 12 hexes"):
        resolve("fire", [1], firer="Battery", range=16, target="line")
    assert ruling("fire", [1], firer="Battery", range=16, target="line").outcome == "no-effect"
    assert ruling("morale", [9], morale=6, leader=True).outcome == "passes"
    assert ruling("fire", [10], firer="French Line", target="line").outcome == "lose-2"
    even = {"attacker": "French Line", "attacker_strength": 8, "defender": "French Line", "terrain": "town"}
    stood = ruling("shock", [1, 1, 1, 5], **even)
    assert (stood.steps[0].what, stood.outcome) == ("8 against 7.5", "both-stand")
    assert ruling("shock", [1, 1, 1, 6], **even).outcome == "both-give-way"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("fire-table: {line: {3B: 0 0 1}}", "Give 10 results, one for each roll. This has 3."),
        ("fire-table: {line: {3B: 0 0 0 0 0 0 0 0 0 3}}", "A loss is 0, 0.5, 1, 1.5 or 2, not '3'."),
        ("ranges: {guns-medium: 14}", "'guns-medium' cannot be more than 'guns-maximum'."),
    ],
)
def test_a_faulty_house_rule_is_named_with_its_line(tmp_path, line, fault):
    (box := tmp_path / "box.yaml").write_text(f"title: The box\n{line}\n")
    with pytest.raises(umpire.UmpireError) as refusal:
        umpire.odds("wellington.morale", morale=8, house_rules=box)
    assert ("line 2" in str(refusal.value), fault in str(refusal.value)) == (True, True)

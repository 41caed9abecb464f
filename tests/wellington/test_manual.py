"""The manual has every rule, and follows the numbers and switches of a game."""

import re

from umpire.core.procedures import switches
from umpire.rules.wellington.rulebook import RULEBOOK

MANUAL = RULEBOOK.manual
LAST = {"W": 39, "WR": 28, "H": 16}


def test_every_rule_of_the_book_and_every_number_cited_has_a_text():
    numbers = {f"{letters}{n}" for letters, last in LAST.items() for n in range(1, last + 1)}
    sources = (path.read_text("utf-8") for path in RULEBOOK.folder.rglob("*.py"))
    cited = {number for source in sources for number in re.findall(r'"((?:WR?|H|U)\d+)"', source)}
    linked = set(re.findall(r"\b(?:WR?|H|U)\d+\b", (RULEBOOK.folder / "manual.yaml").read_text("utf-8")))
    assert numbers | cited | linked | {"Arrivals"} == set(MANUAL.rules)
    assert len(MANUAL.rules) == sum(len(chapter.rules) for chapter in MANUAL.chapters)


def test_every_switch_changes_the_words_of_its_rule():
    def words(rules):
        return {number: list(rule.in_full(rules)) for number, rule in MANUAL.rules.items()}

    usual = words(RULEBOOK.printed)
    for switch in switches(RULEBOOK.printed):
        switched = words(RULEBOOK.switched(RULEBOOK.printed, {switch.name: switch.choices[1]}))
        assert [number for number in usual if switched[number] != usual[number]] == re.findall(r"WR?\d+", switch.help)


def test_house_rules_show_in_the_text():
    texts = MANUAL.texts(RULEBOOK.rules(changes={"ranges": {"guns-maximum": 16}, "shock": {"steady": -1}}))
    assert "maximum to 16." in texts["H6"]
    assert "British and KGL have \N{MINUS SIGN}1 besides." in texts["W23"]

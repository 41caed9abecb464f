"""Whatever is tapped, in any order and under any options, the books stay whole."""

import random

import pytest

import umpire
from tests.table.phone import from_a_roster, from_a_scenario
from umpire.core.procedures import switches
from umpire.rules.odc.rulebook import RULEBOOK

TAPS = 150
ONWARD = "Roll here", "Ready", "End", "Remove", "They have", "Issue", "Fight", "Choose the", "Fall", "Plan", "Morale of"


@pytest.mark.parametrize("start", ["roster", "odc/modern-gap", "odc/river-campaign"])
def test_random_taps_leave_a_record_that_verifies(client, start, tmp_path, monkeypatch):
    chance = random.Random(start)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    options = {switch.name: chance.choice(switch.choices) for switch in switches(RULEBOOK.printed)}
    phone = from_a_roster(client, **options) if start == "roster" else from_a_scenario(client, start)
    game = phone.address
    for _ in range(TAPS):
        controls = [control for control in phone.page.controls if not control.label.startswith(("Call", "Enter"))]
        weights = [len(controls) / 4 if control.label.startswith(ONWARD) else 1 for control in controls]
        phone.press(chance.choices(controls, weights)[0])
    (tmp_path / "game.json").write_bytes(client.get(game.replace("tables", "games") + "/record").content)
    assert len(umpire.load_game(tmp_path / "game.json").log.entries) > TAPS / 20
    assert umpire.verify(tmp_path / "game.json").ok
    assert client.get(f"{game}/report").status_code == 200

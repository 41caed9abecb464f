import pytest
from hypothesis import settings

from tests.duel.ruleset import DUEL
from umpire.game.ruleset import rulesets

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def duel(monkeypatch):
    """Registers the test-only ruleset, as its entry point would."""
    monkeypatch.setitem(rulesets(), "duel", DUEL)
    return DUEL

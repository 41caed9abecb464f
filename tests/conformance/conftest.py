import pytest

from umpire.game.search import Searcher


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """On a fifth of its budget `strong` still searches, and also has to finish half-turns with none left."""
    begin = Searcher.begin_half_turn
    monkeypatch.setattr(Searcher, "begin_half_turn", lambda bot, share=1: begin(bot, share / 5))

from contextlib import closing
from dataclasses import replace

import pytest

from umpire.core.errors import UmpireError
from umpire.store import designs, open_store
from umpire.store.backups import back_up, restore
from umpire.store.designs import Design

MILL = Design("The Mill", False, b"title: The Mill\n", "c1ab", b"units: {}\n")


@pytest.fixture
def store(database):
    with closing(open_store(database=database)) as store:
        yield store


def test_a_design_is_its_owners_to_change_and_survives_a_backup(store, database, tmp_path, monkeypatch):
    mill, ford = store.designs.add(MILL, "ann"), store.designs.add(replace(MILL, title="The Ford"), "bob")
    finished = replace(MILL, is_playable=True, content=b"turns: 6\n")
    assert not store.designs.replace(mill, finished, "bob")
    assert store.designs.replace(mill, finished, "ann")
    store.designs.delete(mill, "bob")
    assert [(design.id, design.is_playable) for design in store.designs.listed(None)] == [(mill, True), (ford, False)]
    store.designs.delete(ford, "bob")
    assert store.designs.listed("bob") == []

    monkeypatch.setattr(designs, "MOST_DESIGNS_A_BROWSER", 1)
    with pytest.raises(UmpireError, match="The limit is 1 saved"):
        store.designs.add(MILL, "ann")

    back_up(None, database, tmp_path / "club.backup")
    restore(tmp_path / "club.backup", tmp_path / "new", None)
    with closing(open_store(tmp_path / "new")) as restored:
        assert restored.designs.content(mill) == b"turns: 6\n"
        assert restored.designs.house_rules("c1ab") == MILL.house_rules

"""Run these with the package installed."""

import re
from contextlib import closing
from fractions import Fraction

from fastapi.testclient import TestClient

import umpire
from umpire.store import open_store
from umpire.web.app import create_app

ITS_LINKS = r'(?:href|formaction)="(/[^"]*skirmish[^"]*)"'


def test_k2_a_shot_is_likelier_at_short_range():
    assert [umpire.odds("skirmish.shoot", range=far)["kill"] for far in (8, 9)] == [Fraction(1, 2), Fraction(1, 6)]


def test_the_standard_bot_beats_random_play():
    summary = umpire.simulate("skirmish/meadow", games=20, bots=["standard", "random"], swap=True, seed=1)
    assert summary.bot_wins["standard"] > summary.bot_wins["random"]


def test_every_page_that_is_offered_for_it_opens(tmp_path):
    with closing(open_store(tmp_path)) as store, TestClient(create_app(store), base_url="http://localhost") as client:
        pages = "/", "/play", "/design", "/companion/skirmish", "/new/skirmish/meadow"
        links = {link for page in pages for link in re.findall(ITS_LINKS, client.get(page).text)}
        assert {"/manual/skirmish", "/companion/skirmish/shoot", "/lab/skirmish/meadow"} <= links
        assert [link for link in links if client.get(link).status_code != 200] == []
        assert 'id="map"' in client.post("/new/skirmish/meadow").text

from collections import Counter
from math import exp, log
from random import Random

import pytest

import umpire
from benchmarks.points.fit import Model, Trial
from benchmarks.points.guesses import GUESSES


@pytest.mark.parametrize("period", ["ww2", "modern"])
def test_better_units_cost_more(period):
    prices = umpire.price_list("odc", options={"period": period})
    for ladder in (
        ("Truck", "Infantry", "Pak 38", "Pak 40", "Sherman", "Firefly", "Tiger I"),
        ("T-60", "T-70", "T-34", "Panther"),
        ("T-55", "T-72", "T-80"),
        ("Light battery", "Medium battery", "Heavy battery"),
    ):
        assert [prices[name] for name in ladder] == sorted({prices[name] for name in ladder})
    assert prices["Sherman"] == 100


def test_units_of_house_rules_are_priced_by_their_ratings(tmp_path):
    (tmp_path / "club.yaml").write_text(
        "units:\n  Panther: {weapon: A}\n  Zrinyi: {armor: II, weapon: B}\n  Milan: {armor: infantry, weapon: atgm-new}"
    )
    prices = umpire.price_list("odc", house_rules=tmp_path / "club.yaml")
    assert [prices[name] for name in ("Panther", "Zrinyi", "Milan")] == [
        prices[name] for name in ("Tiger I", "StuG IIIG", "TOW team")
    ]


def test_the_fit_finds_prices_that_are_far_from_its_guesses():
    truth, chance, trials = {"armor III": 100, "armor infantry": 50}, Random(0), []
    for _ in range(1500):
        sides = tuple(Counter({((trait,), ()): chance.randint(2, 8) for trait in truth}) for _ in range(2))
        first, second = (sum(truth[trait] * count for ((trait,), _), count in side.items()) for side in sides)
        wins = chance.random() < 1 / (1 + exp(-6 * log(0.8 * first / second)))
        trials.append(Trial("ww2", "small", sides, ("attack",), wins))
    factors = Model(trials).fit(trials).factors("ww2")
    assert GUESSES["armor infantry"] / GUESSES["armor III"] < 0.3
    assert factors["armor infantry"] / factors["armor III"] == pytest.approx(0.5, abs=0.06)
    assert factors["attack"] == pytest.approx(0.8, abs=0.04)

"""Asking for a quick battle: checking the choices, and filling in those left open."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from umpire.core.errors import UmpireError
from umpire.core.house_rules import rules_under
from umpire.core.names import find, listing, quote
from umpire.game.catalog import Setup, parse_scenario
from umpire.game.quick import Choices, QuickBattle, QuickBattles
from umpire.game.ruleset import AnyRuleset, find_ruleset

LAST_SEED = 999_999_999
FRESH_SEEDS = 100_000


def maker_for(ruleset: AnyRuleset) -> QuickBattles:
    if not ruleset.quick_battles:
        raise UmpireError(f"{ruleset.rulebook.title} has no quick battles.")
    return ruleset.quick_battles


def quick_battle(
    ruleset: str,
    first: str | None = None,
    second: str | None = None,
    *,
    size: str | None = None,
    kind: str | None = None,
    seed: int | str | None = None,
) -> QuickBattle:
    """A map and fair forces for two nations, of which the `first` attacks. With no seed, one is drawn."""
    maker = maker_for(find_ruleset(ruleset))
    return maker.make(choices_for(maker, first, second, size, kind, seed))


def setup_of(battle: QuickBattle) -> Setup:
    """The battle as its file gives it, ready for `new_game`."""
    return parse_scenario(battle.yaml.encode(), battle.name)


def price_list(
    ruleset: str, *, options: Mapping[str, object] | None = None, house_rules: str | Path | None = None
) -> Mapping[str, int]:
    """The points of each unit, those of the house rules included."""
    found = find_ruleset(ruleset)
    return maker_for(found).price_list(rules_under(found.rulebook, house_rules, options))


def choices_for(
    maker: QuickBattles,
    first: str | None = None,
    second: str | None = None,
    size: str | None = None,
    kind: str | None = None,
    seed: int | str | None = None,
) -> Choices:
    return Choices(
        *_nations(maker, first, second),
        find(size or maker.usual_size, maker.sizes, "size"),
        find(kind or next(iter(maker.kinds)), maker.kinds, "kind of fight"),
        _seed(seed),
    )


def _nations(maker: QuickBattles, first: str | None, second: str | None) -> tuple[str, str]:
    foes = {one: [other for other in period if other != one] for period in maker.periods.values() for one in period}
    second = second and find(second, foes, "nation")
    first = find(first, foes, "nation") if first else foes[second][0] if second else next(iter(foes))
    if second and second not in foes[first]:
        cause = "cannot fight itself" if first == second else f"and {second} are of different periods"
        raise UmpireError(f"{first} {cause}. {first} can fight {listing(foes[first], 'or')}.")
    return first, second or foes[first][0]


def _seed(typed: int | str | None) -> int:
    if typed is None or not (digits := str(typed).strip()):
        return secrets.randbelow(FRESH_SEEDS)
    if not (digits.isdecimal() and len(digits) <= len(str(LAST_SEED))):
        raise UmpireError(f"A seed is a whole number from 0 to {LAST_SEED:,}, not {quote(typed)}.")
    return int(digits)

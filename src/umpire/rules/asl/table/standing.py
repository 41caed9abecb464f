"""Who is winning, and what the other side still needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.core.names import counted, find, listing
from umpire.game.victory import Result, Tally
from umpire.rules.asl.features import Buildings
from umpire.rules.asl.table.books import Books, Building
from umpire.rules.asl.table.placing import is_kept_off
from umpire.rules.asl.table.units import LOST, Unit
from umpire.rules.asl.terms import Fewer


@dataclass(frozen=True, slots=True)
class Condition:
    """How it stands, what it `lacks` if it is not met, and the ways in which the enemy could undo it if it is."""

    standing: str
    lacks: str = ""
    undone_by: tuple[str, ...] = ()


def sides(books: Books) -> tuple[str, str]:
    """The side that has the conditions to meet, and its enemy."""
    attacker = books.scenario.side_named(books.scenario.victory.side)
    return attacker, books.scenario.enemy_of(attacker)


def casualty_points(books: Books, side: str) -> int:
    """Those that it has earned."""
    enemies = (unit for unit in books.units.values() if unit.side != side and unit.fate != "removed")
    return sum(unit.conceded(books.rules) for unit in enemies) + books.ledgers[side].other_points


def _enemies(books: Books, word: str) -> list[Unit]:
    defender = sides(books)[1]
    return [u for u in books.units.values() if u.side == defender and u.fate != "removed" and u.counter.is_a(word)]


def _is_ruin(books: Books, building: Building) -> bool:
    return books.scenario.victory.ruins_count and all(map(books.is_ruined, building))


def buildings_won(books: Books) -> list[Building]:
    least = (books.scenario.buildings or Buildings()).least_hexes
    counting = (building for building in books.buildings if len(building) >= least)
    return [b for b in counting if books.holder(b[0]) == sides(books)[0] or _is_ruin(books, b)]


def _earned(books: Books, way: Fewer) -> int:
    attacker = sides(books)[0]
    if way.for_each:
        return way.by * (casualty_points(books, attacker) // way.for_each)
    if way.holds_building:
        return way.by * any(books.named[way.holds_building] in building for building in buildings_won(books))
    if way.keeps_off:
        groups = [group.name for group in books.scenario.side(attacker).formations]
        return way.by * is_kept_off(books, attacker, find(way.keeps_off, groups, "group"))
    if way.destroys:
        return way.by * (books.hex_of(way.destroys) in books.marked("rubble"))
    return way.by * any(unit.is_knocked_out for unit in _enemies(books, str(way.knocks_out)))


def _taken_back(books: Books) -> int:
    rate = books.scenario.victory.one_back_for_each
    return casualty_points(books, sides(books)[1]) // rate if rate else 0


def reduction(books: Books) -> int:
    """S6 and AR4: the enemy takes back from the whole of it, which never falls below 0."""
    return max(sum(_earned(books, way) for way in books.scenario.victory.fewer) - _taken_back(books), 0)


def buildings_needed(books: Books) -> int:
    return max((books.scenario.victory.buildings or 0) - reduction(books), 0)


def working(books: Books) -> Iterator[str]:
    """How the number of buildings needed comes about."""
    for way in books.scenario.victory.fewer:
        earned = _earned(books, way)
        yield f"{earned} fewer for {way.feat}" if earned else f"Not yet: {way.by} fewer for {way.feat}"
    if back := _taken_back(books):
        yield f"Up to {back} taken back by the enemy's casualty points"


def _buildings(books: Books) -> Condition:
    won, needed, noun = buildings_won(books), buildings_needed(books), (books.scenario.buildings or Buildings()).noun
    standing = f"{len(won)} of the {counted(needed, noun)} needed"
    if (short := needed - len(won)) > 0:
        keys = (way for way in books.scenario.victory.fewer if way.holds_building and not _earned(books, way))
        worth = "".join(f"; building {way.holds_building} counts as {way.by + 1}" for way in keys if short > 1)
        return Condition(standing, f"{counted(short, f'more {noun}')} ({len(won)} of {needed}{worth})")
    return Condition(standing, undone_by=tuple(_ways_to_undo(books, won, noun)))


def _ways_to_undo(books: Books, won: list[Building], noun: str) -> Iterator[str]:
    terms, margin = books.scenario.victory, len(won) - buildings_needed(books) + 1
    intact = [building for building in won if not _is_ruin(books, building)]
    if len(intact) >= margin:
        yield f"{counted(margin, noun)} back"
    for way in (way for way in terms.fewer if way.holds_building and margin > 1):
        others = margin - 1 - min(way.by, reduction(books))
        if books.building_at.get(books.named[str(way.holds_building)]) in intact and others < len(intact):
            yield f"building {way.holds_building}{f' and {others} more' * (others > 0)} back"
    if terms.one_back_for_each and reduction(books) >= margin:
        points = (_taken_back(books) + margin) * terms.one_back_for_each
        if points < (terms.loses_at or points + 1):
            yield counted(points - casualty_points(books, sides(books)[1]), "more casualty point")


def _holding(books: Books, name: str) -> Condition:
    holder = books.holder(books.hex_of(name))
    lacks = f"the {name}" * (holder != sides(books)[0])
    return Condition(f"The {name}: {holder or 'nobody'}", lacks, (f"the {name} back",))


def _knocking_out(books: Books, word: str) -> Condition:
    units = _enemies(books, word)
    left = sum(not unit.is_knocked_out for unit in units)
    mends = (f"a {word} repaired or retaken",) * any(unit.fate not in ("eliminated", "recalled") for unit in units)
    lacks = f"{counted(left, f'more {word}')} knocked out" if left else ""
    return Condition(f"{len(units) - left} of {counted(len(units), f'enemy {word}')} knocked out", lacks, mends)


def _breaking(books: Books, word: str) -> Condition:
    alive = [unit for unit in _enemies(books, word) if unit.fate in ("in play", "waiting")]
    left = sum("broken" not in unit.marks for unit in alive)
    lacks = f"{counted(left, f'more {word}')} broken or eliminated" if left else ""
    return Condition(f"{counted(left, f'unbroken enemy {word}')} left", lacks, (f"a {word} rallied",) * bool(alive))


def _reaching(have: int, needed: int, what: str) -> Condition:
    return Condition(f"{have} of {counted(needed, what)}", counted(needed - have, f"more {what}") * (have < needed))


def conditions(books: Books) -> Iterator[Condition]:
    terms, attacker = books.scenario.victory, sides(books)[0]
    if terms.buildings:
        yield _buildings(books)
    yield from (_holding(books, name) for name in terms.holds)
    yield from (_knocking_out(books, word) for word in terms.knocks_out_all)
    yield from (_breaking(books, word) for word in terms.breaks_all)
    if terms.casualty_points:
        yield _reaching(casualty_points(books, attacker), terms.casualty_points, "casualty point")
    if terms.exit_points:
        gone = (unit for unit in books.units.values() if (unit.side, unit.fate) == (attacker, "exited"))
        points = sum(unit.worth(books.rules) for unit in gone) + books.ledgers[attacker].other_exit_points
        yield _reaching(points, terms.exit_points, "exit point")
    for number, claim in enumerate(claim.rstrip(".") for claim in terms.also):
        is_met = number in books.claims
        yield Condition(f"{claim}: {'yes' if is_met else 'no'}", claim * (not is_met), (f"an end to this: {claim}",))


def _points_short(books: Books) -> int | None:
    """How far the defender is from winning at once."""
    limit = books.scenario.victory.loses_at
    return limit and limit - casualty_points(books, sides(books)[1])


def verdict(books: Books) -> Result:
    """As if the game ended now."""
    (attacker, defender), short, every = sides(books), _points_short(books), list(conditions(books))
    if short is not None and short <= 0:
        return Result(
            defender, "Victory", f"{defender} earned {counted(casualty_points(books, defender), 'casualty point')}."
        )
    if lacking := [each.lacks for each in every if each.lacks]:
        return Result(defender, "Victory", f"{attacker} lacked {listing(lacking)}.")
    return Result(
        attacker, "Victory", f"{attacker} met their conditions. {'. '.join(each.standing for each in every)}."
    )


def sudden_end(books: Books) -> Result | None:
    if books.result or books.is_setting_up:
        return None
    short, terms = _points_short(books), books.scenario.victory
    is_won = terms.at_once and not any(each.lacks for each in conditions(books))
    return verdict(books) if is_won or (short is not None and short <= 0) else None


def prospect(books: Books) -> tuple[str, str]:
    """The side that is winning, and a sentence on what the other needs."""
    (attacker, defender), short, every = sides(books), _points_short(books), list(conditions(books))
    if lacking := [each.lacks for each in every if each.lacks]:
        return defender, f"{attacker} need {listing(lacking)}."
    ways = [way for each in every for way in each.undone_by]
    ways += [f"{counted(short, 'more casualty point')} to win at once"] if short else []
    return attacker, f"{defender} need {listing(ways, 'or')}." if ways else f"{defender} can no longer undo that."


def tallies(books: Books) -> dict[str, Tally]:
    def lost(side: str) -> int:
        return sum(unit.side == side and unit.fate in LOST and unit.kind != "dummy" for unit in books.units.values())

    def tally(side: str) -> Tally:
        held = frozenset(each.name for at, each in books.objective_at.items() if books.holder(at) == side)
        return Tally(len(held), lost(books.scenario.enemy_of(side)), lost(side), casualty_points(books, side), held)

    return {side: tally(side) for side in books.scenario.seats}

"""The card, and whatever on it applies now."""

from collections import Counter
from collections.abc import Iterator

from umpire.core.names import counted
from umpire.core.placeholders import signed
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl import danzig
from umpire.rules.asl.danzig import Provision, Topic
from umpire.rules.asl.features import Phase
from umpire.rules.asl.forces import Formation
from umpire.rules.asl.table import fugitive, garrison
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.marking import in_brief
from umpire.rules.asl.table.placing import is_kept_off
from umpire.rules.asl.table.sequence import is_last_half
from umpire.rules.asl.table.shooting import firing_sides

_TIMES = "\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"
_TOPICS: dict[Phase, Topic] = {"rally": "rally", "movement": "movement", "rout": "rout", "advance": "advance"}


def _due(text: str, rule: str = "") -> Group:
    return Group(text, rule=rule, is_due=True)


def owed(books: Books) -> Iterator[Group]:
    """What the players have something to tap for."""
    for ledger in (ledger for ledger in books.ledgers.values() if ledger.snipes_owed):
        roll = Deed("Roll", {"deed": "check", "what": "sniper", "side": ledger.side})
        yield Group(
            f"{ledger.side} have {counted(ledger.snipes_owed, 'sniper dr')}.", rule="B12", extra=roll, is_due=True
        )
    for side, group in books.groups():
        if books.is_entering(side, group) and books.phase in ("rally", "movement"):
            yield from _arrival(books, side, group)


def _arrival(books: Books, side: str, group: Formation) -> Iterator[Group]:
    place = Deed("Put them on the map", {"deed": "place", "side": side, "group": group.name}, "and check the entry")
    bring_on = Deed(
        "Bring them on", {"deed": "bring-on", "group": group.name}, "or go on, to keep them off", at_once=True
    )
    if any(not unit.entered_by for unit in books.members(side, group.name)):
        deeds = (bring_on, place) if is_kept_off(books, side, group.name) else (place,)
        yield Group(f"{group.name}: {in_words(books, side, group)}", deeds, group.entry, is_due=True)


def in_words(books: Books, side: str, group: Formation) -> str:
    """Its counters, with the counts that the players have settled."""
    names = [unit.name for unit in books.members(side, group.name)]
    doubtful = {t.type for t in group.units if t.unconfirmed and t.count == names.count(t.type)}
    counts = Counter(names) + Counter({troops.type: troops.count for troops in group.units if not troops.size})
    leads = {name: f"{count}{'?' * (name in doubtful)}{_TIMES}" for name, count in counts.items()}
    return (
        ", ".join(leads[name] * (count > 1 or name in doubtful) + name for name, count in counts.items()) or "none yet"
    )


def raised(books: Books) -> Iterator[Group]:
    """The rules that matter in this phase."""
    if is_last_half(books):
        yield _due("The game ends with this side's turn.")
    yield from _of_the_garrison(books)
    if books.phase == "movement" and (orders := fugitive.orders(books)):
        yield _due(orders, "S5")
    if books.phase == "advancing-fire" and (flames := sorted(books.marked("flame"))):
        yield _due(f"Flames in {in_brief(flames)}: roll by your rulebook, and mark any that becomes a blaze.")
    if books.phase == "close-combat" and (melees := sorted(books.marked("melee"))):
        yield _due(f"Melee in {in_brief(melees)}.")
    scenario = books.scenario
    for rule in scenario.special_rules:
        is_its_turn = rule.turn in (None, books.turn) and (not rule.side or scenario.is_side(rule.side, books.side))
        if books.phase in rule.when and (is_its_turn or books.is_setting_up):
            yield _due(rule.text)
    yield from _of_the_night(books)
    yield from _of_danzig(books)
    yield from _of_the_base_game(books)


def _of_the_garrison(books: Books) -> Iterator[Group]:
    if side := garrison.raider(books):
        yield _due(f"{side} may raid in place of firing. Tap the building.", "S3")
    is_moving = books.phase in ("movement", "advance")
    if is_moving and books.scenario.is_side(books.scenario.garrison, books.scenario.enemy_of(books.side)):
        yield _due("Tap each empty enemy building as it is entered, to roll for activation.", "S4")


def _of_the_night(books: Books) -> Iterator[Group]:
    night = books.rules.night
    if books.phase == "set-up" and books.scenario.night == "standard":
        yield _due("The standard night rules are in your rulebook. The umpire keeps only their gunflashes.")
    if not books.has_night_lite:
        return
    if books.phase == "rally":
        yield _due(f"Recovery is at {signed(night.recovery)}.", "N5")
    if books.phase == "movement":
        yield _due("No road bonus for infantry, and no road rate for vehicles.", "N5")
    if books.phase in ("prep-fire", "defensive-fire"):
        beyond = f"Beyond {night.sight}, only lit hexes and gunflashes show, and there is no acquisition."
        yield _due(f"{signed(night.hindrance)} on all fire. {beyond}", "N3")


def _provisions(books: Books, side: str) -> list[Provision]:
    region = books.scenario.danzig
    return list(danzig.provisions(books.scenario.army(side), region, books.rules)) if region else []


def _of_danzig(books: Books) -> Iterator[Group]:
    topic = "fire" if books.phase in ("prep-fire", "defensive-fire") else _TOPICS.get(books.phase)
    for side in [books.side] if topic in ("movement", "advance") else books.scenario.seats:
        if fitting := [each for each in _provisions(books, side) if each.topic == topic]:
            yield _due(f"{side}: {' '.join(each.text for each in fitting)}", fitting[0].rule)


def _of_the_base_game(books: Books) -> Iterator[Group]:
    sans = [f"{ledger.side} {ledger.san}" for ledger in books.ledgers.values() if ledger.san > 1]
    if firing_sides(books) and sans:
        yield _due(f"SAN: {', '.join(sans)}. Watch your own morale and task DRs for it.", "B12")
    if books.phase == "rout" and books.scenario.no_quarter:
        yield _due("No Quarter is in effect.")
    owners = {unit.side for unit in books.in_play() if unit.counter.is_2_inch_mortar}
    if books.rules.options.mortar == "variant" and books.phase in ("rally", "movement") and books.side in owners:
        yield _due(f"The fanzine suggests that {books.side} may not give up any support weapon by choice.", "S1")


def card(books: Books) -> Slip:
    scenario = books.scenario
    balance = [variant.description or variant.name for variant in scenario.variants if variant.on]
    groups = [
        Group("Victory", lines=tuple(scenario.terms)),
        Group(
            "The scenario",
            lines=(f"{scenario.turns} turns.", *scenario.particulars, *(f"Balance: {b}" for b in balance)),
        ),
    ]
    for number, side in enumerate(scenario.sides):
        forces = (f"{group.name}: {in_words(books, side.name, group)}. {group.entry}" for group in side.formations)
        treaty = (f"{each.rule}: {each.text}" for each in _provisions(books, side.name))
        groups.append(
            Group(side.name, lines=(*filter(None, [side.briefing]), *side.particulars, *forces, *treaty), side=number)
        )
    is_doubtful = any(troops.unconfirmed for _, group in books.groups() for troops in group.units)
    doubt = " A count with a ? is unconfirmed." * is_doubtful
    return Slip("The card", f"{scenario.briefing}{doubt}", groups=tuple(groups))

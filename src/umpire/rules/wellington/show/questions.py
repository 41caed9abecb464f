"""What a player is asked in the middle of an attack or a charge: the words, the figures and the answers."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import percent
from umpire.game.scene import Figure, Gesture, Offer, Preview
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, bookkeeping, charges, going, measuring, retreats, suffering, tasks
from umpire.rules.wellington.battle.events import Moved
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.show import attacks
from umpire.rules.wellington.show.choices import Choice, button, picked, spot, units_in
from umpire.rules.wellington.show.figures import area, track
from umpire.rules.wellington.show.onsets import onset_of
from umpire.rules.wellington.show.pieces import ghosts
from umpire.rules.wellington.show.words import attack_words, hexes, names, sentences


def text(battle: Battle, asked: tasks.Question) -> str:
    match asked:
        case tasks.Retreat():
            units = suffering.still_there(battle, asked.units)
            return f"{names(units)} must retreat {hexes(asked.hexes)}. Choose a green hex, or take the safest way."
        case tasks.Contact():
            units, target = assaults.parties(battle, asked)
            loses_guns = target.pose.formation == "deployed" and units[0].type.arm == "infantry"
            warning = " If the crew leaves, it fires first, but the battery is lost." * loses_guns
            return f"{target.top} is attacked by {names(units)}. Stand, or withdraw to a green hex.{warning}"
        case tasks.Interception():
            goal = f" at {battle.unit(asked.run.target)}" if asked.run.target else ""
            return f"{battle.unit(asked.run.units[0])} is charging{goal}. Your cavalry may intercept it."
        case tasks.Pursuit():
            return f"{battle.unit(asked.run.units[0])} has carried the hex. Charge on at a labeled enemy, or rein in."


def figures(battle: Battle) -> Iterator[Figure]:
    """Everyone sees who is asked about what. The page follows a path, and so brings the question into view."""
    match asked := battle.question:
        case tasks.Retreat() | tasks.Contact() if _giving_way(battle, asked) and (paths := _paths(battle, asked)):
            yield area(battle, "choice", paths)
            yield track(battle, "path", paths[retreats.safest(battle, asked.side, paths)])
        case tasks.Interception() | tasks.Pursuit():
            ends = (unit for unit in (asked.run.units[0], asked.run.target) if unit in battle.poses)
            yield track(battle, "path", (battle.poses[unit].at for unit in ends if unit))


def choices(battle: Battle, asked: tasks.Question) -> Iterator[Choice]:
    match asked:
        case tasks.Retreat():
            yield from _ways(battle, asked, "Retreat the safest way")
        case tasks.Contact():
            yield from _ways(battle, asked, "Withdraw the safest way")
            assault, _ = measuring.assault(battle, *assaults.parties(battle, asked))
            help = f"The attack then goes in. {attack_words(battle.setting, assault)}"
            yield button("stand", "Stand", act.Decline(), help=help, ends=True)
        case tasks.Interception():
            yield from (_intercepting(battle, asked, battle.stack_of(battle.unit(unit))) for unit in asked.units)
            yield button("decline", "Let it pass", act.Decline(), ends=True)
        case tasks.Pursuit():
            yield from _pursuing(battle, asked.run)


def _giving_way(battle: Battle, asked: tasks.Retreat | tasks.Contact) -> list[Unit]:
    """None, once the question has been answered and its events are being told."""
    if isinstance(asked, tasks.Retreat):
        return suffering.still_there(battle, asked.units)
    stack = battle.stacks[asked.side].get(asked.at)
    return list(stack.units) if stack and suffering.still_there(battle, asked.units) else []


def _paths(battle: Battle, asked: tasks.Retreat | tasks.Contact) -> retreats.Paths:
    return retreats.ways_of(battle, asked) if isinstance(asked, tasks.Retreat) else assaults.withdrawals(battle, asked)


def _ways(battle: Battle, asked: tasks.Retreat | tasks.Contact, label: str) -> Iterator[Choice]:
    """A green hex is chosen by its ground, or by a friend that stands in it."""
    paths, friends = _paths(battle, asked), battle.stacks[asked.side]

    def to_ground(gesture: Gesture) -> Preview:
        return _give_way(battle, asked, battle.ground.plan.hex_under(spot(gesture)))

    def to_friend(gesture: Gesture) -> Preview:
        (host,) = battle.own([battle.escorts.get(picked(gesture), picked(gesture))])
        return _give_way(battle, asked, battle.poses[host.id].at)

    yield Choice(Offer("give-way", "Give way", "point", direct=True), to_ground)
    if hosts := units_in(friends[at] for at in paths if at in friends):
        leaders = (leader for leader, escort in battle.escorts.items() if escort in hosts)
        yield Choice(Offer("join", "Give way", "pick", direct=True, pieces=(*hosts, *leaders)), to_friend)
    safest = act.GiveWay(retreats.safest(battle, asked.side, paths))
    yield button("safest", label, safest, ends=isinstance(asked, tasks.Retreat))


def _give_way(battle: Battle, asked: tasks.Retreat | tasks.Contact, to: Hex) -> Preview:
    if not (path := _paths(battle, asked).get(to)):
        raise Refused("Choose one of the green hexes.", "H10")
    units = _giving_way(battle, asked)
    after = bookkeeping.apply(battle, Moved("retreats", {u.id: going.driven(battle, u, path) for u in units}))
    short = asked.hexes + 1 - len(path) if isinstance(asked, tasks.Retreat) else 0
    words = sentences(f"Fall back to {to}.", f"That is {hexes(short)} short, and costs {short} SP." * bool(short))
    return Preview(act.GiveWay(to), words, (track(battle, "path", path),), ghosts(after, units))


def _intercepting(battle: Battle, asked: tasks.Interception, stack: Stack) -> Choice:
    """H13: it meets the charge front to front, as the defender."""
    units, riders = measuring.attackers(battle, stack), charges.riders(battle, asked.run)
    charger, chances = battle.stack_of(riders[0]), battle.setting.chances
    at = charges.meeting_place(battle, stack, charger) or stack.at
    facing = battle.ground.corner_toward(at, charger.at, stack.pose.facing)
    poses = {unit.id: replace(battle.poses[unit.id], at=at, facing=facing) for unit in units}
    met = bookkeeping.apply(battle, Moved("intercepts", poses))
    starts = chances.to_pass(measuring.fighter(battle, units), Cause("H13"))
    loses = chances.to_carry(measuring.assault(met, riders, met.stack_of(stack.top))[0])
    help = f"{stack.top.name}: {percent(starts)} to meet the charge, and then {percent(loses)} to be driven back."
    return button(f"intercept:{stack.top.id}", f"Intercept with {stack.top.id}", act.Intercept(stack.top.id), help=help)


def _pursuing(battle: Battle, run: tasks.Run) -> Iterator[Choice]:
    riders = charges.riders(battle, run)
    onsets = {foe: onset_of(battle, riders, foe, run.points, run.covered) for foe in charges.next_targets(battle, run)}
    yield from attacks.picks(battle, riders, onsets)
    is_wild = riders[0].type.impetuous and battle.rules.options.british_cavalry == "on"
    help = f"On a roll of {battle.rules.shock.goes_on_up_to} or less it gallops on all the same." * is_wild
    yield button("decline", "Rein in", act.Decline(), help=help, ends=True)

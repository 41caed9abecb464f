"""A2: the order of turns, between one side's half and the next. Nothing here measures."""

from umpire.core.dice import Dice
from umpire.game import timetable
from umpire.rules.ancients.battle import objectives, rivers
from umpire.rules.ancients.battle.events import Event, PhaseBegan
from umpire.rules.ancients.battle.state import Battle


def before_play(battle: Battle, dice: Dice) -> list[Event]:
    setting = battle.setting
    scheduled = timetable.schedule([group for groups in setting.groups.values() for group in groups], dice)
    return [
        *scheduled,
        *([PhaseBegan(0, setting.hider, "fords")] if setting.hider else set_up(battle, setting.second, dice)),
    ]


def set_up(battle: Battle, side: str, dice: Dice) -> list[Event]:
    return [PhaseBegan(0, side, "set-up"), *timetable.call(battle.timetable, battle.setting.groups[side], 0, dice)]


def after_set_up(battle: Battle, dice: Dice) -> list[Event]:
    first = battle.setting.first
    return open_half(battle, first, 1, dice) if battle.side == first else set_up(battle, first, dice)


def next_half(battle: Battle, dice: Dice) -> list[Event]:
    if ending := objectives.withdrawal(battle):
        return ending
    if battle.side == battle.setting.first:
        return open_half(battle, battle.enemy, battle.turn, dice)
    return objectives.verdict(battle) or open_half(battle, battle.enemy, battle.turn + 1, dice)


def open_half(battle: Battle, side: str, turn: int, dice: Dice) -> list[Event]:
    river = list(rivers.watch(battle, turn, dice)) if side == battle.setting.first else []
    called = timetable.call(battle.timetable, battle.setting.groups[side], turn, dice)
    return [PhaseBegan(turn, side, "arrivals"), *river, *called]

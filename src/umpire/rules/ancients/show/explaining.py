"""An action that nobody gestured, such as a hint, with the preview that its gesture would have had."""

from umpire.game.scene import Gesture, Preview
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import charges
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show import attacks, moves, placements, previews


def explain(battle: Battle, action: act.Action) -> Preview:
    match action:
        case act.HideFords():
            return previews.hidden_fords(action)
        case act.Place():
            return placements.placed(battle, {battle.unit(each.unit): each.pose for each in action.placements})
        case act.March():
            return moves.march(battle, action, [battle.unit(route.unit) for route in action.routes if route.legs])
        case act.Charge():
            return attacks.charging(battle, action, _onsets(battle, action))
        case act.Cross():
            return moves.crossing(battle, action)
        case act.Shoot(units, target):
            return attacks.volley(battle, [battle.unit(unit) for unit in units], battle.unit(target))
        case act.Ride():
            return moves.riding(battle, action)
        case act.EndPhase():
            return previews.preview(battle, Gesture("end"))


def _onsets(battle: Battle, action: act.Charge) -> list[charges.Onset]:
    onsets: list[charges.Onset] = []
    for attack in action.attacks:
        onsets.append(charges.line_up(battle, battle.unit(attack.unit), battle.unit(attack.target), onsets))
    return onsets

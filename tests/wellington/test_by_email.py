"""Standing orders, in a match between two people who play as `standard` would."""

from collections import Counter
from itertools import groupby
from random import Random

from tests.online.support import BY_EMAIL, act, begun
from umpire.rules.wellington.battle import tasks
from umpire.rules.wellington.battle.events import Awaited, Fired
from umpire.rules.wellington.bots import BOTS


def test_a_half_turn_by_email_takes_at_most_two_sittings_a_player():
    match, asked = begun("wellington/farm", terms=BY_EMAIL), []
    bots = {seat: BOTS["standard"](Random(seat)) for seat in match.game.seats}
    while match.game.due:
        player = match.due[0]
        view = match.game.view(player.seat)
        asked.append((view.turn, view.mover, player.seat))
        act(match, player, bots[player.seat].choose(view, player.seat))
    sittings = Counter(sitting for sitting, _ in groupby(asked))
    assert max(sittings.values()) == 2

    events = [event for entry in match.game.log.entries for event in entry.events]
    assert sum(isinstance(event, Fired) for event in events) > 20
    assert any(isinstance(e, Awaited) and e.tasks and isinstance(e.tasks[0], tasks.Retreat) for e in events)

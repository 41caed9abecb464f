"""What every playable ruleset and bundled scenario must do, with options drawn at random."""

import json
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest

import umpire
from tests.duel.ruleset import BOUT
from umpire.game.bots import Computer
from umpire.game.catalog import load_scenario, parse_scenario, scenarios
from umpire.game.players import bots_of
from umpire.game.random_bot import random_gesture
from umpire.game.records import game_from_json, head_json, replay, step_json, unpack

pytestmark = [
    pytest.mark.usefixtures("duel"),
    pytest.mark.parametrize("scenario", [listing.id for listing in scenarios() if listing.playable] + [BOUT], ids=str),
]
SHARE_SAMPLED = 0.05
MANY_UNITS = 42
MANY_TURNS = 10


@cache
def setup_of(scenario):
    """A large scenario is cut to four turns, with its arrivals, and a campaign's Operational Turn, in the middle.

    It keeps one unit of each line. One that is only long is cut to six turns."""
    setup = load_scenario(scenario)
    typed = setup.written.model_dump(mode="json", exclude_none=True)
    if sum(troops.size for side in setup.scenario.sides for f in side.formations for troops in f.units) <= MANY_UNITS:
        for variant in typed.get("variants", ()):
            variant["changes"].pop("turns", None)
        is_long = setup.scenario.turns > MANY_TURNS
        return parse_scenario(json.dumps(typed | {"turns": 6}).encode(), scenario) if is_long else setup
    typed |= {"turns": 4, "rules": {"campaign": {"turns": 2}} if setup.scenario.boards else {}}
    for side in typed["sides"]:
        for point in side.get("air", ()):
            point["turns"] = [2, 3]
        for formation in side["formations"]:
            formation["units"] = [troops | {"count": 1} for troops in formation["units"]]
            formation |= {"arrives": {"turn": 3}} if "arrives" in formation else {}
    return parse_scenario(json.dumps(typed).encode(), scenario)


def drawn_at_random(setup, seed):
    chance = Random(f"{setup.scenario.title} {seed}")
    return {switch.name: chance.choice(switch.choices) for switch in setup.switches}


def start(scenario, seed, *bots):
    """The first side is played at random and the second by the best bot, so that games reach every phase."""
    setup = setup_of(scenario)
    bots = bots or ("random", next(iter(bots_of(setup.ruleset))))
    players = dict(zip(setup.scenario.seats, bots, strict=True))
    return umpire.new_game(setup, options=drawn_at_random(setup, seed), players=players, seed=seed)


def prompts(game):
    """Plays the game out, pausing at each prompt with a seat that is due."""
    computer = Computer(game)
    while game.due:
        yield game.seat(game.due[0])
        computer.step()
    assert computer.fallbacks == 0


def some_prompts(game, chance):
    """Every kind of question at least twice, and a sample of the rest."""
    kinds = []
    for seat in prompts(game):
        kinds.append(frozenset(offer.id.partition(":")[0] for offer in seat.offers()))
        if kinds.count(kinds[-1]) <= 2 or chance.random() < SHARE_SAMPLED:
            yield seat


def previews(seat, chance):
    pieces = seat.prompt().pieces
    selections = [
        (),
        *([(chance.choice(pieces),), tuple(chance.sample(pieces, min(3, len(pieces))))] if pieces else []),
    ]
    for selected in selections:
        for offer in seat.offers(selected):
            yield offer, seat.preview(random_gesture(offer, selected, seat.scene(), chance))


@cache
def finished(scenario):
    game = start(scenario, 19)
    Computer(game).play()
    return game


def copy_of(game):
    return game_from_json({**head_json(game), "steps": [step_json(game, entry) for entry in game.log.entries]})


def everything_sent_to(seat):
    return seat.view, seat.scene(), seat.prompt(), seat.prompt_number, seat.offers(), seat.history(), seat.can_undo


def test_a_whole_game_ends(scenario):
    setup = load_scenario(scenario)
    players = dict(zip(setup.scenario.seats, cycle(bots_of(setup.ruleset))))
    game = umpire.new_game(setup, options=drawn_at_random(setup, 9), players=players, seed=9)
    assert sum(1 for _ in prompts(game)) > 0
    assert game.result


def test_games_end_and_no_bot_stalls(scenario):
    for seed, bot in enumerate(bots_of(load_scenario(scenario).ruleset)):
        game = start(scenario, seed, bot, bot)
        assert sum(1 for _ in prompts(game)) > 0
        assert game.result.winner in (*game.seats, None)


def test_whoever_must_act_has_a_prompt_an_offer_and_a_legal_action(scenario):
    game = start(scenario, 10)
    for seat in prompts(game):
        assert seat.prompt().text
        assert seat.offers()
        game.log.decide(seat.name, game.setup.ruleset.fallback(seat.view, seat.name))


def test_every_offered_action_is_accepted_and_could_be_shown_as_a_hint(scenario):
    game, chance, accepted = start(scenario, 11), Random(0), 0
    for seat in some_prompts(game, chance):
        for offer, preview in previews(seat, chance):
            assert preview.text
            assert preview.action or not (offer.gesture == "button" or (offer.gesture == "pick" and not offer.direct))
            if preview.action:
                game.log.decide(seat.name, game.setup.ruleset.actions.validate_python(game.action_json(preview.action)))
                explained = game.setup.ruleset.presenter.explain(seat.view, seat.name, preview.action)
                assert (explained.action, explained.text[-1]) == (preview.action, ".")
                accepted += 1
    assert accepted > 5


def test_a_refusal_changes_nothing(scenario):
    """Earlier actions of both sides are tried again at later prompts, where most no longer fit."""
    game, chance, refused = start(scenario, 12), Random(0), 0
    for _ in prompts(game):
        for entry in chance.choices(game.log.entries, k=4):
            seat, before = chance.choice(game.seats), (game.log.state, len(game.log.entries), game.log.dice_thrown)
            try:
                game.log.decide(seat, entry.action or "undo")
            except umpire.Refused:
                with pytest.raises(umpire.Refused):
                    game.act(seat, entry.action or "undo")
                refused += 1
            assert (game.log.state, len(game.log.entries), game.log.dice_thrown) == before
    assert refused > 10


def test_a_record_survives_saving_and_loading_at_every_step(scenario, tmp_path):
    game = start(scenario, 13)
    states = [(game.log.state, game.due) for _ in prompts(game)] + [(game.log.state, ())]
    game.save(tmp_path / "game.json")
    opened, entries = unpack(json.loads((tmp_path / "game.json").read_text()))
    for number, (entry, state) in enumerate(zip(entries, states, strict=True)):
        replay(opened, entry, number)
        assert (opened.log.state, opened.due) == state
    assert entries == game.log.entries
    assert opened.seat(None).history() == game.seat(None).history()
    assert umpire.verify(tmp_path / "game.json").ok


def test_undo_restores_the_state_and_never_crosses_a_roll_or_a_reveal(scenario):
    game, undone, before = start(scenario, 14), 0, None
    for _ in prompts(game):
        last, after = game.log.entries[-1], game.log.state
        final = last.dice or any(map(game.setup.ruleset.reveals, last.events))
        able = {seat for seat in game.seats if game.seat(seat).can_undo}
        boards = set(map(game.setup.ruleset.board_of, last.events))
        others_may = len(boards) == 1 and None not in boards
        assert (able & {last.seat} if others_may else able) == (set() if final or not last.seat else {last.seat})
        if last.seat and not final:
            game.undo(last.seat)
            assert game.log.state == before
            game.act(last.seat, last.action)
            assert game.log.state == after
            undone += 1
        before = after
    assert undone


def test_a_seat_is_sent_nothing_that_it_has_not_been_told(scenario):
    """Two copies of a game differ by one action. If a seat is told the same of both, it must be sent the same."""
    game, chance = start(scenario, 15), Random(0)
    ruleset, compared = game.setup.ruleset, 0
    for seat in islice(some_prompts(game, chance), 14):
        actions = [preview.action for _, preview in previews(seat, chance) if preview.action]
        actions = actions or [ruleset.fallback(seat.view, seat.name)]
        twins = copy_of(game), copy_of(game)
        entries = [twin.act(seat.name, action) for twin, action in zip(twins, (actions[0], actions[-1]), strict=True)]
        for other in (*game.seats, None):
            first, second = ([*filter(None, (ruleset.tell(e, other) for e in entry.events))] for entry in entries)
            same = everything_sent_to(twins[0].seat(other)) == everything_sent_to(twins[1].seat(other))
            assert same == (first == second)
            compared += 1
    assert compared


def test_a_side_shared_among_bots_plays_to_the_end_and_verifies(scenario, tmp_path):
    setup = setup_of(scenario)
    parts = {side: setup.scenario.parts(side)[1] for side in setup.scenario.seats}
    shares = {side: [[part] for part in parts[side]] for side in parts if parts[side][1:]}
    game = umpire.new_game(setup, options=drawn_at_random(setup, 18), shares=shares, seed=18)
    game.players = dict(zip(game.seats, cycle(bots_of(setup.ruleset))))
    assert all(seat.offers() for seat in prompts(game))
    idle = set(game.seats) - {entry.seat for entry in game.log.entries[1:]}
    assert len(idle) <= len(setup.scenario.boards)  # a side is not on every board
    game.save(tmp_path / "game.json")
    assert umpire.verify(tmp_path / "game.json").ok
    assert copy_of(game).result == game.result


def test_every_die_counts_toward_some_sides_luck(scenario):
    game = finished(scenario)
    shown = [face for m in game.seat(None).history() for step in m.line.steps for face in (*step.dice, *step.against)]
    assert sum(len(luck.running) for luck in game.seat(None).luck()) == len(shown) > 0


def test_sight_is_mutual(scenario):
    game, chance = start(scenario, 16), Random(0)
    for _ in range(500):
        board = chance.choice(game.log.boards or [None])
        seat, table = game.seat(None).on(board), game.setup.scenario.ground(board)
        width, depth = table.extent if table else (100, 100)
        a, b = ((chance.randrange(0, width + 1, 50), chance.randrange(0, depth + 1, 50)) for _ in range(2))
        assert seat.ruler(a, b).text == seat.ruler(b, a).text


def test_every_step_cites_a_rule_that_has_a_text(scenario):
    game = finished(scenario)
    cited = {step.rule for moment in game.seat(None).history() for step in moment.line.steps}
    assert cited
    assert cited <= set(game.setup.ruleset.rulebook.manual.rules)

"""Playing a scenario many times between bots."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from umpire.core.errors import UmpireError
from umpire.core.files import write_file
from umpire.game.accounts import PeoplesGame
from umpire.game.catalog import Setup, load_scenario
from umpire.lab.bench import Bench, Progress
from umpire.lab.crews import crew_of
from umpire.lab.studies import Study, check_range, question_about, study, trial_of
from umpire.lab.trials import Played
from umpire.lab.variants import variant_named

MOST_JOBS = 256


@dataclass(frozen=True)
class Summary:
    """`wins` is by side and `bot_wins` by bot. `fallbacks` counts actions taken for a bot that failed.

    A `balance` is the first side's share of the games, with half for those that nobody won, and its 95% interval."""

    games: int
    wins: dict[str, int]
    bot_wins: dict[str, int]
    draws: int
    levels: list[dict[str, Any]]
    unfinished: int
    actions: int
    fallbacks: int
    seconds: float
    balance: dict[str, float]
    variants: list[dict[str, Any]]
    changes: list[dict[str, Any]]


def simulate(
    scenario: str | Path,
    *,
    games: int = 100,
    seed: int = 0,
    bots: Sequence[str] = ("standard", "standard"),
    swap: bool = False,
    options: Mapping[str, object] | None = None,
    house_rules: str | Path | None = None,
    variants: Sequence[str | Path] = (),
    balance: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    records: str | Path | None = None,
    report: str | Path | None = None,
    people: Callable[[Setup], Sequence[PeoplesGame]] = lambda setup: (),
    progress: Callable[[], None] | None = None,
    stages: Callable[[Progress], None] = lambda progress: None,
) -> Summary:
    """Play `games` games; with `swap`, the bots change sides for every second one.

    A game depends only on the seed and its number, so neither `jobs` nor a `scheduler` changes a result.
    `progress` is called after each game of the scenario itself, and `stages` after every game."""
    check_range("jobs", jobs, MOST_JOBS)
    setup = load_scenario(scenario, options, house_rules=house_rules)
    setup.ruleset.check_on_screen()
    trial = replace(trial_of(setup, bots, seed, swap=swap), follows_course=bool(report), keeps_record=bool(records))
    others = [variant_named(setup, str(variant), house_rules) for variant in variants]
    question = question_about(trial, games, others, searches=balance)
    if report:
        _check_report(Path(report))
        question = replace(question, people=tuple(people(setup)))
    after_each = partial(_after_each, _folder(records), progress)
    with crew_of(min(jobs, games), scheduler) as crew:
        made = study(question, Bench(crew, stages), after_each)
    if report:
        from umpire.lab.report import report_html  # it loads the drawing of maps

        write_file(Path(report), report_html(made).encode())
    return _summary(made)


def _check_report(path: Path) -> None:
    """Before the games are played, and not after."""
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        raise UmpireError(f"The report is a web page, so give it a name such as report.html, not {path.name}.")
    with suppress(OSError):
        if os.access(path.parent, os.W_OK) and path.parent.is_dir() and not path.is_dir():
            return
    raise UmpireError(f"Cannot write {path}. Name a file in a folder that exists and is yours.")


def _after_each(records: Path | None, progress: Callable[[], None] | None, played: Played) -> None:
    if records:
        write_file(records / f"game-{played.number + 1:04}.json", played.record.encode())
    if progress:
        progress()


def _summary(made: Study) -> Summary:
    findings, sides = made.findings, made.question.setup.scenario.seats
    return Summary(
        games=findings.games,
        wins={side: findings.wins(number) for number, side in enumerate(sides)},
        bot_wins={bot: findings.bot_wins[bot] for bot in findings.trial.bots},
        draws=findings.draws,
        levels=[
            {"winner": None if winner is None else sides[winner], "level": level, "games": games}
            for (winner, level), games in findings.levels.most_common()
        ],
        unfinished=findings.unfinished.total(),
        actions=findings.actions,
        fallbacks=findings.fallbacks,
        seconds=round(made.seconds, 3),
        balance=findings.balance._asdict(),
        variants=[
            {"name": other.name, "balance": other.findings.balance._asdict(), "shift": other.shift._asdict()}
            | {"unfinished": other.findings.unfinished.total()}
            for other in made.comparisons
        ],
        changes=[{"name": step.chosen.name, "balance": step.confirmed._asdict()} for step in made.steps],
    )


def _folder(records: str | Path | None) -> Path | None:
    if records is None:
        return None
    try:
        Path(records).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UmpireError(f"Cannot make the folder {records}: {error.strerror}.") from None
    return Path(records)

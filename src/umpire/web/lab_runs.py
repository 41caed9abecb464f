"""Seeing a run of the lab through: waiting its turn, passing on its progress, and storing its report."""

import logging
import time
from threading import Thread

from umpire.lab.bench import Ending
from umpire.lab.errand import errand
from umpire.lab.studies import Question
from umpire.store.runs import Runs

PULSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


def see_through(runs: Runs, run_id: str, question: Question) -> None:
    Thread(target=_follow, args=(runs, run_id, question), daemon=True).start()


def _follow(runs: Runs, run_id: str, question: Question) -> None:
    """A run that this gives up on falls silent, and is then shown as failed."""
    try:
        if _waited(runs, run_id):
            _run(runs, run_id, question)
    except Exception:
        logger.exception("A run of the lab failed.")


def _waited(runs: Runs, run_id: str) -> bool:
    while not runs.is_next(run_id):
        if not runs.note(run_id, "Waiting for an earlier run"):
            return False
        time.sleep(PULSE_SECONDS)
    return True


def _run(runs: Runs, run_id: str, question: Question) -> None:
    with errand(question) as sent:
        while not isinstance(news := sent.news, Ending):
            if not runs.note(run_id, *news):
                return
            time.sleep(PULSE_SECONDS)
        runs.end(run_id, "finished" if news.files else "failed", news.words, news.files)

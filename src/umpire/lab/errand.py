"""A study in a process of its own, at a low priority, so that a server's games never wait for it.

The server sends a pickled `Question`, and reads pickled news until there is an `Ending`. The errand ends as soon as
its input is closed: when it is cancelled, or the server stops."""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from umpire.core.errors import UmpireError
from umpire.game.scenario_files import scenario_yaml
from umpire.lab.bench import Bench, Ending, Progress
from umpire.lab.crews import crew_of, usable_cores
from umpire.lab.studies import Question, Study, study

REPORT, BALANCED = "report.html", "balanced.yaml"
LOWEST_PRIORITY = 19


class Errand:
    """`news` is the latest that has been heard."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.news: Progress | Ending = Progress("Starting", 0, 0)
        self._stream = stream

    def listen(self) -> None:
        try:
            while not isinstance(self.news, Ending):
                self.news = pickle.load(self._stream)
        except (EOFError, pickle.UnpicklingError, ValueError):
            self.news = Ending("The lab has hit a fault of its own. The server's log says more.")


@contextmanager
def errand(question: Question) -> Iterator[Errand]:
    command, flags = [sys.executable, "-P", "-m", __name__], getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags) as process:
        assert process.stdin
        assert process.stdout
        if hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
        sent = Errand(process.stdout)
        Thread(target=sent.listen, daemon=True).start()
        Thread(target=_send, args=(question, process.stdin), daemon=True).start()
        try:
            yield sent
        finally:
            with suppress(OSError):
                process.stdin.close()
            process.wait()


def _send(message: object, stream: IO[bytes]) -> None:
    with suppress(OSError, ValueError):
        pickle.dump(message, stream)
        stream.flush()


def _files(made: Study) -> bytes:
    """The report, the changed scenario if there is one, and the record of each typical game under its title."""
    from umpire.lab.report import report_html  # the processes that only play do without it

    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as files:
        files.writestr(REPORT, report_html(made))
        if made.steps:
            files.writestr(BALANCED, scenario_yaml(made.balanced))
        for replay in made.replays:
            files.writestr(name := f"game-{replay.number + 1}.json", replay.record)
            files.getinfo(name).comment = replay.title.encode()
    return content.getvalue()


def _answer(question: Question, news: IO[bytes], orders: IO[bytes]) -> Ending:
    from umpire.lab.report.verdicts import headline

    def tell(progress: Progress) -> None:
        if not waiting.is_alive():
            raise UmpireError("It was cancelled.")
        _send(progress, news)

    (waiting := Thread(target=os.read, args=(orders.fileno(), 1), daemon=True)).start()
    try:
        with crew_of(min(usable_cores(), question.games)) as crew:
            made = study(question, Bench(crew, tell))
        tell(Progress("Drawing the report", 0, 0))
    except UmpireError as fault:
        return Ending(str(fault))
    return Ending(headline(made.findings.balance, question.setup.scenario.seats), _files(made))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, EOFError):
        _send(_answer(pickle.load(sys.stdin.buffer), sys.stdout.buffer, sys.stdin.buffer), sys.stdout.buffer)

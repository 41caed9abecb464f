"""Who plays the games: this process, a pool of processes, or a Dask cluster. All give the same results."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import islice
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

from umpire.core.errors import UmpireError
from umpire.core.names import quote
from umpire.lab.trials import Trial

GAMES_AHEAD_A_CORE = 8
CLUSTER_SECONDS = 10

T = TypeVar("T")


@dataclass(frozen=True)
class Crew:
    """With no `executor`, it is this process. Only so many games are under way at once, which keeps memory flat."""

    executor: Executor | None = None
    cores: Callable[[], int] = lambda: 1

    def each(self, job: Callable[[Trial, int], T], games: Iterable[tuple[Trial, int]]) -> Iterator[T]:
        """What `job` makes of each game, in order."""
        if not self.executor:
            yield from (job(*game) for game in games)
            return
        waiting, under_way = iter(games), deque[Future[T]]()
        while True:
            room = max(0, GAMES_AHEAD_A_CORE * self.cores() - len(under_way))
            under_way += [self.executor.submit(job, *game) for game in islice(waiting, room)]
            if not under_way:
                return
            yield under_way.popleft().result()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def crew_of(jobs: int, scheduler: str | None = None) -> AbstractContextManager[Crew]:
    return _cluster(scheduler) if scheduler else _pool(jobs) if jobs > 1 else nullcontext(Crew())


@contextmanager
def _pool(jobs: int) -> Iterator[Crew]:
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_enlist)
    try:
        yield Crew(pool, lambda: jobs)
    except BrokenExecutor:
        raise UmpireError("A process that was playing games has died, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _enlist() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Crew]:
    """Dask itself plays a lost worker's games again on another."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError:
        raise UmpireError("A cluster needs Dask. Install it with: pip install 'wargame-umpire[cluster]'") from None
    try:
        client = Client(address, timeout=CLUSTER_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise UmpireError(f"No Dask scheduler answers at {quote(address)}. Give its tcp://HOST:PORT.") from None
    with client:
        try:
            client.wait_for_workers(1, CLUSTER_SECONDS)
        except TimeoutError:
            raise UmpireError(f"The cluster has no workers. Start one with: dask worker {address}") from None
        try:
            yield Crew(client.get_executor(pure=False), lambda: max(1, client.scheduler_info()["total_threads"]))
        except (CancelledError, ClosedClientError, KilledWorker) as fault:
            raise UmpireError(f"The cluster gave up on these games. {fault}") from None

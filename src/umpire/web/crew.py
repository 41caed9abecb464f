"""Several worker processes on one port. One that dies is replaced."""

import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

RESTART_SECONDS = 1


def run_crew(work: Callable[[socket.socket], None], listener: socket.socket, size: int) -> None:
    """Until this process is interrupted or terminated. `work` must be picklable."""

    def start(own: socket.socket) -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=work, args=(own,))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    listeners = _shared_out(listener, size)
    workers = [start(own) for own in listeners]
    try:
        while wait([worker.sentinel for worker in workers]):
            time.sleep(RESTART_SECONDS)
            workers[:] = [each if each.is_alive() else start(own) for each, own in zip(workers, listeners, strict=True)]
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _shared_out(listener: socket.socket, size: int) -> list[socket.socket]:
    """Given one socket between them, one worker takes most of the connections. Linux can deal them evenly."""
    if sys.platform != "linux":
        return [listener] * size
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    others = [
        socket.create_server(listener.getsockname(), family=listener.family, reuse_port=True) for _ in range(size - 1)
    ]
    for other in others:
        other.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return [listener, *others]

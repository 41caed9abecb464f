"""Run as a program: starts a new server for each line read, and prints its process id.

Each is forked from this process, which has only imported and compiled, so that a hundred start in a few seconds.
"""

import gc
import os
import signal
import socket
import sys
from contextlib import closing

from umpire.game.ruleset import rulesets
from umpire.store import open_store
from umpire.web.app import create_app
from umpire.web.hosting import Hosting
from umpire.web.worker import work

if __name__ == "__main__":
    for ruleset in rulesets().values():
        ruleset.warm_up()
        ruleset.warm_up = lambda: None  # or each server would play its warm-up game again
    with closing(open_store(database=sys.argv[1])) as store:
        create_app(store)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for _ in sys.stdin:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if not (child := os.fork()):
                work(Hosting(), None, sys.argv[1], listener)
                os._exit(0)
            print(child, listener.getsockname()[1], flush=True)

"""`umpire odds` from a new process."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure

RUNS = 11
ODDS = ["odds", "odc.fire", "firer=Panther", "target=Sherman", "range=22"]


def cold_start() -> Iterator[Figure]:
    bare, icepool = _median_ms(sys.executable, "-c", ""), _median_ms(sys.executable, "-c", "import icepool")
    ours = _median_ms(str(Path(sys.executable).with_name("umpire")), *ODDS)
    baseline = f"Python alone {bare:.0f} ms; importing icepool {icepool:.0f} ms"
    yield Figure(f"umpire odds, median of {RUNS} new processes", ours, "ms", baseline, at_most=500)


def _median_ms(*command: str) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append(1000 * (time.perf_counter() - started))
    return median(times)

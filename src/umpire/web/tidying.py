"""Full garbage collections, moved to the quiet times. With many games in memory, each stops the server for 0.1 s."""

import gc
import time
from collections.abc import Callable

LULL_SECONDS = 5
LONGEST_WAIT_SECONDS = 600
YOUNG_OBJECTS = 3000
NEVER = 2**31 - 1


def tidy_in_lulls(requests_so_far: Callable[[], int]) -> None:
    """Runs for ever. What is in memory at the start is the program itself, and is not looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, gc.get_threshold()[1], NEVER)
    tidied_at, tidied_after = time.monotonic(), requests_so_far()
    while True:
        before = requests_so_far()
        time.sleep(LULL_SECONDS)
        if tidied_after < before == requests_so_far() or time.monotonic() > tidied_at + LONGEST_WAIT_SECONDS:
            gc.collect()
            tidied_at, tidied_after = time.monotonic(), before

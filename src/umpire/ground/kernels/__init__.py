"""Geometry compiled with numba.

Every side-of-a-line test is exact in whole numbers. The only floats are quotients of those numbers, which IEEE
arithmetic rounds the same way on every machine; nothing here uses fastmath.

numba's cache notices edits only in a kernel's own file. After changing a kernel that another file calls, delete
the `__pycache__` folders.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
F = TypeVar("F", bound=Callable[..., object])


def compiled(function: F) -> F:
    return cast(F, njit(cache=True)(function))


def compiled_apart(function: F) -> F:
    """For a kernel that runs long and changes none of its arguments: other threads go on meanwhile."""
    return cast(F, njit(cache=True, nogil=True)(function))

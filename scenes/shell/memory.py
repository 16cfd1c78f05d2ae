"""Tidying up, once the game has come to rest."""

import ctypes
import gc
import sys
from contextlib import suppress


def give_memory_back() -> None:
    gc.collect()  # closed scenes, and their pictures
    if sys.platform == "linux":
        with suppress(AttributeError):  # only the GNU library has it, and only that one needs telling
            ctypes.CDLL(None).malloc_trim(0)

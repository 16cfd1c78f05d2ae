"""What the game costs while it waits for the player: `python -m tests.benchmarks.rest`.

A real 1280×800 window on a virtual screen (it needs Xvfb and xdotool), with the tune playing to a dummy device. The
processes that think for the computer players are counted in.
"""

import os
import tempfile
import time

import psutil

from tests.real_window import FROM_SOURCE, virtual_screen, window, xdotool

WAITED, WATCHED = 10, 10  # seconds


def family(process):
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def share_of_a_core(process):
    def used():
        return sum(sum(each.cpu_times()[:2]) for each in family(process))

    before = used()
    time.sleep(WATCHED)
    return (used() - before) / WATCHED


def report(name, process):
    share, members = share_of_a_core(process), [each.memory_full_info() for each in family(process)]
    together = members[0].rss + sum(each.uss for each in members[1:])  # shared libraries count once
    print(f"{name:<34}{share:6.1%} of a core   window {members[0].rss / 1e6:3.0f} MB   in all {together / 1e6:3.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MANNI_DATA_DIR=folder, SDL_AUDIODRIVER="dummy")
        with virtual_screen() as screen:
            for level in ("regular", "master"):
                new = [*FROM_SOURCE, "new", "--variant", "hornafjordur", "--seed", "7", "--level", level]
                with window(screen, new) as (process, identity):
                    for _ in range(40):
                        xdotool(screen, "key", "Return")
                        time.sleep(0.5)
                    time.sleep(WAITED + 4)  # the others finish their turns first
                    report(f"at the table against {level}", process)
                    xdotool(screen, "windowunmap", identity)
                    time.sleep(1)
                    report("  minimised", process)
            with window(screen, FROM_SOURCE) as (process, _):
                time.sleep(WAITED)
                report("at the menu", process)


if __name__ == "__main__":
    main()

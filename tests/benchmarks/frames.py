"""What a frame costs: `python -m tests.benchmarks.frames`.

Plays hands of sixteen cards through the real loop on the dummy screen, at normal speed and sixty frames to the second
of game time, with saving. Each frame's processor time is set beside one full-window blit timed in the same run.
"""

import os
import statistics
import tempfile
import time
from collections import defaultdict

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from manni import Game
from manni.play.seated_game import SeatedGame
from scenes.shell import flow
from scenes.shell.clock import STEP
from tests.driving import Driver
from tests.playing import first

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
HANDS = 3


def timed(work):
    start = time.thread_time()
    result = work()
    return 1000 * (time.thread_time() - start), result


def frame_costs(driver):
    app, costs = driver.app, defaultdict(list)

    def frame(name):
        cost, drew = timed(lambda: driver.loop.frame(STEP * 1.000001, pygame.event.get()))
        costs[name] += [cost] if drew else []

    flow.begin(app, SeatedGame(Game.new("laugarvatn", seed=1)))
    driver.step()  # the first frame paints the table, once for each size of window
    while len(driver.app.games.store.load_game().game.sheet.rows) < HANDS or driver.route != "after_hand":
        frame(driver.route)
        if getattr(driver.scene, "listening", True):
            driver.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    flow.begin(app, SeatedGame(first(lambda game: game.sheet.winners == (0,))))
    for _ in range(600):
        frame(driver.route)
    return costs


def main():
    for name, size in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["MANNI_DATA_DIR"] = folder
            driver = Driver(size, speed="normal")
            window = driver.app.window.surface
            picture = window.copy()
            blit = statistics.median(timed(lambda: window.blit(picture, (0, 0)))[0] for _ in range(200))  # noqa: B023
            print(f"{name}: one full-window blit takes {blit:.2f} ms")
            for scene, costs in frame_costs(driver).items():
                p99 = statistics.quantiles(costs, n=100, method="inclusive")[98]
                print(
                    f"  {scene:<12}{len(costs):>6} frames   median {statistics.median(costs):5.1f} ms   "
                    f"99th percentile {p99:5.1f} ms = {p99 / blit:4.1f} blits   worst {max(costs):5.1f} ms"
                )
            driver.close()


if __name__ == "__main__":
    main()

"""What sound costs the frame loop, memory and an idle processor: `python -m tests.benchmarks.sound`."""

import os
import statistics
import time

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

import psutil
import pygame

from sounds.player import SoundPlayer

PROCESS = psutil.Process()


def run_frames(player, until):
    """Milliseconds from when each frame is due until it is drawn, and the most memory in use."""
    screen, card = pygame.display.get_surface(), pygame.Surface((140, 196), pygame.SRCALPHA)
    times, memory = [], 0
    while not until(len(times)):
        due = time.perf_counter() + 0.014
        time.sleep(0.014)
        player.update()
        for number in range(100):
            # Turning a card lets go of the interpreter, and then has to win it back.
            screen.blit(card if number % 20 else pygame.transform.rotozoom(card, 5, 1), (10 * number, 5 * number))
        times.append(1000 * (time.perf_counter() - due))
        memory = max(memory, PROCESS.memory_info().rss)
    return times, memory


def describe(times):
    second, worst = sorted(times)[-2:]
    return f"median {statistics.median(times):.1f} ms, worst two {second:.1f} and {worst:.1f} ms of {len(times)}"


def main():
    pygame.display.set_mode((1280, 800))
    player = SoundPlayer()
    silent, before = run_frames(player, lambda count: count == 120)
    began = time.perf_counter()
    player.start()
    print(f"start(): {1000 * (time.perf_counter() - began):.0f} ms")
    making, most = run_frames(player, lambda _: player.ready)
    print(f"everything made in {time.perf_counter() - began:.1f} s, with {(most - before) / 1e6:.1f} MB more at peak")
    print(f"frames without sound: {describe(silent)}\nframes while making it: {describe(making)}")
    run_frames(player, lambda count: count == 70)
    used = time.process_time()
    time.sleep(3)
    print(f"the tune alone: {(time.process_time() - used) / 3:.1%} of a core")
    player.close()


if __name__ == "__main__":
    main()

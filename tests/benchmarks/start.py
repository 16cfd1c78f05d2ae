"""How soon the first frame comes: `python -m tests.benchmarks.start`.

The clock runs from starting a process until SDL's dummy screen has written that process's first frame to a file. The
programs take turns. The executable is included if it has been built.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.real_window import FROM_SOURCE

RUNS = 15
PACKAGED = Path(__file__).parents[2] / "dist" / "manni" / "manni"
BARE = """
import pygame, pygame_gui
pygame.init()
window = pygame.Window("Bare", (1280, 800))
surface = window.get_surface()
manager = pygame_gui.UIManager((1280, 800))
pygame_gui.elements.UIButton(pygame.Rect(500, 380, 280, 50), "Play", manager)
manager.update(0)
manager.draw_ui(surface)
window.flip()
"""


def seconds_to_first_frame(command):
    with tempfile.TemporaryDirectory() as folder:
        dummy = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        environment, start = os.environ | dummy | {"MANNI_DATA_DIR": f"{folder}/data"}, time.perf_counter()
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
            while not any(name.endswith(".bmp") for name in os.listdir(folder)):  # noqa: PTH208
                assert process.poll() is None or any(Path(folder).glob("*.bmp")), "it ended without a frame"
                time.sleep(0.002)
            taken = time.perf_counter() - start
            process.kill()
    return taken


def main():
    commands = {"bare": [sys.executable, "-c", BARE], "source": FROM_SOURCE}
    commands |= {"packaged": [PACKAGED]} if PACKAGED.exists() else {}
    rounds = [[seconds_to_first_frame(command) for command in commands.values()] for _ in range(RUNS)]
    medians = dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    print(f"bare pygame and pygame-gui: {medians['bare']:.3f} s")
    print(f"from source: {medians['source']:.3f} s = {medians['source'] / medians['bare']:.2f} × bare")
    if "packaged" in medians:
        print(f"packaged: {medians['packaged']:.3f} s = {medians['packaged'] / medians['source']:.2f} × source")


if __name__ == "__main__":
    main()

"""How soon the first frame comes: `python -m tests.benchmarks.start`.

The clock runs from starting a process until SDL's dummy screen has written that process's first frame to a file. The
programs take turns. The executable is included if it has been built.
"""

import compileall
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.real_window import FROM_SOURCE

RUNS = 15
ROOT = Path(__file__).parents[2]
PACKAGED = ROOT / "dist" / "manni" / "manni"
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
pygame.time.wait(1000)
"""


def seconds_to_frame(command, number):
    with tempfile.TemporaryDirectory() as folder:
        dummy = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        environment, start = os.environ | dummy | {"MANNI_DATA_DIR": f"{folder}/data"}, time.perf_counter()
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
            while len(list(Path(folder).glob("*.bmp"))) < number:
                assert process.poll() is None, "it ended without a frame"
                time.sleep(0.002)
            taken = time.perf_counter() - start
            process.kill()
    return taken


def main():
    compileall.compile_dir(ROOT, rx=re.compile(r"[/\\](\.venv|build|dist)"), quiet=2)  # as after any first run
    commands = {"bare": ([sys.executable, "-c", BARE], 1), "source": (FROM_SOURCE, 1), "scenery": (FROM_SOURCE, 2)}
    commands |= {"packaged": ([PACKAGED], 1)} if PACKAGED.exists() else {}
    rounds = [[seconds_to_frame(*command) for command in commands.values()] for _ in range(RUNS)]
    medians = dict(zip(commands, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    print(f"bare pygame and pygame-gui: {medians['bare']:.3f} s")
    print(f"from source: {medians['source']:.3f} s = {medians['source'] / medians['bare']:.2f} × bare")
    print(f"  its second frame, with the scenery: {medians['scenery']:.3f} s")
    if "packaged" in medians:
        print(f"packaged: {medians['packaged']:.3f} s = {medians['packaged'] / medians['source']:.2f} × source")


if __name__ == "__main__":
    main()

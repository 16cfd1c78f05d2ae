"""Plays with the Windows archive, from Linux. `.ci/windows` runs this with its Wine and its screen.

The arguments are the archive, and Microsoft's C library, which Windows has and Wine only imitates.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from manni import Game
from manni.version import __version__
from tests.bundles import DEMO, check_contents

PATIENCE = 500  # seconds


def run(*command, check=True, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)
    assert not (check and done.returncode), done
    return done


def exported(folder):
    done = run("wine", folder / "manni-cli.exe", "export", check=False)
    return Game.from_record(json.loads(done.stdout)) if done.returncode == 0 else None


@contextmanager
def window(folder, *arguments):
    """The program without a console. It is killed on the way out."""
    command = ["wine", folder / "manni.exe", *arguments, "--speed", "instant"]
    # Under Wine, Python cannot start with this script's log file for its output.
    with subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def press(process, *keys):
    """Does nothing until the window is up. With no window manager the focus does not stay, so it is set each time."""
    found = run(
        "xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Manni", check=False
    )
    for identity in found.stdout.split()[:1]:
        run("xdotool", "windowfocus", identity, "sleep", "0.3", "key", *keys, check=False)


def press_enter_until(folder, process, condition):
    """Once for each look at the game: further presses could pass the end, and begin another game."""
    deadline = time.monotonic() + PATIENCE
    while not ((game := exported(folder)) and condition(game)):
        assert process.poll() is None, f"the game ended with status {process.returncode}"
        assert time.monotonic() < deadline, "the game does not move"
        press(process, "Return")
    return game


def plays_a_demo(folder, data):
    assert run("wine", folder / "manni-cli.exe", "--version").stdout == f"manni {__version__}\n"
    complaints = run("wine", folder / "manni-cli.exe", *DEMO, env=os.environ | {"SDL_AUDIODRIVER": "dummy"}).stderr
    assert not complaints, complaints
    assert not data.exists()


def is_killed_and_resumes(folder, data):
    """With Wine's own audio driver, which on most test machines has no device."""
    with window(folder, "new", "--variant", "hornafjordur", "--target", "5", "--seed", "7") as process:
        left = press_enter_until(folder, process, lambda game: len(game.hand.tricks) > 4 and game.turn == 0)
    assert exported(folder).rewound(0, len(left.hand.moves)) == left
    with window(folder) as process:
        ended = press_enter_until(folder, process, lambda game: game.over)
        press(process, "alt+F4")
        assert process.wait(PATIENCE) == 0
    assert ended.rewound(0, len(left.hand.moves)) == left
    assert not list(data.rglob("logs/*"))


def main(archive, c_library):
    with tempfile.TemporaryDirectory() as scratch:
        folder, data = Path(scratch, "Leikir Þórðar", "manni"), Path(scratch, "Þórður Ægis")
        shutil.unpack_archive(archive, folder.parent)
        check_contents(archive, folder)
        shutil.copy(c_library, folder)
        os.environ["MANNI_DATA_DIR"] = f"Z:{data}"
        os.chdir(scratch)
        for check in plays_a_demo, is_killed_and_resumes:
            check(folder, data)
            print("The built program", check.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))

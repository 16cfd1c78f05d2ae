"""The game as a separate process on a virtual X screen, worked with xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from manni import Game

FROM_SOURCE = [sys.executable, str(Path(__file__).parents[1] / "main.py")]


@contextmanager
def virtual_screen(size="1920x1200"):
    """An environment in which windows open on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


def xdotool(screen, *arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], env=screen, capture_output=True, text=True, timeout=60)
    return done.stdout.strip()


@contextmanager
def window(screen, command, **options):
    """The process and its window's id, once that has the keyboard. It is killed on the way out."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, **{"env": screen} | options) as process:
        try:
            identity = xdotool(screen, "search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
            time.sleep(1)
            xdotool(screen, "windowfocus", "--sync", identity)
            yield process, identity
        finally:
            process.kill()


def exported(command, **options):
    done = subprocess.run([*command, "export"], capture_output=True, **options)
    return Game.from_record(json.loads(done.stdout)) if done.returncode == 0 else None


def press_enter_until(screen, command, condition, **options):
    deadline = time.monotonic() + 120
    while not ((game := exported(command, **options)) and condition(game)):
        assert time.monotonic() < deadline, "the game does not move"
        xdotool(screen, "key", "Return")
        time.sleep(0.1)
    return game


def play_kill_and_resume(screen, command, **options):
    """Kills the game in the middle of a hand, takes it up again from the menu, and plays it to the end."""
    inside = {"env": options.pop("env", screen)} | options
    new = [*command, "new", "--variant", "hornafjordur", "--target", "5", "--seed", "7", "--speed", "instant"]
    with window(screen, new, **inside):
        left = press_enter_until(screen, command, lambda game: len(game.hand.tricks) > 4 and game.turn == 0, **inside)
    assert exported(command, **inside).hand.moves[: len(left.hand.moves)] == left.hand.moves
    with window(screen, [*command, "--speed", "instant"], **inside) as (process, identity):
        xdotool(screen, "windowsize", identity, 1000, 700)
        ended = press_enter_until(screen, command, lambda game: game.over, **inside)
        process.terminate()
        assert (process.wait(20), process.stderr.read()) == (0, b"")
    assert ended.rewound(0, len(left.hand.moves)) == left

"""Plays one of these scripts through a real mixer, in a process of its own: the argument names which."""

import sys
import time

from sounds.cues import Cue
from sounds.player import SoundPlayer


def run(player, seconds, cues=()):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for cue in cues:
            player.play(cue)
        player.update()
        time.sleep(0.005)


def start(player, effects, voices, music):
    player.set_volumes(effects, voices, music)
    player.start()
    while not player.ready:
        run(player, 0.01)


def everything(player):
    start(player, 1, 1, 1)
    run(player, 1.2)
    run(player, 1.5, [Cue.WIN])
    run(player, 1.2, Cue)
    run(player, 1.2, list(Cue)[::-1])


def effects_only(player):
    start(player, 1, 0, 0)
    player.play(Cue.LUNDI_GLAD)
    player.play(Cue.BONUS)
    run(player, 2.5)


def minimised(player):
    start(player, 0, 0, 1)
    run(player, 2, Cue)
    player.pause_music(True)
    time.sleep(1.2)


def no_device(player):
    player.start()
    player.set_volumes(1, 1, 1)
    run(player, 0.05, Cue)
    player.pause_music(True)
    print(player.ready, "numpy" in sys.modules)


def hasty(player):
    player.start()
    player.start()
    run(player, 0.01, Cue)
    player.close()
    run(player, 0.01, Cue)
    print(player.ready)


if __name__ == "__main__":
    performer = SoundPlayer()
    globals()[sys.argv[1]](performer)
    performer.close()

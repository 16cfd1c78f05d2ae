"""The instruments that play both the tune and the cues. Each takes a note such as "D5"."""

import numpy as np

from sounds.synth.waves import Wave, clock, faded, hertz, struck


def harp(note: str, seconds: float = 2.4) -> Wave:
    """A gut string plucked near its middle: low strings ring longest, and overtones die first."""
    pitch = hertz(note)
    life = min(seconds / 3, 0.75 * (440 / pitch) ** 0.4)
    strengths = 1, 0.42, 0.16, 0.11, 0.05, 0.02, 0.012
    partials = [(n * (1 + 0.0001 * n * n), strength, life / n**0.8) for n, strength in enumerate(strengths, 1)]
    return struck(pitch, partials, seconds, rise=0.005)


def music_box(note: str, seconds: float = 2.0) -> Wave:
    """Two steel teeth a hair apart, which shimmer, and the brief high ring of the pluck."""
    life = seconds / 3.5
    return struck(hertz(note), [(1, 0.75, life), (1.002, 0.25, life), (2, 0.1, life / 2), (5.4, 0.05, 0.05)], seconds)


def wood(note: str, seconds: float = 0.25) -> Wave:
    """A wooden bar under a soft mallet."""
    life = seconds / 4.5
    return struck(hertz(note), [(1, 1, life), (2, 0.2, life / 2), (3.93, 0.14, life / 4)], seconds)


def langspil(note: str, seconds: float) -> Wave:
    """One slow stroke of the bow over a pair of drone strings."""
    time, pitch = clock(seconds), hertz(note)
    wave = np.zeros_like(time)
    for n, strength in enumerate((1, 0.6, 0.36, 0.16, 0.13, 0.06, 0.04, 0.02), 1):
        for detuning, share in (1, 0.75), (1.0017, 0.25):
            wave += strength * share * np.sin(time * (2 * np.pi * pitch * n * detuning) + n * n)
    return faded(wave, 0.4 * seconds, 0.45 * seconds)

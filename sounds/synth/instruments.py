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


def horn(note: str, seconds: float) -> Wave:
    """Brass: the overtones arrive one after another as the breath builds, and a held note begins to waver."""
    time = clock(seconds)
    phase = time * (2 * np.pi * hertz(note)) + 0.5 * np.minimum(time, 1) * np.sin(time * (2 * np.pi * 5.5))
    breath, wave = (1 - np.exp(time / -0.025)) * (0.75 + 0.25 * np.exp(time / -0.15)), np.zeros_like(time)
    for n, strength in enumerate((1, 0.8, 0.6, 0.4, 0.24, 0.13, 0.06), 1):
        wave += strength * breath ** (1 + n / 2) * np.sin(n * phase)
    return faded(wave, 0.012, 0.35 * seconds)


def drum(note: str, seconds: float = 0.5) -> Wave:
    """A kettledrum."""
    life = seconds / 4
    return struck(hertz(note), [(1, 1, life), (1.5, 0.5, life / 2), (1.98, 0.3, life / 2), (2.44, 0.2, 0.04)], seconds)


def langspil(note: str, seconds: float) -> Wave:
    """One slow stroke of the bow over a pair of drone strings."""
    time, pitch = clock(seconds), hertz(note)
    wave = np.zeros_like(time)
    for n, strength in enumerate((1, 0.6, 0.36, 0.16, 0.13, 0.06, 0.04, 0.02), 1):
        for detuning, share in (1, 0.75), (1.0017, 0.25):
            wave += strength * share * np.sin(time * (2 * np.pi * pitch * n * detuning) + n * n)
    return faded(wave, 0.4 * seconds, 0.45 * seconds)

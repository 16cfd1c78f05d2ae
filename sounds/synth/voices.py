"""Lundi's growl and Tófa's yip: a buzzing throat, heard through a mouth that opens and closes."""

from random import Random

import numpy as np

from sounds.clip import RATE
from sounds.synth.waves import Curve, Wave, clock, curve, faded, mix, noise, peak

HIGHEST_HARMONIC = 4200


def lundi_glad(chance: Random) -> Wave:
    """A rising "arr", and a chuckle."""
    arr = _growl([(0, 150), (0.16, 215), (0.27, 225)], [(0, 520), (0.1, 820), (0.27, 700)], chance)
    uh = _growl([(0, 235), (0.06, 295), (0.13, 280)], [(0, 600), (0.05, 780), (0.13, 600)], chance)
    huh = _growl([(0, 270), (0.07, 350), (0.17, 335)], [(0, 620), (0.06, 840), (0.17, 600)], chance)
    return mix([(0, 1, arr), (0.29, 0.85, uh), (0.44, 0.9, huh)])


def lundi_sad(chance: Random) -> Wave:
    """A long "arr" that sinks to "uh"."""
    arr = _growl([(0, 175), (0.12, 205), (0.42, 160)], [(0, 520), (0.12, 780), (0.42, 600)], chance)
    uh = _growl([(0, 155), (0.38, 112)], [(0, 600), (0.38, 380)], chance)
    return mix([(0, 1, arr), (0.4, 0.75, uh)])


def tofa_glad(chance: Random) -> Wave:
    """Two quick yips, the second higher."""
    first = _yip([(0, 520), (0.045, 840), (0.11, 660)], chance)
    second = _yip([(0, 600), (0.055, 1000), (0.15, 760)], chance)
    return mix([(0, 0.85, first), (0.16, 1, second)])


def tofa_sad(chance: Random) -> Wave:
    """A catch of breath, and a falling whine."""
    catch = _yip([(0, 620), (0.04, 760), (0.09, 700)], chance)
    whine = _yip([(0, 680), (0.08, 770), (0.46, 450)], chance)
    return mix([(0, 0.6, catch), (0.13, 1, whine)])


def _growl(pitch: Curve, mouth: Curve, chance: Random) -> Wave:
    seconds = pitch[-1][0]
    rattle = 1 + 0.55 * np.sin(clock(seconds) * (2 * np.pi * chance.uniform(29, 35)))
    return faded(_call(pitch, mouth, 0.035, chance) * rattle, 0.03, 0.45 * seconds)


def _yip(pitch: Curve, chance: Random) -> Wave:
    mouth = [(time, 1.35 * hertz) for time, hertz in pitch]
    return faded(_call(pitch, mouth, 0.018, chance), 0.015, 0.55 * pitch[-1][0])


def _call(pitch: Curve, mouth: Curve, roughness: float, chance: Random) -> Wave:
    """Harmonics of a wavering pitch, strongest near the two resonances of the mouth; `mouth` is the lower."""
    seconds = pitch[-1][0]
    hertz = curve(pitch, seconds) * chance.uniform(0.95, 1.05) * (1 + roughness * noise(seconds, 8, 70, chance))
    phase = np.cumsum(hertz * (2 * np.pi / RATE))
    resonance = curve(mouth, seconds)
    wave = np.zeros_like(hertz)
    for n in range(1, int(HIGHEST_HARMONIC / hertz.max()) + 1):
        place = n * hertz / resonance
        strength = 0.2 / n + 1 / (1 + (4 * (place - 1)) ** 2) + 0.5 / (1 + (4 * (place - 1.8)) ** 2)
        wave += strength / n**0.6 * np.sin(n * phase + 0.4 * n * n)
    return mix([(0, 1 / peak(wave), wave), (0, 0.05, noise(seconds, 600, 2200, chance))])

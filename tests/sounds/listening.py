"""Measures of a wave, for tests that cannot listen."""

import numpy as np

from sounds.clip import RATE


def pitch(wave):
    """The strongest frequency of the left side."""
    spectrum = np.abs(np.fft.rfft(wave[:, 0], 4 * RATE))
    return spectrum.argmax() / 4


def click(wave):
    """The highest level above 12 kHz, where nothing of ours sounds but a step or a clipped peak does."""
    taps = np.arange(-32, 33)
    high_pass = 0.2 * np.sinc(0.2 * taps) * np.blackman(len(taps)) * (-1.0) ** taps
    return max(np.abs(np.convolve(side, high_pass, "valid")).max() for side in wave.T)


def between_silences(wave):
    return np.pad(wave, ((100, 100), (0, 0)))

"""The mixer's format, and a sound that knows how much room it takes in the mix."""

from dataclasses import dataclass

import pygame

# Nothing of ours reaches 12 kHz, and the tune takes a quarter less memory than at 44.1 kHz.
RATE = 32_000
FRAME_BYTES = 4  # Sixteen bits, left and right.
FULL_SCALE = 32_767
TUNE_SECONDS = 54
TUNE_PEAK = 0.14
PEAK_INTERVAL = 0.05


@dataclass(frozen=True)
class Clip:
    sound: pygame.mixer.Sound
    peaks: tuple[float, ...]  # The highest level yet to come, at every PEAK_INTERVAL from the start.

    def peak_after(self, seconds: float) -> float:
        return self.peaks[min(max(0, int(seconds / PEAK_INTERVAL)), len(self.peaks) - 1)]

"""Keeps the tune playing on its channel, and never starts, stops or changes its level abruptly."""

import pygame

FULL_SWELL_SECONDS = 1.0
FADE_OUT_MS = 400
LONGEST_STEP = 0.05


class Music:
    def __init__(self, tune: pygame.mixer.Sound, channel: pygame.mixer.Channel) -> None:
        self._tune = tune
        self._channel = channel
        self._level = 0.0
        self._playing = False

    def follow(self, volume: float, seconds: float) -> None:
        """Moves towards `volume` by as much as `seconds` allow."""
        if volume == 0:
            self.stop()
        elif self._playing:
            reach = min(seconds, LONGEST_STEP) / FULL_SWELL_SECONDS
            self._level = min(max(volume, self._level - reach), self._level + reach)
            self._tune.set_volume(self._level)
        elif not self._channel.get_busy():
            self._level, self._playing = 0, True
            self._tune.set_volume(0)
            self._channel.play(self._tune, loops=-1)

    def stop(self) -> None:
        """The mixer does this fade itself, since a minimised window may have no more frames."""
        if self._playing:
            self._playing = False
            self._channel.fadeout(FADE_OUT_MS)

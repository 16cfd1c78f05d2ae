"""The running game: one window, one loop, and the services that its scenes share."""

import gc
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from manni.text import LANGUAGES
from saves.settings import LARGEST_SIDE, SPEEDS, Settings
from scenes.shell.clock import STEP, Timestep
from scenes.shell.games import Games
from scenes.shell.input import Input
from scenes.shell.jobs import Worker
from scenes.shell.legend import Legend
from scenes.shell.signals import Action, Click, Device, Signal
from scenes.shell.stack import Stack
from scenes.shell.widgets import Widgets
from scenes.shell.window import Window, refresh_rate, system_language
from sounds.player import Player
from sprites import card_images
from sprites.look import Look

FADE_SECONDS = 0.18
REST_AFTER = 8  # seconds with nothing happening, after which only changes are drawn
RESTING_WAIT, MINIMISED_WAIT = 0.04, 0.4  # seconds


class App:
    def __init__(self, games: Games, settings: Settings, window: Window) -> None:
        self.games, self.settings, self.window = games, settings, window
        self.input, self.legend, self.widgets = Input(), Legend(), Widgets()
        self.sound = Player()
        self.thinker, self.analyst = Worker(), Worker()  # apart, so that a long analysis never delays a move
        self.stack = Stack(self)
        self.quiet_for = 0.0  # seconds since the last input or the last move
        self.minimised = False
        self.running = True
        self.started = False  # until the first frame is up
        self._timestep = Timestep()
        self._system_language = system_language(list(LANGUAGES))
        self._fade: pygame.Surface | None = None
        self._fade_left = 0.0
        self._stale = True
        self.window.set_full_screen(settings.full_screen)
        self.look = self._wanted_look()

    @property
    def pace(self) -> float:
        """What every duration is multiplied by."""
        return SPEEDS[self.settings.speed]

    @property
    def lively(self) -> bool:
        """Whether idle motion is wanted."""
        return self.quiet_for < REST_AFTER and not self.settings.reduced_motion

    def change(self, **changes: Any) -> None:
        """Changes settings, remembers them, and lays the scene out anew."""
        self.remember(**changes)
        self.window.set_full_screen(self.settings.full_screen)
        self._set_volumes()
        self._lay_out()

    def remember(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.games.store.save_settings(changes)

    def rumble(self, strength: float) -> None:
        if self.settings.rumble and self.input.device is Device.PAD:
            self.input.pads.rumble(strength)

    def quit(self) -> None:
        self.running = False

    def scene_changed(self, fade: bool) -> None:
        if not self.stack:
            self.quit()
            return
        if fade:
            self._start_fade()
        self.quiet_for = 0
        self._lay_out()

    def run(self) -> None:
        clock, rate, last = pygame.Clock(), refresh_rate(), time.perf_counter()
        while self.running:
            now = time.perf_counter()
            drew, last = self.frame(now - last, pygame.event.get()), now
            clock.tick(rate)
            resting = not (drew or self.input.holding) and self.quiet_for >= REST_AFTER
            # SDL's own wait polls every millisecond once joysticks are on, so sleep instead.
            time.sleep(MINIMISED_WAIT if self.minimised else RESTING_WAIT if resting else 0)

    def frame(self, elapsed: float, events: list[pygame.Event]) -> bool:
        """One turn of the loop. Returns whether anything was drawn."""
        for event in events:
            if self.running:
                self._take(event)
        self.sound.update()
        self.thinker.poll()
        self.analyst.poll()
        if self.running:
            self.games.poll(self)
        if self.minimised or not self.running:
            return False
        if self.window.surface.get_size() != self.look.size:
            self._lay_out()
        for _ in range(self._timestep.steps(elapsed)):
            if self.running:
                self._update()
        if not self.running or not (self._stale or self._fade or self.stack.top.moving):
            return False
        self._draw()
        if not self.started:
            self._finish_starting()
        return True

    def close(self) -> None:
        width, height = self.window.size
        if not self.window.full_screen and (width, height) != (self.settings.width, self.settings.height):
            self.remember(width=min(width, LARGEST_SIDE), height=min(height, LARGEST_SIDE))
        for service in (self.thinker, self.analyst, self.sound, self.games, self.window):
            service.close()

    def _finish_starting(self) -> None:
        """All that the first frame need not wait for."""
        self.started = self._stale = True
        gc.enable()  # the command line turns it off, since collecting would only slow the imports
        self._start_fade()
        self.window.show_icon()
        self.input.pads.start()
        self._set_volumes()
        self.sound.start()

    def _start_fade(self) -> None:
        if self.started and self.pace and not self.settings.reduced_motion:
            self._fade, self._fade_left = self.window.surface.copy(), FADE_SECONDS

    def _take(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.minimised, self._stale = event.type == pygame.WINDOWMINIMIZED, True
                self.sound.pause_music(self.minimised)
            case pygame.WINDOWEXPOSED:
                self._stale = True
            case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                self._stale = self.input.window_shifted = True
            case pygame.DROPFILE:
                self.games.import_file(self, Path(event.file))
            case _:
                if self.input.loses_pad(event):
                    self._stale = True
                    self.stack.top.interrupt()
                device = self.input.device
                if signal := self.input.signal(event, self.stack.top.typing):
                    self._send(signal)
                self._stale |= device is not self.input.device

    def _send(self, signal: Signal) -> None:
        self.quiet_for, self._stale = 0, True
        if isinstance(signal, Click):
            signal = self.legend.action_at(signal.position) or signal
        if signal is Action.FULL_SCREEN:
            self.change(full_screen=not self.window.full_screen)
        else:
            self.stack.top.handle(signal)

    def _update(self) -> None:
        self.quiet_for += STEP
        self._fade_left -= STEP
        for action in self.input.repeats(STEP):
            self._send(action)
        scene = self.stack.top
        self._stale |= scene.moving  # so that the frame in which it comes to rest is drawn too
        scene.update(STEP)

    def _draw(self) -> None:
        surface, scene = self.window.surface, self.stack.top
        self._stale = False
        scene.draw(surface, self._timestep.blend)
        self.legend.draw(surface, self.look, scene.hints(), self.input.device)
        if self._fade and self._fade_left > 0:
            self._fade.set_alpha(round(250 * self._fade_left / FADE_SECONDS))
            surface.blit(self._fade, (0, 0))
        else:
            self._fade = None
        self.window.flip()

    def _wanted_look(self) -> Look:
        settings = self.settings
        language = self._system_language if settings.language == "system" else settings.language
        size = self.window.surface.get_size()
        return Look(size, language, settings.text_size / 100, settings.high_contrast, settings.four_colour)

    def _lay_out(self) -> None:
        look, self._stale = self._wanted_look(), True
        if (look.scale, look.deck) != (self.look.scale, self.look.deck):
            card_images.forget()
        if look.size != self.look.size:
            self._fade = None
        self.look = look
        self.input.density = look.size[0] / self.window.size[0]
        self.widgets.reset(look)
        # Off except for typing, or an input method would swallow the letter shortcuts.
        pygame.key.start_text_input() if self.stack.top.typing else pygame.key.stop_text_input()
        self.stack.top.lay_out()

    def _set_volumes(self) -> None:
        self.sound.set_volumes(self.settings.effects / 100, self.settings.voices / 100, self.settings.music / 100)

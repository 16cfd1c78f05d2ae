"""A gamepad made inside SDL, so that its events take the same road as a real one's."""

import ctypes

import psutil
import pygame

GAMEPAD, WHEEL = 1, 2


def _sdl():
    paths = (mapped.path for mapped in psutil.Process().memory_maps())
    sdl = ctypes.CDLL(next(path for path in paths if "libSDL2-2" in path or path.endswith("SDL2.dll")))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, driver, kind=GAMEPAD):
        self._driver, self._sdl = driver, _sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(kind, 6, 15, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._identity = self._sdl.SDL_JoystickInstanceID(self._joystick)
        driver.step()

    def hold(self, name, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
        self._driver.step()

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)

    def lean(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(int(share * 32767)))
        self._driver.step()

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._identity:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)
        self._driver.step()

"""When the mixer is tried. A failed attempt stops the frames, so each needs a reason."""

import ctypes
import sys

import pygame
import pytest

from sounds.output import AudioOutput, is_loss
from tests.driving import Driver


@pytest.fixture
def attempts(monkeypatch):
    """Every one fails, and the system's own driver is asked for."""
    made = []

    def refuse(*arguments, **options):
        made.append(arguments)
        raise pygame.error("no device")

    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    return made


def wait(output, first_second, last_second):
    for frame in range(60 * first_second, 60 * last_second):
        output.open_if_changed(frame / 60)


@pytest.mark.skipif(sys.platform != "linux", reason="watches Linux's sockets")
@pytest.mark.parametrize("socket", ["pulse/native", "pipewire-0"])
def test_a_sound_server_that_appears_earns_one_attempt(attempts, socket, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.delenv("PULSE_SERVER", raising=False)
    (tmp_path / "pulse").mkdir()
    output = AudioOutput()
    output.open(0)
    wait(output, 0, 20)
    assert len(attempts) == 1
    (tmp_path / socket).touch()
    wait(output, 20, 22)
    assert len(attempts) == 2
    wait(output, 22, 40)
    assert len(attempts) == 2
    output.close(40)
    wait(output, 40, 60)
    assert len(attempts) == 3


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_windows_gets_no_attempt_until_it_has_a_device(attempts, monkeypatch):
    output = AudioOutput()
    monkeypatch.setattr(ctypes.windll.winmm, "waveOutGetNumDevs", lambda: 0)
    output.open(0)
    wait(output, 0, 20)
    assert not attempts
    monkeypatch.setattr(ctypes.windll.winmm, "waveOutGetNumDevs", lambda: 1)
    wait(output, 20, 40)
    assert len(attempts) == 1


@pytest.mark.parametrize(("which", "iscapture", "lost"), [(2, False, True), (0, False, False), (2, True, False)])
def test_only_the_output_in_use_is_a_loss(which, iscapture, lost):
    assert is_loss(pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)) == lost


def test_the_window_tells_the_player_of_a_lost_device():
    driver, noticed = Driver(), []
    try:
        driver.app.sound.notice = noticed.append
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
        driver.step()
    finally:
        driver.close()
    assert [event.which for event in noticed] == [2]

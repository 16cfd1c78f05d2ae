import json
import os
import sys

import pytest

from manni.play.host import Host
from manni.play.wire import read_snapshot, write_snapshot
from tests.driving import Driver
from tests.findings import without_search
from tests.virtual_pad import VirtualPad

os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # the dummy window never has the focus


@pytest.fixture
def open_window():
    drivers = []

    def opened(size=(960, 600), **options):
        drivers.append(Driver(size, **options))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.close()


@pytest.fixture
def driver(open_window):
    return open_window()


@pytest.fixture
def plug_in(open_window):
    if sys.platform == "darwin":
        pytest.skip("SDL's library cannot be found from here on macOS")
    pads = []

    def plugged(driver, *kind):
        pads.append(VirtualPad(driver, *kind))
        return pads[-1]

    yield plugged
    for pad in pads:
        pad.unplug()


@pytest.fixture
def through_json(monkeypatch):
    """Every snapshot reaches its client as JSON text would. Gives the texts."""
    direct, texts = Host.snapshot, []

    def snapshot(host, seat):
        texts.append(json.dumps(write_snapshot(direct(host, seat))))
        return read_snapshot(json.loads(texts[-1]))

    monkeypatch.setattr(Host, "snapshot", snapshot)
    return texts


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """So that a table opened from a screen listens on loopback only."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(autouse=True)
def no_analysis(monkeypatch):
    without_search(monkeypatch)

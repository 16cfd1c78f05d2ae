import os

import pytest

# Before pygame is imported anywhere: no test opens a real window or sound device unless it asks for one.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps every test away from the real player's data."""
    folder = tmp_path / "Þórður Ægis"
    monkeypatch.setenv("MANNI_DATA_DIR", str(folder))
    return folder


def pytest_collection_modifyitems(items):
    """The long monkey takes as long as all the other slow tests together, so it starts first."""
    items.sort(key=lambda item: "hundred_thousand" not in item.name)

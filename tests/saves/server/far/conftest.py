import pytest

from saves.server.far import bounds
from tests.saves.server.far.programs import Programs
from tests.waiting import PATIENCE


@pytest.fixture(autouse=True)
def patient_server(monkeypatch):
    """Or a stall of the machine would count as a dead process or database."""
    monkeypatch.setattr(bounds, "LEASE_SECONDS", PATIENCE)
    monkeypatch.setattr(bounds, "DATABASE_SECONDS", PATIENCE)


@pytest.fixture
def programs():
    with Programs() as programs:
        yield programs

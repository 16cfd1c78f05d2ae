import pytest

from tests.saves.server.far.programs import Programs


@pytest.fixture
def programs():
    with Programs() as programs:
        yield programs

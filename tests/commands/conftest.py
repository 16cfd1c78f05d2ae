import json

import pytest

from main import main


@pytest.fixture
def manni(capsys):
    def run(*arguments):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def file_of(tmp_path):
    def write(record):
        path = tmp_path / "leikur þrjú.json"
        path.write_text(json.dumps(record))
        return path

    return write

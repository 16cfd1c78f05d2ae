import json
import subprocess
import sys
from pathlib import Path

import pytest

from main import main
from manni import Game
from manni.play.seated_game import SeatedGame
from saves.local.store import Store
from tests.playing import after, finished
from tests.worked_games import ILLEGAL

MAIN = str(Path(__file__).parents[1] / "main.py")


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


def test_replay_prints_the_summary_or_the_sheet(manni, file_of):
    game = finished(2, variant="hornafjordur")
    assert json.loads(manni("replay", file_of(game.to_record()), "--json")[1]) == game.summary()
    lines = manni("replay", file_of(game.to_record()))[1].splitlines()
    assert lines[0] == "Hornafjörður, to 5"
    assert ["Net", *map(str, game.sheet.scores)] in [line.split() for line in lines]


def test_export_gives_back_what_was_imported_marked_as_helped(manni, file_of, tmp_path):
    game = after(20, 1)
    assert manni("import", file_of(game.to_record()))[0] == 0
    assert manni("export", tmp_path / "out.json") == (0, "", "")
    exported = json.loads(manni("export")[1])
    assert exported == json.loads((tmp_path / "out.json").read_text())
    assert Game.from_record(exported) == game
    assert exported["helped"] is True


def test_import_keeps_the_unfinished_game_with_the_past_games(manni, file_of, data_folder):
    for steps in (20, 30):
        manni("import", file_of(after(steps, 1).to_record()))
    history = Store(data_folder).history
    assert [history.load(result.id).game for batch in history.results() for result in batch] == [after(20, 1)]


def test_export_falls_back_on_the_last_finished_game(manni, data_folder):
    store = Store(data_folder)
    store.claim()
    store.begin(SeatedGame(finished(1)))
    store.close_game()
    assert Game.from_record(json.loads(manni("export")[1])) == finished(1)
    store.release()


def test_a_bad_import_leaves_the_saved_game_alone(manni, file_of):
    manni("import", file_of(after(20, 1).to_record()))
    before = manni("export")
    status, _, error = manni("import", file_of(ILLEGAL[0]["record"]))
    assert status == 1
    assert error.startswith("Hand 1, move 8: ")
    assert manni("export") == before


def test_import_is_refused_while_a_window_is_open(file_of, data_folder):
    store = Store(data_folder)
    store.claim()
    done = subprocess.run([sys.executable, MAIN, "import", file_of(after(3, 1).to_record())], capture_output=True)
    store.release()
    assert done.returncode == 1
    assert b"already running" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export", "no game to export"),
        ("replay nowhere.json", "no file nowhere.json"),
        ("replay .", "is a folder"),
        ("new --variant whist", 'no variant "whist"'),
        ("new --target 7", "--target"),
        ("new --level god", "--level"),
        ("new --seed -4", "deal number"),
        ("demo --variant trjamann --penalty", "belongs to Classic"),
        ("--size 10x10", "not a size from 960x600"),
        ("demo --size big", "not a size"),
        ("--speed warp", "--speed"),
        ("arena regular regular --deals 0", "whole number from 2"),
        ("serve --port 99999", "whole number from 0 to 65535"),
        ("cloud sync", "not signed in"),
        ("cloud", "required"),
        ("fly", "invalid choice"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(manni, arguments, cause):
    status, output, error = manni(*arguments.split())
    assert status and not output
    assert cause in error
    assert error.count("\n") == 1


def test_an_unexpected_error_is_logged_and_not_shown(manni, monkeypatch, data_folder):
    monkeypatch.setattr(Store, "load_game", lambda self: 1 / 0)
    status, _, error = manni("export")
    [log] = (data_folder / "logs").iterdir()
    assert (status, error.count("\n")) == (1, 1)
    assert str(log) in error
    assert "Traceback" in log.read_text()


def test_arena_gives_a_progress_bar_and_an_interval(manni):
    status, output, error = manni("arena", "regular", "beginner", "--variant", "Hornafjörður", "--deals", 20)
    assert status == 0
    assert f"[{'#' * 30}] 20/20" in error
    assert "20 deals: +" in output and "95% confidence interval" in output


def test_help_and_version(manni):
    assert manni("--version")[:2] == (0, "manni 1.0.0\n")
    assert "replay" in manni("--help")[1]


def test_commands_without_a_window_import_neither_pygame_nor_numpy(file_of):
    file = str(file_of(after(9, 1).to_record()))
    script = f"""
import sys, main
arena = ["arena", "regular", "beginner", "--deals", "2"]
for command in (["replay", {file!r}], ["import", {file!r}], ["export"], arena):
    assert main.main(command) == 0
assert not {{"pygame", "numpy"}} & sys.modules.keys()
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(MAIN).parent, capture_output=True).returncode == 0


def test_a_demo_plays_to_the_end_and_leaves_the_saves_alone(data_folder):
    command = [sys.executable, MAIN, "--speed", "instant", "demo", "--target", "5", "--seed", "3", "--size", "960x600"]
    done = subprocess.run(command, capture_output=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, b"")
    assert not data_folder.exists()

import tempfile

from saves.local.crash import write_log


def caught():
    try:
        raise KeyError("Þórður \udcff")
    except KeyError as error:
        return error


def test_the_log_holds_the_version_and_the_traceback(data_folder):
    log = write_log(data_folder, caught())
    text = log.read_text(encoding="utf-8")
    assert log.parent == data_folder / "logs"
    assert text.startswith("Manni ") and "in caught" in text and "KeyError: 'Þórður" in text


def test_only_the_latest_logs_are_kept(data_folder):
    logs = [write_log(data_folder, caught()) for _ in range(23)]
    assert len(list((data_folder / "logs").iterdir())) == 20
    assert logs[-1].exists()


def test_it_falls_back_to_the_temporary_folder_and_then_gives_up(tmp_path, monkeypatch):
    blocked = tmp_path / "a file"
    blocked.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_log(blocked, caught()).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    assert write_log(blocked, caught()) is None

from types import SimpleNamespace

import pytest

from saves.sync import schedule as pacing


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(pacing, "time", clock)
    return clock


def seconds_until_due(pace, clock, poking=False):
    for seconds in range(1000):
        if pace.due:
            pace.started()
            return seconds
        if poking:
            pace.poke()
        clock.now += 1
    return None


def test_a_sync_follows_a_pause_in_play_or_a_long_run_of_it_or_a_minute_of_nothing(clock):
    pace = pacing.SyncSchedule()
    assert seconds_until_due(pace, clock) == 0
    pace.poke()
    pace.succeeded()
    assert seconds_until_due(pace, clock) == 2
    pace.succeeded()
    assert seconds_until_due(pace, clock, poking=True) == 10
    pace.succeeded()
    assert seconds_until_due(pace, clock) == 60


def test_retries_back_off_however_much_is_played(clock):
    pace = pacing.SyncSchedule()
    pace.started()
    for longest in (5, 10, 20, 40, 80, 160, 300, 300):
        pace.failed()
        assert 0.75 * longest <= seconds_until_due(pace, clock, poking=True) <= longest
    pace.failed()
    pace.hurry()
    assert pace.due


def test_a_pause_that_the_server_asks_for_is_not_cut_short(clock):
    pace = pacing.SyncSchedule()
    pace.started()
    pace.hold(400)
    pace.hurry()
    assert 400 <= seconds_until_due(pace, clock, poking=True) <= 500

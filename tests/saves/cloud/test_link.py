"""The window's link, with its real sync process."""

import multiprocessing
import threading
import time

import pytest

from saves.cloud import link as linking
from saves.cloud import pace
from saves.cloud.link import Link
from saves.cloud.news import Action, Conflict, Done, Failed, GameArrived, HistoryChanged, State
from saves.store import Store
from tests.saves.cloud.devices import Device, pair
from tests.saves.cloud.impostors import hang, http, impostor, pretend_signed_in
from tests.saves.matches import astray, at, claimed, in_any_order, kept_games, won
from tests.saves.mishaps import contents
from tests.saves.serving import PASSWORD, fresh_name


@pytest.fixture
def open_link(monkeypatch):
    def open_link(store):
        opened.append((Link(store), store))
        return opened[-1][0]

    opened = []
    monkeypatch.setattr(pace, "QUIET_SECONDS", 0)
    yield open_link
    for link, store in opened:
        link.close()
        store.release()


def frames_until(link, condition, at_table=False):
    """The news of the frames that it took."""
    news, deadline = [], time.monotonic() + 30
    while True:
        news += link.poll(at_table)
        if condition(news):
            return news
        assert time.monotonic() < deadline, (link.state, link.problem and str(link.problem), news)
        time.sleep(0.002)


def until(link, state, at_table=False):
    return frames_until(link, lambda _: link.state is state, at_table)


def answer(link):
    return frames_until(link, lambda news: news and isinstance(news[-1], Done | Failed))[-1]


def sync_processes():
    return [child for child in multiprocessing.active_children() if child.name == "manni sync"]


def test_without_an_account_nothing_starts(store, open_link):
    threads, link = set(threading.enumerate()), open_link(store)
    link.poke()
    assert (link.poll(False), link.state, link.account, link.conflict) == ([], State.SIGNED_OUT, None, None)
    link.sync_now()
    assert answer(link).phrase.key == "cloud.not_signed_in"
    assert set(threading.enumerate()) <= threads and contents(store.folder) == {}


def test_an_accounts_life_in_the_window(server, store, open_link, tmp_path):
    link, name, other = open_link(store), fresh_name(), Device(tmp_path / "other")
    link.sign_up(server.url, name, PASSWORD, False)
    code = answer(link).recovery_code
    assert link.account == (server.url, name)
    link.change_password("wrong", "second password")
    assert answer(link).phrase.key == "cloud.denied.wrong_password"
    link.change_password(PASSWORD, "second password")
    assert answer(link) == Done(Action.CHANGE_PASSWORD)
    other.cloud("login", server.url, name, typed="second password")
    other.cloud("password", typed=f"second password\n{PASSWORD}")
    link.poke()
    until(link, State.EXPIRED)
    link.reset_password(server.url, name, code, "third password", False)
    assert answer(link).recovery_code not in (None, code)
    link.sync_now()
    assert (answer(link), link.state) == (Done(Action.SYNC), State.SYNCED)
    link.sign_out()
    assert (link.state, answer(link), contents(store.folder)) == (State.SIGNED_OUT, Done(Action.SIGN_OUT), {})
    link.sign_in(server.url, name, "third password", False)
    assert answer(link) == Done(Action.SIGN_IN)
    link.delete_account("third password")
    assert (answer(link), link.state, link.account) == (Done(Action.DELETE_ACCOUNT), State.SIGNED_OUT, None)
    frames_until(link, lambda _: not sync_processes())


def test_games_arrive_in_the_background_and_the_last_moves_leave_on_closing(server, tmp_path, open_link, monkeypatch):
    home, away = pair(tmp_path, server.url)
    away.play(won(4), at(10)).sync()
    store = claimed(home.folder)
    link = open_link(store)
    assert set(until(link, State.SYNCED)) == {HistoryChanged(), GameArrived(at(10))}
    assert (Store(home.folder).load_game(), kept_games(store)) == (at(10), in_any_order(won(4)))
    store.save_game(at(11))
    link.poke()
    assert until(link, State.SYNCED, at_table=True) == []
    away.sync()
    assert away.game == at(11)
    monkeypatch.setattr(pace, "QUIET_SECONDS", 100)
    monkeypatch.setattr(linking, "PARTING_SECONDS", 30)
    store.save_game(at(12))
    link.poke()
    link.close()
    away.sync()
    assert away.game == at(12)


@pytest.mark.parametrize("keep_here", [True, False])
@pytest.mark.parametrize("ours", [at(10), astray(at(10), seed=1)], ids=["only there moved", "both moved"])
def test_at_the_table_the_player_always_chooses(server, tmp_path, open_link, ours, keep_here):
    home, away = pair(tmp_path, server.url)
    home.play(at(10)).sync()
    away.play(at(16)).sync()
    store = claimed(home.play(ours).folder)
    link = open_link(store)
    assert until(link, State.CONFLICT, at_table=True) == [Conflict(ours, at(16))] == [link.conflict]
    link.sync_now()
    assert frames_until(link, bool, at_table=True) == [Done(Action.SYNC)]
    assert store.load_game() == ours
    link.resolve(keep_here)
    assert store.load_game() == ours  # the game changes only in `poll`
    news = until(link, State.SYNCED, at_table=True)
    chosen, other = (ours, at(16)) if keep_here else (at(16), ours)
    assert news == [*([] if keep_here else [GameArrived(chosen)]), HistoryChanged()]
    assert (store.load_game(), kept_games(store), link.conflict) == (chosen, in_any_order(other), None)
    away.sync()
    assert away.game == chosen


def test_a_move_made_while_a_game_is_on_its_way_is_not_overwritten(server, tmp_path, open_link):
    home, away = pair(tmp_path, server.url)
    home.play(at(10)).sync()
    away.play(at(16)).sync()
    store = claimed(home.folder)
    link = open_link(store)
    link.poll(False)
    store.save_game(ours := astray(at(10), seed=1))
    assert until(link, State.CONFLICT) == [Conflict(ours, at(16))]


def test_a_hanging_server_holds_up_neither_frames_nor_closing(store, open_link):
    reached = threading.Event()
    with impostor(lambda request: reached.set() or hang(request)) as url:
        pretend_signed_in(store, url)
        link = open_link(store)
        frames_until(link, lambda _: reached.is_set())
        assert (link.poll(True), link.state) == ([], State.SYNCING)
        link.close()
        frames_until(link, lambda _: not sync_processes())


def test_nonsense_and_a_dead_sync_process_are_survived(store, open_link):
    healthy = threading.Event()
    empty = {"revision": 0, "digest": "", "changes": 0}
    with impostor(lambda request: [http(200, empty if healthy.is_set() else b"<html>")]) as url:
        pretend_signed_in(store, url)
        link = open_link(store)
        assert until(link, State.OFFLINE) == []
        assert link.problem.key == "cloud.nonsense"
        for process in sync_processes():
            process.kill()
        link.sync_now()
        assert answer(link).phrase.key == "cloud.stopped"
        healthy.set()
        link.sync_now()
        assert (answer(link), link.state, link.problem) == (Done(Action.SYNC), State.SYNCED, None)

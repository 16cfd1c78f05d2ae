"""200 accounts syncing at once on loopback, and what a sync in the background costs the window's frames.

python -m tests.benchmarks.server
With a PostgreSQL URL in MANNI_TEST_DATABASE it also measures two server processes on that database.
"""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from statistics import median, quantiles

import psutil
from saves.cloud.time_scale import LONGEST_WAIT_SECONDS

from saves.lineage import digest
from saves.sync.api import Api
from saves.sync.background import BackgroundSync
from saves.sync.news import SyncState
from tests.benchmarks.history import copies, milliseconds, whole_game
from tests.saves.games import claimed, results
from tests.saves.serving import BACKENDS, PASSWORD, empty_database, server_process
from tests.saves.sync.devices import pair

ACCOUNTS = 200
SECONDS = 20
CATCH_UP_GAMES = 200


class Player:
    """Syncs as the game does: a new connection, a look at the server's game, and a save on top of its revision."""

    def __init__(self, number, urls, records):
        self.rng, self.urls, self.records = random.Random(number), urls, records
        self.token, _ = Api(urls[0], allow_http=False).sign_up(f"player {number}", PASSWORD)
        self.revision, self.acknowledged = 0, ""

    def sync(self):
        api = Api(self.rng.choice(self.urls), self.token, allow_http=False)
        record = self.rng.choice(self.records) | {"played": self.revision}
        # Any other game than the one acknowledged would come with its record.
        assert api.current(self.acknowledged, None)[:2] == (self.revision, None), "an acknowledged save was lost"
        self.revision, self.acknowledged = api.put_current(record, self.revision), digest(record)
        api.hang_up()

    def keep_syncing(self, every):
        times, end = [], time.monotonic() + SECONDS
        due = time.monotonic() + self.rng.random() * every
        while max(due, time.monotonic()) < end:
            time.sleep(max(0, due - time.monotonic()))
            times.append(milliseconds(self.sync))
            due += every
        return times

    def holds_its_last_save(self, url):
        api = Api(url, self.token, allow_http=False)
        revision, seated, _ = api.current("", None)
        api.hang_up()
        return (revision, digest(seated.to_record())) == (self.revision, self.acknowledged)


def cpu_seconds(processes):
    return sum(sum(psutil.Process(process.pid).cpu_times()[:2]) for process in processes)


def load(label, players, processes, every):
    start, used = time.monotonic(), cpu_seconds(processes)
    with ThreadPoolExecutor(ACCOUNTS) as threads:
        times = [each for some in threads.map(lambda player: player.keep_syncing(every), players) for each in some]
    print(
        f"  {label}: {len(times) / (time.monotonic() - start):.0f} syncs a second;",
        f"median {median(times):.0f} ms, 99%: {quantiles(times, n=100)[-1]:.0f} ms;",
        f"{1000 * (cpu_seconds(processes) - used) / len(times):.1f} ms of server CPU each",
    )


def measure(backend, folder, records):
    count = 1 if backend == "sqlite" else 2
    print(f"{backend}, server processes: {count}; load average {psutil.getloadavg()[0]:.1f}")
    with empty_database(backend, folder) as database:
        with ExitStack() as stack:
            processes, urls = zip(*(stack.enter_context(server_process(database)) for _ in range(count)), strict=True)
            players = [Player(number, urls, records) for number in range(ACCOUNTS)]
            load("at the pace of play", players, processes, LONGEST_WAIT_SECONDS)
            load("flat out", players, processes, 0)
        with server_process(database) as (_, url):
            lost = sum(not player.holds_its_last_save(url) for player in players)
    print(f"  after a kill and a restart, {lost} lost of {sum(player.revision for player in players)} acknowledged")
    assert not lost


def frames(link, done):
    """What each frame takes: 4 ms of Python, the link's poll, and any wait for the interpreter or a core."""

    def frame():
        start = time.thread_time()
        link.poll(False)
        polled = time.thread_time()
        while time.thread_time() < polled + 0.004:
            pass
        polls.append(1000 * (polled - start))

    times, polls = [], []
    while not done(len(times)):
        times.append(milliseconds(frame))
        time.sleep(max(0, 1 / 60 - times[-1] / 1000))
    worst = f"99%: {quantiles(times, n=100)[-1]:.1f} ms, worst {max(times):.1f} ms"
    return f"{len(times)} frames, median {median(times):.1f} ms, {worst}; median poll {1000 * median(polls):.0f} µs"


def measure_frames(folder):
    with empty_database("sqlite", folder) as database, server_process(database) as (_, url):
        with redirect_stdout(None):
            home, away = pair(folder, url)
            away.play(*copies(CATCH_UP_GAMES), whole_game(99)[-2]).sync()
        print("Signed out:", frames(BackgroundSync(claimed(folder / "no account")), lambda count: count == 400))
        link = BackgroundSync(store := claimed(home.folder))
        print(f"Fetching {CATCH_UP_GAMES} games:", frames(link, lambda _: link.state is not SyncState.SYNCING))
        link.close()
        assert len(results(store)) == CATCH_UP_GAMES


def main():
    games = [whole_game(seed, variant) for seed in range(4) for variant in ("classic", "hornafjordur")]
    records = [state.to_record() for states in games for state in states[::7]]
    print(f"A saved game has {sum(len(record['hands']) for record in records) / len(records):.1f} hands on average")
    with tempfile.TemporaryDirectory() as name:
        for backend in BACKENDS:
            measure(backend, Path(name), records)
        measure_frames(Path(name))


if __name__ == "__main__":
    main()

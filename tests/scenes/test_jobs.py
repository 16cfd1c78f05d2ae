import multiprocessing
import os
import time
from contextlib import closing
from functools import partial

import pytest

from scenes.shell.jobs import Worker


def finish(worker, job):
    deadline = time.monotonic() + 60
    while not job.done and time.monotonic() < deadline:
        worker.poll()
        time.sleep(0.005)
    return job.result


def test_jobs_run_in_another_process_and_one_let_go_of_is_skipped(tmp_path):
    with closing(Worker()) as worker:
        first = worker.submit(os.getpid)
        worker.submit(partial(os.mkdir, tmp_path / "unwanted"))
        assert finish(worker, worker.submit(partial(pow, 2, 5))) == 32
        assert first.result != os.getpid()
        assert not (tmp_path / "unwanted").exists()


def test_a_job_is_still_answered_if_the_process_dies():
    with closing(Worker()) as worker:
        others = set(multiprocessing.active_children())
        job = worker.submit(os.getpid)
        for child in set(multiprocessing.active_children()) - others:
            child.kill()
        assert finish(worker, job) == os.getpid()
        assert finish(worker, worker.submit(os.getpid)) != os.getpid()


def test_an_error_in_a_job_comes_back_with_its_cause():
    with closing(Worker()) as worker, pytest.raises(RuntimeError, match="ZeroDivisionError"):
        finish(worker, worker.submit(partial(divmod, 1, 0)))

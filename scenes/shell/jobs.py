"""Slow thinking, done in another process: a busy thread would hold up the frames."""

import signal
import traceback
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class Job(Generic[T]):
    """An answer can reach only the job that asked for it. Let go of the job, and its answer is dropped."""

    result: T

    def __init__(self, work: Callable[[], T]) -> None:
        self.work = work
        self.done = False

    def finish(self, result: T) -> None:
        self.result, self.done = result, True


class Worker:
    """One process, started when first needed, that does one job at a time."""

    def __init__(self) -> None:
        self._waiting: deque[weakref.ref[Job[Any]]] = deque()
        self._running: weakref.ref[Job[Any]] | None = None
        self._child: tuple[BaseProcess, Connection] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def submit(self, work: Callable[[], T]) -> Job[T]:
        """`work` and its result must pickle."""
        job = Job(work)
        self._waiting.append(weakref.ref(job))
        self.poll()
        return job

    def poll(self) -> None:
        try:
            self._collect()
            self._hand_out()
        except (OSError, EOFError):  # the process died or would not start: a slow frame is better than no answer
            job, self._running = self._running and self._running(), None
            self.close()
            if job:
                job.finish(job.work())

    def _collect(self) -> None:
        if self._running and self._child and self._child[1].poll():
            succeeded, answer = self._child[1].recv()
            job, self._running = self._running(), None
            if job and not succeeded:
                raise RuntimeError(f"A background job failed:\n{answer}")
            if job:
                job.finish(answer)

    def _hand_out(self) -> None:
        while self._waiting and not self._running:
            wanted = self._waiting.popleft()
            if job := wanted():
                self._running = wanted
                self._child = self._child or _spawn()
                self._child[1].send(job.work)

    def close(self) -> None:
        if self._child:
            process, pipe = self._child
            process.kill()
            process.join()
            pipe.close()
        self._child = self._running = None


def _spawn() -> "tuple[BaseProcess, Connection]":
    import multiprocessing  # not at start-up, and never against the quick levels

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to deal with
    with suppress(EOFError, OSError):  # the window has gone
        while True:
            work = pipe.recv()
            try:
                answer = True, work()
            except Exception:
                answer = False, traceback.format_exc()
            pipe.send(answer)

"""Carries jobs to the sync process and replies back, on a thread that does nothing but wait."""

import threading
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from manni.text import Phrase
from saves.cloud.jobs import Job, Reply
from saves.cloud.news import State

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class Courier:
    def __init__(self, folder: Path) -> None:
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self.stopped = False
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._process: BaseProcess | None = None
        threading.Thread(target=self._carry, args=(folder,), name="sync courier", daemon=True).start()

    def send(self, job: Job) -> None:
        self._jobs.put(job)

    def stop(self) -> None:
        """Kills the process. All its writes are atomic and all its requests can be repeated, so any moment will do."""
        self.stopped = True
        self._jobs.put(None)
        if self._process:
            self._process.kill()

    def _carry(self, folder: Path) -> None:
        import multiprocessing

        try:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, folder), name="manni sync", daemon=True)
            with ours:
                with theirs:
                    process.start()
                self._process = process
                while (job := self._jobs.get()) and not self.stopped:
                    ours.send(job)
                    self.replies.put(ours.recv())
        except (OSError, EOFError):
            self.stopped = True
            self.replies.put(Reply(failure=(State.TROUBLE, Phrase("cloud.stopped"))))
        if self._process:
            self._process.join()


def _work(pipe: "Connection", folder: Path) -> None:
    from saves.cloud.worker import work  # the window never pays for importing HTTP and TLS

    work(pipe, folder)

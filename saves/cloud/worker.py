"""The sync process: the network and the replays happen here, where they cannot delay a frame."""

import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from manni.errors import Refusal
from manni.text import Phrase
from saves.cloud.api import Unreachable
from saves.cloud.jobs import Job, Reply
from saves.cloud.news import State
from saves.cloud.session import Session
from saves.crash import write_log
from saves.keeper import Keeper


def work(pipe: Connection, folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    if sys.platform != "win32":
        os.nice(5)
    keeper = Keeper(folder)
    session = Session(keeper)
    with suppress(EOFError, OSError):  # the window has gone
        while True:
            job: Job = pipe.recv()
            keeper.may_write = job.may_write
            reply = _do(session, job, folder)
            pipe.send(reply._replace(account=session.account, notices=tuple(keeper.take_notices())))


def _do(session: Session, job: Job, folder: Path) -> Reply:
    try:
        return Reply(getattr(session, job.action)(*job.arguments))
    except Refusal as refusal:
        return Reply(failure=(State.OFFLINE if isinstance(refusal, Unreachable) else State.TROUBLE, refusal.phrase))
    except Exception as error:  # a fault in syncing must not end the game
        log = write_log(folder, error)
        return Reply(failure=(State.TROUBLE, Phrase("cloud.fault", log=str(log)) if log else Phrase("cloud.stopped")))

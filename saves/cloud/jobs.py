"""What passes between the window and the sync process."""

from typing import Any, NamedTuple

from manni.match import Match
from manni.text import Phrase
from saves.cloud.account import Account
from saves.cloud.news import Action, State


class Offer(NamedTuple):
    """The server's game in progress, which should replace this device's."""

    match: Match
    revision: int
    digest: str
    contested: bool  # both have moved on, so the player must choose
    keep_here_too: bool  # taking it would otherwise drop moves made here


class Answer(NamedTuple):
    """What became of an offer."""

    revision: int
    digest: str
    overruled: bool


class Round(NamedTuple):
    """What one round of syncing did."""

    offer: Offer | None = None
    sent: int = 0
    received: int = 0
    more: bool = False  # another round should follow at once
    problem: Phrase | None = None  # why something was left out


class Job(NamedTuple):
    action: Action
    arguments: tuple[Any, ...]
    may_write: bool


class Reply(NamedTuple):
    result: Round | str | None = None  # a string is a recovery code
    failure: tuple[State, Phrase] | None = None
    account: Account | None = None
    notices: tuple[Phrase, ...] = ()

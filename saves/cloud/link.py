"""The window's side of the account. Every method returns at once, and outcomes arrive through `poll`."""

import time
from collections import deque
from typing import TYPE_CHECKING

from manni.match import Match
from manni.text import Phrase
from saves.cloud.account import account_slot, forget_account
from saves.cloud.handover import settle
from saves.cloud.jobs import Answer, Job, Offer, Reply, Round
from saves.cloud.news import Action, Conflict, Done, Failed, GameArrived, HistoryChanged, News, State
from saves.cloud.pace import Pace
from saves.store import Store

if TYPE_CHECKING:
    from saves.cloud.courier import Courier

PARTING_SECONDS = 0.6  # how long closing waits for the last moves to leave


class Link:
    """Give it a store that has been claimed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._account = account_slot(store.keeper).read()
        self._courier: Courier | None = None
        self._waiting: deque[tuple[Action, tuple[object, ...]]] = deque()
        self._running: Action | None = None
        self._news: list[News] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._pace, self._state, self._asked_to_sync = Pace(), State.SYNCING, False
        self._game_sent: Match | None = None
        self._offer: Offer | None = None
        self._answer: Answer | None = None
        self._choice: tuple[Offer, bool] | None = None
        self._announced = ""
        self.problem: Phrase | None = None  # why the state is OFFLINE, EXPIRED or TROUBLE

    @property
    def account(self) -> tuple[str, str] | None:
        """The server's address and the player's name."""
        return (self._account.url, self._account.name) if self._account else None

    @property
    def state(self) -> State:
        if self._account is None:
            return State.SIGNED_OUT
        if not self._account.token:
            return State.EXPIRED
        if self.conflict:
            return State.CONFLICT
        return State.SYNCING if self._state is State.SYNCED and self._pace.poked else self._state

    @property
    def conflict(self) -> Conflict | None:
        here = self._store.load_game() if self._offer and self._offer.contested else None
        return Conflict(here, self._offer.match) if here and self._offer else None

    def sign_up(self, url: str, name: str, password: str, allow_http: bool = False) -> None:
        self._ask(Action.SIGN_UP, url, name, password, allow_http)

    def sign_in(self, url: str, name: str, password: str, allow_http: bool = False) -> None:
        self._ask(Action.SIGN_IN, url, name, password, allow_http)

    def reset_password(
        self, url: str, name: str, recovery_code: str, new_password: str, allow_http: bool = False
    ) -> None:
        self._ask(Action.RESET_PASSWORD, url, name, recovery_code, new_password, allow_http)

    def change_password(self, old: str, new: str) -> None:
        self._ask(Action.CHANGE_PASSWORD, old, new)

    def delete_account(self, password: str) -> None:
        self._ask(Action.DELETE_ACCOUNT, password)

    def sign_out(self) -> None:
        """Takes effect here at once. The server is told in the background, if it can be reached."""
        account, self._account = self._account, None
        self._stop()
        self._start_afresh()
        self._news.append(Done(Action.SIGN_OUT))
        if account:
            forget_account(self._store.keeper)
            self._ask(Action.SIGN_OUT, account)

    def sync_now(self) -> None:
        """Unlike the syncing in the background, this ends in Done or Failed."""
        if self._may_sync:
            self._asked_to_sync = True
            self._state = State.SYNCING
            self._pace.hurry()
        else:
            reason = Phrase("cloud.denied.signed_out" if self._account else "cloud.not_signed_in")
            self._news.append(Failed(Action.SYNC, reason))

    def poke(self) -> None:
        """Something was saved."""
        if self._may_sync:
            self._pace.poke()

    def resolve(self, keep_here: bool) -> None:
        """Settles the conflict at the next `poll`. The game that gives way is kept in the history."""
        if self._offer and self.conflict:
            self._choice, self._offer, self._state = (self._offer, keep_here), None, State.SYNCING

    def poll(self, at_table: bool) -> list[News]:
        """Call it every frame. At the table, a game from elsewhere comes as a Conflict and replaces nothing."""
        self._carry_out_choice()
        self._collect()
        if self._offer:
            self._consider(self._offer, at_table)
        self._dispatch()
        news, self._news = self._news, []
        return news

    def close(self) -> None:
        """Gives moves that have not been sent a moment to leave. What stays behind goes next time."""
        self._carry_out_choice()
        if self._state is not State.OFFLINE or not self._may_sync:
            if self._pace.poked or self._answer:
                self._pace.hurry()
            deadline = time.monotonic() + PARTING_SECONDS
            self._dispatch()
            while self._running and time.monotonic() < deadline:
                time.sleep(0.005)
                self._collect()
                self._dispatch()
        self._stop()
        self._account = None  # so that a late `poll` starts nothing

    @property
    def _may_sync(self) -> bool:
        return bool(self._account and self._account.token)

    def _ask(self, action: Action, *arguments: object) -> None:
        self._waiting.append((action, arguments))
        self._dispatch()

    def _dispatch(self) -> None:
        if self._running:
            return
        if self._waiting:
            self._send(*self._waiting.popleft())
        elif self._may_sync and self._pace.due:
            self._state = State.SYNCING if self.state is State.SYNCING else self._state
            self._pace.started()
            game = self._game_sent = self._store.load_game()
            self._send(Action.SYNC, (game and game.to_record(), self._store.history.changes, self._answer))
            self._answer = None

    def _send(self, action: Action, arguments: tuple[object, ...]) -> None:
        if self._courier is None or self._courier.stopped:
            from saves.cloud.courier import Courier

            self._courier = Courier(self._store.folder)
        self._running = action
        self._courier.send(Job(action, arguments, self._store.keeper.may_write))

    def _stop(self) -> None:
        if self._courier:
            self._courier.stop()
        self._courier = self._running = None
        self._waiting.clear()

    def _collect(self) -> None:
        if not (self._running and self._courier) or self._courier.replies.empty():
            return
        action, reply, self._running = self._running, self._courier.replies.get(), None
        if not self._courier.stopped:
            self._account = reply.account
        for notice in reply.notices:
            self._store.keeper.tell(notice)
        if action is Action.SYNC:
            self._synced(reply)
        elif action is not Action.SIGN_OUT:
            self._answered(action, reply)
        if self._account is None and not self._waiting:
            self._stop()

    def _answered(self, action: Action, reply: Reply) -> None:
        if reply.failure:
            self._news.append(Failed(action, reply.failure[1]))
            return
        if action is not Action.CHANGE_PASSWORD:
            self._start_afresh()
        self._news.append(Done(action, reply.result if isinstance(reply.result, str) else None))

    def _synced(self, reply: Reply) -> None:
        if isinstance(outcome := reply.result, Round):
            self._pace.succeeded()
            self._take_in(outcome)
        elif reply.failure:
            self._pace.failed()
            self._state, self.problem = reply.failure
        if self._asked_to_sync and not (self._may_sync and self._pace.due):
            self._asked_to_sync = False
            self._news.append(Failed(Action.SYNC, self.problem) if self.problem else Done(Action.SYNC))

    def _take_in(self, outcome: Round) -> None:
        self.problem = outcome.problem
        self._state = State.SYNCING if outcome.more else State.TROUBLE if outcome.problem else State.SYNCED
        if self._answer is None:  # or else the player chose while this round was under way
            self._offer = outcome.offer
        if outcome.more:
            self._pace.hurry()
        if outcome.received:
            self._news.append(HistoryChanged())

    def _consider(self, offer: Offer, at_table: bool) -> None:
        here = self._store.load_game()
        if not offer.contested:
            if here is not self._game_sent:  # it was made for a game that has since moved on
                self._offer = None
                self._pace.hurry()
            elif not at_table:
                self._settle(offer, keep_here=False)
            elif here and not here.game.over:
                self._offer = offer._replace(contested=True)
        if offer.digest != self._announced and (conflict := self.conflict):
            self._announced = offer.digest
            self._news.append(conflict)

    def _carry_out_choice(self) -> None:
        if choice := self._choice:
            self._choice = None
            self._settle(*choice)

    def _settle(self, offer: Offer, keep_here: bool) -> None:
        changes = self._store.history.changes
        self._offer, self._announced, self._answer = None, "", settle(self._store, offer, keep_here)
        if self._answer is None:
            self._state, self.problem = State.TROUBLE, Phrase("cloud.cannot_save", folder=str(self._store.folder))
            self._news.append(Failed(Action.SYNC, self.problem))
            return
        self._state = State.SYNCING
        self._pace.hurry()
        self._news += [] if keep_here else [GameArrived(offer.match)]
        self._news += [HistoryChanged()] if self._store.history.changes != changes else []

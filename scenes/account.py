"""The account: how it stands, and what can be done with it."""

from functools import partial

from manni.text import Phrase
from saves.cloud.news import Action, State
from scenes.shell.column import Column
from scenes.shell.page import Page, Parts
from sprites import theme


class Account(Page):
    width = 700
    _shown: object = None

    @property
    def _standing(self) -> object:
        link = self.app.games.link
        return link.account, link.state

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        link, self._shown = self.app.games.link, self._standing
        head.title("menu.account")
        if link.account is None:
            body.text("account.about")
            self._forms(body, Action.SIGN_IN, Action.SIGN_UP)
            self._forms(body, Action.RESET_PASSWORD)
        else:
            body.text(Phrase("account.signed_in", url=link.account[0], name=link.account[1]), centred=True)
            well = link.state in (State.SYNCED, State.SYNCING)
            state = f"sync.{link.state.name.lower()}"
            body.text(state, colour=theme.MINT if well else theme.CORAL, bold=True, centred=True)
            if link.problem:
                body.remark(link.problem, centred=True)
            if link.state is State.CONFLICT:
                body.row(body.button("account.choose", partial(self.app.stack.push, "conflict")))
            elif link.state is State.EXPIRED:
                self._forms(body, Action.SIGN_IN)
            else:
                body.row(body.button("account.sync", link.sync_now))
            body.row(body.button("account.sign_out", link.sign_out))
            self._forms(body, Action.CHANGE_PASSWORD, Action.DELETE_ACCOUNT)
        foot.row(self.back_button(foot))

    def _forms(self, body: Column, *actions: Action) -> None:
        push = partial(self.app.stack.push, "account_form")
        body.row(*(body.button(f"account.{action}", partial(push, action=action)) for action in actions))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._standing != self._shown:
            self.refresh()

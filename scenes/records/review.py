"""Stepping through a finished hand with all the cards face up, and what the coach makes of the player's choices."""

from dataclasses import replace
from functools import partial

import pygame

from manni.ai.review import Verdict, is_decision, judge
from manni.background import Job
from manni.engine.game import Game
from manni.play.company import Company
from manni.play.local_client import PracticeClient
from manni.play.seated_game import SeatedGame
from manni.record.shape import Record
from manni.text import Phrase
from scenes import routes
from scenes.shell.app import App
from scenes.widgets.page import Page, Parts
from scenes.widgets.which_person import add_people
from sprites import shapes, theme
from sprites.look import STRONG
from sprites.table import review_board

WIDTH, CHOOSING_WIDTH = 1140, 700


class Review(Page):
    def __init__(self, app: App, record: Record, seat: int | None = None) -> None:
        super().__init__(app)
        self._seated = SeatedGame.from_record(record)
        self.verdicts: dict[int, Job[Verdict]] = {}
        self._judged = 0
        self._seat: int | None = None  # among people, until one of them says whose review it is
        self.width, self.tall = CHOOSING_WIDTH, False
        if (seat := self._seated.seating.lone_person if seat is None else seat) is not None:
            self._review_for(seat)

    def _review_for(self, seat: int) -> None:
        self._seat, self._company, self.width, self.tall = seat, Company.of(self._seated.seating), WIDTH, True
        self._open(len(self._seated.game.sheet.rows) - 1)
        self.focus_on("move")

    def _choose_person(self, seat: int) -> None:
        self._review_for(seat)
        self.refresh()

    def _open(self, hand_index: int) -> None:
        self._hand_index, self.at, self._judged = hand_index, 0, 0
        self._moves = self._seated.game.hands[hand_index].moves
        self._positions: list[Game] = [self._seated.game.rewound(hand_index, 0)]
        self.verdicts = {}
        for index, move in enumerate(self._moves):
            game = self._positions[-1]
            if game.turn is not None and game.turn == self._seat and is_decision(view := game.view(game.turn)):
                self.verdicts[index] = self.app.analyst.submit(partial(judge, view, move, index))
            self._positions.append(game.play(move))

    @property
    def _mistakes(self) -> list[int]:
        return [index for index, job in self.verdicts.items() if job.done and job.result.mistake]

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        if self._seat is None:
            head.title("review.whose")
            body.text("review.private", centred=True)
            add_people(body, Company.of(self._seated.seating), self._choose_person)
            foot.row(self.back_button(foot))
            return
        look, count, hands = self.look, len(self._moves), len(self._seated.game.sheet.rows)
        self._judged = sum(job.done for job in self.verdicts.values())
        coming = self._moves[self.at] if self.at < count else None
        head.row(head.chooser("hand", range(hands), self._hand_index, self._spell_hand, self._choose_hand))
        head.picture(review_board.timeline(look, head.width, count, self.at, self.verdicts, self._mistakes))
        hand = self._positions[self.at].hand
        better = self.verdicts[self.at].result.better if self.at in self._mistakes else None
        body.picture(self._comment(body.width), gap=6)
        body.picture(
            review_board.board(look, body.width, hand, self._company, self.app.settings.hand_order, coming, better)
        )
        foot.row(foot.chooser("move", range(count + 1), self.at, self._spell_move, self._go_to))
        costly = [foot.button("review.next_mistake", self._next_mistake)] if self._mistakes else []
        again = [foot.button("review.try_again", self._try_again)] if coming else []
        foot.row(*costly, *again, self.back_button(foot))

    def _comment(self, width: int) -> pygame.Surface:
        """Always of one height, so that the board does not jump from move to move."""
        look, job, turn = self.look, self.verdicts.get(self.at), self._positions[self.at].turn
        if job and job.done and job.result.mistake:
            verdict, room = job.result, width // 2 - look.px(20)
            picture = partial(review_board.move_picture, look, room=room)
            played = picture(look.say("review.played"), verdict.played, verdict.better, colour=theme.CORAL)
            better = picture(look.say("review.better"), verdict.better, verdict.played, colour=theme.MINT)
            headline = shapes.beside([played, better], look.px(30))
            detail = Phrase("review.gain", gain=look.decimal(verdict.gain, signed=False))
        else:
            words = Phrase("review.over") if turn is None else self._company.about(turn, "review.turn")
            words = words if job is None else Phrase("review.sound" if job.done else "review.studying_this")
            headline = look.fitted(look.say(words), width, STRONG, bold=True)
            detail = Phrase("review.mistakes" if self._mistakes else "review.clean", count=len(self._mistakes))
            if self._judged < len(self.verdicts):
                detail = Phrase("review.studying", done=self._judged, total=len(self.verdicts))
        headline = shapes.beside([headline, shapes.clear((1, look.px(review_board.MOVE_HEIGHT)))], 0)
        return shapes.stacked(
            [headline, look.text(look.say(detail), colour=look.soft_ink, width=width, centred=True)], 0
        )

    def _spell_hand(self, index: int) -> str:
        assert self._seat is not None
        return self.look.say(
            self._company.about(self._seat, "review.hand", hand=index + 1, hands=len(self._seated.game.sheet.rows))
        )

    def _spell_move(self, index: int) -> str:
        if index == len(self._moves):
            return self.look.say("review.end")
        return self.look.say("review.move", move=index + 1, moves=len(self._moves))

    def _choose_hand(self, index: int) -> None:
        self._open(index)
        self.refresh()

    def _go_to(self, index: int) -> None:
        self.at = index
        self.refresh()

    def _next_mistake(self) -> None:
        self._go_to(next((index for index in self._mistakes if index > self.at), self._mistakes[0]))

    def _try_again(self) -> None:
        assert self._seat is not None
        position = replace(self._seated, game=self._positions[self.at])
        self.app.stack.push(routes.DealScene(self.app, PracticeClient(position, self._seat, self.app.thinker)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._judged != sum(job.done for job in self.verdicts.values()):
            self.refresh()

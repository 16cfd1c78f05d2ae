import copy

import pytest

from manni.engine.moves import Keep, Play
from manni.play.lessons import Lesson, scripts
from manni.text import catalogue


def endings(lesson, said=()):
    """Every way through the lesson: its last view, and the keys of all that it said."""
    while words := lesson.narration():
        said += (words.key,)
    if lesson.finished:
        yield lesson.view, said
        return
    guidance = lesson.guidance() if lesson.asks_player else None
    for move in guidance.moves if guidance else [lesson.computer_move()()]:
        branch = copy.copy(lesson)
        branch.play(move)
        yield from endings(branch, (*said, guidance.words.key) if guidance else said)


TRICK_WINNERS = {"follow": (0, 1, 1), "trumps": (0, 2), "fifth": (0, 0, 0), "manni": (), "cut": (), "nolo": (1, 1)}


@pytest.mark.parametrize("key", scripts())
def test_every_way_through_a_lesson_is_legal_says_all_its_texts_and_goes_as_they_say(key):
    texts = tuple(name for name in catalogue("en") if name.startswith(f"lesson.{key}.steps."))
    before = len(Lesson(key).view.winners)
    assert {(view.winners[before:], said) for view, said in endings(Lesson(key))} == {(TRICK_WINNERS[key], texts)}


def test_the_fifth_trick_lesson_ends_on_two_points():
    [(view, _)] = endings(Lesson("fifth"))
    assert (view.tricks_taken[0], view.sheet.scores[0]) == (6, 2)


def test_a_lesson_accepts_only_what_it_asks_for():
    lesson = Lesson("fifth")
    lesson.narration()
    assert [str(card) for card in lesson.view.playable if lesson.accepts(Play(card))] == ["JH"]
    assert not lesson.accepts(Keep())

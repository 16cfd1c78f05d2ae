import copy

import pytest

from manni.engine.moves import Keep, Play
from manni.errors import Refusal
from manni.play.lessons import LessonHost, scripts
from manni.text import catalogue


def lesson_of(key, seat=0):
    return LessonHost(key, seat, thinker=None)


def endings(lesson, said=()):
    """Every way through the lesson: its last view, and the keys of all that it said."""
    [seat] = lesson.seated.seating.people
    while not lesson.finished and not (lesson.guidance and lesson.guidance.moves):
        said += (lesson.guidance.words.key,) if lesson.guidance else ()
        lesson.ready(seat) if lesson.guidance else lesson.advance()
    if lesson.finished:
        yield lesson.snapshot(seat).view, said
        return
    for move in lesson.guidance.moves:
        branch = copy.copy(lesson)
        branch.move(seat, move, branch.revision)
        yield from endings(branch, (*said, lesson.guidance.words.key))


TRICK_WINNERS = {"follow": (0, 1, 1), "trumps": (0, 2), "fifth": (0, 0, 0), "manni": (), "cut": (), "nolo": (1, 1)}


@pytest.mark.parametrize("key", scripts())
def test_every_way_through_a_lesson_is_legal_says_all_its_texts_and_goes_as_they_say(key):
    texts = tuple(name for name in catalogue("en") if name.startswith(f"lesson.{key}.steps."))
    before = len(lesson_of(key).seated.game.hand.winners)
    assert {(view.winners[before:], said) for view, said in endings(lesson_of(key))} == {(TRICK_WINNERS[key], texts)}


def test_the_fifth_trick_lesson_ends_on_two_points():
    [(view, _)] = endings(lesson_of("fifth"))
    assert (view.tricks_taken[0], view.sheet.scores[0]) == (6, 2)


def test_a_lesson_accepts_only_what_it_asks_for():
    lesson = lesson_of("fifth", seat=2)
    lesson.ready(2)
    before, [asked] = lesson.snapshot(2), lesson.guidance.moves
    for move in {Keep(), *map(Play, before.view.playable)} - {asked}:
        with pytest.raises(Refusal, match="light bulb"):
            lesson.move(2, move, lesson.revision)
    assert (str(asked), lesson.snapshot(2)) == ("JH", before)
    lesson.move(2, asked, lesson.revision)

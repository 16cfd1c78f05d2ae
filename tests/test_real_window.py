import pytest

from tests.real_window import FROM_SOURCE, play_kill_and_resume, virtual_screen


@pytest.mark.slow
def test_a_game_in_a_real_window_survives_a_kill_and_is_played_to_the_end():
    with virtual_screen() as screen:
        play_kill_and_resume(screen, FROM_SOURCE)

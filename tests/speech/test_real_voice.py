import pytest

from tests.real_window import FROM_SOURCE, virtual_screen
from tests.speech.dispatcher import speak_and_lose_the_voice


@pytest.mark.slow
def test_the_game_speaks_through_speech_dispatcher_and_outlives_it(tmp_path):
    with virtual_screen("1280x900") as screen:
        speak_and_lose_the_voice(screen, FROM_SOURCE, tmp_path / "said.txt")

import pygame
import pytest

from saves.local.store import Store
from scenes.shell.window import system_language
from tests import tour


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"LANGUAGE": "is"}, "is"),
        ({"LANGUAGE": "fo:is_IS:en", "LC_ALL": "en_US.UTF-8"}, "is"),
        ({"LC_ALL": "is_IS.UTF-8"}, "is"),
        ({"LANGUAGE": "", "LC_MESSAGES": "is_IS@euro"}, "is"),
        ({"LC_ALL": "en_GB", "LC_MESSAGES": "is_IS"}, "en"),
        ({"LANGUAGE": "da"}, "en"),
    ],
)
def test_the_variables_that_outrank_lang_choose_the_language(monkeypatch, variables, chosen):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "en"}])
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language(["en", "is"]) == chosen


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (1280, 15), (15, 1500), (4000, 260)])
def test_every_screen_is_drawn_in_an_absurd_window(open_window, size):
    driver = open_window(size, text_size=200, language="is")
    for part in (tour.menus, tour.tables, tour.lessons, tour.coach):
        for name in part(driver):
            driver.post(pygame.WINDOWEXPOSED)
            assert driver.loop.frame(0, pygame.event.get()), name
    assert driver.app.window.size == size


def test_a_size_is_remembered_once_it_has_settled_and_never_one_too_small(open_window, data_folder):
    def stored():
        settings = Store(data_folder).load_settings()
        return settings.get("width"), settings.get("height")

    driver = open_window((1280, 15))
    driver.wait(1)
    assert stored() == (None, None)
    driver.resize((1000, 20))
    assert stored() == (None, None)
    driver.wait(1)
    assert stored() == (1000, 600)
    driver.resize((1010, 650))
    driver.key(pygame.K_F11)
    driver.close()
    assert stored() == (1010, 650)

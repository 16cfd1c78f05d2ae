"""The tutorial."""

from manni.play.lessons import LessonClient, scripts
from scenes import routes


def lessons(driver):
    for key in scripts():
        driver.app.stack.restart(routes.DealScene(driver.app, LessonClient(key, driver.app.thinker, driver.seat)))
        driver.until_asked()
        yield f"lesson-{key}"
    driver.app.stack.reset(routes.Menu(driver.app))

import subprocess
import sys
from itertools import product
from pathlib import Path

import pygame
import pytest

from sprites.scenery import backdrop, logo
from sprites.scenery.cloths import CLOTHS

WINDOWS = [(960, 600), (1281, 801), (1024, 768), (1680, 720), (2560, 720), (960, 1400)]


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def solid(image):
    return pygame.mask.from_surface(image, 254)


def scale_of(size):
    return min(size[0] / 1280, size[1] / 800)


@pytest.mark.parametrize(("size", "horizon"), list(product(WINDOWS, (330, 620))))
def test_night_fills_the_window_with_an_aurora_from_side_to_side(size, horizon):
    horizon = round(horizon * scale_of(size))
    image = backdrop.night(size, scale_of(size), horizon)
    assert image.size == size
    assert solid(image.convert_alpha()).count() == size[0] * size[1]
    assert pygame.mask.from_threshold(image, "#000000", (1, 1, 1, 255)).count() == 0
    for x in (0, size[0] // 2, size[0] - 1):
        column = [image.get_at((x, y)) for y in range(horizon)]
        assert max(pixel.g - pixel.r for pixel in column) > 70


@pytest.mark.parametrize("horizon", [0, 1, 599, 600, 900])
def test_night_takes_any_horizon(horizon):
    assert backdrop.night((960, 600), 0.75, horizon).size == (960, 600)


def test_the_rim_falls_away_alike_on_both_sides_even_in_a_window_wider_than_the_table():
    drops = [backdrop.rim_drop(dx) for dx in range(0, 5000, 100)]
    assert drops[0] == 0 < drops[1]
    assert drops == sorted(drops) == [backdrop.rim_drop(-dx) for dx in range(0, 5000, 100)]


@pytest.mark.parametrize("size", WINDOWS)
def test_table_is_clear_above_its_rim_and_solid_below(size):
    scale = scale_of(size)
    top = round(215 * scale)
    image = backdrop.table_top(size, scale, top, False, CLOTHS["night"])
    assert image.size == (size[0], size[1] - top)
    for x in [*range(0, size[0], 7), size[0] - 1]:
        edge = round(backdrop.rim_drop((x - size[0] // 2) / scale) * scale)
        above, below = min(image.height, max(0, edge - 4)), min(image.height, edge + 4)
        assert image.subsurface((x, 0, 1, above)).get_bounding_rect().height == 0
        if below < image.height:
            column = image.subsurface((x, below, 1, image.height - below))
            assert pygame.mask.from_surface(column, 250).count() == column.height


@pytest.mark.parametrize("size", WINDOWS)
def test_snow_hides_the_waists(size):
    scale = scale_of(size)
    bank = backdrop.snow_bank(size[0], scale)
    assert bank.size == (size[0], round(190 * scale))
    covered = pygame.mask.from_surface(bank, 250)
    assert not covered.get_at((size[0] // 2, round(40 * scale)))
    assert all(covered.get_at((x, bank.height - 1)) for x in range(size[0]))
    for side, dx, y in product((-1, 1), range(280, 600, 10), range(36, 186, 3)):
        assert covered.get_at((size[0] // 2 + round(side * dx * scale), round(y * scale)))


@pytest.mark.parametrize("width", [280, 560, 1001])
def test_logo_is_whole_and_centred(width):
    image = logo.logo(width)
    inked = image.get_bounding_rect(128)
    assert image.size == (width, round(width / 2.8))
    assert image.get_rect().inflate(-2, -2).contains(inked)
    assert inked.width > 0.9 * width
    assert inked.centerx == pytest.approx(width / 2, rel=0.03)


@pytest.mark.parametrize("size", [16, 32, 256])
def test_icon_is_a_rounded_tile_with_an_orange_beak(size):
    image = logo.icon(size)
    assert image.size == (size, size)
    assert image.get_at((0, 0)).a == image.get_at((size - 1, size - 1)).a == 0
    assert pygame.mask.from_threshold(image, "#f05028", (60, 50, 50, 255)).count() > 0.02 * size * size


def test_drawing_does_not_load_numpy():
    # pygame itself imports numpy if it can, so it is made unimportable.
    script = "import sys; sys.modules['numpy'] = None; import sprites.characters.avatar_art, sprites.scenery.scenery"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0

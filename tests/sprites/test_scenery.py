import gc
import subprocess
import sys
import weakref
from itertools import combinations, product
from pathlib import Path

import pygame
import pytest

from sprites import svg, theme
from sprites.characters.avatar_art import FIGURE, painting
from sprites.characters.cast import drawing
from sprites.characters.figure import Mood
from sprites.characters.fox import pieces as fox_pieces
from sprites.characters.puffin import pieces as puffin_pieces
from sprites.pen import cut_out
from sprites.scenery import backdrop, logo

CHARACTERS = ("lundi", "tofa")
WINDOWS = [(960, 600), (1281, 801), (1024, 768), (1680, 720), (2560, 720), (960, 1400)]
MARGIN = 20


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def layers(character, *state):
    return list(painting(character, drawing(character).faces, *state))


def figure(
    character, mood=Mood.CALM, gaze=(0, 0), blinking=False, scale=1, shifts=None, parts=("tail", "body", "head")
):
    image = pygame.Surface([side * scale + 2 * MARGIN for side in FIGURE], pygame.SRCALPHA)
    for layer in layers(character, scale, mood, gaze, blinking):
        if layer.part in parts:
            image.blit(layer.image, pygame.Vector2(MARGIN) + layer.offset + (shifts or {}).get(layer.part, (0, 0)))
    return image


def differing(one, other, by=40):
    """A mask of the pixels that are visibly different."""
    flat = [pygame.Surface(one.size), pygame.Surface(one.size)]
    for ground, image in zip(flat, (one, other), strict=True):
        ground.fill("#808080")
        ground.blit(image)
    mask = pygame.mask.from_threshold(flat[0], 0, (by, by, by, 255), flat[1])
    mask.invert()
    return mask


def solid(image):
    return pygame.mask.from_surface(image, 254)


def scale_of(size):
    return min(size[0] / 1280, size[1] / 800)


def luminance(colour):
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in pygame.Color(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("character", "mood"), list(product(CHARACTERS, Mood)))
def test_layers_are_cropped_and_stay_in_the_box(character, mood):
    box = pygame.Rect((0, 0), FIGURE).inflate(2, 2)
    for image, offset, _ in layers(character, 1, mood, (1, -1), False):
        assert image.get_bounding_rect() == image.get_rect()
        assert box.contains(image.get_rect(topleft=offset))


@pytest.mark.parametrize(("pieces", "mood"), list(product((puffin_pieces, fox_pieces), Mood)))
def test_cutting_out_loses_nothing(pieces, mood):
    for _, art in pieces(mood, (0, 0), False):
        if art.shapes:
            whole = svg.render(art.shapes, (-MARGIN, -MARGIN, 340, 360), 1).get_bounding_rect(32)
            image, offset = cut_out(art, 1)
            assert image.get_rect(topleft=offset).move(MARGIN, MARGIN).contains(whole)


@pytest.mark.parametrize("character", CHARACTERS)
def test_moods_differ_in_silhouette_even_at_half_size(character):
    outlines = {mood: solid(figure(character, mood, scale=0.5)) for mood in Mood}
    for one, other in combinations(Mood, 2):
        shared = outlines[one].overlap_area(outlines[other], (0, 0))
        assert outlines[one].count() + outlines[other].count() - 2 * shared > 0.05 * shared, (one, other)


@pytest.mark.parametrize(("character", "mood"), list(product(CHARACTERS, Mood)))
@pytest.mark.parametrize("shift", [-6, 6])
def test_head_and_tail_stay_joined_when_moved(character, mood, shift):
    body = solid(figure(character, mood, parts=["body"]))
    for part in {layer.part for layer in layers(character, 1, mood, (0, 0), False)} - {"body"}:
        moved = solid(figure(character, mood, shifts={part: (shift, shift)}, parts=[part]))
        assert body.overlap_area(moved, (0, 0)) > 400


@pytest.mark.parametrize("character", CHARACTERS)
def test_pupils_follow_the_gaze(character):
    def pupils(gaze):
        """The middle of what is darker than when looking the opposite way."""
        image = figure(character, Mood.SHOCKED, gaze)
        dark = pygame.mask.from_threshold(image, "#0a1026", (30, 30, 30, 255))
        opposite = figure(character, Mood.SHOCKED, (-gaze[0], -gaze[1]))
        return dark.overlap_mask(differing(image, opposite), (0, 0)).connected_component().centroid()

    assert pupils((1, 0))[0] > pupils((-1, 0))[0]
    assert pupils((0, 1))[1] > pupils((0, -1))[1]


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_blink_or_a_glance_redraws_only_the_eyes(character):
    before = layers(character, 1, Mood.CALM, (0, 0), False)
    for gaze, blinking in (((1, 1), False), ((0, 0), True)):
        after = layers(character, 1, Mood.CALM, gaze, blinking)
        (eyes,) = (new for old, new in zip(before, after, strict=True) if old.image is not new.image)
        assert eyes.part == "head"
        assert eyes.image.height < 70
        assert differing(figure(character), figure(character, gaze=gaze, blinking=blinking)).count() > 200


def test_resizing_lets_go_of_old_pictures():
    first = weakref.ref(layers("lundi", 0.2, Mood.CALM, (0, 0), False)[0].image)
    assert first() is not None
    for step in range(1, 9):
        layers("lundi", 0.2 + step / 100, Mood.CALM, (0, 0), False)
    gc.collect()
    assert first() is None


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


def test_rim_drop():
    assert backdrop.rim_drop(0) == 0
    assert backdrop.rim_drop(440) == backdrop.rim_drop(-440) == pytest.approx(75, abs=5)
    assert backdrop.rim_drop(640) == pytest.approx(175, abs=5)
    assert backdrop.rim_drop(5000) >= backdrop.rim_drop(1200) > 800


@pytest.mark.parametrize("size", WINDOWS)
def test_table_is_clear_above_its_rim_and_solid_below(size):
    scale = scale_of(size)
    top = round(215 * scale)
    image = backdrop.table_top(size, scale, top, False)
    assert image.size == (size[0], size[1] - top)
    for x in [*range(0, size[0], 7), size[0] - 1]:
        edge = round(backdrop.rim_drop((x - size[0] // 2) / scale) * scale)
        above, below = min(image.height, max(0, edge - 4)), min(image.height, edge + 4)
        assert image.subsurface((x, 0, 1, above)).get_bounding_rect().height == 0
        if below < image.height:
            column = image.subsurface((x, below, 1, image.height - below))
            assert pygame.mask.from_surface(column, 250).count() == column.height


def test_high_contrast_felt_is_dark_enough_for_any_text():
    felt = backdrop.table_top((1280, 800), 1, 215, True)
    lightest = max(luminance(felt.get_at((640, y))) for y in range(60, felt.height))
    assert (luminance(theme.PAPER) + 0.05) / (lightest + 0.05) > 7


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

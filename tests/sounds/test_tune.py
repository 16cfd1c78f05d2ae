import numpy as np
import pytest

from sounds.clip import FULL_SCALE, RATE, TUNE_PEAK, TUNE_SECONDS
from sounds.synth.tune import record_tune
from tests.sounds.listening import click


@pytest.fixture(scope="module")
def tune():
    loop = np.zeros((TUNE_SECONDS * RATE, 2), np.int16)
    record_tune(loop)
    return loop / np.float32(FULL_SCALE)


def test_the_tune_keeps_to_its_share_of_the_mix(tune):
    assert 0.99 * TUNE_PEAK < np.abs(tune).max() <= TUNE_PEAK


def test_nothing_clicks_in_the_tune_or_at_its_seam(tune):
    assert click(np.concatenate([tune, tune[:RATE]])) < 1e-4


def test_the_seam_is_neither_a_gap_nor_a_jump(tune):
    before, after = tune[-RATE // 10 :].std(), tune[: RATE // 10].std()
    assert before > tune.std() / 5
    assert 0.6 < after / before < 1.6

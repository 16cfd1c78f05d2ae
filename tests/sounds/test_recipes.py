from itertools import combinations, pairwise

import numpy as np
import pytest

from sounds.clip import RATE
from sounds.cues import Cue
from sounds.player import HEADROOM
from sounds.synth.recipes import RECIPES, record
from tests.sounds.listening import between_silences, click, pitch


def takes(cue):
    return [record(cue, take) for take in range(RECIPES[cue].takes)]


@pytest.mark.parametrize("cue", Cue)
def test_every_take_is_audible_clean_and_different(cue):
    waves = takes(cue)
    for wave in waves:
        assert 0.05 < np.abs(wave).max() < HEADROOM / 2
        assert np.abs(wave[[0, 1, -2, -1]]).max() < 1e-4
        assert abs(wave.mean()) < 1e-3
        assert click(between_silences(wave)) < 0.002
    assert not any(np.allclose(one[:3000], other[:3000], atol=1e-3) for one, other in combinations(waves, 2))


def test_a_note_cut_short_counts_as_a_click():
    wave = record(Cue.LOSS, 0)
    assert click(between_silences(wave[: wave[:, 0].argmax()])) > 0.01


@pytest.mark.parametrize("cue", [Cue.POINT, Cue.BONUS])
def test_counting_and_scoring_rise_with_every_step(cue):
    assert all(higher > 1.1 * lower for lower, higher in pairwise(map(pitch, takes(cue))))


def test_your_turn_is_softer_than_any_sound_of_play():
    def loudness(cue):
        """Of its loudest tenth of a second."""
        energy = np.pad(np.cumsum(np.square(record(cue, 0)).mean(axis=1)), (1, RATE // 10), mode="edge")
        return (energy[RATE // 10 :] - energy[: -RATE // 10]).max()

    assert min((cue for cue in Cue if not cue.name.startswith("MENU")), key=loudness) is Cue.YOUR_TURN

import numpy as np
import pytest

from manni.ai.neural.bits import BITS
from manni.ai.neural.features import inputs
from manni.ai.neural.network import Network, log_softmax, trained
from manni.ai.neural.policy import FORBIDDEN
from manni.ai.training import course, exploit, running
from manni.ai.training.__main__ import main
from manni.ai.training.gauge import gains
from manni.ai.training.gradients import Gradient
from manni.ai.training.hindsight import critic_inputs
from manni.ai.training.losses import BELIEF_WEIGHT, CLIP, VALUE_WEIGHT, add_gradients
from manni.ai.training.optimiser import Soap
from manni.ai.training.rivals import Rivals
from manni.ai.training.selfplay import fresh_tables, self_play
from manni.engine.rules import VARIANTS

CURIOSITY = 0.05


@pytest.fixture
def lesson():
    """Both networks in double precision, and a few hands that they played."""
    luck = np.random.default_rng(0)
    player, critic = (
        Network({name: matrix.astype(float) for name, matrix in network.weights.items()})
        for network in course.newcomers(luck)
    )
    batch = self_play(player, critic, fresh_tables(player, VARIANTS["hornafjordur"], 2, luck), luck)
    return player, critic, batch._replace(log_chances=batch.log_chances + luck.normal(0, 0.2, len(batch.choices)))


@pytest.fixture
def small_rounds(monkeypatch):
    monkeypatch.setattr(exploit, "BEST_RESPONSE", course.BEST_RESPONSE._replace(hands=14))
    monkeypatch.setattr(running, "_ROUNDS_BETWEEN_REPORTS", 1)


def losses(player, critic, batch):
    suits, table = player.streams(*inputs(batch.suits, batch.table))
    logs = log_softmax(np.where(batch.allowed, player.preferences(suits, table), FORBIDDEN))
    ratio = np.exp(logs[np.arange(len(logs)), batch.choices] - batch.log_chances)
    play = -np.minimum(ratio * batch.advantages, ratio.clip(1 - CLIP, 1 + CLIP) * batch.advantages).sum()
    play += CURIOSITY * (np.exp(logs) * logs).sum()
    beliefs = -log_softmax(player.beliefs(suits), axis=0)[BITS[batch.places.T]].sum()
    values = ((player.values(table) - batch.outcomes) ** 2).sum() / 2
    _, opinion = critic.streams(*critic_inputs(batch.all_hands, batch.table, suits))
    criticism = ((critic.values(opinion) - batch.outcomes) ** 2).sum() / 2
    return np.array([play + BELIEF_WEIGHT * beliefs + VALUE_WEIGHT * values, criticism])


def test_every_gradient_matches_the_slope_of_its_loss(lesson):
    player, critic, batch = lesson
    gradients, luck = (Gradient(player), Gradient(critic)), np.random.default_rng(1)
    add_gradients(*gradients, batch, CURIOSITY)
    for which, gradient in enumerate(gradients):
        for name, matrix in gradient.network.weights.items():
            nudge = luck.normal(0, 1e-9, matrix.shape)
            before = losses(*lesson)[which]
            matrix += nudge
            slope = (losses(*lesson)[which] - before) * 1e9
            assert slope == pytest.approx((gradient.sums[name] * nudge).sum() * 1e9, rel=2e-3, abs=2e-3), name


def test_steps_bring_both_losses_down(lesson):
    player, critic, batch = lesson
    before, optimisers = losses(*lesson), (Soap(player), Soap(critic))
    for _ in range(25):
        gradients = Gradient(player), Gradient(critic)
        add_gradients(*gradients, batch, CURIOSITY)
        for optimiser, gradient in zip(optimisers, gradients, strict=True):
            optimiser.step(gradient.sums, 1e-3)
    assert (losses(*lesson) < 0.9 * before).all()


def test_a_decision_that_stands_for_two_teaches_as_much_as_two(lesson):
    player, critic, batch = lesson
    doubled = batch._replace(weights=2 * batch.weights), type(batch).joined([batch, batch])
    gradients = [(Gradient(player), Gradient(critic)) for _ in doubled]
    for pair, each in zip(gradients, doubled, strict=True):
        add_gradients(*pair, each, CURIOSITY)
    for one, other in zip(*gradients, strict=True):
        assert all(np.allclose(one.sums[name], other.sums[name]) for name in one.sums)


def test_sifting_drops_decisions_and_keeps_their_weight(lesson):
    batch = type(lesson[2]).joined([lesson[2]._replace(advantages=0.3 * lesson[2].advantages)] * 300)
    kept = batch.sifted(np.random.default_rng(0))
    assert len(kept.choices) < 0.8 * len(batch.choices)
    assert kept.weights.sum() == pytest.approx(len(batch.choices), rel=0.03)
    assert kept.weights @ np.abs(kept.advantages) == pytest.approx(np.abs(batch.advantages).sum(), rel=0.03)


def test_against_rivals_only_the_pupils_own_decisions_are_learnt_from(lesson):
    (player, critic, _), luck = lesson, np.random.default_rng(0)
    tables = fresh_tables(player, VARIANTS["hornafjordur"], 3, luck)
    made = self_play(player, critic, tables, luck, Rivals.around(trained("expert"), np.full(3, 2)))
    assert tables.over
    assert set(made.table[:, 1] >> 13) == {1 << 2}  # the seat on turn


def test_the_gauge_finds_a_network_even_with_itself_and_far_above_an_untrained_one():
    luck, variant, expert = np.random.default_rng(0), VARIANTS["hornafjordur"], trained("expert")
    assert gains(expert, expert, variant, 4, luck) == pytest.approx([0] * 4)
    assert gains(expert, course.newcomers(luck)[0], variant, 12, luck).mean() > 1


@pytest.mark.slow
def test_a_best_response_that_is_stopped_goes_on_to_the_same_weights(tmp_path, small_rounds, monkeypatch, capsys):
    def respond(folder):
        exploit.main([str(tmp_path / folder), "--rounds", "2", "--deals", "2"])
        assert [file.name for file in (tmp_path / folder).iterdir()] == ["response.npz"]
        return Network.load(tmp_path / folder / "response.npz").weights["cards"]

    def stopping(self):
        played.append(self.done)
        if len(played) == 2:
            raise KeyboardInterrupt
        advance(self)

    straight, played, advance = respond("straight"), [], course.Course.advance
    assert capsys.readouterr().out.count("±") == 5
    monkeypatch.setattr(course.Course, "advance", stopping)
    with pytest.raises(SystemExit, match="same command"):
        respond("stopped")
    assert (respond("stopped") == straight).all() and (straight != trained("master").weights["cards"]).any()
    assert played == [0, 1, 1]


def test_a_file_that_holds_no_network_is_refused(tmp_path, capsys):
    (tmp_path / "text.npz").write_text("hello")
    np.savez(tmp_path / "other.npz", numbers=np.ones(3))
    for name in ("text.npz", "other.npz", "missing.npz"):
        with pytest.raises(SystemExit):
            exploit.main([str(tmp_path), "--weights", str(tmp_path / name)])
        assert "cannot read a network" in capsys.readouterr().err


@pytest.mark.slow
def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path):
    written = []
    for folder in (tmp_path / "first", tmp_path / "second"):
        main(["--rounds", "2", "--output", str(folder)])
        assert sorted(file.name for file in folder.iterdir()) == ["expert.npz", "master.npz"]
        written.append(Network.load(folder / "master.npz").weights)
    untrained, _ = course.newcomers(np.random.default_rng(0))
    for name, matrix in written[0].items():
        assert (matrix == written[1][name]).all()
        assert np.abs(matrix - untrained.weights[name]).max() > 0.005


def test_a_bad_option_is_refused_before_any_training(tmp_path, capsys):
    (tmp_path / "file").touch()
    for arguments, cause in ((["--rounds", "0"], "--rounds must"), (["--output", str(tmp_path / "file")], "cannot")):
        with pytest.raises(SystemExit):
            main(arguments)
        assert cause in capsys.readouterr().err

"""A few seconds of the real thing."""

import numpy as np
import pytest

from bot.players.masks import BITS, QUEEN, suit_of
from bot.players.network import WEIGHTS, Network, trained
from bot.players.training import self_play
from tests.processes import require_library

pytestmark = pytest.mark.real_time


@pytest.fixture
def training(monkeypatch):
    require_library("torch")
    from bot.players.training import __main__ as training

    monkeypatch.setattr(training, "_BATCHES_A_CHECKPOINT", 3)
    return training


def weights_in(folder, name="weights.npz"):
    with np.load(folder / name) as stored:
        return np.concatenate([stored[name].ravel() for name in stored])


def test_a_training_that_is_cut_off_goes_on_to_the_same_weights(training, tmp_path, monkeypatch):
    def train(folder, seed=5):
        training.main(f"--folder {tmp_path / folder} --seed {seed} --batches 5 --rounds 16".split())

    learn = training.Learner.learn

    def cut_off(self, experience, progress, rng):
        if progress > 0.7:
            raise KeyboardInterrupt
        return learn(self, experience, progress, rng)

    train("whole")
    with monkeypatch.context() as patch:
        patch.setattr(training.Learner, "learn", cut_off)
        with pytest.raises(SystemExit, match="again"):
            train("cut")
    with pytest.raises(SystemExit, match="another training"):
        train("cut", seed=6)
    train("cut")
    whole = weights_in(tmp_path / "whole")
    np.testing.assert_array_equal(whole, weights_in(tmp_path / "cut"))
    assert (whole != weights_in(tmp_path / "whole", "weights-00003.npz")).any()
    assert len(whole) == len(weights_in(WEIGHTS.parent))


def test_it_learns_to_do_more_of_what_went_well_and_to_expect_what_came(training):
    rng = np.random.default_rng(1)
    learner = training.Learner(rng)
    experience = self_play.play(learner.network(), learner.network(), 16, rng)
    losses = [learner.learn(experience, 0, rng) for _ in range(12)]
    for name in ("holders", "outcome", "critic"):
        assert losses[-1][name] < 0.99 * losses[0][name]
    positions = experience.positions
    policy = learner.network().policy(positions, positions.choices())
    gains = policy[np.arange(len(policy)), experience.places] - experience.log_chances
    assert np.corrcoef(gains, experience.advantages)[0, 1] > 0.2


def test_a_move_that_takes_the_queen_turns_out_worse_than_the_critic_expected():
    """The shipped critic expects the shipped player, so a slip shows as a loss."""

    class Careless(Network):
        def policy(self, batch, choices):
            return trained().policy(batch, choices) / 20

        def outcome(self, batch, players):
            return trained().outcome(batch, players)

    experience = self_play.play(Careless({}), trained(), 256, np.random.default_rng(1))
    positions, chosen = experience.positions, BITS[experience.places]
    could_duck = positions.choices() & suit_of(positions.best) & (positions.best - 1) != 0
    takes = (positions.down & QUEEN != 0) & could_duck & (chosen > positions.best)
    assert takes.sum() >= 5
    assert experience.advantages[takes].mean() < -1


def test_the_learner_meets_earlier_selves_and_casual_players():
    experience = self_play.play(trained(), trained(), 64, np.random.default_rng(1))
    at_its_table = experience.players.any(axis=1).mean(axis=0)
    assert ((at_its_table > 0.03) & (at_its_table < 0.35)).all()

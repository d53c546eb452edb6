"""Train the network from nothing: python -m bot.players.training --help."""

import argparse
import json
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bot.players.network import Network, use_one_core
from bot.players.training import self_play

try:
    import torch

    from bot.players.training.learner import Learner
except ModuleNotFoundError as error:
    raise SystemExit(f"Training needs {error.name}. `make train` installs it.") from None

_BATCHES_A_CHECKPOINT = 100


@dataclass(frozen=True)
class Training:
    """One process plays the next batch of rounds while this one learns from the last."""

    folder: Path
    seed: int
    batches: int
    rounds_a_batch: int

    def run(self) -> Network:
        learner = Learner(np.random.default_rng(self.seed))
        done = self._resume(learner)
        with (
            ProcessPoolExecutor(1, get_context("spawn"), use_one_core) as pool,
            tqdm(total=self.batches, initial=done, unit="batch", smoothing=0.02) as bar,
        ):
            for first in range(done, self.batches, _BATCHES_A_CHECKPOINT):
                last = min(first + _BATCHES_A_CHECKPOINT, self.batches)
                playing = self._play(pool, learner, first)
                for batch in range(first, last):
                    experience = playing.result()
                    if batch + 1 < last:
                        playing = self._play(pool, learner, batch + 1)
                    rng = np.random.default_rng([self.seed, batch, 1])
                    losses = learner.learn(experience, batch / self.batches, rng)
                    bar.set_postfix(losses, refresh=False)
                    bar.update()
                self._save(learner, last)
        return learner.network()

    def _play(
        self, pool: ProcessPoolExecutor, learner: Learner, batch: int
    ) -> Future[self_play.Experience]:
        rng = np.random.default_rng([self.seed, batch, 0])
        checkpoint = rng.integers(batch // _BATCHES_A_CHECKPOINT + 1) * _BATCHES_A_CHECKPOINT
        earlier = Network.load(self._weights_after(int(checkpoint)))
        return pool.submit(self_play.play, learner.network(), earlier, self.rounds_a_batch, rng)

    def _resume(self, learner: Learner) -> int:
        """Return how many batches the folder's checkpoint has behind it."""
        if not self._checkpoint.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self._save(learner, 0)
        state = torch.load(self._checkpoint, weights_only=True)
        if state["plan"] != self._plan:
            raise SystemExit(f"{self.folder} holds another training: {json.dumps(state['plan'])}")
        learner.restore(state)
        return int(state["done"])

    def _save(self, learner: Learner, done: int) -> None:
        learner.network().save(self._weights_after(done))
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save({**learner.state(), "plan": self._plan, "done": done}, unfinished)
        unfinished.replace(self._checkpoint)

    def _weights_after(self, batches: int) -> Path:
        return self.folder / f"weights-{batches:05}.npz"

    @property
    def _checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"

    @property
    def _plan(self) -> dict[str, int]:
        return {"seed": self.seed, "batches": self.batches, "rounds": self.rounds_a_batch}


def main(argv: Sequence[str] | None = None) -> None:
    args = _parse(argv)
    try:
        network = Training(args.folder, args.seed, args.batches, args.rounds).run()
    except KeyboardInterrupt:
        raise SystemExit("Stopped. Run it again to go on from the last checkpoint.") from None
    network.save(weights := args.folder / "weights.npz")
    print(f"The weights are in {weights}.")


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bot.players.training",
        description="Train the network by self-play. Run it again to go on from a checkpoint.",
    )
    add = parser.add_argument
    add("--folder", type=Path, default="training", help="for checkpoints (default: %(default)s)")
    add("--seed", type=int, default=1, help="default: %(default)s")
    add("--batches", type=int, default=4000, help="default: %(default)s")
    add("--rounds", type=int, default=1024, help="in a batch (default: %(default)s)")
    args = parser.parse_args(argv)
    if args.seed < 0 or args.batches < 1 or args.rounds < 16:
        parser.error("it needs a seed from 0, at least one batch, and 16 rounds in each")
    return args


if __name__ == "__main__":
    main()

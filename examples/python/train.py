"""Trains MaskablePPO against the easy bot at Dreamcats, and plots how often it wins whole games.

It learns from games of one round, where the reward comes soon, and is measured on the default game, to 100 points.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv
from tqdm import tqdm

from dreamduel.batch import BatchEnv, BatchStep
from dreamduel.types import BotLevel, DreamcatsConfig

# With two seats, the observation up to the size of the draw pile. The rest is the discards' order, and the scores.
FEATURES = 262
GAMES_AT_ONCE = 256
STEPS_BETWEEN_CHECKS = 500_000
SEATINGS: list[list[BotLevel | None]] = [[None, "easy"], ["easy", None]]


def features(step: BatchStep) -> NDArray[np.float32]:
    """The root keeps counts on the scale of the flags."""
    return np.sqrt(step.observation[:, :FEATURES], dtype=np.float32)


class Rounds(VecEnv):  # type: ignore[misc, unused-ignore]
    """A batch for each seating, in the form that Stable-Baselines3 takes."""

    def __init__(self, seed: int) -> None:
        config: DreamcatsConfig = {"game": "dreamcats", "rounds": 1}
        self.batches = [
            BatchEnv({**config, "seed": 2 * seed + seat}, GAMES_AT_ONCE, bots=bots, threads=1)
            for seat, bots in enumerate(SEATINGS)
        ]
        observations = spaces.Box(0, 16, (FEATURES,), np.float32)
        super().__init__(2 * GAMES_AT_ONCE, observations, spaces.Discrete(self.batches[0].layout["maskSize"]))

    def join(self, steps: list[BatchStep]) -> BatchStep:
        step = BatchStep(*map(np.concatenate, zip(*steps, strict=True)))
        self.masks = step.action_mask
        return step

    def reset(self) -> NDArray[np.float32]:
        return features(self.join([batch.reset() for batch in self.batches]))

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = np.split(actions, 2)

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        step = self.join([batch.step(actions) for batch, actions in zip(self.batches, self.actions, strict=True)])
        rewards = step.rewards[np.arange(self.num_envs), step.seat]
        return features(step), rewards, step.terminated | step.truncated, [{}] * self.num_envs

    def env_method(self, method_name: str, *arguments: Any, **options: Any) -> Any:
        assert method_name == "action_masks"
        return self.masks

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(attr_name)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        """There is nothing to release."""


def win_rate(model: MaskablePPO, games: int, seed: int) -> float:
    """Of whole games, half from each seat. Only the first in each place counts, so that short ones are not favoured."""
    wins = 0
    for seat, bots in enumerate(SEATINGS):
        env = BatchEnv({"game": "dreamcats"}, games // 2, bots=bots, threads=1)
        step, playing = env.reset(seed), np.ones(games // 2, bool)
        while playing.any():
            step = env.step(model.predict(features(step), action_masks=step.action_mask, deterministic=True)[0])
            wins += int((step.rewards[playing, seat] > 0).sum())
            playing &= ~(step.terminated | step.truncated)
    return wins / games


def plot(minutes: list[float], rates: list[float], path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="tight")
    axes = figure.subplots()
    axes.plot(minutes, [100 * rate for rate in rates], marker=".")
    axes.axhline(50, color="grey", linestyle=":")
    axes.set(xlabel="minutes of training", ylabel="games won against easy, %", ylim=(0, 100))
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("dreamcats-agent"), help="for the model and the plot")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    # The network is too small to gain from a second thread.
    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        Rounds(options.seed),
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        learning_rate=1e-3,
        gamma=1.0,
        gae_lambda=0.9,
        ent_coef=0.02,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=options.seed,
        device="cpu",
    )
    started, minutes, rates = time.monotonic(), [0.0], [win_rate(model, 400, seed=10**9)]
    with tqdm(total=options.minutes, bar_format="{l_bar}{bar}| {elapsed}{postfix}") as bar:
        while minutes[-1] < options.minutes:
            model.learn(STEPS_BETWEEN_CHECKS, reset_num_timesteps=False)
            rates.append(win_rate(model, 400, seed=10**9))
            minutes.append((time.monotonic() - started) / 60)
            bar.set_postfix_str(f"{model.num_timesteps:,} steps, wins {rates[-1]:.0%}", refresh=False)
            bar.update(min(minutes[-1], options.minutes) - bar.n)
            # Each time, so that Ctrl-C loses little.
            model.save(options.out / "model")
            plot(minutes, rates, options.out / "wins.png")
    print(f"It wins {win_rate(model, 10_000, seed=10**9 + 1):.1%} of 10,000 new games. See {options.out}.")


if __name__ == "__main__":
    main()

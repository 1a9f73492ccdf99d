"""Steps our environments and the peers' in turn, on one core. Start it with scripts/bench python.

Only the environment is timed, not the choice of a random legal action. Every step gives an observation and a mask.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
from pettingzoo.classic import texas_holdem_v4
from pgx.experimental import auto_reset

import dreamduel.pettingzoo
from dreamduel.batch import BatchEnv
from dreamduel.types import GameConfig

GAMES_AT_ONCE = 1024
random = np.random.default_rng(0)
# Takes some steps, and gives how many, and the seconds that they took.
Workload = Callable[[], tuple[int, float]]


def random_actions(masks: Any) -> Any:
    return ((1 + random.random(masks.shape, np.float32)) * masks).argmax(axis=-1)


def our_batch(config: GameConfig) -> Workload:
    env = BatchEnv(config, GAMES_AT_ONCE, threads=1)
    step = env.reset(0)

    def work() -> tuple[int, float]:
        nonlocal step
        actions = random_actions(step.action_mask)
        started = time.perf_counter()
        step = env.step(actions)
        return GAMES_AT_ONCE, time.perf_counter() - started

    return work


def pgx_batch(name: Any) -> Workload:
    env, key = pgx.make(name), jax.random.PRNGKey(0)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES_AT_ONCE))
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))

    def work() -> tuple[int, float]:
        nonlocal state, key
        key, subkey = jax.random.split(key)
        actions = jax.numpy.asarray(random_actions(np.asarray(state.legal_action_mask)))
        inputs = jax.block_until_ready((actions, jax.random.split(subkey, GAMES_AT_ONCE)))
        started = time.perf_counter()
        state = jax.block_until_ready(step(state, *inputs))
        return GAMES_AT_ONCE, time.perf_counter() - started

    return work


def one_game(env: Any) -> Workload:
    """A whole game, with its reset. The steps by which finished agents leave are timed, but not counted."""
    env.reset(seed=0)

    def work() -> tuple[int, float]:
        steps, choosing, started = 0, 0.0, time.perf_counter()
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            paused = time.perf_counter()
            action = None if terminated or truncated else int(random_actions(observation["action_mask"]))
            choosing += time.perf_counter() - paused
            env.step(action)
            steps += action is not None
        return steps, time.perf_counter() - started - choosing

    return work


def rate(work: Workload) -> float:
    done, until = [work()], time.perf_counter() + 1
    while time.perf_counter() < until:
        done.append(work())
    return sum(steps for steps, _ in done) / sum(seconds for _, seconds in done)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench python", description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit with 1 if a target is missed")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    cats: GameConfig = {"game": "dreamcats"}
    duel: GameConfig = {"game": "tarot_duel"}
    poker = one_game(texas_holdem_v4.env())
    rows = [
        ("batched Dreamcats", our_batch(cats), "Pgx leduc_holdem", pgx_batch("leduc_holdem"), 3),
        ("batched Tarot Duel", our_batch(duel), "Pgx sparrow_mahjong", pgx_batch("sparrow_mahjong"), 10),
        ("AEC Dreamcats", one_game(dreamduel.pettingzoo.env(cats)), "texas_holdem_v4", poker, 3),
        ("AEC Tarot Duel", one_game(dreamduel.pettingzoo.env(duel)), "texas_holdem_v4", poker, 3),
    ]
    all_met = True
    print(f"{'work':20} {'a second':>11}  {'beside':20} {'a second':>11} {'ratio':>7} {'target':>7}")
    for name, ours, peer, theirs, least in rows:
        # The first round compiles, and gets the games past their openings.
        rounds = [(rate(ours), rate(theirs)) for _ in range(options.rounds + 1)][1:]
        own, other = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(first / second for first, second in rounds)
        verdict = "" if ratio >= least else "  MISSED"
        print(f"{name:20} {own:11,.0f}  {peer:20} {other:11,.0f} {ratio:6.2f}x {least:6}x{verdict}", flush=True)
        all_met &= ratio >= least
    return int(options.check and not all_met)


if __name__ == "__main__":
    sys.exit(main())

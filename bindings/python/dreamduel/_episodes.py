"""What the three environments share."""

import copy
import operator

from ._errors import invalid_input
from ._native import GameState, learning_layout, new_game, rewards
from .types import GameConfig, Seed

# Seats that never call and never draw from the deck would play one round of Dreamcats for ever.
MAX_ACTIONS = 10_000


def in_range(number: int, least: int, most: int, field: str) -> int:
    if not least <= operator.index(number) <= most:
        raise invalid_input("out_of_range", field, f"must be {least} to {most}, not {number}")
    return operator.index(number)


class Episodes:
    """A checked config, and what is the same in all of its games."""

    def __init__(self, config: GameConfig, max_actions: int) -> None:
        sample = new_game(config)
        self.config = copy.deepcopy(config)
        self.layout = learning_layout(sample)
        self.seat_count = len(rewards(sample))
        self.max_actions = in_range(max_actions, 1, 2**31 - 1, "max_actions")

    def deal(self, seed: Seed) -> GameState:
        config = self.config.copy()
        config["seed"] = seed
        return new_game(config)

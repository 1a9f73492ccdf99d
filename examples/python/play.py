"""Bots play a game of each kind."""

import dreamduel
from dreamduel.types import GameConfig

CONFIGS: list[GameConfig] = [{"game": "dreamcats", "players": 3, "seed": 42}, {"game": "tarot_duel", "seed": 42}]

for config in CONFIGS:
    state = dreamduel.new_game(config)
    while seats := dreamduel.to_act(state):
        action = dreamduel.bot_action(state, seats[0], {"level": "normal"})
        state = dreamduel.apply_action(state, seats[0], action).state
    print(config["game"], dreamduel.game_outcome(state))

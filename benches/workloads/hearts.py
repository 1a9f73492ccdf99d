"""OpenSpiel's hearts, with its loops in C++: hearts.py steps|simulations GAMES"""

import json
import random
import sys
import time

import pyspiel

SIMULATIONS = 1200


def steps(games: int) -> tuple[int, float]:
    """Uniform random bots. Every action counts, the deal's too."""
    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    count = 0
    started = time.process_time()
    for seed in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        assert state.is_terminal()
        count += state.move_number()
    return count, time.process_time() - started


def simulations(games: int) -> tuple[int, float]:
    """ISMCTS with random rollouts, at every decision that has a choice."""
    # With passing on, OpenSpiel 2.0.2's ISMCTS crashes on this game.
    game = pyspiel.load_game("hearts", {"pass_cards": False})
    bot = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, SIMULATIONS)
    dealer = random.Random(1)
    count, seconds = 0, 0.0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            legal = state.legal_actions()
            if state.is_chance_node() or len(legal) == 1:
                state.apply_action(dealer.choice(legal))
                continue
            started = time.process_time()
            action = bot.step(state)
            seconds += time.process_time() - started
            count += SIMULATIONS
            assert action in legal
            state.apply_action(action)
    return count, seconds


if __name__ == "__main__":
    done, spent = {"steps": steps, "simulations": simulations}[sys.argv[1]](int(sys.argv[2]))
    print(json.dumps({"count": done, "digest": 0, "seconds": spent}))

"""Prints OpenSpiel's random decisions a second, for rules in C++ and rules in Python, as one line of JSON."""

import json
import random
import time

import open_spiel.python.games  # noqa: F401  Registers the games that are written in Python.
import pyspiel

GAMES = ["hearts", "python_block_dominoes", "python_tic_tac_toe"]
SECONDS = 0.7


def decisions_a_second(name: str) -> float:
    """Deals and dice cost time, but are not counted."""
    game, chance = pyspiel.load_game(name), random.Random(1)
    decisions, start = 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(chance.choices(outcomes, weights)[0])
            else:
                state.apply_action(chance.choice(state.legal_actions()))
                decisions += 1
    return decisions / spent


print(json.dumps({name: decisions_a_second(name) for name in GAMES}))

"""Random play in the peers that have a Python interface. Each rate is per second of CPU time."""

import random
import time
from collections.abc import Callable

import open_spiel.python.games  # noqa: F401  (registers the games written in Python)
import pyspiel
from catanatron.game import Game
from catanatron.models.player import Color, RandomPlayer

SECONDS = 1.5
PIG = "pig(players=2,winscore=100,diceoutcomes=6)"


def rate(play: Callable[[], int]) -> float:
    """Repeats `play`, which tells how much it did, after one warm-up."""
    play()
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        done += play()
    return done / spent


def open_spiel_from_python(name: str) -> float:
    """Games, with a Python loop making each move."""
    game = pyspiel.load_game(name)

    def play(games: int = 50) -> int:
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                # At a chance node these are the faces of a fair die.
                moves = state.legal_actions()
                state.apply_action(moves[int(random.random() * len(moves))])
        return games

    return rate(play)


def open_spiel_native(name: str) -> float:
    """Games played wholly in C++, as the roll-outs of a search of two steps."""
    game, rollouts = pyspiel.load_game(name), 500
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    search = pyspiel.MCTSBot(game, evaluator, 2.0, 2, 100, False, 1, False)
    start = game.new_initial_state()
    return rate(lambda: rollouts * int(search.mcts_search(start).explore_count))


class Counter(RandomPlayer):  # type: ignore[misc]
    """Counts its decisions with two or more options."""

    decisions = 0

    def decide(self, game: Game, playable_actions: list[object]) -> object:
        self.decisions += len(playable_actions) > 1
        return random.choice(playable_actions)


def catanatron() -> float:
    """Decisions in four-player Catan."""

    def play() -> int:
        players = [Counter(colour) for colour in Color]
        Game(players).play()
        return sum(player.decisions for player in players)

    return rate(play)

"""Prints the tables of docs/performance.md. Usage: compare.py BINARY RELEASED_BINARY"""

import subprocess
import sys
from pathlib import Path

import peers
from runs import Rate, best_of, simulate

LOOPS = str(Path(__file__).with_name("four_in_a_row.yaml"))
GAMES = {
    "pig": 2,
    "tic-tac-toe": 2,
    "spacepaper": 4,
    "spacepaper-ii": 4,
    "microspace-empire": 1,
    "kepler-3042": 4,
    "vii-legio": 4,
    "balanced": 4,
    LOOPS: 2,
}


def work(rules: str, bot: str, binary: str = sys.argv[1]) -> tuple[Rate, float]:
    """Decisions a second in a run long enough for start-up to matter little, and the decisions of a game."""
    args, games = f"{rules} --players {','.join([bot] * GAMES[rules])}", 4
    while (run := simulate(args, games, binary=binary)).cpu < peers.SECONDS:
        games = int(games * min(20, 1.3 * peers.SECONDS / run.cpu))
    return lambda: simulate(args, games, binary=binary).rate("decisions"), run["decisions"] / games


def boardgame_io() -> float:
    driver = Path(__file__).with_name("pig.mjs")
    return float(subprocess.check_output(["node", str(driver), str(peers.SECONDS)]))


def against_peers(title: str, rules: str, unit: str, rivals: dict[str, Rate]) -> None:
    rate, decisions = work(rules, "random")
    ours, *others = best_of(rate, *rivals.values())
    ours /= decisions if unit == "games" else 1
    for peer, theirs in zip(rivals, others, strict=True):
        print(f"| {title}, {unit} | {ours:,.0f} | {peer} | {theirs:,.0f} | {ours / theirs:.2f}× |")


def each_peer() -> None:
    print("| Work | Ours, a second | Peer | Its rate | Ratio |\n|---|---|---|---|---|")
    pigs: dict[str, Rate] = {
        "boardgame.io, reducer": boardgame_io,
        "OpenSpiel, C++ driven from Python": lambda: peers.open_spiel_from_python(peers.PIG),
        "OpenSpiel, all C++": lambda: peers.open_spiel_native(peers.PIG),
    }
    grids: dict[str, Rate] = {
        "OpenSpiel, in Python": lambda: peers.open_spiel_from_python("python_tic_tac_toe"),
        "OpenSpiel, all C++": lambda: peers.open_spiel_native("tic_tac_toe"),
    }
    against_peers("Pig", "pig", "games", pigs)
    against_peers("Tic-tac-toe", "tic-tac-toe", "games", grids)
    against_peers("SpacePaper", "spacepaper", "decisions", {"Catanatron (Catan)": peers.catanatron})


def against_release(rules: str, bot: str) -> str:
    """Each binary plays its own edition of the rules, so the gain is in decisions, not in games."""
    (rate, decisions), (released_rate, _) = (work(rules, bot, binary) for binary in sys.argv[1:3])
    ours, released = best_of(rate, released_rate)
    return f"{ours / decisions:,.0f} | {ours / released:.1f}×"


def each_game() -> None:
    print(
        "\n| Rules | Players | Random, games a second | Gain | Default bots | Gain |\n|---|---|---|---|---|---|"
    )
    for rules, players in GAMES.items():
        bots = " | " if rules == LOOPS else against_release(rules, "bot")
        print(
            f"| `{Path(rules).stem}` | {players} | {against_release(rules, 'random')} | {bots} |", flush=True
        )


if __name__ == "__main__":
    each_peer()
    each_game()

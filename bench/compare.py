"""Prints the tables of docs/performance.md. Usage: compare.py BINARY RELEASED_BINARY"""

import subprocess
import sys
from pathlib import Path

import peers
from runs import Run, simulate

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


def measure(rules: str, bot: str, binary: str = sys.argv[1]) -> Run:
    """A run long enough for start-up not to matter."""
    args, games = f"{rules} --players {','.join([bot] * GAMES[rules])}", 4
    while (run := simulate(args, games, binary=binary)).cpu < peers.SECONDS:
        games = int(games * min(20, 1.3 * peers.SECONDS / run.cpu))
    return run


def boardgame_io() -> float:
    driver = Path(__file__).with_name("pig.mjs")
    return float(subprocess.check_output(["node", str(driver), str(peers.SECONDS)]))


def against_peers() -> None:
    pig, grid = (measure(rules, "random").rate("games") for rules in ("pig", "tic-tac-toe"))
    choices = measure("spacepaper", "random").rate("decisions")
    from_python = peers.open_spiel_from_python
    rows = [
        ("Pig, games", pig, "boardgame.io, reducer", boardgame_io()),
        ("Pig, games", pig, "OpenSpiel, C++ driven from Python", from_python(peers.PIG)),
        ("Pig, games", pig, "OpenSpiel, all C++", peers.open_spiel_native(peers.PIG)),
        ("Tic-tac-toe, games", grid, "OpenSpiel, in Python", from_python("python_tic_tac_toe")),
        ("Tic-tac-toe, games", grid, "OpenSpiel, all C++", peers.open_spiel_native("tic_tac_toe")),
        ("SpacePaper, decisions", choices, "Catanatron (Catan)", peers.catanatron()),
    ]
    print("| Work | Ours, a second | Peer | Its rate | Ratio |\n|---|---|---|---|---|")
    for work, ours, peer, theirs in rows:
        print(f"| {work} | {ours:,.0f} | {peer} | {theirs:,.0f} | {ours / theirs:.2f}× |")


def against_release(rules: str, bot: str) -> str:
    """Each binary plays its own edition of the rules, so the gain is in decisions, not in games."""
    ours, released = (measure(rules, bot, binary) for binary in sys.argv[1:3])
    return f"{ours.rate('games'):,.0f} | {ours.rate('decisions') / released.rate('decisions'):.1f}×"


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
    against_peers()
    each_game()

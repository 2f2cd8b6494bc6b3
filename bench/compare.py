"""Prints the tables of docs/performance.md. Usage: compare.py BINARY"""

import subprocess
from pathlib import Path

import peers
from runs import Run, simulate

GAMES = {
    "pig": 2,
    "tic-tac-toe": 2,
    "spacepaper": 4,
    "spacepaper-ii": 4,
    "microspace-empire": 1,
    "kepler-3042": 4,
    "vii-legio": 4,
}


def measure(rules: str, bot: str) -> Run:
    """A run long enough for start-up not to matter."""
    args, games = f"{rules} --players {','.join([bot] * GAMES[rules])}", 4
    while (run := simulate(args, games)).cpu < peers.SECONDS / 2:
        games = int(games * min(20, peers.SECONDS / run.cpu))
    return run


def boardgame_io() -> float:
    driver = Path(__file__).with_name("pig.mjs")
    return float(subprocess.check_output(["node", str(driver), str(peers.SECONDS)]))


def against_peers(runs: dict[str, Run]) -> None:
    pig, grid = (runs[rules].rate("games") for rules in ("pig", "tic-tac-toe"))
    choices = runs["spacepaper"].rate("decisions")
    from_python = peers.open_spiel_from_python
    rows = [
        ("Pig, games", pig, "boardgame.io, reducer", boardgame_io()),
        ("Pig, games", pig, "OpenSpiel, C++ driven from Python", from_python(peers.PIG)),
        ("Pig, games", pig, "OpenSpiel, all C++", peers.open_spiel_native(peers.PIG)),
        ("Tic-tac-toe, games", grid, "OpenSpiel, in Python", from_python("python_tic_tac_toe")),
        ("SpacePaper, decisions", choices, "Catanatron (Catan)", peers.catanatron()),
    ]
    print("| Work | Ours, a second | Peer | Its rate | Ratio |\n|---|---|---|---|---|")
    for work, ours, peer, theirs in rows:
        print(f"| {work} | {ours:,.0f} | {peer} | {theirs:,.0f} | {ours / theirs:.2f}× |")


def each_game(runs: dict[str, Run]) -> None:
    print("\n| Rules | Players | Random, games a second | Default bots |\n|---|---|---|---|")
    for rules, run in runs.items():
        rates = " | ".join(f"{it.rate('games'):,.1f}" for it in (run, measure(rules, "bot")))
        print(f"| `{rules}` | {GAMES[rules]} | {rates} |")


if __name__ == "__main__":
    random_runs = {rules: measure(rules, "random") for rules in GAMES}
    against_peers(random_runs)
    each_game(random_runs)

"""How time and memory grow with threads, games, rounds and the board. Usage: scaling.py BINARY"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from runs import Rate, Run, best_of, run, simulate

STYLES = "balanced --players trader,scientist,settler,conqueror --deal race,leader"
EARLY_VICTORIES = ("economic", "technological", "military", "conquest", "living", "bankruptcy")
UNDOS = 20

Row = tuple[str, str]


def long_game(file: Path, rounds: int, board: dict[str, Any]) -> str:
    """Writes a SpacePaper that lasts exactly that many rounds."""
    victories = run("rules spacepaper victories --json")
    never = {it: {"when": f"({victories[it]['when']}) && false"} for it in EARLY_VICTORIES}
    variant = {"extends": "spacepaper", "params": {"round_limit": rounds}, "victories": never}
    file.write_text(json.dumps(variant | {"board": board}, indent=1))
    return str(file)


def more_galaxies(count: int) -> dict[str, Any]:
    """Copies of the printed galaxy, each joined to the one before by a lane."""
    printed = run("rules spacepaper board --json")
    places: dict[str, Any] = {}
    lanes: dict[str, Any] = {}
    gate = before = next(iter(printed["places"]))
    for copy in (f"g{number}_" for number in range(count)):
        places |= {copy + place: {} for place in printed["places"]}
        for ends, lane in printed["lanes"].items():
            lanes["-".join(copy + end for end in ends.split("-"))] = lane
        lanes[f"{before}-{copy}{gate}"] = {"waypoints": 2}
        before = copy + gate
    return {"places": places, "lanes": lanes}


def threads() -> Iterator[Row]:
    def rate(jobs: int) -> float:
        return 1 / simulate(STYLES, 1000, jobs).wall

    one, two = best_of(lambda: rate(1), lambda: rate(2))
    yield "1,000 games of `balanced` among its four styles, on two threads", f"{1 / two:.1f} s"
    yield "Two threads against one, on those games", f"{two / one:.2f}×"


def memory() -> Iterator[Row]:
    games = simulate("microspace-empire", 100_000, jobs=2)
    yield "Memory for 100,000 games of `microspace-empire`", f"{games.megabytes:.0f} MB"


def five_players(folder: Path) -> Iterator[Row]:
    def play(typed: str, number: int) -> Run:
        return run(f"play spacepaper --players 5 --seed 1 --save {folder / f'{number}.save'}", typed)

    prompt = min(play("", number).wall for number in range(9)) * 1000
    yield "Five-player SpacePaper, from start-up to its first prompt and exit", f"{prompt:.0f} ms"
    whole = play("auto 200\n", 9)
    yield "Memory for that game, played to its end", f"{whole.megabytes:.0f} MB"


def growth(folder: Path) -> Iterator[Row]:
    def rate(rounds: int, board: dict[str, Any], games: int) -> Rate:
        rules = long_game(folder / f"growth-{games}.yaml", rounds, board)
        return lambda: simulate(f"{rules} --players 4", games).rate("games")

    printed, long, wide = best_of(rate(100, {}, 60), rate(1000, {}, 12), rate(100, more_galaxies(9), 30))
    yield "1,000 rounds of SpacePaper against 100", f"{printed / long:.1f}×"
    yield "Ten galaxies against one, over 100 rounds", f"{printed / wide:.1f}×"


def long_session(folder: Path) -> Iterator[Row]:
    rules, save = long_game(folder / "session.yaml", 200, {}), folder / "long.save"
    run(f"play {rules} --players 4 --seed 1 --save {save}", "auto 100\n")
    text = save.read_text()

    def resumed(typed: str) -> float:
        save.write_text(text)
        return run(f"resume {save}", typed).wall * 1000

    load = min(resumed("") for _ in range(9))
    undo = min(resumed("undo anyway\n") for _ in range(9)) - load
    again = (min(resumed("undo anyway\n" * (UNDOS + 1)) for _ in range(9)) - undo - load) / UNDOS
    yield "`resume` after 100 rounds, from start-up to exit", f"{load:.0f} ms"
    yield "The first `undo` after that, and each later one", f"{undo:.0f} ms, {again:.0f} ms"


def main() -> None:
    print("\n| Work | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for rows in (five_players(folder), long_session(folder), growth(folder), threads(), memory()):
            for work, figure in rows:
                print(f"| {work} | {figure} |", flush=True)


if __name__ == "__main__":
    main()

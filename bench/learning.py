"""How well `learned` plays, and what it makes of the faults in planted/. Usage: learning.py BINARY [NAME...]"""

import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from runs import run

TRAININGS = (0, 1, 2)
SEED = 3042
PLANTED = Path(__file__).parent / "planted"
STARTERS = ("draft", "tricks", "deck-builder", "auction")


@dataclass
class Test:
    """`learned` takes the first place, and the second too unless there is a `rival`."""

    name: str
    rules: str
    games: int
    rival: str | None = None
    group: str = "bot"
    member: str | None = None


def planted(name: str, deal: str, group: str, member: str, other: str, games: int = 400) -> Test:
    rules = f"{PLANTED / name}.yaml --deal {deal} --pick {group}={member},{other}"
    return Test(name, rules, games, group=group, member=member)


def tests(folder: Path) -> list[Test]:
    for starter in STARTERS:
        run(f"new {folder / starter} --starter {starter} --json")
    return [
        planted("mint", "race", "leader", "alchemist", "financier"),
        planted("crystals", "race", "leader", "miner", "financier"),
        planted("tenfold", "race,leader", "event", "tenfold", "galactic_lottery"),
        planted("trap", "race", "leader", "gambler", "financier"),
        planted("twin", "race", "leader", "twin", "financier", games=1000),
        Test("pig", "pig", 100_000, "bot"),
        *(
            Test(game, game, 600, "bot")
            for game in ("spacepaper", "spacepaper-ii", "vii-legio", "kepler-3042")
        ),
        *(Test(starter, str(folder / starter), 2000, "random") for starter in STARTERS),
    ]


def measure(test: Test, training: int) -> tuple[str, float]:
    """Its win rate, starred if the report calls it strong or weak, and the seconds that the training took."""
    player = f"learned@{training}" if training else "learned"
    command = f"simulate {test.rules} --players {player},{test.rival or player} --seed {SEED} --json"
    seconds = run(f"{command} --games 1").wall - run(f"{command} --games 1").wall
    report, member = run(f"{command} --games {test.games}"), test.member or player
    star = (
        "*" if any((it["group"], it["member"]) == (test.group, member) for it in report["outliers"]) else ""
    )
    return f"{report['wins'][test.group][member]['rate']['value']:.1%}{star}", seconds


def main() -> None:
    print("\n| Test | Games | Wins | Longest training |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SPACEPAPER_HOME"] = folder
        for test in tests(Path(folder)):
            if test.name in (sys.argv[2:] or [test.name]):
                rates, seconds = zip(*(measure(test, training) for training in TRAININGS), strict=True)
                print(
                    f"| {test.name} | {test.games:,} | {', '.join(rates)} | {max(seconds):.0f} s |",
                    flush=True,
                )


if __name__ == "__main__":
    main()

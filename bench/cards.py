"""Times `check` and `print` on large spreadsheets. Usage: cards.py BINARY"""

import csv
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.sax.saxutils import escape

CARDS = 2_000
BLANK_ROWS = 1_000_000
RUNS = 5
HEADER = ["Name", "Cost", "Suit", "Becomes", "Icon", "Text"]
RULES = """
catalogues:
  cards:
    fields: {cost: integer, suit: {one_of: [red, teal]}, becomes: cards, icon: word}
cards: !from FILE
sheets:
  cards:
    layout: cards
    of: cards
    corner: "{entry.cost}"
    fields: [suit, becomes]
    picture: "icons/{entry.icon}.svg"
    colour: "{entry.suit}"
"""
SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"

Rows = list[list[str]]


def deck() -> Rows:
    def card(number: int) -> list[str]:
        text = f"**Gain** {number}:coin:, then each rival may *discard* a card to gain one too."
        suit, icon = ["red", "teal"][number % 2], ["star", "coin", "die"][number % 3]
        return [f"Card {number}", str(number % 9), suit, f"Card {(number + 1) % CARDS}", icon, text]

    return [HEADER, *map(card, range(CARDS))]


def write_csv(path: Path, rows: Rows, blanks: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows + [[""] * len(HEADER)] * blanks)


def relation(sort: str, target: str) -> str:
    link = f'<Relationship Id="r" Type="{RELATIONS}/{sort}" Target="{target}"/>'
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{link}</Relationships>'


def write_xlsx(path: Path, rows: Rows, blanks: int) -> None:
    def row(cells: list[str]) -> str:
        return (
            "<row>" + "".join(f'<c t="inlineStr"><is><t>{escape(it)}</t></is></c>' for it in cells) + "</row>"
        )

    empty = "".join(
        f'<row r="{at}"><c r="A{at}" s="0"/></row>' for at in range(len(rows) + 1, len(rows) + 1 + blanks)
    )
    sheets = '<sheets><sheet name="Cards" sheetId="1" r:id="r"/></sheets>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{RELATIONS}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/a.xml"))
        data = "".join(map(row, rows)) + empty
        book.writestr("xl/worksheets/a.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")


def seconds(command: list[str], folder: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure(binary: str, file: str, write: Callable[[Path, Rows, int], None], blanks: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, file), deck(), blanks)
        Path(folder, "game.yaml").write_text(RULES.replace("FILE", file))
        best = [
            min(seconds([binary, command, "."], folder) for _ in range(RUNS))
            for command in ["check", "print"]
        ]
        print(f"{file}, {blanks:,} blank rows: check {best[0]:.2f} s, print {best[1]:.2f} s")


for blank_rows in [0, BLANK_ROWS]:
    for name, writer in [("cards.csv", write_csv), ("cards.xlsx", write_xlsx)]:
        measure(str(Path(sys.argv[1]).resolve()), name, writer, blank_rows)

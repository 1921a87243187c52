"""The round in examples/worked-example.csv, which scores 7, 8, 9."""

import csv
from pathlib import Path

PATH = Path(__file__).parents[1] / "examples" / "worked-example.csv"
TEXT = PATH.read_text(encoding="utf-8")
PADS = {
    name: [word for word in words if word]
    for name, *words in zip(*csv.reader(TEXT.splitlines()), strict=True)
}


def totals(scores):
    return [player["total"] for player in scores["players"]]

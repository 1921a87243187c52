"""Prints the tables of docs/players/cheats.md. Exits with 1 if a trick gains too much."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from benchmarks.cheats.tables import Deal, deal
from benchmarks.cheats.tricks import LAWFUL, TRICKS, Trick
from snippets_corpora import open_index
from snippets_service.adapters.lexicon import RefereeLexicon
from snippets_service.games.snippets import Scores
from snippets_validators import Referee

_MOST_GAIN = 2.0


def points(scores: Scores) -> int:
    return scores.players[0].total


def mean_points(trick: Trick, deals: Sequence[Deal]) -> list[float]:
    """Against the clock; for free; and for free with no rule on whole pads."""
    rows = []
    for d in deals:
        timed, free = d.against_the_clock(trick), d.for_free(trick)
        guarded, unguarded = d.score_both_ways(free)
        scores = guarded if timed == free else d.score(timed), guarded, unguarded
        rows.append(list(map(points, scores)))
    return list(map(fmean, zip(*rows, strict=True)))


def report_honest_play(deals: Sequence[Deal]) -> None:
    rounds = (d.score_both_ways(d.round) for d in deals)
    pads = [pair for one, other in rounds for pair in zip(one.players, other.players, strict=True)]
    lost = [unguarded.remaining - pad.remaining for pad, unguarded in pads]
    notes = Counter(word.note.kind.value for pad, _ in pads for word in pad.words if word.note)
    print(
        f"{len(pads):,} honest pads have {fmean(len(pad.words) for pad, _ in pads):.1f} words and "
        f"{fmean(pad.total for pad, _ in pads):.1f} points on average. The rules on whole pads "
        f"take {sum(lost)} words from {sum(map(bool, lost))} of them. Notes: {dict(notes)}\n"
    )


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.cheats", description=__doc__)
    parser.add_argument("--rounds", type=int, default=150, help="how many cards to play")
    parser.add_argument("--seed", default="cheats", help="another seed deals other cards")
    parser.add_argument("--only", default="", metavar="TEXT", help="tricks with this in the name")
    options = parser.parse_args()
    with open_index() as index:
        deals = list(deal(RefereeLexicon(Referee(index), index), options.rounds, options.seed))
        report_honest_play(deals)
        honest = fmean(points(d.score(d.round)) for d in deals)
        print("| Trick | Against the clock | For free | For free, unguarded |\n|---|---|---|---|")
        worst = 0.0
        for name, trick in (TRICKS | LAWFUL).items():
            if options.only.lower() in name.lower():
                gains = [mean - honest for mean in mean_points(trick, deals)]
                print(f"| {name} | {' | '.join(f'{gain:+.1f}' for gain in gains)} |", flush=True)
                worst = max(worst, gains[0]) if name in TRICKS else worst
    return int(worst > _MOST_GAIN)


if __name__ == "__main__":
    sys.exit(main())

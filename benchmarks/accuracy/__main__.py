"""The offline referee's accuracy.

python -m benchmarks.accuracy report [FOLDER]     the figures, and how true the likelihoods are
python -m benchmarks.accuracy sources FOLDER      what is lost without each source
python -m benchmarks.accuracy why WORD [SNIPPET]  every reading of one word, with its weight
python -m benchmarks.accuracy fit [FOLDER ...]    rewrites the weights
python -m benchmarks.accuracy meanings ROUNDS     the share of accepted words that have a meaning
python -m benchmarks.accuracy senses SEED FOLDER  writes samples of words and meanings, to judge
"""

import sys
from pathlib import Path

from benchmarks.accuracy.figures import calibration, figures, judge
from benchmarks.accuracy.fitting import fit
from benchmarks.accuracy.meanings import coverage
from benchmarks.accuracy.samples import Row, mark_near, own_sample, read_folder, rulings
from benchmarks.accuracy.senses import samples_to_judge
from benchmarks.accuracy.sources import IndexWithout
from snippets_corpora import Index, open_index
from snippets_validators import Referee
from snippets_validators._offline import OfflineReferee
from snippets_validators._offline.findings import Finding


def report(index: Index, name: str, rows: list[Row]) -> None:
    judged = judge(Referee(index), rows)
    tuning, held_out = ([j for j in judged if j.row.for_tuning is half] for half in (True, False))
    columns = [figures(part) for part in (judged, tuning, held_out)]
    print(f"\n{name:32}{'all':>9}{'tuning':>9}{'held out':>9}")
    for measure in columns[0]:
        print(f"{measure:32}", *(f"{column[measure]:8.1f}" for column in columns))
    print(f"{'Likelihood, held out':32}{'words':>9}{'said':>9}{'count':>9}")
    for band, words, said, true in calibration(held_out):
        print(f"{band:32} {words:8} {said:8.1f} {true:8.1f}")


def sources(index: Index, rows: list[Row]) -> None:
    shown = ("Real words accepted", "as themselves", "and sure", "Intended word named")
    whole = figures(judge(Referee(index), rows))
    print(f"{'Points lost without':32}", *shown, sep="  ")
    for source in index.sources:
        with Referee(IndexWithout(index, source.name)) as referee:
            poorer = figures(judge(referee, rows))
        losses = (f"{whole[name] - poorer[name]:{len(name)}.1f}" for name in shown)
        print(f"{source.name:32}", *losses, sep="  ")


def why(index: Index, text: str, snippet: str | None = None) -> None:
    verdict, referee = Referee(index).judge(text, snippet), OfflineReferee(index)
    print(f"{verdict.advice}, {verdict.certainty}, {verdict.likelihood}: {verdict.explanation}")
    _, readings = referee.weigh(referee.word(verdict.read_as or text), verdict.snippet)
    for weight, origin, counts, ground in readings:
        said = f"{ground.basis.name}: {ground.gloss}" if isinstance(ground, Finding) else ""
        about = said or (ground.spelling if ground else "")
        print(f"{weight:6.1f}  {origin.name:9}{'counts' if counts else '':8}{about}")


def main(index: Index, arguments: list[str]) -> None:
    match arguments:
        case ["report", *folders]:
            report(index, "Our own sample", mark_near(own_sample(), index))
            for folder in map(Path, folders):
                report(index, folder.name, read_folder(folder))
        case ["sources", name]:
            sources(index, read_folder(Path(name)))
        case ["why", *word_and_snippet] if len(word_and_snippet) in (1, 2):
            why(index, *word_and_snippet)
        case ["fit", *folders]:
            samples = [own_sample(), *(read_folder(Path(folder)) for folder in folders)]
            print(f"The largest move of a weight was {fit(index, samples, rulings()):.2f}.")
        case ["meanings", rounds]:
            print(*(f"{k:32}{v:6.1f}" for k, v in coverage(index, Path(rounds)).items()), sep="\n")
        case ["senses", seed, name]:
            for title, pairs in samples_to_judge(index, seed).items():
                rows = "".join(f"{word}\t{meaning}\n" for word, meaning in pairs)
                Path(name, f"meanings-{seed}-{title}.tsv").write_text(rows, encoding="utf-8")
        case _:
            sys.exit(__doc__)


with open_index() as opened:
    main(opened, sys.argv[1:])

"""Ranks WordNet's senses. The method, and what to install, are in docs/contributors/meanings.md.

python -m benchmarks.senses check FOLDER  measures the ranker on labels that it was not fitted to
python -m benchmarks.senses rank FOLDER   writes the order of every word's senses into the project
python -m benchmarks.senses show WORD     numbers a word's senses, as labels.txt does

FOLDER keeps what the language models say.
"""

import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from benchmarks.senses.close_calls import Scores, Umpire, lessons
from benchmarks.senses.dictionary import Dictionary, Word
from benchmarks.senses.features import Features
from benchmarks.senses.labels import WITH_FORMS, Label, read_labels
from benchmarks.senses.names import is_creature, is_famous_place
from benchmarks.senses.ranker import Answer, Example, Ranker
from snippets_corpora.sources import sense_order

_FOLDS = 5
# More than any lead in the ranker's points.
_BY_RULE = 1000
_HEADING = "# Written by `python -m benchmarks.senses rank`. sense_order.py gives the format."


def answer_of(word: Word, label: Label) -> Answer:
    places = np.array([*word.senses])
    classes = np.array([sense.word_class for sense in word.senses.values()])
    worth = (np.isin(places, label.everyday) + 1.0 * (places == label.everyday[0])) / 2
    rivals = [(classes == name) & (name in label.for_forms) for name in WITH_FORMS]
    best = [places == label.for_forms.get(name) for name in WITH_FORMS]
    return Answer(worth, np.column_stack(rivals), np.column_stack(rivals) & np.column_stack(best))


def fit(labels: Mapping[Word, Label], examples: Mapping[Word, Example]) -> Ranker:
    words = [word for word, label in labels.items() if label.everyday]
    return Ranker(
        [examples[word] for word in words], [answer_of(word, labels[word]) for word in words]
    )


def scores_of(word: Word, example: Example, ranker: Ranker) -> Scores:
    scores = dict(zip(word.senses, ranker.scores(example).tolist(), strict=True))
    # These two kinds are too small for the networks to learn.
    for place, sense in word.senses.items():
        scores[place] += _BY_RULE * (is_famous_place(sense) or is_creature(sense))
    return scores


def unseen_scores(
    labels: Mapping[Word, Label], examples: Mapping[Word, Example]
) -> dict[Word, Scores]:
    """Each from a ranker that was not fitted to the word."""
    words = [*labels]
    scores: dict[Word, Scores] = {}
    for fold in range(_FOLDS):
        tried = set(words[fold::_FOLDS])
        ranker = fit({word: labels[word] for word in words if word not in tried}, examples)
        scores |= {word: scores_of(word, examples[word], ranker) for word in tried}
    return scores


def ranked(word: Word, scores: Scores | None) -> list[int]:
    return sorted(scores, key=lambda place: -scores[place]) if scores else [*word.senses]


def order_of(word: Word, places: list[int], label: Label | None) -> sense_order.Order:
    """A label outranks the ranker. Of its bases' senses, one is kept only if it comes first."""
    if label:
        for name, best in label.for_forms.items():
            first = [word.senses[place].word_class for place in places].index(name)
            places = [*places[:first], best, *places[first:]]
        places = [*label.everyday[:1], *places]
    own = [place for place in places if word.senses[place].headword == word.text]
    return {place: word.senses[place].word_class for place in [places[0], *own]}


def check(labels: Mapping[Word, Label], unseen: Mapping[Word, Scores], folder: Path) -> None:
    right = np.mean([ranked(word, unseen[word])[0] in labels[word].everyday for word in labels])
    unranked = np.mean([0 in label.everyday for label in labels.values()])
    print(f"The first sense is an everyday one, of {len(labels)} words with several:")
    print(f"{right:.1%} as ranked, and {unranked:.1%} in the package")
    calls = lessons(labels, unseen)
    alone, helped = np.mean([*calls.values()]), Umpire(calls, folder).share_right
    print(f"Of {len(calls)} close calls, {alone:.1%} are right, and {helped:.1%} with the umpire")


def show(text: str) -> None:
    if (word := Dictionary().words.get(text)) is None:
        sys.exit(f"“{text}” has no senses to choose among.")
    print(word.choice.digest(), read_labels().get(word.choice.digest(), "has no label"))
    for place, sense in word.senses.items():
        print(f"{place:3} {sense.word_class} {sense.headword}: {sense.gloss}")


def main(command: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    dictionary, by_digest = Dictionary(), read_labels()
    features, words = Features(dictionary, folder), dictionary.words.values()
    examples = {
        word: Example(features.of(word), features.meanings_of(word))
        for word in words
        if len(word.senses) > 1
    }
    labels = {word: label for word in examples if (label := by_digest.get(word.choice.digest()))}
    unseen = unseen_scores(labels, examples)
    if command == "check":
        check(labels, unseen, folder)
        return
    ranker, umpire = fit(labels, examples), Umpire(lessons(labels, unseen), folder)
    scores = {word: scores_of(word, example, ranker) for word, example in examples.items()}
    labels |= umpire.decide({word: scores[word] for word in scores if word not in labels})
    orders = {
        word: order_of(word, ranked(word, scores.get(word)), labels.get(word)) for word in words
    }
    lines = (sense_order.line_of(word.choice, order) for word, order in orders.items())
    sense_order.TABLE.write_text("\n".join([_HEADING, *sorted(lines), ""]), encoding="utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["check" | "rank" as chosen, name]:
            main(chosen, Path(name))
        case ["show", name]:
            show(name)
        case _:
            sys.exit(__doc__)

"""The search for the word meant, among made-up words so that nothing else can explain a text."""

from random import Random

from rapidfuzz.distance import OSA

from snippets_validators import Referee
from tests.corpora.small_indexes import index_of_everyday


def test_the_search_finds_a_word_just_when_comparing_every_word_would(tmp_path):
    random = Random(1)

    def invent(count):
        return {"".join(random.choices("bkopt", k=random.randint(4, 10))) for _ in range(count)}

    words = sorted(invent(1000))
    edits_found = []
    # So common that even the unlikeliest slip outweighs an invention.
    with Referee(index_of_everyday(tmp_path, words, zipf=14.0)) as referee:
        for text in sorted(invent(600).difference(words)):
            edits = {word: OSA.distance(text, word) for word in words}
            slight = {word for word in words if edits[word] <= (2 if len(word) >= 7 else 1)}
            verdict = referee.judge(text)
            named = {verdict.intended, *verdict.alternatives} - {None}
            assert named <= slight, text
            assert bool(named) == bool(slight), text
            edits_found.append(edits.get(verdict.intended))
    assert min(map(edits_found.count, (None, 1, 2))) > 50


def test_likely_mistakes_are_forgiven_more_readily_than_unlikely_ones(tmp_path):
    with Referee(index_of_everyday(tmp_path, ["marpet"], zipf=3.0)) as referee:
        verdicts = referee.judge_all(["marpt", "marpit", "marget", "zarpet"])
    dropped_vowel, other_vowel, far_key, first_letter = (v.likelihood for v in verdicts)
    assert dropped_vowel > other_vowel > far_key > first_letter

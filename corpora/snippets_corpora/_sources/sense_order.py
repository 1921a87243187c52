"""Puts a common word's definitions in the order in which people would mean them.

The package lists those of names and acronyms first, so "cat" starts as a scan and "let" as an armed
group. But the dictionary itself uses each word in its usual sense. So the likeliest definition is
the one that shares most words with the other definitions in which the word is used.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

_WORD = re.compile(r"\b[a-z]{3,}\b")
_SIGN_OF_A_NAME = re.compile(r"(?<!genus )(?<!family )\b[A-Z]|\d{3}")
_SENSES_WEIGHED = 6
_USES_READ = 150
# A word in more definitions than this, such as "the", says nothing of any.
_TOO_COMMON = 3000
_LONGEST_ACRONYM = 3

# In natural logarithms. After the names, the package's order is roughly that of use.
_EACH_PLACE = 0.22
_NAME = 0.7
_PLAINLY_FIRST = 0.8


class SenseOrder:
    def __init__(self, glosses: Mapping[str, Sequence[str]]) -> None:
        self._words: dict[str, set[str]] = {}
        self._uses: defaultdict[str, list[str]] = defaultdict(list)
        for headword, own in glosses.items():
            for gloss in own:
                if gloss not in self._words:
                    self._words[gloss] = set(_WORD.findall(gloss))
                    for word in self._words[gloss]:
                        self._uses[word].append(gloss)
                self._words[gloss].add(headword)

    def likeliest_first(self, word: str, glosses: list[str]) -> list[str]:
        uses = chain(self._uses.get(word, ()), self._uses.get(word + "s", ()))
        others = [gloss for gloss in uses if gloss not in glosses][:_USES_READ]
        company = Counter(chain.from_iterable(map(self._words.__getitem__, others)))
        del company[word]

        def likelihood(gloss: str) -> float:
            place, named = glosses.index(gloss), bool(_SIGN_OF_A_NAME.search(gloss))
            plainly_first = not place and not named and len(word) > _LONGEST_ACRONYM
            support = self._support(gloss, company, len(others) / len(self._words))
            prior = _PLAINLY_FIRST * plainly_first - _EACH_PLACE * place - _NAME * named
            return math.log(0.5 + support) + prior

        weighed = sorted(glosses[:_SENSES_WEIGHED], key=likelihood, reverse=True)
        return weighed + glosses[_SENSES_WEIGHED:]

    def _support(self, gloss: str, company: Counter[str], share: float) -> float:
        """How much oftener than by chance the definition's words keep that company."""
        uses = {word: len(self._uses.get(word, ())) for word in self._words[gloss]}
        telling = [word for word, count in uses.items() if count < _TOO_COMMON]
        leads = (company[word] / (1 + share * uses[word]) for word in telling)
        return math.fsum(math.log(lead) for lead in leads if lead > 1) / math.sqrt(len(telling) + 1)

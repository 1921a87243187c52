"""A larger language model, asked which of two senses people mean. Its leanings are kept too."""

from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.senses.models import SHARED, Vector, batches, kept_vectors, load, parts_apart

_MODEL = "HuggingFaceTB/SmolLM3-3B", "fcdab600285a1a9288ed2b08a38e2499bb9cca79"
# Of 36. Its choice can be read by then, and better than from the letter that it would write.
_LAYERS = 22
_TASK = (
    "Each word has two true meanings. "
    "Which one do ordinary people today think of first when they see the word alone?\n\n"
)
_WORDS_READ = 14
_QUESTIONS_AT_ONCE = 24


class Pair(NamedTuple):
    word: str
    first: str
    second: str

    def question(self) -> str:
        first, second = (" ".join(gloss.split(";")[0].split()[:_WORDS_READ]) for gloss in self[1:])
        return f"Word: {self.word}\nA: {first}\nB: {second}\nMore common:"

    def swapped(self) -> "Pair":
        return Pair(self.word, self.second, self.first)


_EXAMPLES = {
    Pair("monitor", "a large tropical lizard", "a computer screen"): "B",
    Pair("sprint", "to run very fast for a short way", "a short race"): "A",
    Pair("pitch", "to throw a ball", "a sticky black tar"): "A",
    Pair("ladder", "a run in a stocking", "steps between two long rails"): "B",
    Pair("damp", "a poisonous gas in mines", "slightly wet"): "B",
    Pair("wasp", "a stinging insect", "a white Protestant"): "A",
}


def leanings(pairs: Iterable[Pair], folder: Path) -> dict[Pair, Vector]:
    """The model's state as it is about to answer, less its state with the senses swapped."""
    questions = {pair: (pair.question(), pair.swapped().question()) for pair in pairs}
    texts = (text for both in questions.values() for text in both)
    states = kept_vectors("states", texts, folder, _states)
    return {pair: states[asked] - states[swapped] for pair, (asked, swapped) in questions.items()}


def _states(questions: list[str]) -> Iterable[Vector]:
    import torch
    from transformers import AutoModel, DynamicCache

    tokenizer, model = load(AutoModel, *_MODEL)
    model.config.num_hidden_layers = _LAYERS
    examples = (f"{pair.question()} {answer}\n\n" for pair, answer in _EXAMPLES.items())
    task, cache = tokenizer(_TASK + "".join(examples)).input_ids, DynamicCache()
    model(torch.tensor([task]), cache=cache, use_cache=True)
    for batch in batches(questions, _QUESTIONS_AT_ONCE):
        parts = tokenizer(batch).input_ids
        owners = [SHARED] * len(task) + [at for at, part in enumerate(parts) for _ in part]
        places = [*range(len(task)), *(len(task) + at for part in parts for at in range(len(part)))]
        tokens = [token for part in parts for token in part]
        read = model(
            torch.tensor([tokens]),
            cache=deepcopy(cache),
            **parts_apart(owners, places, len(tokens)),
        )
        yield read.last_hidden_state[0].float().numpy()[np.cumsum([*map(len, parts)]) - 1]

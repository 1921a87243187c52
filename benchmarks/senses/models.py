"""The language models that every word needs. They are slow, so a folder keeps what they say."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

_DEFINER = "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"
_ENCODER = "sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130"
_GLOSSARY = """\
Many English words have several meanings. \
This glossary gives only the most common meaning in modern everyday use.
ladder: a set of steps for climbing
borrow: to take and give back later
damp: slightly wet
wasp: a stinging insect
monitor: a computer screen
to sprint: to run fast
seldom: not often
courage: bravery in danger
plumber: a person who mends pipes
to park: to leave a car somewhere
walnut: an edible nut
"""
_TOKENS_WRITTEN = 9
_TOKENS_CONSIDERED = 16
_TOKENS_READ = 28
_HEADINGS_AT_ONCE = 160
_TEXTS_AT_ONCE = 64
SHARED = -1


class Definition(NamedTuple):
    text: str
    considered: list[list[tuple[str, float]]]
    """At each step, the likeliest tokens and their chances."""


def define(headings: Iterable[str], folder: Path) -> dict[str, Definition]:
    """How the model goes on with a glossary after each heading. It sees no dictionary."""
    path = folder / "definitions.jsonl"
    path.touch()
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    known = {heading: Definition(*definition) for heading, *definition in rows}
    if wanted := sorted(set(headings) - known.keys()):
        definer = _Definer()
        for batch in batches(wanted, _HEADINGS_AT_ONCE):
            known |= zip(batch, definer.define(batch), strict=True)
            with path.open("a", encoding="utf-8") as file:
                file.writelines(json.dumps([key, *known[key]]) + "\n" for key in batch)
    return known


def encode(texts: Iterable[str], folder: Path) -> dict[str, Vector]:
    """A direction for each. Like meanings point alike."""
    return kept_vectors("vectors", texts, folder, _encoded)


def kept_vectors(
    name: str, texts: Iterable[str], folder: Path, make: Callable[[list[str]], Iterable[Vector]]
) -> dict[str, Vector]:
    """`make` is given the texts that the folder lacks, and gives their rows in batches."""
    known: dict[str, Vector] = {}
    for path in sorted(folder.glob(f"{name}-*.npz")):
        with np.load(path) as stored:
            known |= zip(stored["texts"].tolist(), stored["vectors"].astype("f4"), strict=True)
    if wanted := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        vectors = np.concatenate([*make(wanted)]).astype("f2")
        np.savez_compressed(folder / f"{name}-{len(known)}.npz", texts=wanted, vectors=vectors)
        known |= zip(wanted, vectors.astype("f4"), strict=True)
    return known


def parts_apart(owners: list[int], places: list[int], unread: int) -> dict[str, Any]:
    """A model's arguments for the last tokens of a text whose parts see only what is `SHARED`."""
    import torch

    owner, place, new = torch.tensor(owners), torch.tensor(places), slice(-unread, None)
    sees = ((owner == SHARED) | (owner == owner[new, None])) & (place <= place[new, None])
    return {"attention_mask": sees[None, None], "position_ids": place[None, new]}


def batches(texts: list[str], size: int) -> Iterator[list[str]]:
    for start in range(0, len(texts), size):
        print(f"{start} of {len(texts)}", end="\r", flush=True)
        yield texts[start : start + size]


def load(kind: Any, name: str, revision: str) -> tuple[Any, Any]:  # noqa: ANN401
    from transformers import AutoTokenizer

    model = kind.from_pretrained(name, revision=revision, dtype="bfloat16")
    return AutoTokenizer.from_pretrained(name, revision=revision), model.requires_grad_(False)


def _encoded(texts: list[str]) -> Iterator[Vector]:
    from transformers import AutoModel

    tokenizer, model = load(AutoModel, *_ENCODER)
    for batch in batches(texts, _TEXTS_AT_ONCE):
        given = tokenizer(
            batch, padding=True, truncation=True, max_length=_TOKENS_READ, return_tensors="pt"
        )
        sums = (model(**given).last_hidden_state.float() * given.attention_mask[..., None]).sum(1)
        yield (sums / sums.norm(dim=1, keepdim=True)).numpy()


class _Definer:
    """A batch runs as one text, its parts kept apart by a mask, so as to share the glossary."""

    def __init__(self) -> None:
        from transformers import AutoModelForCausalLM

        self._tokenizer, self._model = load(AutoModelForCausalLM, *_DEFINER)
        self._ends = {
            number
            for token, number in self._tokenizer.get_vocab().items()
            # The tokenizer writes a line break as Ċ.
            if "Ċ" in token or token in (";", ".") or token.startswith("<|")
        }

    def define(self, headings: list[str]) -> list[Definition]:
        import torch
        from transformers import DynamicCache

        glossary, cache = self._tokenizer(_GLOSSARY).input_ids, DynamicCache()
        self._model(torch.tensor([glossary]), cache=cache, logits_to_keep=1)
        owners, places = [SHARED] * len(glossary), [*range(len(glossary))]
        unread = {part: self._tokenizer(f"{key}:").input_ids for part, key in enumerate(headings)}
        written: list[list[int]] = [[] for _ in headings]
        considered: list[list[list[tuple[str, float]]]] = [[] for _ in headings]
        for _ in range(_TOKENS_WRITTEN):
            tokens, lasts = [], []
            for part, own in unread.items():
                start = len(glossary) + owners.count(part)
                owners += [part] * len(own)
                places += range(start, start + len(own))
                tokens += own
                lasts.append(len(tokens) - 1)
            logits = self._model(
                torch.tensor([tokens]),
                **parts_apart(owners, places, len(tokens)),
                cache=cache,
                logits_to_keep=torch.tensor(lasts),
            ).logits[0]
            chances, likeliest = logits.float().softmax(-1).topk(_TOKENS_CONSIDERED)
            steps = zip([*unread], likeliest.tolist(), chances.tolist(), strict=True)
            for part, options, their_chances in steps:
                spelt = (self._tokenizer.decode([option]) for option in options)
                considered[part].append([*zip(spelt, their_chances, strict=True)])
                if options[0] in self._ends:
                    del unread[part]
                else:
                    unread[part] = options[:1]
                    written[part] += options[:1]
            if not unread:
                break
        texts = (self._tokenizer.decode(own).strip() for own in written)
        return [*map(Definition, texts, considered)]

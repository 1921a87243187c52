"""A few small networks, fitted to the labels, which score each sense by its features."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from benchmarks.senses.models import Vector

_NETWORKS = 5
_HIDDEN = 96
_GLOSS_DIRECTIONS = 96
_PASSES = 20
_WORDS_AT_ONCE = 128
_RATE = 3e-3
_DECAY = 0.1
_INPUT_DROPOUT = 0.1
_HIDDEN_DROPOUT = 0.2
_ALONE_WEIGHT = 2.0
_FORMS_WEIGHT = 0.5


class Example(NamedTuple):
    """Each has a row for each of a word's senses."""

    features: Vector
    meanings: Vector


class Answer(NamedTuple):
    worth: Vector
    """1 for the best sense, a half for another everyday one, and otherwise 0."""
    rivals: Vector
    """A column for each class that has forms. 1 for each of its senses, if the best is known."""
    best_rival: Vector


class Ranker:
    def __init__(self, examples: Sequence[Example], answers: Sequence[Answer]) -> None:
        meanings = np.concatenate([example.meanings for example in examples])
        self._directions = np.linalg.eigh(np.cov(meanings.T))[1][:, -_GLOSS_DIRECTIONS:]
        rows = np.concatenate([self._inputs(example) for example in examples])
        self._mean, self._spread = rows.mean(axis=0), rows.std(axis=0) + 0.05
        inputs = [self._scaled(example) for example in examples]
        self._networks = [_fit(inputs, answers, seed) for seed in range(_NETWORKS)]

    def scores(self, example: Example) -> Vector:
        rows = self._scaled(example)
        return np.asarray(sum(network(rows)[:, 0].detach().numpy() for network in self._networks))

    def _inputs(self, example: Example) -> Vector:
        """A feature counts also by how far it is behind that of the word's other senses."""
        features, meanings = example
        behind = features - features.max(axis=0)
        return np.hstack([features, behind, meanings @ self._directions], dtype=np.float32)

    def _scaled(self, example: Example) -> Any:  # noqa: ANN401
        import torch

        return torch.tensor((self._inputs(example) - self._mean) / self._spread)


def _fit(inputs: Sequence[Any], answers: Sequence[Answer], seed: int) -> Any:  # noqa: ANN401
    import torch
    from torch import nn

    torch.manual_seed(seed)
    network = nn.Sequential(
        nn.Dropout(_INPUT_DROPOUT),
        nn.Linear(inputs[0].shape[1], _HIDDEN),
        nn.GELU(),
        nn.Dropout(_HIDDEN_DROPOUT),
        nn.Linear(_HIDDEN, 1),
    )
    targets = [torch.tensor(np.column_stack(answer), dtype=torch.float32) for answer in answers]
    batches = [
        batch.tolist()
        for _ in range(_PASSES)
        for batch in torch.randperm(len(inputs)).split(_WORDS_AT_ONCE)
    ]
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=len(batches))
    for batch in batches:
        scores = network(torch.cat([inputs[word] for word in batch]))[:, 0]
        wanted = torch.cat([targets[word] for word in batch])
        owners = torch.repeat_interleave(torch.tensor([len(inputs[word]) for word in batch]))
        weights = torch.column_stack([torch.ones_like(scores), wanted])
        odds = scores.clamp(-25, 25).exp()[:, None] * weights
        sums = torch.zeros(len(batch), odds.shape[1]).index_add(0, owners, odds)
        every, everyday, (rivals, best) = sums[:, 0], sums[:, 1], sums[:, 2:].chunk(2, dim=1)
        # An everyday sense should win among the word's, and also be known for one by itself.
        alone = nn.functional.binary_cross_entropy_with_logits(scores, (wanted[:, 0] > 0).float())
        in_class = (rivals[best > 0] / best[best > 0]).log().sum() / len(batch)
        loss = (every / everyday).log().mean() + _ALONE_WEIGHT * alone + _FORMS_WEIGHT * in_class
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return network.eval()

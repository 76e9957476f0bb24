"""The classifier's parts. `src/meaning` runs them, with each `Table` worked out for every piece."""

import torch
from torch import nn
from torch.nn import functional

from cases import LABELS, TOPICS, Batch
from knowledge import GIST_SIZE, Knowledge

WIDTH = 64
SCREEN_WIDTH = 24
PIECE_DROPOUT = 0.05


class Table(nn.Module):
    """A vector for each piece: a function of what the encoder knows, which carries over to pieces and languages
    that no example has, and a correction of its own, which training often drops so that the function must do.
    A whole word also gets the corrections of the pieces that spell it, so that its forms learn together."""

    def __init__(self, knowledge: Knowledge, width: int, hidden: int, own: float) -> None:
        super().__init__()
        features = knowledge.features
        self.features, self.spelt, self.own_share = features, knowledge.spelt, own
        self.shared = nn.Sequential(nn.Linear(features.shape[1], hidden), nn.GELU(), nn.Linear(hidden, width))
        self.own = nn.EmbeddingBag(len(features), width, mode="sum", sparse=True)
        nn.init.zeros_(self.own.weight)

    def kept(self) -> torch.Tensor:
        """Dropout of the same features for a whole batch, which costs next to nothing."""
        return functional.dropout(torch.ones(self.features.shape[1]), 0.1, self.training)

    def forward(self, pieces: torch.Tensor) -> torch.Tensor:
        bags = [[piece, *self.spelt.get(piece, ())] for piece in pieces.tolist()]
        lengths = torch.tensor([len(bag) for bag in bags])
        own = self.own(torch.tensor([piece for bag in bags for piece in bag]), lengths.cumsum(0) - lengths)
        own = own / lengths[:, None] ** 0.5
        if self.training:
            own = own * (torch.rand(len(pieces), 1) < self.own_share)
        vectors: torch.Tensor = self.shared(self.features[pieces] * self.kept()) + own
        return vectors


class Screen(nn.Module):
    """Which topics a text may bear on, from the strongest sign of each of a few things, in any order."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__()
        self.table = Table(knowledge, SCREEN_WIDTH, 128, 0.5)
        self.hidden = nn.Linear(SCREEN_WIDTH, SCREEN_WIDTH)
        self.out = nn.Linear(SCREEN_WIDTH, len(TOPICS))

    def signs(self, pieces: torch.Tensor) -> torch.Tensor:
        return functional.softplus(self.table(pieces) * 2 - 1.5)

    def forward(self, batch: Batch) -> torch.Tensor:
        signs = functional.embedding(batch.places, self.signs(batch.pieces)) * (batch.parts > 1)[..., None]
        return batch.by_case(self.out(self.hidden(signs.max(1).values).relu()))


class Strangeness(nn.Module):
    """Whether a text is in a language that the classifier does not read: the mean of a number for each piece."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__()
        self.table = Table(knowledge, 1, 128, 0.7)

    def signs(self, pieces: torch.Tensor) -> torch.Tensor:
        return 20 * torch.tanh(self.table(pieces) / 2)

    def forward(self, batch: Batch) -> torch.Tensor:
        is_text = (batch.parts == 3)[..., None]
        return batch.by_case((self.signs(batch.pieces)[batch.places] * is_text).sum(1) / is_text.sum(1))


def window(vectors: torch.Tensor, step: int) -> torch.Tensor:
    """Each place's vector, between those `step` places before and after it."""
    padded = functional.pad(vectors, (0, 0, step, step))
    return torch.cat([padded[:, : -2 * step], vectors, padded[:, 2 * step :]], 2)


class Head(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(2 * WIDTH, 3 * WIDTH)
        self.out = nn.Linear(3 * WIDTH, len(LABELS))
        self.gist = nn.Linear(2 * WIDTH, GIST_SIZE)

    def forward(self, first: torch.Tensor, second: torch.Tensor) -> torch.Tensor:
        """The log-odds of the labels, and in training a guess at the encoder's gist after them."""
        pooled = functional.dropout(torch.cat([first, second], 1), 0.08, self.training)
        logits: torch.Tensor = self.out(self.hidden(pooled).relu())
        return torch.cat([logits, self.gist(pooled)], 1) if self.training else logits


class Reader(nn.Module):
    """Two opinions, trained apart and then averaged: one of the pieces in any order, which carries over best to
    unseen wording, and one of phrases of up to seven pieces, from two convolutions."""

    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__()
        self.table = Table(knowledge, WIDTH, 384, 0.6)
        self.parts = nn.Embedding(4, WIDTH)
        nn.init.normal_(self.parts.weight, std=0.1)
        self.near = nn.Linear(3 * WIDTH, WIDTH)
        self.far = nn.Linear(3 * WIDTH, WIDTH)
        self.words = Head()
        self.phrases = Head()

    def forward(self, batch: Batch) -> torch.Tensor:
        mask = (batch.parts > 0)[..., None].float()
        vectors = functional.embedding(batch.places, self.table(batch.pieces)) + self.parts(batch.parts)
        if self.training:
            vectors = vectors * (torch.rand_like(mask) >= PIECE_DROPOUT)
        vectors = vectors * mask
        words = vectors.relu()
        near = (self.near(window(vectors, 1)) + vectors).relu() * mask
        far = self.far(window(near, 2)).relu() * mask
        opinions = [
            self.words(words.max(1).values, words.sum(1) / mask.sum(1)),
            self.phrases(near.max(1).values, far.max(1).values),
        ]
        if self.training:
            return torch.stack([batch.by_case(opinion) for opinion in opinions])
        return batch.by_case((opinions[0] + opinions[1]) / 2)

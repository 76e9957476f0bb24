"""The pretrained multilingual encoder, which is where the classifier's knowledge of languages comes from."""

from itertools import groupby
from pathlib import Path

import torch
from transformers import AutoModel

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
START, END, UNKNOWN = 0, 2, 3
BATCH_PIECES = 1200

# A text in the encoder's own pieces.
Ids = tuple[int, ...]


@torch.no_grad()
def readings(texts: list[Ids], cache: Path) -> torch.Tensor:
    """The encoder's vector for each text, which languages share. Only those that the cache lacks are worked out."""
    known, vectors = torch.load(cache) if cache.exists() else ([], torch.zeros(0, dtype=torch.half))
    if missing := sorted(set(texts) - set(known), key=lambda ids: (len(ids), ids)):
        encoder = AutoModel.from_pretrained(ENCODER).eval()
        batches = [
            batch
            for length, alike in groupby(missing, len)
            for batch in torch.tensor([[START, *ids, END] for ids in alike]).split(BATCH_PIECES // (length + 2))
        ]
        vectors = torch.cat([vectors, *(encoder(batch).last_hidden_state.mean(1).half() for batch in batches)])
        known += missing
        torch.save((known, vectors), cache)
    rows = {ids: row for row, ids in enumerate(known)}
    found: torch.Tensor = vectors[[rows[ids] for ids in texts]].float()
    return found


@torch.no_grad()
def spellings(texts: list[Ids]) -> torch.Tensor:
    """The sum of each text's input embeddings, scaled so that long and short ones are of a size."""
    table = AutoModel.from_pretrained(ENCODER).embeddings.word_embeddings.weight
    lengths = torch.tensor([len(ids) for ids in texts])
    flat = torch.tensor([index for ids in texts for index in ids])
    sums = torch.nn.functional.embedding_bag(flat, table - table.mean(0), lengths.cumsum(0) - lengths, mode="sum")
    return sums / lengths[:, None] ** 0.5


def principal_parts(vectors: torch.Tensor, size: int) -> torch.Tensor:
    centred = vectors - vectors.mean(0)
    values, directions = torch.linalg.eigh(centred.T @ centred / len(centred))
    parts: torch.Tensor = centred @ directions[:, -size:] / values[-size:] ** 0.25
    return parts / parts.std()

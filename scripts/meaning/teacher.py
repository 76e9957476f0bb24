"""What the pretrained encoder makes of each whole example. The reader learns to give the same, beside its labels,
which tells it far more of how words combine than one label a sentence does."""

from pathlib import Path

import torch
from transformers import AutoModel

from cases import Case
from pieces import ENCODER, END, START, principal_parts

GIST_SIZE = 128
MAX_PIECES = 48
BATCH = 48

Pieces = tuple[int, ...]


def pieces_of(case: Case) -> Pieces:
    return tuple(piece for _, lead, text in case.parts for piece in lead + text)[-MAX_PIECES:]


@torch.no_grad()
def gists(cases: list[Case], encoder_ids: list[int], cache: Path) -> torch.Tensor:
    """A row for each case. Only those that the cache lacks are worked out."""
    known: dict[Pieces, torch.Tensor] = torch.load(cache) if cache.exists() else {}
    missing = sorted({pieces_of(case) for case in cases} - known.keys())
    encoder = AutoModel.from_pretrained(ENCODER).eval()
    for length in range(1, MAX_PIECES + 1):
        alike = [pieces for pieces in missing if len(pieces) == length]
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            ids = torch.tensor([[START, *(encoder_ids[piece] for piece in pieces), END] for pieces in batch])
            known.update(zip(batch, encoder(ids).last_hidden_state.mean(1), strict=True))
    torch.save(known, cache)
    return principal_parts(torch.stack([known[pieces_of(case)] for case in cases]), GIST_SIZE)

"""What the pretrained encoder knows of each piece, and of each whole example."""

from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import AutoTokenizer

from encoder import ENCODER, principal_parts, readings, spellings
from vocabulary import Piece

MEANING_SIZE, SPELLING_SIZE, GIST_SIZE = 256, 128, 128
MAX_GIST_PIECES = 48


@dataclass(frozen=True)
class Knowledge:
    # A row for each piece: the encoder's reading of it as a sentence, and its spelling.
    features: torch.Tensor
    # For each whole word, the smaller pieces that spell it.
    spelt: dict[int, list[int]]


def knowledge_of(pieces: list[Piece], cache: Path) -> Knowledge:
    ids = [piece.ids for piece in pieces]
    parts = [principal_parts(readings(ids, cache), MEANING_SIZE), principal_parts(spellings(ids), SPELLING_SIZE)]
    rows = {piece.text: row for row, piece in enumerate(pieces)}
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    spelt = {
        row: [rows[text] for text in tokenizer.convert_ids_to_tokens(piece.ids) if text in rows and text != "▁"]
        for row, piece in enumerate(pieces)
        if len(piece.ids) > 1
    }
    return Knowledge(torch.cat(parts, 1), spelt)


def gists(texts: list[str], cache: Path) -> torch.Tensor:
    """The encoder's vector for each example. The reader learns to give the same, beside its labels,
    which tells it far more of how words combine than one label a sentence does."""
    cuts = AutoTokenizer.from_pretrained(ENCODER)(texts, add_special_tokens=False)["input_ids"]
    return principal_parts(readings([tuple(ids[-MAX_GIST_PIECES:]) for ids in cuts], cache), GIST_SIZE)

"""Writes the hash table in which `src/meaning/vocabulary.ts` finds the pieces."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from vocabulary import Piece

BUCKET_BITS = 17


def hashed(text: str, shift: int, factor: int) -> int:
    value = 1
    for char in text:
        value = (value ^ value >> shift ^ ord(char)) * factor & 0xFFFFFFFF
    return value


def bucket_of(piece: Piece) -> int:
    return hashed(piece.text, 15, 0x9E3779B1) >> (32 - BUCKET_BITS)


def write_lookup(pieces: list[Piece], file: Path) -> list[Piece]:
    """Gives the pieces in the table's order, which numbers them. The unknown piece stays first, in no bucket."""
    ordered = [pieces[0], *sorted(pieces[1:], key=bucket_of)]
    counts = np.bincount([bucket_of(piece) for piece in ordered[1:]], minlength=2**BUCKET_BITS)
    tensors = {
        "starts": np.concatenate([[1], 1 + np.cumsum(counts)]).astype(np.int32),
        "checks": np.array([hashed(piece.text, 13, 0x85EBCA6B) for piece in ordered], np.uint32).view(np.int32),
        "costs": np.array([min(127, round(-5 * piece.log_probability)) for piece in ordered], np.int8),
    }
    save_file(tensors, file)
    file.chmod(0o644)
    return ordered

"""The word pieces that text is cut into, and what the pretrained encoder knows of each."""

import json
import unicodedata
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.numpy import save_file
from transformers import AutoModel

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SCRIPTS = ("LATIN", "CYRILLIC", "GREEK", "ARABIC", "HEBREW", "DEVANAGARI", "THAI", "HANGUL", "CJK", "HIRAGANA",
           "KATAKANA", "IDEOGRAPHIC")  # fmt: skip
WORD_START = "▁"
# The punctuation that `src/meaning/pieces.ts` keeps.
MARKS = set(",.:;?!()/-")
MAX_DIGITS = 4
START, END, UNKNOWN = 0, 2, 3
MEANING_SIZE, SPELLING_SIZE = 256, 128


def is_letter(char: str) -> bool:
    return char <= "\uffff" and unicodedata.category(char)[0] in "LM" and unicodedata.name(char, "").startswith(SCRIPTS)


def is_kept(piece: str) -> bool:
    body = piece.removeprefix(WORD_START)
    if body.isascii() and body.isdigit():
        return len(body) <= MAX_DIGITS
    return body in MARKS or all(is_letter(char) for char in body)


def vocabulary() -> list[tuple[str, int, float]]:
    """Each piece in lower case, with the id and log-probability of its commonest spelling. The first is the unknown."""
    entries = json.loads(Path(hf_hub_download(ENCODER, "tokenizer.json")).read_text())["model"]["vocab"]
    best: dict[str, tuple[str, int, float]] = {}
    for index, (piece, score) in enumerate(entries):
        text = WORD_START + piece if piece in MARKS else piece.lower().replace("\u0307", "")
        if index > UNKNOWN and is_kept(text) and (text not in best or score > best[text][2]):
            best[text] = (text, index, score)
    return [("", UNKNOWN, -25.0), *best.values()]


def write_trie(pieces: list[tuple[str, int, float]], file: Path) -> None:
    """Nodes stand level by level, so the children of node n are `children[n]` up to `children[n + 1]`, by letter."""
    rows = {text: row for row, (text, _, _) in enumerate(pieces)}
    nodes = sorted({text[:end] for text in rows for end in range(len(text) + 1)}, key=lambda text: (len(text), text))
    place = {text: at for at, text in enumerate(nodes)}
    counts = np.bincount([place[text[:-1]] for text in nodes[1:]], minlength=len(nodes))
    tensors = {
        "letters": np.array([ord(text[-1]) if text else 0 for text in nodes], np.uint16),
        "children": np.concatenate([[1], 1 + np.cumsum(counts)]).astype(np.int32),
        "pieces": np.array([rows.get(text, 0) for text in nodes], np.int32),
        "costs": np.array([min(127, round(-5 * score)) for _, _, score in pieces], np.int8),
    }
    save_file(tensors, file)
    file.chmod(0o644)


def principal_parts(vectors: torch.Tensor, size: int) -> torch.Tensor:
    centred = vectors - vectors.mean(0)
    values, directions = torch.linalg.eigh(centred.T @ centred / len(centred))
    parts = centred @ directions[:, -size:] / values[-size:] ** 0.25
    return parts / parts.std()


def features(pieces: list[tuple[str, int, float]], cache: Path) -> torch.Tensor:
    """For each piece, the encoder's reading of it as a sentence, which languages share, and its input embedding."""
    if not cache.exists():
        encoder = AutoModel.from_pretrained(ENCODER).eval()
        ids = torch.tensor([[START, index, END] for _, index, _ in pieces])
        with torch.inference_mode():
            meanings = torch.cat([encoder(batch).last_hidden_state.mean(1) for batch in ids.split(512)])
            spellings = encoder.embeddings.word_embeddings(ids[:, 1])
        parts = [principal_parts(meanings, MEANING_SIZE), principal_parts(spellings, SPELLING_SIZE)]
        torch.save(torch.cat(parts, 1), cache)
    loaded: torch.Tensor = torch.load(cache)
    return loaded

"""What text is cut into: the pretrained encoder's word pieces, and the common words that it would cut into several.
A piece such as "ού" means nothing alone, but the encoder's reading of a whole word is near that of its translations."""

import json
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from math import log
from pathlib import Path

import wordfreq
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from encoder import ENCODER, UNKNOWN, Ids

SCRIPTS = ("LATIN", "CYRILLIC", "GREEK", "ARABIC", "HEBREW", "DEVANAGARI", "THAI", "HANGUL", "CJK", "HIRAGANA",
           "KATAKANA", "IDEOGRAPHIC")  # fmt: skip
WORD_START = "▁"
# The punctuation that `src/meaning/pieces.ts` keeps.
MARKS = set(",.:;?!()/-")
MAX_DIGITS = 4
WORDFREQ_CODES = {"no": "nb", "hr": "sh"}
# These put no spaces between words, and their pieces are mostly words already.
UNSPACED = {"zh", "ja", "th"}
# wordfreq has no Thai to tell which of its pieces are used.
THAI = re.compile("[\u0e00-\u0e7f]")
COMMONEST = 100_000
WORDS_A_LANGUAGE = 8600
MIN_WORD_BYTES = 5
# A word that only adds a short ending to a commoner one is cut into the two.
MIN_STEM, MAX_ENDING = 6, 2
# A word's share of all text is about its share of its own language's, divided by this.
LANGUAGES = 12


@dataclass(frozen=True)
class Piece:
    text: str
    # How the encoder spells it.
    ids: Ids
    log_probability: float


def is_letter(char: str) -> bool:
    return char <= "\uffff" and unicodedata.category(char)[0] in "LM" and unicodedata.name(char, "").startswith(SCRIPTS)


def is_kept(piece: str) -> bool:
    body = piece.removeprefix(WORD_START)
    if body.isascii() and body.isdigit():
        return len(body) <= MAX_DIGITS
    return body in MARKS or all(is_letter(char) for char in body)


def shares(language: str, prose: Path) -> Counter[str]:
    """Each word's share of the language, in general and in the prose of websites."""
    runs = groupby((prose / f"{language}.txt").read_text().lower(), is_letter)
    counts = Counter("".join(run) for is_word, run in runs if is_word)
    total = counts.total()
    words = Counter({word: 0.3 * (count - 0.7) / total for word, count in counts.items()})
    if (code := WORDFREQ_CODES.get(language, language)) in wordfreq.available_languages():
        for word, share in list(wordfreq.get_frequency_dict(code).items())[:COMMONEST]:
            # wordfreq folds case, which loses the Greek final sigma.
            words[word[:-1] + "ς" if word.endswith("σ") else word] += share
    return words


def vocabulary(languages: list[str], prose: Path) -> list[Piece]:
    """In lower case. The first is the unknown piece. Pieces that none of the languages uses are left out."""
    file = hf_hub_download(ENCODER, "tokenizer.json")
    tokenizer, entries = Tokenizer.from_file(file), json.loads(Path(file).read_text())["model"]["vocab"]
    tokenizer.no_padding()
    texts = [WORD_START + piece if piece in MARKS else piece.lower().replace("\u0307", "") for piece, _ in entries]
    used: set[str] = set()
    words: dict[str, Piece] = {}
    known = set(texts)
    for language in languages:
        common = [(word, share) for word, share in shares(language, prose).most_common() if is_kept(word)]
        cuts = tokenizer.encode_batch([word for word, _ in common], add_special_tokens=False)
        used.update((texts[index] for cut in cuts for index in cut.ids), (WORD_START + word for word, _ in common))
        stems: set[str] = set()
        count = 0
        for (word, share), cut in zip(common, cuts, strict=True):
            if language in UNSPACED or count == WORDS_A_LANGUAGE:
                break
            if len(word.encode()) < MIN_WORD_BYTES or any(word[:-end] in stems for end in range(1, MAX_ENDING + 1)):
                continue
            if len(word) >= MIN_STEM:
                stems.add(word)
            if (text := WORD_START + word) not in known:
                count += 1
                score = max(log(share / LANGUAGES), 1 + sum(entries[index][1] for index in cut.ids))
                known.add(text)
                words[text] = Piece(text, tuple(cut.ids), score)
    best: dict[str, Piece] = {}
    for index, (text, (_, score)) in enumerate(zip(texts, entries, strict=True)):
        body = text.removeprefix(WORD_START)
        is_wanted = text in used or len(body) == 1 or body.isdigit() or THAI.match(body)
        if index > UNKNOWN and is_wanted and is_kept(text) and (text not in best or score > best[text].log_probability):
            best[text] = Piece(text, (index,), score)
    return [Piece("", (UNKNOWN,), -25.0), *best.values(), *words.values()]

"""Trains the classifier and writes `weights/`. Usage, after a build: python scripts/meaning/train.py CORPUS"""

import gc
import random
import sys
from pathlib import Path

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

import pieces
from cases import LABELS, TOPICS, Batch, Case, Varier, read_cases
from fitting import fit, predict
from networks import Reader, Screen, Strangeness
from weights import write_weights

ROOT = Path(__file__).parents[2]
SEED = 1
# Longer real clauses cost much time and teach little.
MAX_PIECES = 260
# The lenient bar of `src/meaning/screen.ts`.
SCREEN_BAR = -4
SMOOTHING = 0.01
COLUMNS = [[LABELS.index(label) for label in labels] for labels in TOPICS.values()]


def some(cases: list[Case], count: int) -> list[Case]:
    return random.sample(cases, min(count, len(cases)))


def train_screen(features: torch.Tensor, odds: torch.Tensor, invented: list[Case], real: list[Case]) -> Screen:
    def noise(count: int) -> list[Case]:
        """Random pieces, which teach that a name or an unknown word is no sign of anything."""
        drawn = torch.multinomial(odds, count * 10, replacement=True).view(count, 10).tolist()
        return [Case("noise", "", [], [[[], [], row[: random.randint(1, 10)]]], False) for row in drawn]

    def loss(logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        targets = torch.stack([batch.targets()[:, columns].amax(1) for columns in COLUMNS], 1)
        # Near misses are the reader's to tell apart.
        near_miss = torch.tensor([[case.topic == topic for topic in TOPICS] for case in batch.cases])
        weight = torch.where(targets > 0, 3, torch.where(near_miss, 0.15, 1)) * (targets >= 0)
        return cross_entropy(logits, (targets > 0).float(), weight, reduction="sum")

    labelled = [case for case in invented + real if case.labels]
    pages = [case for case in invented + real if not case.labels and "pages" in case.source]
    others = [case for case in invented if not case.labels and case.topic != "pages"]
    terms = [case for case in real if not case.labels and case.source != "real/pages"]
    return fit(
        Screen(features), 8, lambda: labelled + pages + some(others, 6000) + some(terms, 10_000) + noise(12_000), loss
    )


def train_reader(features: torch.Tensor, screen: Screen, invented: list[Case], real: list[Case]) -> Reader:
    def loss(logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        targets = batch.targets().repeat(1, 2)
        smoothed = targets.clamp(SMOOTHING / 4, 1 - SMOOTHING)
        return cross_entropy(logits, smoothed, (targets >= 0).float(), reduction="sum")

    varier = Varier(invented + real)
    passes = (predict(screen, real)[:, 0] >= SCREEN_BAR).tolist()
    always = [case for case in real if case.reviewed]
    pages = [case for case in real if case.source == "real/pages" and not case.reviewed]
    near = [case for case, passed in zip(real, passes, strict=True) if passed and not case.reviewed]
    nearest = [case for case in near if case.source != "real/terms"]

    def draw() -> list[Case]:
        return [*map(varier.vary, invented), *always, *some(pages, 3000), *some(nearest, 1500), *some(near, 2500)]

    return fit(Reader(features), 14, draw, loss)


def train_strangeness(features: torch.Tensor, invented: list[Case], real: list[Case]) -> Strangeness:
    def loss(logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        targets = torch.tensor([[float(case.topic == "languages")] for case in batch.cases])
        return cross_entropy(logits, targets, reduction="sum")

    strange = [case for case in invented if case.topic == "languages"]
    known = [case for case in invented if case.topic != "languages" and case.size > 6]
    terms = [case for case in real if case.source == "real/labelled" and 6 < case.size < 50]
    return fit(Strangeness(features), 14, lambda: strange + some(known, 5000) + some(terms, 800), loss)


def calibrate(reader: Reader, tuning: list[Case]) -> torch.Tensor:
    """For each label, the factor on the log-odds that best fits its topic's tuning examples."""
    scales = torch.ones(len(LABELS))
    for topic, columns in zip(TOPICS, COLUMNS, strict=True):
        cases = [case for case in tuning if case.topic == topic]
        logits = predict(reader, cases)[:, columns]
        targets = torch.tensor([case.targets for case in cases])[:, columns]
        scale = min(range(30, 200), key=lambda percent: float(cross_entropy(logits * percent / 100, targets))) / 100
        scales[columns] = scale
        right = int(((logits > 0) == (targets > 0.5)).all(1).sum())
        print(f"{topic}: {right} of {len(cases)} tuning examples right; log-odds scaled by {scale}")
    return scales


def main(corpus: Path) -> None:
    cache = ROOT / ".cache" / "meaning"
    cache.mkdir(parents=True, exist_ok=True)
    vocabulary = pieces.vocabulary()
    features = pieces.features(vocabulary, cache / "features.pt")
    odds = torch.tensor([score / 2 for _, _, score in vocabulary]).exp()

    # The collector would walk all the cases again and again.
    gc.disable()
    cases = [case for case in read_cases(corpus) if case.size <= MAX_PIECES]
    gc.freeze()
    gc.enable()
    invented = [case for case in cases if case.topic != "real" and not case.is_tuning]
    in_read_languages = [case for case in invented if case.topic != "languages"]
    real = [case for case in cases if case.topic == "real"]

    # One thread is about as fast on batches this small, and adds in a fixed order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    random.seed(SEED)
    strangeness = train_strangeness(features, invented, real)
    screen = train_screen(features, odds, in_read_languages, real)
    reader = train_reader(features, screen, in_read_languages, real)
    scales = calibrate(reader, [case for case in cases if case.is_tuning])
    pieces.write_trie(vocabulary, ROOT / "weights" / "pieces.safetensors")
    write_weights(ROOT / "weights" / "classifier.safetensors", screen, reader, scales, strangeness)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

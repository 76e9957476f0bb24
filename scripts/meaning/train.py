"""Trains the classifier and writes `weights/`. Usage, after a build: python scripts/meaning/train.py CORPUS"""

import gc
import random
import sys
from dataclasses import replace
from pathlib import Path

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import cosine_similarity

from cases import LABELS, TOPICS, Batch, Case, Varier, read_cases
from fitting import fit, predict
from knowledge import Knowledge, gists, knowledge_of
from lookup import write_lookup
from networks import Reader, Screen, Strangeness
from prose import write_prose
from vocabulary import vocabulary
from weights import write_weights

ROOT = Path(__file__).parents[2]
SEED = 1
# Longer real clauses cost much time and teach little.
MAX_PIECES = 260
# The screen's lenient floor in `src/meaning/strictness.ts`.
SCREEN_BAR = -3
SMOOTHING = 0.005
EPOCHS = 26
MINING_EPOCHS = (8, 15, 21)
# At the start. It falls to nothing, so that the labels get the whole network in the end.
GIST_WEIGHT = 5
# The topics with fewer examples would otherwise get too little of the network.
LABEL_WEIGHTS = torch.tensor([1.5 if label in TOPICS["notices"] else 1 for label in LABELS])
REAL_TERMS = ("real/labelled", "real/terms")
COLUMNS = [[LABELS.index(label) for label in labels] for labels in TOPICS.values()]


def some(cases: list[Case], count: int) -> list[Case]:
    return random.sample(cases, min(count, len(cases)))


def train_screen(knowledge: Knowledge, varier: Varier, invented: list[Case], real: list[Case]) -> Screen:
    def loss(logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        targets = torch.stack([batch.targets()[:, columns].amax(1) for columns in COLUMNS], 1)
        # Near misses are the reader's to tell apart.
        near_miss = torch.tensor([[case.topic == topic for topic in TOPICS] for case in batch.cases])
        weight = torch.where(targets > 0, 3, torch.where(near_miss, 0.15, 1)) * (targets >= 0)
        return cross_entropy(logits, (targets > 0).float(), weight, reduction="sum")

    labelled = [case for case in invented + real if case.labels]
    pages = [case for case in invented + real if not case.labels and "pages" in case.source]
    others = [case for case in invented if not case.labels and case.topic != "pages"]
    terms = [case for case in real if not case.labels and case.source in REAL_TERMS]
    prose = [case for case in real if case.topic == "prose"]

    def draw(_: int) -> list[Case]:
        harmless = pages + some(others, 8000) + some(terms, 15_000) + some(prose, 12_000) + varier.nonsense(8000, 10)
        return [*map(varier.vary, labelled), *harmless]

    return fit(Screen(knowledge), 8, draw, loss)


def train_reader(
    knowledge: Knowledge, gists: torch.Tensor, varier: Varier, screen: Screen, invented: list[Case], real: list[Case]
) -> Reader:
    def loss(opinions: torch.Tensor, batch: Batch) -> torch.Tensor:
        logits, guesses = opinions.split([len(LABELS), gists.shape[1]], 2)
        targets = batch.targets().expand_as(logits)
        smoothed = targets.clamp(SMOOTHING / 10, 1 - SMOOTHING)
        rows = torch.tensor([case.gist for case in batch.cases])
        distances = (1 - cosine_similarity(guesses, gists[rows][None], 2)) * (rows >= 0)
        return (
            cross_entropy(logits, smoothed, (targets >= 0) * LABEL_WEIGHTS, reduction="sum")
            + gist_weight * distances.sum()
        )

    reader = Reader(knowledge)
    reviewed = [case for case in real if case.reviewed]
    pages = [case for case in real if case.source == "real/pages" and not case.reviewed]
    terms = [case for case in real if case.source in REAL_TERMS and not case.reviewed]
    prose = [case for case in real if case.topic == "prose"]
    near = [case for case, odds in zip(terms, predict(screen, terms)[:, 0].tolist(), strict=True) if odds >= SCREEN_BAR]
    # Real bans are few, and the register of real terms must not come to mean that a clause is harmless.
    bans = [case for case in reviewed if {"ban", "ai"} & set(case.labels)] * 2
    gist_weight: float = GIST_WEIGHT
    # The only real prose in most languages.
    others = [case for case in terms if case.source == "real/labelled"]
    hard: set[int] = set()
    candidates = near + pages + prose

    def draw(epoch: int) -> list[Case]:
        nonlocal gist_weight
        gist_weight = GIST_WEIGHT * (1 - epoch / EPOCHS) ** 2
        # A document has hundreds of harmless clauses, and one that is misread holds its site. So those are kept in.
        if epoch in MINING_EPOCHS:
            logits = predict(reader, candidates).masked_fill(
                torch.tensor([case.targets for case in candidates]) < 0, -99
            )
            hard.update(logits.amax(1).topk(1200).indices.tolist())
        return [
            *map(varier.vary, invented + bans),
            *varier.nonsense(1500, 30),
            *varier.jumbles(2000),
            *some(others, 2500),
            *reviewed,
            *some(pages, 1500),
            *some(prose, 3000),
            *some(near, 1200),
            *(candidates[at] for at in sorted(hard)),
        ]

    return fit(reader, EPOCHS, draw, loss)


def train_strangeness(knowledge: Knowledge, cases: list[Case], languages: list[str]) -> Strangeness:
    def loss(logits: torch.Tensor, batch: Batch) -> torch.Tensor:
        targets = torch.tensor([[float(case.language in unread)] for case in batch.cases])
        return cross_entropy(logits, targets, reduction="sum")

    # The prose has dialects of the read languages too, which are better left untold.
    unread = {case.language for case in cases if case.topic == "languages"} - {*languages}
    strange = [case for case in cases if case.topic == "languages"]
    strange_prose = [case for case in cases if case.topic == "prose" and case.language in unread]
    known = [case for case in cases if case.language in languages and case.size > 6 and not case.is_tuning]
    terms = [case for case in cases if case.source == "real/labelled" and 6 < case.size < 50]
    return fit(
        Strangeness(knowledge),
        6,
        lambda _: strange + some(strange_prose, 8000) + some(known, 20_000) + some(terms, 1500),
        loss,
    )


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
    if not (cache / "prose").exists():
        write_prose(cache / "prose")
    languages = sorted(file.stem for file in Path(__file__).with_name("examples").glob("terms/test/*.txt"))
    pieces = write_lookup(vocabulary(languages, cache / "prose"), ROOT / "weights" / "pieces.safetensors")
    knowledge = knowledge_of(pieces, cache / "pieces.pt")
    odds = torch.tensor([piece.log_probability / 2 for piece in pieces]).exp()

    # The collector would walk all the cases again and again.
    gc.disable()
    cases = [case for case in read_cases(corpus, cache / "prose") if case.size <= MAX_PIECES]
    gc.freeze()
    gc.enable()
    invented = [case for case in cases if case.topic in (*TOPICS, "pages") and not case.is_tuning]
    real = [case for case in cases if case.topic == "real" or (case.topic == "prose" and case.language in languages)]

    texts = sorted({case.text for case in invented if case.topic in TOPICS and len(case.parts) == 1})
    rows = {text: row for row, text in enumerate(texts)}
    invented = [replace(case, gist=rows.get(case.text, -1)) for case in invented]
    taught = gists(texts, cache / "examples.pt")

    # One thread is about as fast on batches this small, and adds in a fixed order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    random.seed(SEED)
    varier = Varier(invented + real, odds, knowledge.spelt)
    strangeness = train_strangeness(knowledge, cases, languages)
    screen = train_screen(knowledge, varier, invented, real)
    reader = train_reader(knowledge, taught, varier, screen, invented, real)
    scales = calibrate(reader, [case for case in cases if case.is_tuning])
    write_weights(ROOT / "weights" / "classifier.safetensors", screen, reader, scales, strangeness)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

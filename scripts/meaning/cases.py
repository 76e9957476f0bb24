"""Labelled passages, and the batches that are made of them."""

import json
import random
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import torch

TOPICS = {
    "terms": ["ban", "ai"],
    "notices": ["gone", "away", "branch", "moved"],
    "walls": ["consent", "age", "missing", "holding"],
}
LABELS = [label for labels in TOPICS.values() for label in labels]
# Nobody marked what terms say of cookies, age and maintenance, or whether a holding page speaks of the business.
UNMARKED = {
    "real/labelled": TOPICS["walls"],
    "real/terms": TOPICS["walls"],
    "terms": TOPICS["walls"],
    "prose": TOPICS["walls"],
    "walls": TOPICS["notices"],
}
DOUBT = 0.5
BATCH_PIECES = 3200

# The pieces of a heading, a lead-in and a clause.
Passage = list[list[int]]


@dataclass(frozen=True)
class Case:
    """A label holds of a case if it holds of any of its passages."""

    source: str
    language: str
    labels: list[str]
    parts: list[Passage]
    # A real clause that was labelled, and is not merely taken to be harmless.
    reviewed: bool
    # An invented example as it is written, and its row among the encoder's gists.
    text: str = ""
    gist: int = -1

    @property
    def topic(self) -> str:
        return self.source.split("/")[0]

    @property
    def is_tuning(self) -> bool:
        return self.source.endswith("/tuning")

    @cached_property
    def size(self) -> int:
        return max(sum(map(len, passage)) for passage in self.parts)

    @cached_property
    def targets(self) -> list[float]:
        """For each label, its probability, or -1 where that is not known."""
        unmarked = UNMARKED.get(self.source, UNMARKED.get(self.topic, []))
        known = (
            {"ban": DOUBT * ("doubt" in self.labels)} | dict.fromkeys(unmarked, -1.0) | dict.fromkeys(self.labels, 1.0)
        )
        return [known.get(label, 0.0) for label in LABELS]


@dataclass
class Batch:
    cases: list[Case]
    # Each distinct piece, and for each place in each passage its index among them and its part (0 is padding).
    pieces: torch.Tensor
    places: torch.Tensor
    parts: torch.Tensor
    owners: torch.Tensor

    def targets(self) -> torch.Tensor:
        return torch.tensor([case.targets for case in self.cases])

    def by_case(self, logits: torch.Tensor) -> torch.Tensor:
        empty = logits.new_zeros(len(self.cases), logits.shape[1])
        return empty.scatter_reduce(0, self.owners[:, None].expand_as(logits), logits, "amax", include_self=False)


def read_cases(corpus: Path, prose: Path) -> list[Case]:
    script = Path(__file__).with_name("cases.mjs")
    lines = subprocess.run(["node", script, corpus, prose], stdout=subprocess.PIPE, check=True).stdout.splitlines()
    cases = [Case(**json.loads(line)) for line in lines]
    unknown = {label for case in cases for label in case.labels} - {*LABELS, "doubt"}
    if unknown:
        raise ValueError(f"Unknown labels: {', '.join(sorted(unknown))}")
    return cases


def batch_of(cases: list[Case]) -> Batch:
    passages = [passage for case in cases for passage in case.parts]
    width = max(case.size for case in cases)
    ids = [[piece for part in passage for piece in part] for passage in passages]
    kinds = [[1] * len(heading) + [2] * len(lead) + [3] * len(text) for heading, lead, text in passages]
    pieces, places = torch.tensor([row + [0] * (width - len(row)) for row in ids]).unique(return_inverse=True)
    parts = torch.tensor([row + [0] * (width - len(row)) for row in kinds])
    return Batch(cases, pieces, places, parts, torch.tensor([at for at, case in enumerate(cases) for _ in case.parts]))


def batches(cases: list[Case], shuffle: bool = True, most: int = BATCH_PIECES) -> Iterator[Batch]:
    """Cases of about one length go together, which spares padding."""
    groups: list[list[Case]] = [[]]
    for case in sorted(cases, key=lambda case: case.size * (random.uniform(0.8, 1.2) if shuffle else 1)):
        if len(groups[-1]) * (case.size + 8) > most:
            groups.append([])
        groups[-1].append(case)
    if shuffle:
        random.shuffle(groups)
    return map(batch_of, groups)


class Varier:
    """Gives invented examples what real clauses have: headings and sentences that do not bear on them, run-ons,
    and words that no example has. `odds` are each piece's chances of being drawn as such a word."""

    def __init__(self, cases: list[Case], odds: torch.Tensor, spelt: dict[int, list[int]]) -> None:
        self.spelt = spelt
        self.strangers: list[int] = torch.multinomial(odds, 300_000, replacement=True).tolist()
        self.harmless: dict[tuple[str, str], list[list[int]]] = defaultdict(list)
        self.headings: dict[str, list[list[int]]] = defaultdict(list)
        for case in cases:
            heading, lead, text = case.parts[-1]
            if heading and not case.labels:
                self.headings[case.language].append(heading)
            if not case.labels and not lead and len(text) > 6:
                self.harmless[case.topic, case.language].append(text)

    def noise(self, most: int) -> list[int]:
        return random.choices(self.strangers, k=random.randint(1, most))

    def nonsense(self, count: int, most: int) -> list[Case]:
        """Random pieces, which teach that a name or an unknown word is no sign of anything."""
        return [Case("noise", "", [], [[[], [], self.noise(most)]], False) for _ in range(count)]

    def jumbles(self, count: int) -> list[Case]:
        """Scraps of one language's harmless clauses, run together to the length of real ones."""
        pools = [pool for (topic, _), pool in self.harmless.items() if topic == "terms"]
        jumbles = []
        for pool in random.choices(pools, k=count):
            text = []
            for other in random.choices(pool, k=random.randint(2, 5)):
                at = random.randrange(len(other) - 5)
                text += other[at : at + random.randint(5, 12)] + self.noise(3)
            jumbles.append(Case("noise", "", [], [[[], [], text]], False))
        return jumbles

    def vary(self, case: Case) -> Case:
        harmless = self.harmless[case.topic, case.language]
        if len(case.parts) > 1 or not harmless:
            return case
        heading, lead, text = case.parts[0]
        if random.random() < 0.25:
            # As a rarer form of the word would be cut.
            text = [part for piece in text for part in (random.random() < 0.3 and self.spelt.get(piece)) or [piece]]
        if random.random() < 0.3:
            text = list(text)
            for _ in range(random.randint(1, 2)):
                at = random.randint(0, len(text))
                text[at:at] = self.noise(1 + min(len(text), 24) // 4)
        if not heading and random.random() < 0.3:
            heading = random.choice(self.headings[random.choice([case.language, ""])] or [[]])
        if not lead and len(text) > 6:
            chance, other = random.random(), random.choice(harmless)
            if chance < 0.2:
                lead = other[-32:]
            elif chance < 0.32 and case.topic in ("terms", "real") and len(text) + len(other) < 150:
                return replace(case, parts=[[heading, lead, random.choice([text + other, other + text])]], gist=-1)
        if random.random() < 0.15 and len(text) > 3:
            text = text[:-1]
        return replace(case, parts=[[heading, lead, text]])

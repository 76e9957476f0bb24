"""The training loop that every part shares."""

from collections.abc import Callable
from typing import TypeVar

import torch
from torch import nn

from cases import Batch, Case, batches

Network = TypeVar("Network", bound=nn.Module)
RATE = 3e-3
OWN_RATE = 6e-3
WARM_UP = 0.05
# Losses are sums, so that a case counts the same in a batch of any size. This many cases are in a usual one.
USUAL_BATCH = 80


def fit(
    network: Network,
    epochs: int,
    draw: Callable[[int], list[Case]],
    loss: Callable[[torch.Tensor, Batch], torch.Tensor],
) -> Network:
    """`draw` gives an epoch's cases. The learning rate rises, and then falls evenly to nothing."""
    own = [weight for name, weight in network.named_parameters() if name.endswith("own.weight")]
    shared = [weight for name, weight in network.named_parameters() if not name.endswith("own.weight")]
    optimisers = [
        (torch.optim.AdamW(shared, weight_decay=0.05, fused=True), RATE),
        (torch.optim.SparseAdam(own, eps=1e-5), OWN_RATE),
    ]
    for epoch in range(epochs):
        cases, done = draw(epoch), 0
        network.train()
        for batch in batches(cases):
            done += len(batch.cases)
            progress = (epoch + done / len(cases)) / epochs
            (loss(network(batch), batch) / USUAL_BATCH).backward()
            nn.utils.clip_grad_norm_(shared, 2)
            for optimiser, top in optimisers:
                optimiser.param_groups[0]["lr"] = top * min(progress / WARM_UP, (1.001 - progress) / (1 - WARM_UP))
                optimiser.step()
                optimiser.zero_grad()
    network.eval()
    return network


@torch.no_grad()
def predict(network: nn.Module, cases: list[Case]) -> torch.Tensor:
    network.eval()
    logits = {
        id(case): row
        for batch in batches(cases, False, 20_000)
        for case, row in zip(batch.cases, network(batch), strict=True)
    }
    return torch.stack([logits[id(case)] for case in cases])

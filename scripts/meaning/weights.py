"""Writes the trained networks as `src/meaning` reads them."""

from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import nn

from networks import Reader, Screen, Strangeness

Tensors = dict[str, torch.Tensor]


def in_bytes(table: Callable[[torch.Tensor], torch.Tensor], count: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Every piece's row in whole numbers, and what one of those is worth."""
    rows = torch.cat([table(pieces) for pieces in torch.arange(count).split(8192)])
    unit = rows.abs().max() / 127
    return (rows / unit).round().to(torch.int8), unit


def layer(name: str, linear: nn.Linear, unit: torch.Tensor | float = 1, scale: torch.Tensor | float = 1) -> Tensors:
    """`unit` is what an input of 1 is worth, and `scale` multiplies the outputs."""
    return {f"{name}.weight": (linear.weight.T * unit * scale).contiguous(), f"{name}.bias": linear.bias * scale}


@torch.no_grad()
def write_weights(file: Path, screen: Screen, reader: Reader, scales: torch.Tensor, strangeness: Strangeness) -> None:
    count = len(reader.table.features)
    signs, sign_unit = in_bytes(screen.signs, count)
    vectors, vector_unit = in_bytes(reader.table, count)
    tensors = {
        "strangeness": in_bytes(strangeness.signs, count)[0],
        "screen.signs": signs,
        **layer("screen.hidden", screen.hidden, sign_unit),
        **layer("screen.out", screen.out),
        "reader.vectors": vectors,
        "reader.unit": vector_unit[None],
        "reader.parts": reader.parts.weight[1:].clone(),
        **layer("reader.near", reader.near),
        **layer("reader.far", reader.far),
    }
    for name, head in {"words": reader.words, "phrases": reader.phrases}.items():
        tensors |= layer(f"reader.{name}.hidden", head.hidden) | layer(f"reader.{name}.out", head.out, scale=scales / 2)
    save_file(tensors, file)
    file.chmod(0o644)

"""Writes the trained networks as `src/meaning` reads them."""

from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import nn

from networks import Reader, Screen, Strangeness

Tensors = dict[str, torch.Tensor]


def rows_of(table: Callable[[torch.Tensor], torch.Tensor], count: int) -> torch.Tensor:
    return torch.cat([table(pieces) for pieces in torch.arange(count).split(8192)])


def in_bytes(values: torch.Tensor) -> torch.Tensor:
    """Whole numbers in the same proportions."""
    return (values * 127 / values.abs().max()).round().to(torch.int8)


def in_half_bytes(rows: torch.Tensor, levels: torch.Tensor) -> torch.Tensor:
    """Each number as the nearest of 16 rising levels, two to a byte."""
    codes = torch.bucketize(rows, (levels[1:] + levels[:-1]) / 2).to(torch.uint8)
    return codes[:, ::2] + 16 * codes[:, 1::2]


def best_levels(values: torch.Tensor) -> torch.Tensor:
    """The 16 levels that lose least, by Lloyd's method."""
    levels = torch.linspace(*values.quantile(torch.tensor([0.0005, 0.9995])).tolist(), 16)
    for _ in range(50):
        nearest = torch.bucketize(values, (levels[1:] + levels[:-1]) / 2)
        levels = levels.scatter_reduce(0, nearest, values, "mean", include_self=False)
    return levels


def layer(name: str, linear: nn.Linear, scale: torch.Tensor | float = 1) -> Tensors:
    """`scale` multiplies the outputs."""
    return {f"{name}.weight": (linear.weight.T * scale).contiguous(), f"{name}.bias": linear.bias * scale}


@torch.no_grad()
def write_weights(file: Path, screen: Screen, reader: Reader, scales: torch.Tensor, strangeness: Strangeness) -> None:
    count = len(reader.table.features)
    signs, vectors = rows_of(screen.signs, count), rows_of(reader.table, count)
    # Nearly all signs are faint, and the few strong ones decide.
    sign_levels = torch.linspace(0, 1, 16) ** 1.5 * signs.amax(1).quantile(0.9995)
    sizes = in_bytes(vectors.square().mean(1, keepdim=True).sqrt()).clamp(min=1)
    shapes = vectors / sizes
    levels = best_levels(shapes[::50].flatten())
    tensors = {
        "strangeness": in_bytes(rows_of(strangeness.signs, count)),
        "screen.signs": in_half_bytes(signs, sign_levels),
        "screen.levels": sign_levels,
        **layer("screen.hidden", screen.hidden),
        **layer("screen.out", screen.out),
        # A row is its vector's size, and then its shape.
        "reader.vectors": torch.cat([sizes.to(torch.uint8), in_half_bytes(shapes, levels)], 1),
        "reader.levels": levels,
        "reader.parts": reader.parts.weight[1:].clone(),
        **layer("reader.near", reader.near),
        **layer("reader.far", reader.far),
    }
    for name, head in {"words": reader.words, "phrases": reader.phrases}.items():
        tensors |= layer(f"reader.{name}.hidden", head.hidden) | layer(f"reader.{name}.out", head.out, scale=scales / 2)
    save_file(tensors, file)
    file.chmod(0o644)

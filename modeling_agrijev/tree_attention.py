"""Softmax attention over a prefix tree, as a transformers attention backend."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

from .packing import Pass

# Named after the module, since the installed package and a checkpoint's own code can be loaded side by side.
BACKEND = f"agrijev_tree_{abs(hash(__name__))}"


def tree_attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    tree_pass: Pass,
    scaling: float | None = None,
    dropout: float = 0.0,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    """Each token attends to its own prompt alone. Takes [1, head, row, dim] and returns [1, row, head, dim]."""
    layer: Any = module.layer_idx
    for span in tree_pass.saved:
        rows = tree_pass.rows[span]
        span.state[layer] = key[:, :, rows].clone(), value[:, :, rows].clone()
    outputs = []
    for block in tree_pass.blocks:
        keys, values = (
            torch.cat([span.state[layer][i] for span in block.past] + [new[:, :, rows] for rows in block.own], dim=2)
            for i, new in enumerate((key, value))
        )
        output = nn.functional.scaled_dot_product_attention(
            query[:, :, block.rows],
            keys,
            values,
            block.mask(sliding_window, query.dtype),
            dropout,
            scale=scaling,
            enable_gqa=True,
        )
        outputs.append(output.transpose(1, 2))
    return torch.cat(outputs, dim=1), None


AttentionInterface.register(BACKEND, tree_attention)

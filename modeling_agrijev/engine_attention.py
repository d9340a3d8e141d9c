"""Softmax attention over a prefix tree, as a transformers attention backend."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

from .engine_packing import Pass

# Named after the module, since the installed package and a checkpoint's own code can be loaded side by side.
BACKEND = f"agrijev_tree_{abs(hash(__name__))}"
_FEW_KEYS = 1024  # With more, the attention weights would take too much memory to keep for the backward pass.


def _by_products(
    queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, dropout: float, scaling: float | None
) -> Tensor:
    """Attention as two plain products. On a CPU, their backward pass is three times as fast as the fused kernel's."""
    scores = (queries.flatten(1, 2) * (scaling or queries.shape[-1] ** -0.5)) @ keys.mT
    weights = (scores.unflatten(1, queries.shape[1:3]) + mask).softmax(-1)
    return (nn.functional.dropout(weights, dropout).flatten(1, 2) @ values).unflatten(1, queries.shape[1:3])


def tree_attention(
    module: Any,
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
    layer = module.layer_idx
    for span in tree_pass.saved:
        rows = tree_pass.rows[span]
        span.state[layer] = key[:, :, rows].clone(), value[:, :, rows].clone()
    outputs = []
    for block in tree_pass.blocks:
        if not block.has_answers and layer + 1 == module.config.num_hidden_layers:  # Nothing reads these rows.
            outputs.append(torch.zeros_like(query[:, :, block.rows]).transpose(1, 2))
            continue
        keys, values = (
            torch.cat([span.state[layer][i] for span in block.past] + [new[:, :, rows] for rows in block.own], dim=2)
            for i, new in enumerate((key, value))
        )
        # Key heads act as the batch, so grouped queries share them without a copy, on every SDPA kernel.
        queries = query[0, :, block.rows].unflatten(0, (key.shape[1], -1))
        mask = block.mask(sliding_window, query.dtype)
        if module.training and query.is_cpu and keys.shape[2] <= _FEW_KEYS:
            output = _by_products(queries, keys[0], values[0], mask, dropout, scaling)
        else:
            keys, values = (tensor.transpose(0, 1).expand(-1, queries.shape[1], -1, -1) for tensor in (keys, values))
            output = nn.functional.scaled_dot_product_attention(queries, keys, values, mask, dropout, scale=scaling)
        outputs.append(output.flatten(0, 1).transpose(0, 1)[None])
    return torch.cat(outputs, dim=1), None


AttentionInterface.register(BACKEND, tree_attention)

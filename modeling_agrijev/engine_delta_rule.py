"""The gated delta rule (Yang, Kautz and Hatamizadeh, "Gated Delta Networks", 2025), for a padded batch of spans.

Both rules take `query_key` [span, chunk, token, 2, key head, dim] before its normalisation, `value` [span, chunk,
token, head, dim], `gates` [2, span, chunk, token, head] (beta, then log decay) and `state` [head, span or 1, key dim,
value dim]. They return [span, chunk, token, head, dim] and the state, which is the final one only if `continued`.
"""

import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .records import InputError

Rule = Callable[[Tensor, Tensor, Tensor, Tensor, bool], tuple[Tensor, Tensor]]

# Decays below exp(-40) become zero. They change nothing in FP32, and their products would be slow subnormal numbers.
_NEGLIGIBLE = -40.0


def choose_rule(device: torch.device, dtype: torch.dtype) -> Rule:
    """flash-linear-attention's kernel rounds its products, so FP32 never uses it."""
    if device.type != "cuda" or dtype == torch.float32 or os.environ.get("AGRIJEV_FLA") != "1":
        return chunked_rule
    try:  # By name, because transformers refuses a checkpoint whose code imports a missing package.
        return partial(kernel_rule, import_module("fla.ops.gated_delta_rule").chunk_gated_delta_rule, dtype)
    except ImportError as error:
        raise InputError("AGRIJEV_FLA=1 needs `pip install fla-core`. Install it, or unset the variable.") from error


def kernel_rule(
    kernel: Any, dtype: torch.dtype, query_key: Tensor, value: Tensor, gates: Tensor, state: Tensor, continued: bool
) -> tuple[Tensor, Tensor]:
    """Through a `kernel` that is called as flash-linear-attention's `chunk_gated_delta_rule` is."""
    query, key = query_key.flatten(1, 2).to(dtype).repeat_interleave(len(state) // query_key.shape[-2], -2).unbind(2)
    beta, log_decay = gates.flatten(2, 3)
    output, end = kernel(
        query,
        key,
        value.flatten(1, 2).to(dtype),
        g=log_decay,
        beta=beta.to(dtype),
        initial_state=state.transpose(0, 1).expand(len(value), -1, -1, -1).contiguous(),
        output_final_state=continued,
        use_qk_l2norm_in_kernel=True,
    )
    return output.float().reshape(value.shape), end.transpose(0, 1) if continued else state


def _decay(log_decay: Tensor) -> Tensor:
    return functional.threshold(log_decay, _NEGLIGIBLE, -torch.inf).exp()


def chunked_rule(
    query_key: Tensor, value: Tensor, gates: Tensor, state: Tensor, continued: bool
) -> tuple[Tensor, Tensor]:
    """In FP32, on any device."""
    _, chunks, size, _, key_heads, dim = query_key.shape
    query_key = query_key.permute(1, 4, 0, 3, 2, 5)  # From here on: [chunk, head, span, ...].
    if len(state) > key_heads:
        query_key = query_key.repeat_interleave(len(state) // key_heads, dim=1)
    query_key, value = query_key.contiguous().flatten(3, 4), value.permute(1, 3, 0, 2, 4)
    beta, log_decay = gates.permute(0, 2, 4, 1, 3).contiguous()
    key = query_key[..., size:, :]
    # Queries and keys keep their lengths. Dividing the small matrices by them saves passes over the large ones.
    shrink = (torch.linalg.vector_norm(query_key, dim=-1, keepdim=True).square() + 1e-6).rsqrt()
    shrink_query, shrink_key = shrink[..., :size, :] * dim**-0.5, shrink[..., size:, :]
    total = log_decay.cumsum(-1)
    between = _decay((total[..., None] - total[..., None, :]).tril()).tril()
    attention, overlap = ((query_key @ key.mT) * shrink_key.mT).split(size, dim=-2)
    attention = attention * between * shrink_query
    # Decay rescales rows and columns alike, so it can be applied after the inverse.
    overlap, identity = overlap * (beta[..., None] * shrink_key), torch.eye(size, device=key.device)
    writes = torch.linalg.solve_triangular(overlap, identity, upper=False, unitriangular=True)
    writes = writes * between * beta[..., None, :]
    since_start = _decay(total)[..., None]
    query_scale, key_scale = since_start * shrink_query, since_start * -shrink_key
    outputs = []
    for chunk in range(chunks):
        from_query, from_key = torch.einsum("hstk,hskv->hstv", query_key[chunk], state).split(size, dim=-2)
        update = writes[chunk] @ torch.addcmul(value[chunk], from_key, key_scale[chunk])
        outputs.append((attention[chunk] @ update).addcmul_(from_query, query_scale[chunk]).permute(1, 2, 0, 3))
        if chunk + 1 < chunks or continued:
            surviving = update * (between[chunk, ..., -1, :, None] * shrink_key[chunk])
            state = (key[chunk].mT @ surviving).addcmul_(state, since_start[chunk, :, :, -1:])
    return torch.stack(outputs, dim=1), state

"""Qwen3.5's gated DeltaNet layer over a prefix tree.

The stock layer ignores attention masks, so it cannot take packed prompts, and it overwrites the cache it is given.
This one uses the same weights, starts each span from its parent's state, and is differentiable through that state.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .packing import Pass, Wave
from .prefix_tree import Span

# Decays below exp(-40) become zero. They change nothing in FP32, and their products would be slow subnormal numbers.
_NEGLIGIBLE = -40.0


class TreeDeltaNet(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self.stock = stock
        self.taps = stock.conv1d.weight.detach()[:, 0].T.float().contiguous()
        self.rate = -stock.A_log.detach().float().exp()

    def forward(self, hidden_states: Tensor, *, tree_pass: Pass, **_: Any) -> Tensor:
        stock, hidden = self.stock, hidden_states[0]
        mixed = stock.in_proj_qkv(hidden)
        beta = stock.in_proj_b(hidden).float().sigmoid()
        log_decay = self.rate * functional.softplus(stock.in_proj_a(hidden).float() + stock.dt_bias)
        gates = torch.stack([beta, log_decay])
        ends: dict[Span | None, tuple[Tensor, Tensor]] = {}
        outputs = [self._run_wave(wave, mixed, gates, ends) for wave in tree_pass.waves]
        for span in tree_pass.saved:
            span.state[stock.layer_idx] = ends[span][0].clone(), ends[span][1].clone()
        output = (torch.cat(outputs) if len(outputs) > 1 else outputs[0]).index_select(0, tree_pass.wave_rows)
        output = functional.rms_norm(output, output.shape[-1:], stock.norm.weight.float(), stock.layer_norm_epsilon)
        output = output.flatten(1) * functional.silu(stock.in_proj_z(hidden))
        return stock.out_proj(output.to(hidden.dtype))[None]

    def _run_wave(self, wave: Wave, mixed: Tensor, gates: Tensor, ends: dict[Any, tuple[Tensor, Tensor]]) -> Tensor:
        """Return [padded row, head, dim], and add the state at the end of each span to `ends`."""
        stock, context = self.stock, len(self.taps) - 1
        count, length = wave.rows.shape
        parents = [span.parent for span in wave.spans]
        if None in parents and None not in ends:
            empty = gates.new_zeros(stock.num_v_heads, stock.head_k_dim, stock.head_v_dim)
            ends[None] = mixed.new_zeros(context, mixed.shape[1]), empty
        starts = [ends[p] if p is None or p in ends else p.state[stock.layer_idx] for p in parents]
        state = starts[0][1][:, None] if len(set(parents)) == 1 else torch.stack([s for _, s in starts], dim=1)

        inputs = mixed.index_select(0, wave.rows.flatten()).view(count, length, -1)
        inputs = torch.cat([torch.stack([tail for tail, _ in starts]), inputs], dim=1)
        convolved = inputs[:, :length] * self.taps[0]
        for shift in range(1, context + 1):
            convolved.addcmul_(inputs[:, shift : shift + length], self.taps[shift])
        convolved = functional.silu(convolved, inplace=True).view(count, wave.chunks, length // wave.chunks, -1)

        query_key, value = convolved.split([2 * stock.key_dim, stock.value_dim], dim=-1)
        query_key = query_key.unflatten(-1, (2, -1, stock.head_k_dim)).permute(1, 4, 0, 3, 2, 5).contiguous()
        # Unit length times sqrt(dim); the delta rule takes that factor out of its small matrices.
        query_key = functional.rms_norm(query_key, (stock.head_k_dim,), eps=1e-6 / stock.head_k_dim)
        if stock.num_v_heads > stock.num_k_heads:
            query_key = query_key.repeat_interleave(stock.num_v_heads // stock.num_k_heads, dim=1)
        value = value.unflatten(-1, (-1, stock.head_v_dim)).permute(1, 3, 0, 2, 4)
        # Padding neither writes nor decays, so the state after it is the state after the span.
        gates = (gates[:, wave.rows] * wave.real[..., None]).unflatten(2, (wave.chunks, -1))
        beta, log_decay = gates.permute(0, 2, 4, 1, 3).contiguous()
        output, state = _delta_rule(query_key, value, beta, log_decay, state, wave.continued)
        if wave.continued:
            for row, span in enumerate(wave.spans):
                ends[span] = inputs[row, len(span.tokens) : len(span.tokens) + context], state[:, row]
        return output.flatten(0, 2)


def _decay(log_decay: Tensor) -> Tensor:
    return functional.threshold(log_decay, _NEGLIGIBLE, -torch.inf).exp()


def _delta_rule(
    query_key: Tensor, value: Tensor, beta: Tensor, log_decay: Tensor, state: Tensor, continued: bool
) -> tuple[Tensor, Tensor]:
    """The chunked gated delta rule (Yang, Kautz and Hatamizadeh, "Gated Delta Networks", 2025), in FP32.

    `query_key` is [chunk, head, span, 2, token, dim], `value` [chunk, head, span, token, dim], and the gates lack
    `dim`. `state` is [head, span or 1, key dim, value dim]. Returns [span, chunk, token, head, dim] and the state,
    which is the final one only if `continued`.
    """
    chunks, _, _, _, size, dim = query_key.shape
    key, query_key = query_key[:, :, :, 1], query_key.flatten(3, 4)
    total = log_decay.cumsum(-1)
    between = _decay((total[..., None] - total[..., None, :]).tril()).tril()
    attention, overlap = ((query_key @ key.mT) / dim).split(size, dim=-2)
    attention = attention * between * dim**-0.5
    # Decay rescales rows and columns alike, so it can be applied after the inverse.
    identity = torch.eye(size, device=key.device)
    inverse = torch.linalg.solve_triangular(overlap * beta[..., None], identity, upper=False, unitriangular=True)
    writes = inverse * between * beta[..., None, :]
    since_start = _decay(total)[..., None]
    query_scale, key_scale = since_start / dim, since_start * -(dim**-0.5)
    if chunks > 1 or continued:
        surviving_keys = (key * (between[..., -1, :, None] * dim**-0.5)).mT
    outputs = []
    for chunk in range(chunks):
        from_query, from_key = torch.einsum("hstk,hskv->hstv", query_key[chunk], state).split(size, dim=-2)
        update = writes[chunk] @ torch.addcmul(value[chunk], from_key, key_scale[chunk])
        outputs.append((attention[chunk] @ update).addcmul_(from_query, query_scale[chunk]).permute(1, 2, 0, 3))
        if chunk + 1 < chunks or continued:
            state = (surviving_keys[chunk] @ update).addcmul_(state, since_start[chunk, :, :, -1:])
    return torch.stack(outputs, dim=1), state

"""Qwen3.5's gated DeltaNet layer over a prefix tree.

The stock layer ignores attention masks, so it cannot take packed prompts, and it overwrites the cache it is given.
This one uses the same weights, starts each span from its parent's state, and is differentiable through that state.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .engine_delta_rule import choose_rule
from .engine_packing import Pass, Wave
from .engine_prefix_tree import Span


class TreeDeltaNet(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self.stock = stock
        self.rule = choose_rule(stock.conv1d.weight.device, stock.conv1d.weight.dtype)

    def forward(self, hidden_states: Tensor, *, tree_pass: Pass, **_: Any) -> Tensor:
        stock, hidden = self.stock, hidden_states[0]
        mixed = stock.in_proj_qkv(hidden)
        beta = stock.in_proj_b(hidden).float().sigmoid()
        log_decay = -stock.A_log.float().exp() * functional.softplus(stock.in_proj_a(hidden).float() + stock.dt_bias)
        gates = torch.stack([beta, log_decay])
        taps = stock.conv1d.weight[:, 0].T.float().contiguous()
        ends: dict[Span | None, tuple[Tensor, Tensor]] = {}
        outputs = [self._run_wave(wave, mixed, taps, gates, ends) for wave in tree_pass.waves]
        for span in tree_pass.saved:
            span.state[stock.layer_idx] = ends[span][0].clone(), ends[span][1].clone()
        output = (torch.cat(outputs) if len(outputs) > 1 else outputs[0]).index_select(0, tree_pass.wave_rows)
        output = functional.rms_norm(output, output.shape[-1:], stock.norm.weight.float(), stock.layer_norm_epsilon)
        output = output.flatten(1) * functional.silu(stock.in_proj_z(hidden))
        return stock.out_proj(output.to(hidden.dtype))[None]

    def _run_wave(
        self, wave: Wave, mixed: Tensor, taps: Tensor, gates: Tensor, ends: dict[Any, tuple[Tensor, Tensor]]
    ) -> Tensor:
        """Return [padded row, head, dim], and add the state at the end of each span to `ends`."""
        stock, context = self.stock, len(taps) - 1
        count, length = wave.rows.shape
        parents = [span.parent for span in wave.spans]
        if None in parents and None not in ends:
            empty = gates.new_zeros(stock.num_v_heads, stock.head_k_dim, stock.head_v_dim)
            ends[None] = mixed.new_zeros(context, mixed.shape[1]), empty
        starts = [ends[p] if p is None or p in ends else p.state[stock.layer_idx] for p in parents]
        state = starts[0][1][:, None] if len(set(parents)) == 1 else torch.stack([s for _, s in starts], dim=1)

        inputs = mixed.index_select(0, wave.rows.flatten()).view(count, length, -1)
        inputs = torch.cat([torch.stack([tail for tail, _ in starts]), inputs], dim=1)
        convolved = inputs[:, :length] * taps[0]
        for shift in range(1, context + 1):
            convolved.addcmul_(inputs[:, shift : shift + length], taps[shift])
        convolved = functional.silu(convolved, inplace=True).view(count, wave.chunks, length // wave.chunks, -1)

        query_key, value = convolved.split([2 * stock.key_dim, stock.value_dim], dim=-1)
        query_key = query_key.unflatten(-1, (2, -1, stock.head_k_dim))
        # Padding neither writes nor decays, so the state after it is the state after the span.
        gates = (gates[:, wave.rows] * wave.real[..., None]).unflatten(2, (wave.chunks, -1))
        output, state = self.rule(query_key, value.unflatten(-1, (-1, stock.head_v_dim)), gates, state, wave.continued)
        if wave.continued:
            for row, span in enumerate(wave.spans):
                ends[span] = inputs[row, len(span.tokens) : len(span.tokens) + context], state[:, row]
        return output.flatten(0, 2)

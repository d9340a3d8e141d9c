"""A language model rewired to read a prefix tree and to project only the rows of its head that are wanted."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

import torch
from torch import Tensor, nn

from .checkpoint_adapters import adapter_layers
from .engine_attention import BACKEND
from .engine_cpu_linear import speed_up_linears
from .engine_delta_net import TreeDeltaNet
from .engine_packing import Pass

# Architectures whose agreement with a plain pass is tested. Any other is scored one whole prompt at a time.
TREE_MODELS = frozenset(
    {
        "gemma", "gemma3_text", "gpt2", "gpt_neox", "granite", "granitemoehybrid", "llama", "mistral", "olmo2", "phi3",
        "qwen2", "qwen3", "qwen3_5_text", "smollm3",
    }
)  # fmt: skip
_MLPS = {"mlp", "shared_mlp"}


def reads_trees(config: Any) -> bool:
    """Whether prompts can share a pass.

    Dynamic rotary embeddings depend on a pass's longest prompt, and Granite's Mamba layers read a row as one text.
    """
    if config.model_type == "granitemoehybrid" and set(config.layer_types) != {"full_attention"}:
        return False
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    return config.model_type in TREE_MODELS and rope not in ("dynamic", "longrope")


class _HeadRows(nn.Module):
    """Some rows of the vocabulary head, in FP32: BF16 would round a logit near 20 to the nearest 0.125."""

    def __init__(self, head: Any, rows: Sequence[int], device: torch.device) -> None:
        super().__init__()
        self.rows = torch.tensor(rows, device=device)
        self.adapted = None if isinstance(head, nn.Linear) else head
        if not self.adapted:
            self.weight, self.bias = head.weight, head.bias

    def forward(self, hidden: Tensor) -> Tensor:
        if self.adapted:
            return self.adapted(hidden)[..., self.rows].float()
        bias = None if self.bias is None else self.bias[self.rows].float()
        return nn.functional.linear(hidden.float(), self.weight[self.rows].float(), bias)


_answer_rows: ContextVar[Tensor] = ContextVar("answer_rows")


class _OnAnswerRows(nn.Module):
    """A part of the last layer, on the answer rows alone: nothing reads the others, which become zero."""

    def __init__(self, part: nn.Module) -> None:
        super().__init__()
        self.part = part

    def forward(self, hidden: Tensor) -> Tensor:
        rows = _answer_rows.get()
        output = self.part(hidden.index_select(1, rows))
        whole = output.new_zeros(*hidden.shape[:2], output.shape[2])
        whole[:, rows] = output  # On a Mac, torch 2.6 has no `index_copy_`.
        return whole


class Network:
    """Takes over `model`, which must be a twin. With no `head_rows` it projects the whole vocabulary."""

    def __init__(self, model: Any, head_rows: Sequence[int] | None) -> None:
        self.model = model
        # The recurrent layers read their convolution's weight, and would pass over an adapter on it.
        adapted = any(name.endswith("conv1d") for name in adapter_layers(model))
        self.reads_trees = reads_trees(model.config) and not adapted
        if head_rows is not None:
            # The model's own forward still runs, since some scale or cap the head's output.
            model.set_output_embeddings(_HeadRows(model.get_output_embeddings(), head_rows, model.device))
        speed_up_linears(model)
        if self.reads_trees:
            model.config._attn_implementation = BACKEND
            for layer in list(model.modules()):
                if hasattr(layer, "linear_attn"):
                    layer.linear_attn = TreeDeltaNet(layer.linear_attn)
            last = [layer for layer in model.modules() if _MLPS & layer._modules.keys()][-1]
            if not last.gradient_checkpointing:  # A layer that is computed again could find another pass's rows.
                for name in {*_MLPS, "self_attn.q_proj", "self_attn.o_proj"} & dict(last.named_modules()).keys():
                    last.set_submodule(name, _OnAnswerRows(last.get_submodule(name)))

    def __call__(self, tree_pass: Pass) -> Tensor:
        """FP32 logits, one row for each of `tree_pass.answered`."""
        if self.reads_trees:
            _answer_rows.set(tree_pass.answer_rows)
            logits = self.model(
                input_ids=tree_pass.input_ids,
                position_ids=tree_pass.position_ids,
                logits_to_keep=tree_pass.answer_rows,
                use_cache=False,
                tree_pass=tree_pass,
            ).logits
            return logits[0].float().index_select(0, tree_pass.answer_slots)
        rows = []
        for span in tree_pass.spans:
            if span.answers:
                tokens = [token for link in reversed(list(span.lineage())) for token in link.tokens]
                input_ids = tree_pass.input_ids.new_tensor([tokens])
                logits = self.model(input_ids=input_ids, logits_to_keep=1, use_cache=False).logits
                rows += [logits[0, -1].float()] * len(span.answers)
        return torch.stack(rows)

"""The fast path against the stock model's plain pass. These run on the GPU when there is one."""

import copy
import inspect
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig
from torch import nn
from transformers import AutoConfig
from transformers.models.qwen3_5.modeling_qwen3_5 import torch_chunk_gated_delta_rule

import agrijev
from agrijev.modeling_agrijev import engine_cpu_linear as cpu_linear
from agrijev.modeling_agrijev import engine_packed_weights as packed_weights
from agrijev.modeling_agrijev.checkpoint_adapters import attach_adapter
from agrijev.modeling_agrijev.engine import PACK_AFTER, Budget, Engine
from agrijev.modeling_agrijev.engine_cuda_graphs import GraphRunner
from agrijev.modeling_agrijev.engine_delta_net import TreeDeltaNet
from agrijev.modeling_agrijev.engine_delta_rule import kernel_rule
from agrijev.modeling_agrijev.engine_network import TREE_MODELS, reads_trees
from agrijev.modeling_agrijev.prompts import Prompt


def plain(model, prompts):
    rows = [model.language_model(torch.tensor([p.tokens], device=model.device)).logits[0, -1] for p in prompts]
    return torch.stack(rows)[:, model.encoder.code_ids].float().cpu()


def assert_same(actual, expected):
    torch.testing.assert_close(actual.cpu(), expected.cpu(), atol=1e-4, rtol=0)


def branching_prompts(seed, count, longest=90):
    """Prompts of one to four pieces from a small stock: they share, repeat and contain one another."""
    rng = random.Random(seed)
    stock = [tuple(rng.choices(range(5, 600), k=rng.choice([1, 2, 7, 30, longest]))) for _ in range(4)]
    stock.append(stock[0][:5] + stock[1])
    return [Prompt(tuple(rng.choices(stock, k=rng.randint(1, 4)))) for _ in range(count)]


def adapted(base, dtype="float32"):
    model = agrijev.load(base, layout="inventory-first", dtype=dtype)
    torch.manual_seed(1)
    attach_adapter(model.language_model, LoraConfig(r=2, target_modules=["q_proj", "v_proj", "up_proj"]))
    generator = torch.Generator().manual_seed(2)
    for weight in model.parameters():
        if weight.requires_grad:
            weight.data.copy_(0.1 * torch.randn(weight.shape, generator=generator))
    return model


@pytest.fixture(scope="module")
def model(any_base):
    return adapted(any_base)


def fresh_engine(model, budget=None, cache_bytes=1 << 30):
    engine = Engine(model.engine.network, cache_bytes)
    engine.budget = budget or Budget(768, 256, 4)
    return engine


@given(
    seed=st.integers(0, 1000),
    budget=st.builds(Budget, st.sampled_from([17, 100, 999]), st.sampled_from([9, 256]), st.sampled_from([1, 4, 40])),
    cache_bytes=st.sampled_from([0, 40_000, 1 << 30]),
)
def test_any_batch_order_and_cache_state_gives_the_plain_result(model, seed, budget, cache_bytes):
    prompts = branching_prompts(seed, 9)
    expected = plain(model, prompts)
    engine = fresh_engine(model, budget, cache_bytes)
    for indices in ([0], [3, 1], [8, 7, 6, 5, 4, 3, 2, 1, 0], [2], [4, 4]):
        assert_same(engine.logits([prompts[i] for i in indices]), expected[indices])
        assert engine.cache.nbytes <= cache_bytes


@pytest.mark.parametrize("model_type", sorted(TREE_MODELS - {"qwen3_5_text", "llama"}))
def test_every_listed_architecture_agrees(make_base, model_type):
    settings = {"mistral": {"sliding_window": 16}, "granite": {"logits_scaling": 4.0, "embedding_multiplier": 3.0}}
    settings["gemma3_text"] = {"sliding_window": 16, "layer_types": ["sliding_attention", "full_attention"]}
    settings["gemma3_text"] |= {"final_logit_softcapping": 2.0}
    settings["granitemoehybrid"] = {"mamba_n_heads": 4, "layer_types": ["full_attention"] * 2, "num_local_experts": 0}
    settings["phi3"] = settings["mistral"]
    settings["qwen2"] = {"sliding_window": 16, "use_sliding_window": True, "max_window_layers": 1}
    model = agrijev.load(make_base(model_type, **settings.get(model_type, {})), dtype="float32")
    prompts = branching_prompts(3, 8)
    engine = fresh_engine(model, Budget(100, 40, 4))
    assert_same(engine.logits(prompts), plain(model, prompts))
    assert_same(torch.cat([engine.logits([prompt]) for prompt in prompts * 2]), plain(model, prompts * 2))
    assert engine.network.reads_trees


@pytest.mark.parametrize(
    ("model_type", "settings"),
    [
        ("gemma2", {}),
        ("lfm2", {"layer_types": ["conv", "full_attention"]}),
        ("llama", {"rope_parameters": {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}}),
    ],
)
def test_other_architectures_are_scored_one_prompt_at_a_time(make_base, model_type, settings):
    model = agrijev.load(make_base(model_type, **settings), dtype="float32")
    prompts = branching_prompts(4, 6)
    assert not model.engine.network.reads_trees
    assert_same(model.engine.logits(prompts), plain(model, prompts))
    assert_same(model.next_token_logits(prompts), plain(model, prompts))


def test_a_shared_prefix_is_computed_once_within_and_across_calls(model):
    prefix = tuple(range(10, 210))
    prompts = [Prompt((prefix, (300 + i, 7, 8))) for i in range(12)]
    engine = fresh_engine(model)
    engine.logits(prompts[:1])
    engine.logits(prompts[1:2])
    engine.logits(prompts[2:])
    assert engine.tokens_computed == 200 + 12 * 3
    uncached = fresh_engine(model, Budget(16, 16, 4), cache_bytes=0)
    uncached.logits([Prompt((prompt.tokens,)) for prompt in prompts])
    assert uncached.tokens_computed == 200 + 12 * 3


def test_the_least_recently_used_prefix_goes_first(model):
    first, second, third = (Prompt(((token,) * 50, (9,))) for token in (11, 12, 13))
    engine = fresh_engine(model)
    engine.logits([first])
    engine.clear_cache(2 * engine.cache.nbytes)
    costs = []
    for prompt in (first, second, first, third, first, second):
        before = engine.tokens_computed
        engine.logits([prompt])
        costs.append(engine.tokens_computed - before)
    assert costs == [51, 51, 1, 51, 1, 51]


def test_threads_get_their_own_answers(model):
    prompts = branching_prompts(5, 24)
    engine = fresh_engine(model, cache_bytes=100_000)
    with ThreadPoolExecutor(6) as pool:
        rows = list(pool.map(lambda prompt: engine.logits([prompt]), prompts))
    assert_same(torch.cat(rows), plain(model, prompts))


def test_fixed_shape_passes_agree(model):
    """On a GPU these are recorded and replayed as CUDA graphs."""
    engine = fresh_engine(model)
    engine.graphs = GraphRunner(engine.network)
    prompts = branching_prompts(6, 10, longest=150) * 3
    assert_same(torch.cat([engine.logits([prompt]) for prompt in prompts]), plain(model, prompts))
    assert max(engine.graphs._uses.values()) > 2


@pytest.mark.skipif(not cpu_linear.on_x86(torch.device("cpu")), reason="packing is for x86")
@pytest.mark.parametrize("at_once", [False, True])
def test_a_long_job_packs_weights_that_came_in_bf16_and_agrees(any_base, monkeypatch, at_once):
    monkeypatch.setattr(packed_weights, "_ENOUGH_COLUMNS", 0)  # The tiny layers are too narrow to gain.
    packed = []
    monkeypatch.setattr(cpu_linear, "in_fp16", lambda *args: packed.append(args) or packed_weights.in_fp16(*args))
    model = adapted(any_base).cpu().bfloat16().float()
    prompts = [Prompt((tuple(range(start, start + 30)),)) for start in range(5, 5 + PACK_AFTER)]
    engine = fresh_engine(model, Budget(30, 64, 4))
    for batch in [prompts] if at_once else [[prompt] for prompt in prompts]:
        assert not packed
        assert_same(engine.logits(batch), plain(model, batch))
    layers = [name for name, layer in model.language_model.get_decoder().named_modules() if type(layer) is nn.Linear]
    assert len(packed) == sum("lora" not in name for name in layers)


def test_packing_can_be_switched_off(model, monkeypatch):
    monkeypatch.setenv("AGRIJEV_PACK", "0")
    monkeypatch.setattr("agrijev.modeling_agrijev.engine.pack_linears", lambda _: pytest.fail("it packed"))
    prompts = [Prompt((tuple(range(5, 5 + 30 * PACK_AFTER)),))]
    assert_same(fresh_engine(model, Budget(30, 64, 4)).logits(prompts), plain(model, prompts))


def test_a_long_text_with_several_questions_agrees(model):
    text = tuple(random.Random(0).choices(range(5, 600), k=2000))
    prompts = [Prompt((text, (300 + number, 7, 8))) for number in range(3)]
    assert_same(fresh_engine(model, Budget(600, 64, 4)).logits(prompts), plain(model, prompts))


def test_a_delta_rule_kernel_is_given_what_it_expects(tiny_base):
    """transformers' own rule is called as flash-linear-attention's is. With AGRIJEV_FLA=1, the BF16 test runs that."""
    model = adapted(tiny_base)
    engine, prompts = fresh_engine(model, Budget(100, 40, 4)), branching_prompts(11, 9, longest=150)
    layers = [layer for layer in engine.network.model.modules() if isinstance(layer, TreeDeltaNet)]
    for layer in layers:
        layer.rule = partial(kernel_rule, inspect.unwrap(torch_chunk_gated_delta_rule), torch.float32)
    assert layers
    assert_same(engine.logits(prompts), plain(model, prompts))


def test_the_vocabulary_head_is_never_computed(any_base):
    model = agrijev.load(any_base)
    model.language_model.lm_head.register_forward_hook(lambda *_: pytest.fail("the full head ran"))
    assert model.engine.logits(branching_prompts(7, 3)).shape == (3, 50)


@pytest.mark.parametrize("checkpointing", [False, True])
def test_gradients_through_shared_prefixes_equal_the_plain_ones(any_base, checkpointing):
    model = adapted(any_base).train()
    if checkpointing:
        model.language_model.gradient_checkpointing_enable({"use_reentrant": False})
    prompts = branching_prompts(8, 8, longest=150)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    prompts[7] = prompts[0]
    labels = torch.arange(8)
    shared, expected = (
        torch.autograd.grad(torch.nn.functional.cross_entropy(logits.cpu(), labels), weights)
        for logits in (
            torch.cat([model.next_token_logits(prompts[:1]), model.next_token_logits(prompts[1:] + prompts[7:])[:-1]]),
            plain(model, prompts),
        )
    )
    assert min(gradient.abs().max() for gradient in expected) > 1e-3
    torch.testing.assert_close(shared, expected, atol=1e-4, rtol=1e-4)


def test_scores_follow_the_weights(any_base):
    model = adapted(any_base)
    prompts = branching_prompts(9, 3)
    before = model.engine.logits(prompts)
    state = copy.deepcopy(model.state_dict())
    model.next_token_logits(prompts).sum().backward()
    torch.optim.SGD([weight for weight in model.parameters() if weight.requires_grad], 0.01).step()
    assert (plain(model, prompts) - before).abs().max() > 0.01
    assert_same(model.engine.logits(prompts), plain(model, prompts))
    model.load_state_dict(state)
    assert_same(model.engine.logits(prompts), before)


def test_bf16_is_no_worse_than_twice_a_plain_bf16_pass(any_base):
    prompts = branching_prompts(10, 16)
    exact, rounded = plain(adapted(any_base), prompts), adapted(any_base, "bfloat16")
    assert (rounded.engine.logits(prompts) - exact).abs().mean() <= 2 * (plain(rounded, prompts) - exact).abs().mean()


def test_a_lone_request_in_bf16_is_computed_alike_whatever_is_cached(any_base, monkeypatch):
    """A tiny model often rounds alike anyway, so the passes that led to the answer are compared too."""
    model, passes = adapted(any_base, "bfloat16"), {}
    record = {"state": "Spots on the leaves.", "question": "What is it?", "candidates": ["pest", "rust", "hail"]}
    compute = model.engine._compute

    def noting(spans, saved):
        passes.update(dict.fromkeys(spans, tuple(span.tokens for span in spans)))
        answers.extend([passes[link] for link in span.lineage()] for span in spans if span.answers)
        return compute(spans, saved)

    monkeypatch.setattr(model.engine, "_compute", noting)
    others = [record | {"state": "Hail."}, record | {"question": "What else?"}]
    for request in (record, record | {"multi_label": True}):
        results, costs = [], []
        for budget, earlier in [(1 << 30, []), (1 << 30, [request]), (1 << 30, others), (1 << 30, others[1:]), (0, [])]:
            answers = []
            model.engine.clear_cache(budget)
            model.score_records(earlier)
            answers, start = [], model.engine.tokens_computed
            results.append((model.score_records([request]), answers))
            costs.append(model.engine.tokens_computed - start)
        assert results == results[:1] * 5 and costs[1] < costs[0] / 2


def test_running_out_of_gpu_memory_makes_the_passes_smaller(model, monkeypatch):
    engine, prompts = fresh_engine(model, Budget(4096, 256, 4)), branching_prompts(12, 12)
    compute, room = engine._compute, 90

    def within_room(spans, saved):
        if sum(len(span.tokens) for span in spans) > 4 * room:
            raise torch.OutOfMemoryError
        return compute(spans, saved)

    monkeypatch.setattr(engine, "_compute", within_room)
    assert_same(engine.logits(prompts), plain(model, prompts))
    assert engine.budget.pass_tokens < 4096
    room = 0
    with pytest.raises(agrijev.InputError, match="too little memory"):
        engine.logits(prompts)


def test_granite_with_mamba_layers_shares_no_prefix():
    def config(*layers):
        return AutoConfig.for_model("granitemoehybrid", layer_types=list(layers), num_hidden_layers=2)

    assert reads_trees(config("attention", "attention")) and not reads_trees(config("mamba", "attention"))

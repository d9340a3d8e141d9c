"""Each of the x86 routines against the stock linear layer."""

from types import SimpleNamespace

import pytest
import torch
from torch import nn

from agrijev.modeling_agrijev import engine_cpu_linear as cpu_linear
from agrijev.modeling_agrijev.engine_packed_weights import fits_fp16
from agrijev.modeling_agrijev.engine_twins import twin

pytestmark = pytest.mark.skipif(not cpu_linear.on_x86(torch.device("cpu")), reason="these routines are for x86")


def frozen(stored, dtype=torch.float32, bias=False):
    """A layer whose weights were published as `stored`, wide enough for every routine."""
    torch.manual_seed(0)
    return nn.Linear(72, 512 * torch.get_num_threads(), bias).to(stored).to(dtype).requires_grad_(False)


def switched(stock, pack=True):
    fast = twin(stock)
    cpu_linear.speed_up_linears(fast)
    if pack:
        cpu_linear.pack_linears(fast)
    return fast


@pytest.mark.parametrize("stored", [torch.float32, torch.bfloat16, torch.float16])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize("pack", [False, True])
def test_each_routine_gives_the_stock_product_and_gradient(monkeypatch, stored, dtype, bias, pack):
    monkeypatch.setattr(cpu_linear, "_AVX2", True)
    stock = frozen(stored, dtype, bias)
    before, fast = stock.weight.clone(), switched(stock, pack)
    tolerance = {"atol": 2e-5, "rtol": 1e-5} if dtype == torch.float32 else {"atol": 0.02, "rtol": 0.02}
    for rows in [1, 7, 127, 128, 255, 256, 700]:
        inputs, upstream = (torch.randn(1, rows, width, dtype=dtype) for width in stock.weight.shape[::-1])
        torch.testing.assert_close(fast(inputs), stock(inputs), **tolerance)
        inputs.requires_grad_()
        torch.testing.assert_close(
            *(torch.autograd.grad(f(inputs), inputs, upstream) for f in (fast, stock)), **tolerance
        )
    assert torch.equal(stock.weight, before)
    if pack and dtype == torch.float32:
        assert (fast.packed(inputs.detach()) is None) == (stored == torch.float32)


def test_only_weights_that_fp16_holds_are_narrowed():
    weight = frozen(torch.bfloat16).weight
    assert fits_fp16(weight) and fits_fp16(torch.zeros(3, 3))
    for changed in (weight * 1.001, weight * 2.0**-20, weight * 2.0**20, weight * torch.nan):
        assert not fits_fp16(changed)


def test_inputs_beyond_the_range_of_fp16_keep_their_precision():
    stock, inputs = frozen(torch.bfloat16), torch.randn(5, 72)
    for scale in (1e-12, 1e12):
        torch.testing.assert_close(switched(stock)(inputs * scale) / scale, stock(inputs), atol=1e-5, rtol=0)


def test_packed_layers_work_under_autocast():
    stock, inputs = frozen(torch.bfloat16), torch.randn(5, 72).bfloat16()
    with torch.autocast("cpu"):
        torch.testing.assert_close(switched(stock)(inputs), stock(inputs), atol=0.02, rtol=0.02)


@pytest.mark.parametrize(("limit", "free", "count"), [(9, 99, 3), (2, 99, 2), (9, 3, 1), (9, 1, 0)])
def test_copies_stay_within_the_limit_and_half_the_free_memory(monkeypatch, limit, free, count):
    stock = nn.ModuleList(frozen(torch.bfloat16) for _ in range(3))
    copy_bytes = stock[0].weight.nbytes // 2
    monkeypatch.setattr(cpu_linear, "MAX_PACKED_BYTES", limit * copy_bytes)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=free * copy_bytes))
    assert sum(layer.packed is not None for layer in switched(stock)) == count


@pytest.mark.parametrize(("spare", "count"), [(None, 3), (5, 2), (1, 0), (-1, 0)])
def test_copies_stay_within_a_containers_limit(monkeypatch, tmp_path, spare, count):
    stock, used = nn.ModuleList(frozen(torch.bfloat16) for _ in range(3)), 8 << 30
    (tmp_path / "limit").write_text("max\n" if spare is None else f"{used + spare * stock[0].weight.nbytes // 2}\n")
    monkeypatch.setattr(cpu_linear, "_CONTAINER_LIMITS", [tmp_path / "absent", tmp_path / "limit"])
    monkeypatch.setattr("psutil.Process.memory_info", lambda _: SimpleNamespace(rss=used))
    assert sum(layer.packed is not None for layer in switched(stock)) == count

"""GPUs that cannot do the work, played by mocks."""

import pytest
import torch

import agrijev
from agrijev.modeling_agrijev import checkpoint_base as base_model


def test_a_gpu_without_kernels_is_passed_over_or_named(monkeypatch):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch, "ones", no_kernel)
    with pytest.warns(UserWarning, match="the CPU is used.*no kernel image"):
        assert base_model.choose_device(None).type == "cpu"
    with pytest.raises(agrijev.InputError, match="'cuda' is not available"):
        base_model.choose_device("cuda")


@pytest.mark.parametrize(("capability", "dtype"), [((7, 5), torch.float32), ((8, 0), torch.bfloat16)])
def test_emulated_bf16_does_not_count(monkeypatch, capability, dtype):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: capability)
    assert base_model.choose_dtype(None, torch.device("cuda")) == dtype


def test_a_model_too_large_for_the_gpu_goes_to_the_cpu_unless_the_gpu_was_named(tiny_llama, monkeypatch):
    load = base_model.AutoModelForCausalLM.from_pretrained

    def small_gpu(name, **options):
        if options["device_map"].type == "cuda":
            raise torch.OutOfMemoryError
        return load(name, **options)

    monkeypatch.setattr(base_model, "choose_device", lambda device: torch.device(device or "cuda"))
    monkeypatch.setattr(base_model.AutoModelForCausalLM, "from_pretrained", small_gpu)
    with pytest.warns(UserWarning, match="does not fit"):
        assert agrijev.load(tiny_llama, dtype="float32").device.type == "cpu"
    with pytest.raises(agrijev.InputError, match="does not fit in the memory of cuda"):
        agrijev.load(tiny_llama, dtype="float32", device="cuda")

"""How far the fast path is from a plain FP32 pass, in FP32 and BF16: `python -m benchmarks.precision MODEL`.

A checkpoint is measured with its adapter on, and a chat model with `--adapter`. The plain passes keep it unmerged.
"""

import argparse
from pathlib import Path

import torch

import agrijev
from agrijev.bench.workloads import read_records
from agrijev.modeling_agrijev.checkpoint_adapters import adapter_weights
from agrijev.models.loading import stored_config


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--adapter", help="a PEFT LoRA adapter for a chat model")
    parser.add_argument("--data", type=Path, help="records (default: those of `agrijev bench`)")
    parser.add_argument("--records", type=int, default=32)
    args = parser.parse_args()
    records = read_records(args.data)[: args.records]
    options = {"adapter": args.adapter} if args.adapter else {}
    if stored_config(args.model) is None:
        options["layout"] = "inventory-first"
    exact = None
    print(f"{'':<28}{'mean error':>12}{'largest':>12}  same choice")
    for dtype in ("float32", "bfloat16"):
        model = agrijev.load(args.model, dtype=dtype, **options)
        model.bind(None)  # A tuned checkpoint would refuse these records' candidates.
        model.engine.pack_weights()
        prompts = [model.encode(record) for record in records]
        codes = min(len(record.candidates) for record in records)
        with torch.inference_mode():
            inputs = [torch.tensor([prompt.tokens], device=model.device) for prompt in prompts]
            plain = torch.cat([model.language_model(ids, logits_to_keep=1).logits[0] for ids in inputs])
        results = {
            "plain": plain[:, model.encoder.code_ids].float().cpu(),
            "one at a time": torch.cat([model.engine.logits([prompt]) for prompt in prompts]),
            "batched": model.engine.logits(prompts),
        }
        exact = results.pop("plain")[:, :codes] if exact is None else exact
        for name, logits in results.items():
            error, same = (logits[:, :codes] - exact).abs(), logits[:, :codes].argmax(1) == exact.argmax(1)
            print(f"{f'{dtype}, {name}':<28}{error.mean():12.1e}{error.max():12.1e}  {same.sum()} of {len(same)}")
        adapted = bool(adapter_weights(model.language_model))
        del model
    print("With an adapter." if adapted else "With no adapter.")


if __name__ == "__main__":
    main()

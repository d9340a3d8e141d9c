#!/usr/bin/env bash
# The paper's whole comparison, for a machine with GPUs. Run it again to go on after an interruption.
# SIZES chooses the scales. GPUS above 1 shares the work. JEV_ENDPOINT adds hosted Jev, and sends it the views.
set -euo pipefail
sizes=${SIZES:-0.8b 2b 4b 9b}
launch=(agrijev)
if ((${GPUS:-1} > 1)); then
    launch=(accelerate launch --multi_gpu --num_processes "$GPUS" -m agrijev)
fi
train() { [ -d "models/$1" ] || "${launch[@]}" train "${@:2}" --output "models/$1"; }
evaluate() { "${launch[@]}" evaluate "${@:2}" --views views --timed 32 --output "runs/$1"; }

[ -d views ] || agrijev views build --output views

for size in $sizes; do
    train "agrijev-$size" "qwen3.5-$size"
    train "sft-$size" "qwen3.5-$size" --set objective=native-sft
    train "token-sft-$size" "qwen3.5-$size" --set objective=token-sft
    for name in agrijev sft token-sft; do
        evaluate "$name-$size" --model "models/$name-$size"
    done
    evaluate "qwen3.5-$size" --preset "qwen3.5-$size"
    evaluate "qwen3.5-$size-scoring" --preset "qwen3.5-$size-scoring"
    agrijev report runs/{agrijev,sft,qwen3.5}-"$size" --output "generation-$size.html" --overwrite
    agrijev report runs/{agrijev,token-sft}-"$size" "runs/qwen3.5-$size-scoring" --output "scoring-$size.html" --overwrite
    agrijev bench --model "models/agrijev-$size" --data views/data/bio/test-*.parquet > "latency-$size.txt"
done

references=(roberta-ft gliclass-ft)
for name in "${references[@]}"; do
    train "$name" "$name"
    evaluate "$name" --model "models/$name"
done
for name in agrireason-4b akshara-7b gliclass nli bge; do
    evaluate "$name" --preset "$name"
    references+=("$name")
done
if [ -n "${JEV_ENDPOINT:-}" ]; then
    agrijev evaluate --preset jev-1.13.0 --endpoint "$JEV_ENDPOINT" --views views --output runs/jev
    references+=(jev)
fi
agrijev report runs/{agrijev,sft,qwen3.5}-"$size" "${references[@]/#/runs/}" --output references.html --overwrite

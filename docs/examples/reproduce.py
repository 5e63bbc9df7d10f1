"""Reproduces an exported bigru-attention or bilstm-attention run (default head and padding) in plain PyTorch."""
import json
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file

folder = Path(sys.argv[1])
run = json.loads((folder / "run.json").read_text())
settings = run["settings"]
weights = load_file(folder / "model.safetensors")
ids = {word: index for index, word in enumerate((folder / "vocabulary.txt").read_text().split("\n"))}

cell = torch.nn.GRU if "gru" in run["model"] else torch.nn.LSTM
rnn = cell(settings["embedding"], settings["hidden"], settings["layers"], bidirectional=True).requires_grad_(False)
for layer in range(settings["layers"]):
    for direction, suffix in enumerate((f"_l{layer}", f"_l{layer}_reverse")):
        for name in ("weight_ih", "weight_hh", "bias_ih"):
            getattr(rnn, name + suffix).copy_(weights[f"rnn.{layer}.{name}"][direction].flatten(0, 1))
        bias = getattr(rnn, "bias_hh" + suffix).zero_()
        if cell is torch.nn.GRU:  # only the candidate's recurrent bias is not redundant
            bias[-settings["hidden"]:] = weights[f"rnn.{layer}.bias_hn"][direction]


def predict(words: list[str]) -> torch.Tensor:
    states = rnn(weights["words"][[ids.get(word, 0) for word in words[: settings["max_tokens"]]] or [0]])[0]
    keys = torch.tanh(states @ weights["attention.weight"].T + weights["attention.bias"])
    attention = (keys @ weights["attention.score"]).softmax(0)
    return (attention @ states @ weights["head.weight"].T + weights["head.bias"]).softmax(0)


rows = [json.loads(line) for line in (folder / "predictions.jsonl").read_text().split("\n") if line]
worst = max(float((predict(row["words"]) - torch.tensor(row["probabilities"])).abs().max()) for row in rows)
print(f"{len(rows)} rows; the largest difference in probability is {worst:.1e}")
sys.exit(worst > 1e-4)

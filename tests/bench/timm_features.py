#!/usr/bin/env python3
"""Checks a project's stored picture features against timm's own, for pictures in a zip that are named by item id.

usage: timm_features.py PROJECT PICTURES.zip model.safetensors
"""
import json
import sqlite3
import sys
import zipfile
from pathlib import PurePath

import timm
import torch
from PIL import Image
from safetensors.torch import load, load_file

project, pictures, weights = sys.argv[1:]
(stored,) = sqlite3.connect(project).execute("SELECT data FROM assets WHERE key = 'pictures'").fetchone()
header = json.loads(stored[8:8 + int.from_bytes(stored[:8], "little")])
ours = dict(zip(json.loads(header["__metadata__"]["items"]), load(stored)["vectors"]))

model = timm.create_model("resnet18.a1_in1k").eval()
model.load_state_dict(load_file(weights))
prepare = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
cosines = []
with zipfile.ZipFile(pictures) as archive, torch.no_grad():
    for name in archive.namelist()[::20]:
        maps = model.forward_features(prepare(Image.open(archive.open(name)).convert("RGB"))[None])
        cosines.append(float(torch.cosine_similarity(maps.mean((2, 3))[0], ours[PurePath(name).stem], 0)))
print(f"{len(cosines)} pictures: lowest cosine {min(cosines):.5f}, mean {sum(cosines) / len(cosines):.5f}")

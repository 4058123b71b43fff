"""Fit the head by CTC, on features that are computed once and kept in memory."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor, nn

from models.sounds.network import Head, Target
from voicegame.hearing.sounds.head import INPUTS
from voicegame.hearing.whisper.weights import WIDTH

BATCH_FRAMES = 2000
# The share of clips that lose one of the encoder's layers, and how far each is moved towards another voice.
LAYER_LOST, VOICE_SHIFT = 0.45, 0.7
# A mean of two stages does better on new voices than either. This is the earlier one's share.
START_KEPT = 0.3


@dataclass(frozen=True)
class Example:
    said: Target
    layers: NDArray[np.float16]


def fit(examples: list[Example], passes: int, rng: Generator, start: Path) -> Head:
    """Empties `examples`, so that the features are not held twice."""
    torch.set_flush_denormal(True)
    torch.manual_seed(int(rng.integers(2**31)))
    sample = torch.from_numpy(np.concatenate([each.layers[::4] for each in examples[::10]])).float()
    head = Head(sample)
    head.load(start)
    inputs, targets = [], []
    while examples:
        each = examples.pop()
        inputs.append(head.standardised(torch.from_numpy(each.layers)))
        targets.append(each.said)
    voices = torch.stack([x.mean(0) for x in inputs if len(x) > 100])
    voices -= voices.mean(0)
    plan = [_batches([len(x) for x in inputs], rng) for _ in range(passes)]
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1.5e-3, sum(map(len, plan)), pct_start=0.1)
    for number, batches in enumerate(plan, 1):
        losses = []
        for batch in batches:
            varied = [_varied(inputs[at], voices, rng) for at in batch]
            said = [targets[at] for at in batch]
            loss = head.loss(varied, said) / sum(len(sounds) for _, sounds in said)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(head.parameters(), 2)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"{time.strftime('%X')} pass {number}: loss {np.mean(losses):.3f}", flush=True)
    head.load(start, START_KEPT)
    return head


def _varied(x: Tensor, voices: Tensor, rng: Generator) -> Tensor:
    """There are few voices to learn from, and the last layer knows the word better than its sounds."""
    x = x + VOICE_SHIFT * rng.standard_normal() * voices[rng.integers(len(voices))]
    if rng.random() < LAYER_LOST:
        layers = x.view(len(x), -1, WIDTH)
        layers[:, rng.integers(layers.shape[1])] = 0
        x *= INPUTS / (INPUTS - WIDTH)
    return x


def _batches(lengths: Sequence[int], rng: Generator) -> list[list[int]]:
    """Of clips that are about equally long."""
    batches: list[list[int]] = [[]]
    for at in np.argsort(np.array(lengths) * rng.uniform(0.92, 1.08, len(lengths))):
        if len(batches[-1]) * lengths[at] > BATCH_FRAMES:
            batches.append([])
        batches[-1].append(int(at))
    return [batches[at] for at in rng.permutation(len(batches))]

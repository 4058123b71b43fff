"""The head in PyTorch, for training. `voicegame/hearing/sounds/head.py` runs what it saves."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from models.recipe.network import precision
from models.sounds.labels import INVENTORIES
from voicegame.hearing.sounds.head import BLANK, INPUTS, REACH
from voicegame.hearing.whisper.features import Floats
from voicegame.language.sounds import Way

HIDDEN = 256
# The head is too sure of itself where it has heard few people, so its scores are divided by these.
TEMPERATURES = {"pl": 2.4, "de": 2.3, "en": 0.66}
SOUNDS = [BLANK, *sorted({sound for listed in INVENTORIES.values() for sound in listed.split()})]
# A sound that an earlier head lacks begins with the weights of this one.
SPLIT_FROM = {"ʁ": "r", "ə": "e"}

Target = tuple[str, Way]  # A clip's language and its sounds.


class Head(nn.Module):  # type: ignore[misc, unused-ignore]
    """The languages share every sound's weights, and each chooses only among its own sounds.

    Each also has its `own` small change to them, since a German g is much like a Polish k.
    """

    def __init__(self, sample: Tensor) -> None:
        """`sample` has some frames of the encoder's layers, by which all are standardised."""
        super().__init__()
        self.mean, self.spread = sample.mean(0), sample.std(0) + 0.02
        self.narrow = nn.Linear(INPUTS, HIDDEN)
        self.context = nn.Linear((2 * REACH + 1) * HIDDEN, HIDDEN)
        self.sounds = nn.Linear(HIDDEN, len(SOUNDS))
        self.own = nn.ModuleDict({code: nn.Linear(HIDDEN, len(SOUNDS)) for code in INVENTORIES})
        for weights in self.own.parameters():
            nn.init.zeros_(weights)

    def standardised(self, layers: Tensor) -> Tensor:
        return ((layers.float() - self.mean) / self.spread).to(precision())

    def forward(self, x: Tensor, codes: Sequence[str]) -> Tensor:
        x = self.narrow(functional.dropout1d(x.mT, 0.3, self.training).mT).relu()
        x = functional.dropout(x, 0.1, self.training)
        padded = functional.pad(x, (0, 0, REACH, REACH))
        around = torch.cat([padded[:, at : at + x.shape[1]] for at in range(2 * REACH + 1)], dim=2)
        x = functional.dropout(x + self.context(around).relu(), 0.2, self.training)
        own = torch.stack([self.own[code](clip) for code, clip in zip(codes, x, strict=True)])
        logits: Tensor = self.sounds(x) + own
        return logits

    def loss(self, inputs: list[Tensor], said: Sequence[Target]) -> Tensor:
        """CTC's, summed over these standardised clips."""
        with torch.autocast("cpu", torch.bfloat16, enabled=precision() == torch.bfloat16):
            logits = self(nn.utils.rnn.pad_sequence(inputs, batch_first=True), [code for code, _ in said])
        foreign = [[sound not in (BLANK, *INVENTORIES[code].split()) for sound in SOUNDS] for code, _ in said]
        scores = logits.float().masked_fill(torch.tensor(foreign)[:, None], -1e4).log_softmax(-1)
        labels = torch.tensor([SOUNDS.index(sound) for _, sounds in said for sound in sounds])
        frames = torch.tensor([len(x) for x in inputs])
        lengths = torch.tensor([len(sounds) for _, sounds in said])
        return functional.ctc_loss(
            scores.transpose(0, 1), labels, frames, lengths, reduction="sum", zero_infinity=True
        )

    def save(self, path: Path, adapter: int) -> None:
        """The standardising is folded into the first layer."""
        arrays = dict(self.state_dict())
        arrays["narrow.weight"] = arrays["narrow.weight"] / self.spread
        arrays["narrow.bias"] = arrays["narrow.bias"] - arrays["narrow.weight"] @ self.mean
        stored = {name: array.numpy().astype(np.float16) for name, array in arrays.items()}
        stored |= {f"inventory.{code}": np.array(listed.split()) for code, listed in INVENTORIES.items()}
        stored |= {f"temperature.{code}": np.array(value) for code, value in TEMPERATURES.items()}
        stored |= {"sounds": np.array(SOUNDS), "adapter": np.array(adapter)}
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **stored)

    def load(self, path: Path, share: float = 1) -> None:
        """Moves the weights that share of the way to those in the file."""
        own = self.state_dict()
        with np.load(path) as stored:
            known = list(stored["sounds"])
            rows = [known.index(sound if sound in known else SPLIT_FROM[sound]) for sound in SOUNDS]
            arrays = {name: torch.zeros_like(weights) for name, weights in own.items()}
            for name in own.keys() & stored.keys():
                by_sound = name.startswith(("sounds", "own"))
                arrays[name] = torch.from_numpy(stored[name][rows] if by_sound else stored[name]).float()
        arrays["narrow.bias"] += arrays["narrow.weight"] @ self.mean
        arrays["narrow.weight"] *= self.spread
        self.load_state_dict({name: weights.lerp(arrays[name], share) for name, weights in own.items()})


def scores_by(path: Path, clips: Iterable[NDArray[np.float16]], code: str) -> Iterator[Floats]:
    """For each clip's layers, what the head in that file hears: log-probabilities, frames by `SOUNDS`."""
    head = Head(torch.tensor([[-1.0], [1.0]]).expand(2, INPUTS))  # Loading undoes any standardising.
    head.load(path)
    head.eval()
    for layers in clips:
        x = head.standardised(torch.from_numpy(layers)).float()
        yield head(x[None], [code])[0].log_softmax(-1).detach().numpy()

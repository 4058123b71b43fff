"""Fit the adapter to the corpus.

The loss is the decoder's, by token, and the letter head's, by CTC. Both are taught the word that was
meant, however it was said. Left at that, the encoder would lose the difference between "fünf" and "finf",
so the head for single sounds learns beside them what was really said.

What is saved is a running mean of the weights, which hears new speakers better than any one step's do.
A checkpoint also holds the weights themselves and the optimiser, so that a run that was stopped can go on.
"""

import shutil
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from models.recipe.batches import Example, batches
from models.recipe.corpus import Utterance
from models.recipe.network import Network, precision
from models.recipe.vocabulary import choose
from models.sounds.network import Head
from voicegame.desktop.recognisers.runtime import MODEL
from voicegame.downloads import models
from voicegame.errors import Problem
from voicegame.hearing.whisper.features import MIN_FRAMES, window
from voicegame.hearing.whisper.tokens import Vocabulary
from voicegame.hearing.whisper.weights import ADAPTER_VERSION, Adapter, Weights

RATES = {"encoder": 7e-4, "decoder": 7e-4, "letters": 4e-3, "sounds": 7e-4}
WARM_UP_STEPS, MEAN_STEPS, CHECKPOINT_STEPS = 30, 200, 50
LETTERS_WEIGHT, SOUNDS_WEIGHT, DRIFT_WEIGHT = 0.5, 1.0, 4.0
SAMPLE_BATCHES = 8


@dataclass(frozen=True)
class Run:
    """It begins from the sound `head` and the adapter `start`, unless `checkpoint` exists.

    `pace` scales the learning rates. With kinds of speech to `add`, only the decoder learns, and on all other
    speech it is held to what `start` makes of it. So all that reads the encoder's layers stays valid.
    """

    steps: int
    seed: int
    checkpoint: Path
    out: Path
    head: Path
    start: Path | None = None
    threads: int = 1
    pace: float = 1
    add: Sequence[str] = ()


def train(corpus: Sequence[Utterance], run: Run) -> None:
    torch.set_num_threads(run.threads)
    torch.manual_seed(run.seed)
    tokens, vocabulary = choose(corpus)
    # The first letter is CTC's blank.
    letters = "_" + "".join(sorted({letter for each in corpus for letter in each.text} - {" "}))
    weights = Weights(models.fetch(MODEL) / "model.safetensors")
    network = Network(weights, tokens, len(letters), precision())
    if run.start:
        _begin_from(Adapter(run.start), network, letters)
    head = _sound_head(network, corpus, run)
    learnt = network.learnt | dict(head.named_parameters("sounds"))
    teacher = None
    if run.start and run.add:
        teacher = Network(weights, tokens, len(letters), precision())
        _begin_from(Adapter(run.start), teacher, letters)
        for name, tensor in learnt.items():
            tensor.requires_grad_(name.startswith("decoder"))
    groups = [{"params": [each for name, each in learnt.items() if name.startswith(part)]} for part in RATES]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    mean, done = {name: tensor.detach().clone() for name, tensor in learnt.items()}, 0
    if run.checkpoint.exists():
        saved = torch.load(run.checkpoint)
        if saved["letters"] != letters:
            raise Problem(f"{run.checkpoint} was made from other speech: delete it to start again")
        for name, tensor in learnt.items():
            tensor.detach().copy_(saved["learnt"][name])
        optimiser.load_state_dict(saved["optimiser"])
        mean, done = saved["mean"], saved["step"]
        print(f"going on from step {done}, in {run.checkpoint}", flush=True)

    recent, drawn = [], batches(corpus, np.random.default_rng((run.seed, done)))
    for step, batch in zip(range(done + 1, run.steps + 1), drawn, strict=False):
        for group, rate in zip(optimiser.param_groups, RATES.values(), strict=True):
            group["lr"] = run.pace * rate * min(step / WARM_UP_STEPS, 1, 2 * (1 - step / run.steps) + 0.05)
        if teacher:
            words = _loss_of_adding(network, teacher, batch, vocabulary, run.add)
            spelling = sounds = torch.zeros(())
        else:
            words, spelling, sounds = _losses(network, head, batch, vocabulary, letters)
        torch.autograd.backward(words + LETTERS_WEIGHT * spelling + SOUNDS_WEIGHT * sounds)
        torch.nn.utils.clip_grad_norm_(learnt.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        for name, tensor in learnt.items():
            mean[name].lerp_(tensor.detach(), max(1 / MEAN_STEPS, 4 / (step + 3)))
        recent.append((words.item(), spelling.item(), sounds.item()))
        if step % CHECKPOINT_STEPS == 0 or step == run.steps:
            print(
                f"step {step}: loss by token, letter and sound {np.mean(recent, axis=0).round(3)}", flush=True
            )
            recent.clear()
            state = {"learnt": learnt, "mean": mean, "optimiser": optimiser.state_dict()}
            part = run.checkpoint.with_suffix(".part")
            torch.save(state | {"step": step, "letters": letters}, part)
            part.replace(run.checkpoint)
            so_far = run.checkpoint.with_suffix(".npz")
            _save(so_far, {name: mean[name] for name in network.learnt}, tokens, vocabulary, letters)
            _save_head(run.checkpoint.with_name("sounds.npz"), head, mean, Adapter(so_far))
    shutil.copyfile(run.checkpoint.with_suffix(".npz"), run.out)


def _sound_head(network: Network, corpus: Sequence[Utterance], run: Run) -> Head:
    drawn = islice(
        batches([each for each in corpus if each.sounds], np.random.default_rng(run.seed)), SAMPLE_BATCHES
    )
    with torch.no_grad():
        head = Head(torch.cat([layers for batch in drawn for layers in _encode(network, batch)[1]]).float())
    head.load(run.head)
    return head


def _save_head(path: Path, head: Head, mean: dict[str, torch.Tensor], adapter: Adapter) -> None:
    averaged = deepcopy(head)
    averaged.load_state_dict({name: mean[f"sounds.{name}"] for name in head.state_dict()})
    averaged.save(path, adapter.checksum)


def _begin_from(adapter: Adapter, network: Network, letters: str) -> None:
    """A letter that is new to the adapter starts out unlikely."""
    arrays = dict(adapter.arrays)
    for name, fresh in (("letters.weight", 0.0), ("letters.bias", -5.0)):
        known = dict(zip(adapter.letters, arrays[name], strict=True))
        arrays[name] = np.array([known.get(letter, np.full_like(known["_"], fresh)) for letter in letters])
    for name, tensor in network.learnt.items():
        tensor.detach().copy_(torch.from_numpy(arrays[name]))


def _save(
    path: Path, learnt: dict[str, torch.Tensor], tokens: list[int], vocabulary: Vocabulary, letters: str
) -> None:
    arrays = {name: tensor.half().numpy() for name, tensor in learnt.items()}
    pieces = [piece.hex() for piece in vocabulary.pieces]
    with path.with_suffix(".part").open("wb") as file:
        np.savez_compressed(
            file,
            allow_pickle=False,
            version=ADAPTER_VERSION,
            tokens=tokens,
            pieces=pieces,
            letters=letters,
            **arrays,
        )
    path.with_suffix(".part").replace(path)


def _encode(network: Network, batch: list[Example]) -> tuple[torch.Tensor, list[torch.Tensor]]:
    """The encoder's output, and each clip's layers without the silence that follows it."""
    # Few different shapes, because the matrix library prepares a routine for each.
    frames = max(max(mel.shape[1] for mel, _ in batch) // 40 * 40 + 60, MIN_FRAMES)
    heard, layers = network.encode(torch.from_numpy(np.stack([window(mel, frames) for mel, _ in batch])))
    return heard, [own[: (mel.shape[1] + 1) // 2] for own, (mel, _) in zip(layers, batch, strict=True)]


def _tokens(batch: list[Example], vocabulary: Vocabulary) -> torch.Tensor:
    """Each clip's prompt and transcript, padded with a number that the loss ignores."""
    said = [
        torch.tensor([*(vocabulary.prompt(each.code) or ()), *vocabulary.encode(each.text), vocabulary.end])
        for _, each in batch
    ]
    return pad_sequence(said, batch_first=True, padding_value=-100)


def _loss_of_adding(
    network: Network, teacher: Network, batch: list[Example], vocabulary: Vocabulary, kinds: Sequence[str]
) -> torch.Tensor:
    """Speech of these `kinds` is taught its words. For the rest, the teacher's every chance is the target."""
    heard, padded = _encode(network, batch)[0], _tokens(batch, vocabulary)
    given, wanted = padded[:, :-1].clamp(min=0), padded[:, 4:]
    with torch.no_grad():
        held = teacher.decode(heard, given)[:, 3:].log_softmax(-1)
    scores = network.decode(heard, given)[:, 3:].log_softmax(-1)
    new = functional.nll_loss(scores.mT, wanted, reduction="none")
    drift = functional.kl_div(scores, held, reduction="none", log_target=True).sum(-1)
    is_added = torch.tensor([each.kind in kinds for _, each in batch])
    return torch.where(is_added[:, None], new, DRIFT_WEIGHT * drift)[wanted >= 0].mean()


def _losses(
    network: Network, head: Head, batch: list[Example], vocabulary: Vocabulary, letters: str
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    heard, layers = _encode(network, batch)
    padded = _tokens(batch, vocabulary)
    logits = network.decode(heard, padded[:, :-1].clamp(min=0))
    words = functional.cross_entropy(logits[:, 3:].flatten(0, 1), padded[:, 4:].flatten())
    spelt = [[letters.index(letter) for letter in each.text.replace(" ", "")] for _, each in batch]
    spelling = functional.ctc_loss(
        network.spell(heard).transpose(0, 1),
        torch.tensor([letter for text in spelt for letter in text], dtype=torch.long),
        torch.full((len(batch),), heard.shape[1]),
        torch.tensor([len(text) for text in spelt]),
        reduction="sum",
        zero_infinity=True,
    )
    sounds, length = torch.zeros(()), max(sum(map(len, spelt)), 1)
    if taught := [(own, each) for own, (_, each) in zip(layers, batch, strict=True) if each.sounds]:
        inputs = [head.standardised(own) for own, _ in taught]
        sounds = head.loss(inputs, [(each.code, each.sounds) for _, each in taught])
    return words, spelling / length, sounds / length

"""Fit the adapter to the corpus."""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from numpy.random import Generator
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from wordfreq import top_n_list

from models.recipe.augment import augment, clatter
from models.recipe.corpus import Utterance
from models.recipe.network import Network
from voicegame.hearing.whisper.features import MIN_FRAMES, Floats, window
from voicegame.hearing.whisper.tokens import END, Vocabulary, prompt_pieces
from voicegame.hearing.whisper.weights import ADAPTER_VERSION, Adapter, Weights

WHISPER_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
BATCH_FRAMES = 3200
LONGEST = 5 * 16000
RATES = {"encoder": 7e-4, "decoder": 1e-3, "letters": 6e-3}
GOING_ON = 0.6  # The share of those rates for a later stage.
LETTERS_WEIGHT = 0.5
Example = tuple[Floats, str, str]  # Spectrogram, language, words.


def train(corpus: Sequence[Utterance], steps: int, seed: int, out: Path, start: Path | None = None) -> None:
    """`start` is an adapter to go on from."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    tokens, vocabulary = _vocabulary(corpus)
    # The first letter is CTC's blank.
    letters = "_" + "".join(sorted({letter for utterance in corpus for letter in utterance.text} - {" "}))
    network = Network(Weights(_download("model.safetensors")), tokens, len(letters))
    if start:
        with np.load(start) as stored, torch.no_grad():
            for name, tensor in network.learnt.items():
                tensor.copy_(torch.from_numpy(stored[name]))
    groups = [
        {
            "params": [tensor for name, tensor in network.learnt.items() if name.startswith(part)],
            "lr": rate * (GOING_ON if start else 1),
        }
        for part, rate in RATES.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 30, 1, 1.6 * (1 - step / steps) + 0.02)
    )
    recent = []
    for step, batch in zip(range(1, steps + 1), _batches(corpus, np.random.default_rng(seed)), strict=False):
        words, spelling = _losses(network, batch, vocabulary, letters)
        torch.autograd.backward(words + LETTERS_WEIGHT * spelling)
        torch.nn.utils.clip_grad_norm_(network.learnt.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        recent.append((words.item(), spelling.item()))
        if step % 50 == 0 or step == steps:
            print(
                f"step {step}: loss by token and by letter {np.mean(recent[-50:], axis=0).round(3)}",
                flush=True,
            )
            arrays = {name: tensor.detach().half().numpy() for name, tensor in network.learnt.items()}
            pieces = [piece.hex() for piece in vocabulary.pieces]
            np.savez_compressed(
                out,
                allow_pickle=False,
                version=ADAPTER_VERSION,
                tokens=tokens,
                pieces=pieces,
                letters=letters,
                **arrays,
            )


def average(adapters: Sequence[Path], out: Path) -> None:
    """For adapters of which each went on from the one before, so that their parts correspond."""
    stages = [Adapter(path).arrays for path in adapters]
    learnt = (name for name, array in stages[0].items() if array.dtype == np.float16)
    means = {
        name: np.mean([stage[name] for stage in stages], 0, np.float32).astype(np.float16) for name in learnt
    }
    np.savez_compressed(out, allow_pickle=False, **(stages[0] | means))


def _losses(
    network: Network, batch: list[Example], vocabulary: Vocabulary, letters: str
) -> tuple[torch.Tensor, torch.Tensor]:
    # Few different shapes, because the matrix library prepares a routine for each.
    frames = max(max(mel.shape[1] for mel, _, _ in batch) // 40 * 40 + 60, MIN_FRAMES)
    heard = network.encode(torch.from_numpy(np.stack([window(mel, frames) for mel, _, _ in batch])))
    said = [
        torch.tensor([*(vocabulary.prompt(code) or ()), *vocabulary.encode(text), vocabulary.end])
        for _, code, text in batch
    ]
    padded = pad_sequence(said, batch_first=True, padding_value=-100)
    logits = network.decode(heard, padded[:, :-1].clamp(min=0))
    words = functional.cross_entropy(logits[:, 3:].flatten(0, 1), padded[:, 4:].flatten())
    spelt = [[letters.index(letter) for letter in text.replace(" ", "")] for _, _, text in batch]
    spelling = functional.ctc_loss(
        network.spell(heard).transpose(0, 1),
        torch.tensor([letter for text in spelt for letter in text], dtype=torch.long),
        torch.full((len(batch),), frames // 2),
        torch.tensor([len(text) for text in spelt]),
        reduction="sum",
        zero_infinity=True,
    )
    return words, spelling / max(sum(map(len, spelt)), 1)


def _batches(corpus: Sequence[Utterance], rng: Generator) -> Iterator[list[Example]]:
    """Endless batches, each of about one length so that little time goes on padding."""
    usable = [utterance for utterance in corpus if len(utterance.samples) <= LONGEST]
    by_voice: dict[tuple[str, str], list[Utterance]] = {}
    for utterance in usable:
        by_voice.setdefault((utterance.code, utterance.voice), []).append(utterance)
    waiting: dict[int, list[Example]] = {}
    for index in (index for _ in count() for index in rng.permutation(len(usable))):
        utterance, neighbour = usable[index], usable[rng.integers(len(usable))].samples.astype(np.float32)
        sound, text, draw = utterance.samples, utterance.text, rng.random()
        if draw < 0.03:
            sound, text = clatter(rng), ""
        elif draw < 0.08:  # Talk runs on, so an answer is not always the whole of it.
            same = by_voice[utterance.code, utterance.voice]
            more = same[rng.integers(len(same))]
            sound = np.concatenate([sound, np.zeros(rng.integers(6000), np.float32), more.samples])
            text += f" {more.text}"
        mel = augment(sound.astype(np.float32), neighbour, rng)
        size = max(mel.shape[1] // 40, 3)
        waiting.setdefault(size, []).append((mel, utterance.code, text))
        if len(waiting[size]) >= BATCH_FRAMES // (size * 40 + 60):
            yield waiting.pop(size)


def _vocabulary(corpus: Sequence[Utterance]) -> tuple[list[int], Vocabulary]:
    """The tokens that these languages' words are built from. Any other word can still be spelt."""
    described = json.loads(_download("tokenizer.json").read_text(encoding="utf-8"))
    # The file writes each byte as a character: the printable ones as themselves, the rest from U+0100 on.
    printable = [value for value in range(33, 256) if chr(value).isprintable()]
    others = [value for value in range(256) if value not in printable]
    byte = {chr(value): value for value in printable} | {
        chr(256 + n): value for n, value in enumerate(others)
    }
    numbers = {
        bytes(map(byte.__getitem__, name)): number for name, number in described["model"]["vocab"].items()
    }
    numbers |= {token["content"].encode(): token["id"] for token in described["added_tokens"]}
    whole = Vocabulary(sorted(numbers, key=numbers.__getitem__))
    codes = {utterance.code for utterance in corpus}
    words = {word for utterance in corpus for word in utterance.text.split()}
    words |= {word for code in codes for word in top_n_list(code, 15_000) if word.isalpha()}
    kept = {piece for word in words for step in whole.merges(word) for piece in step}
    kept |= {END, *(bytes([value]) for value in range(256))}
    kept |= {piece for code in codes for piece in prompt_pieces(code)}
    pieces = sorted(kept, key=numbers.__getitem__)
    return [numbers[piece] for piece in pieces], Vocabulary(pieces)


def _download(name: str) -> Path:
    return Path(hf_hub_download("openai/whisper-base", name, revision=WHISPER_REVISION))

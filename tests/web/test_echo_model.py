"""The page's model of the loudspeaker's echo, in simulated rooms. It must never take the owl for a child."""

import json
import shutil
import subprocess
from functools import cache
from itertools import product

import numpy as np
import pytest

from tests.support import need
from tests.voices import speak
from voicegame.web.app import STATIC

RATE = 16000
# The loudspeaker's delay and the room's reverberation time, in seconds.
ROOMS = list(product((0.02, 0.15, 0.4), (0.2, 0.7)))
# Blocks of 512 samples last as long at this rate as the page's do.
BLOCK_RATE = 12000
JUDGE = f"""
  import {{ readFileSync }} from "node:fs";
  import {{ EchoModel }} from "./echo.js";

  for (const file of process.argv.slice(1)) {{
    const sound = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
    const [model, judged] = [new EchoModel(), []];
    for (let at = 0; at < sound.length; at += 1024) {{
      const [heard, played] = [sound.subarray(at, at + 512), sound.subarray(at + 512, at + 1024)];
      judged.push(model.judge(heard, played, {BLOCK_RATE}));
    }}
    console.log(JSON.stringify(judged));
  }}
"""


@cache
def owl():
    lines = (
        "Richtig! Schau noch einmal auf die Uhr.",
        "Es ist halb sechs. Wie spät ist es in zwanzig Minuten?",
    )
    return np.pad(np.concatenate([speak(line, "de") for line in lines]), RATE)


@cache
def jingles():
    """Struck notes, as the games play them, which begin anywhere in a block."""
    random, sound = np.random.default_rng(0), np.zeros(30 * RATE)
    for tune in range(1, 29):
        for start in tune + np.cumsum(random.uniform(0.05, 0.14, 5)):
            seconds = np.arange(0, random.choice([0.025, 0.04, 0.07, 0.14]), 1 / RATE)
            swell = np.minimum(seconds / 0.008, 1) * 160 ** (-seconds / seconds[-1])
            wave = np.arcsin(np.sin(2 * np.pi * random.uniform(220, 1400) * seconds))
            sound[int(start * RATE) :][: len(seconds)] += 0.4 * swell * wave
    return sound


@cache
def answer():
    """Played faster, for a child's pitch."""
    sound = speak("es ist zehn vor sechs", "de")
    return np.interp(np.arange(0, len(sound), 1.35), np.arange(len(sound)), sound)


def microphone(room, played, child):
    """The loudspeaker distorts. `child` is her loudness over that of its echo, late in the question."""
    delay, reverberation = room
    random, size = np.random.default_rng(0), 1 << 19
    tail = random.normal(size=RATE) * 1000 ** (-np.arange(RATE) / RATE / reverberation)
    response = np.concatenate([np.zeros(int(delay * RATE)), [1], 0.5 * tail / np.linalg.norm(tail)])
    distorted = np.tanh(2.5 * played)
    heard = np.fft.irfft(np.fft.rfft(distorted, size) * np.fft.rfft(response, size))[: len(played)]
    heard *= played.std() / heard.std()
    heard[-3 * RATE :][: len(answer())] += child * answer()
    return 0.3 * heard + random.normal(scale=0.001, size=len(heard))


def in_blocks(sound):
    kept = len(sound) * BLOCK_RATE // RATE
    slower = np.fft.irfft(np.fft.rfft(sound)[: kept // 2 + 1], kept) * BLOCK_RATE / RATE
    return slower[: kept // 512 * 512].reshape(-1, 512)


def found(folder, played, child):
    """For each room, "nobody", or a voice in three blocks out of five: "faint" or "dominant"."""
    shutil.copytree(STATIC / "audio", folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}', encoding="utf-8")
    files = [folder / f"room-{number}" for number in range(len(ROOMS))]
    for room, file in zip(ROOMS, files, strict=True):
        heard = microphone(room, played, child)
        np.hstack([in_blocks(heard), in_blocks(played)]).astype(np.float32).tofile(file)
    command = [need("node"), "--input-type=module", "--eval", JUDGE, *files]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=30)
    for blocks in map(json.loads, done.stdout.splitlines()):
        voice = np.convolve([block["voice"] for block in blocks], np.ones(5)) >= 3
        dominant = np.convolve([block["dominant"] for block in blocks], np.ones(5)) > 0
        yield "dominant" if (voice & dominant).any() else "faint" if voice.any() else "nobody"


@pytest.mark.parametrize(("child", "expected"), [(0, "nobody"), (0.6, "faint"), (3, "dominant")])
def test_a_child_is_told_from_the_owl(tmp_path, child, expected):
    assert dict(zip(ROOMS, found(tmp_path, owl(), child), strict=True)) == dict.fromkeys(ROOMS, expected)


def test_a_jingle_is_nobody(tmp_path):
    assert dict(zip(ROOMS, found(tmp_path, jingles(), 0), strict=True)) == dict.fromkeys(ROOMS, "nobody")

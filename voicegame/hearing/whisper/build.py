"""Keep the graphs built from Whisper's weights and our adapter, and build them anew when needed."""

import os
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from voicegame.hearing import store
from voicegame.hearing.download import Progress
from voicegame.hearing.whisper.weights import Adapter, Weights

MODEL = "whisper-base"
GRAPH_VERSION = 1


def load_graphs(adapter: Path, progress: Progress | None) -> tuple[bytes, bytes]:
    """The encoder and the decoder. They are kept in a zip file, whose checksums show any damage."""
    kept = store.find(MODEL).folder / f"graphs-{GRAPH_VERSION}-{zlib.crc32(adapter.read_bytes()):08x}.zip"
    with (
        suppress(OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile),
        zipfile.ZipFile(kept) as archive,
    ):
        return archive.read("encoder.onnx"), archive.read("decoder.onnx")

    from voicegame.hearing.whisper import graphs

    weights = Weights(store.fetch(MODEL, progress) / "model.safetensors", Adapter(adapter))
    decoder, encoder = graphs.decoder(weights), graphs.encoder(weights)
    _keep(kept, encoder, decoder)
    return encoder, decoder


def _keep(path: Path, encoder: bytes, decoder: bytes) -> None:
    """A full or read-only disk only makes the next start slower."""
    part = path.with_suffix(f".{os.getpid()}.part")
    with suppress(OSError):
        try:
            for old in path.parent.glob("graphs-*"):
                old.unlink(missing_ok=True)
            with zipfile.ZipFile(part, "w") as archive:
                archive.writestr("encoder.onnx", encoder)
                archive.writestr("decoder.onnx", decoder)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)

"""One utterance over one socket: blocks of float32 samples in, one JSON answer out."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from starlette.websockets import WebSocket, WebSocketDisconnect

from voicegame.errors import Problem
from voicegame.web.household import Household
from voicegame.web.messages import Malformed, TooLarge

LOWEST_RATE, HIGHEST_RATE = 8000, 384_000
MAX_BLOCK_BYTES = 64 * 1024
MAX_SECONDS = 60

Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)


class Ear(Protocol[Result_co]):
    def feed(self, block: NDArray[np.float32], /) -> Result_co | None: ...


async def serve_utterance(
    socket: WebSocket,
    start: Callable[[int], Awaitable[Ear[Result]]],
    answer: Callable[[Result], Awaitable[Mapping[str, Any]]],
) -> None:
    """Feed the ear that `start(rate)` gives until it has a result, and send `answer(result)`.

    When the page closes the socket first, what was heard so far is dropped.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            rate = _rate(socket.query_params.get("rate", ""))
            reply = await answer(await _hear(socket, await start(rate), rate))
        except Problem as problem:
            reply = {"problem": Household.of(socket).language.explain(problem)}
        await socket.send_json(reply)
        await socket.close()


async def _hear(socket: WebSocket, ear: Ear[Result], rate: int) -> Result:
    samples = 0
    while samples <= MAX_SECONDS * rate:
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        block = _block(message.get("bytes"))
        samples += len(block)
        if (result := await to_thread(ear.feed, block)) is not None:
            return result
    raise TooLarge("the utterance's length in seconds", MAX_SECONDS)


def _rate(text: str) -> int:
    with suppress(ValueError):
        if LOWEST_RATE <= (rate := int(text)) <= HIGHEST_RATE:
            return rate
    raise Malformed(f"rate must be between {LOWEST_RATE} and {HIGHEST_RATE}")


def _block(data: bytes | None) -> NDArray[np.float32]:
    if not data or len(data) % 4:
        raise Malformed("sound must come as float32 samples")
    if len(data) > MAX_BLOCK_BYTES:
        raise TooLarge("the block's size in bytes", MAX_BLOCK_BYTES)
    block = np.frombuffer(data, dtype="<f4")
    if not np.isfinite(block).all():
        raise Malformed("samples must be finite")
    return np.array(block.clip(-1, 1), np.float32)

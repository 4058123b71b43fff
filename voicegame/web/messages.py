"""Reading what the page sends. Nothing is taken on trust: not its size, its shape or its text."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from starlette.requests import Request

from voicegame.errors import Problem

MAX_JSON_BYTES = 16 * 1024
MAX_TEXT = 1000

T = TypeVar("T")


class Malformed(Problem):
    """A message that our own page would never send."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "page.trouble.malformed")


class TooLarge(Problem):
    def __init__(self, what: str, limit: int) -> None:
        super().__init__(f"{what} is over the limit of {limit}", "page.trouble.too_large")


async def read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge("the request's size in bytes", limit)
    return bytes(body)


async def read_json(request: Request) -> dict[str, Any]:
    return parse_json(await read_body(request, MAX_JSON_BYTES))


def parse_json(raw: str | bytes) -> dict[str, Any]:
    if len(raw) > MAX_JSON_BYTES:
        raise TooLarge("the message's size in bytes", MAX_JSON_BYTES)
    try:
        body = json.loads(raw)
        # JSON can spell half a character, which nothing could store or send back.
        json.dumps(body, ensure_ascii=False).encode("utf-8")
    except (ValueError, RecursionError) as error:
        raise Malformed("the message is not JSON") from error
    if not isinstance(body, dict):
        raise Malformed("the message is not a JSON object")
    return body


def field(body: Mapping[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """`body[name]`, which must be exactly a `kind`. Without a `default` it must be there."""
    value = body.get(name, default)
    if not isinstance(value, kind) or type(value) is not kind:
        raise Malformed(f"{name} must be of type {kind.__name__}")
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise TooLarge(f"the length of {name}", MAX_TEXT)
    return value


def one_of(body: Mapping[str, Any], name: str, allowed: Collection[str], default: str | None = None) -> str:
    if (value := field(body, name, str, default)) not in allowed:
        raise Malformed(f"{name} must be one of {', '.join(allowed)}")
    return value

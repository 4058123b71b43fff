"""Pronunciation practice for the page. One round is under way at a time."""

from asyncio import to_thread
from base64 import b64encode
from secrets import token_urlsafe
from typing import Any

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from voicegame.drill import Drill
from voicegame.errors import Problem
from voicegame.hearing import Recorder
from voicegame.hearing.sound import Samples
from voicegame.tutor.events import plain
from voicegame.tutor.pronunciation import Step
from voicegame.web.household import Household
from voicegame.web.listening import serve_utterance
from voicegame.web.messages import field, read_json


async def start(request: Request) -> JSONResponse:
    home, body = Household.of(request), await read_json(request)
    child = home.store.child(field(body, "player", str))
    drill = Drill(home.language, home.store, child.name if child else "")
    can_listen, problem = field(body, "microphone", bool), None
    try:
        if can_listen:
            await home.engine("whisper")
    except Problem as missing:
        can_listen, problem = False, home.language.explain(missing)
    request.app.state.drill = (key := token_urlsafe(8)), drill
    return JSONResponse({"id": key, "notice": problem, **_told(drill, drill.round.begin(can_listen))})


async def act(request: Request) -> JSONResponse:
    body = await read_json(request)
    drill = _drill(request, field(body, "id", str))
    return JSONResponse(_told(drill, drill.round.act(field(body, "action", str))))


async def listen(socket: WebSocket) -> None:
    home, key = Household.of(socket), socket.query_params.get("id", "")

    async def recorder(rate: int) -> Recorder:
        _drill(socket, key)
        return Recorder(rate, home.settings.patience)

    async def answer(samples: Samples) -> dict[str, Any]:
        drill = _drill(socket, key)
        target = drill.round.target
        marks = await to_thread(drill.score, await home.engine("whisper"), samples)
        if _drill(socket, key).round.target != target:  # The child has moved on meanwhile.
            return _told(drill, Step())
        step = drill.recorded(samples, marks)
        return {"recording": b64encode(drill.recording).decode() if marks else None, **_told(drill, step)}

    await serve_utterance(socket, recorder, answer)


def end_round(connection: HTTPConnection) -> None:
    """Forget the round, with its recording."""
    connection.app.state.drill = None, None


def _drill(connection: HTTPConnection, key: str) -> Drill:
    current, drill = getattr(connection.app.state, "drill", (None, None))
    if key != current or not isinstance(drill, Drill) or drill.round.over:
        raise Problem("that round of pronunciation practice is over", "pronounce.elsewhere")
    return drill


def _told(drill: Drill, step: Step) -> dict[str, Any]:
    return {"view": drill.round.view(), **plain(step)}


ROUTES = [
    Route("/pronounce/start", start, methods=["POST"]),
    Route("/pronounce/act", act, methods=["POST"]),
    WebSocketRoute("/pronounce/listen", listen),
]

"""The first run: the language, the model's download, a trial of the microphone, and the voice."""

from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from voicegame import language
from voicegame.hearing import Listener
from voicegame.language.meaning import Heard
from voicegame.speaking.speaker import no_voice
from voicegame.web.household import Household
from voicegame.web.listening import serve_utterance
from voicegame.web.messages import field, one_of, read_json


async def choose(request: Request) -> Response:
    home, body = Household.of(request), await read_json(request)
    code = one_of(body, "language", language.available(), home.language.code)
    done = field(body, "done", bool, home.settings.first_run_done)
    home.store.change_settings(language=code, first_run_done=done)
    return JSONResponse({})


async def download(request: Request) -> Response:
    """GET tells how any download stands. POST first starts the one that hearing needs."""
    home = Household.of(request)
    if request.method == "POST":
        home.download.start(home.model())
    return JSONResponse(home.download.status(home.language))


async def trial(socket: WebSocket) -> None:
    home = Household.of(socket)

    async def start(rate: int) -> Listener:
        return await home.listener("time", rate)

    async def answer(heard: Heard) -> dict[str, Any]:
        words = home.language.written(heard.guesses[0].words) if heard.guesses else ""
        return {"words": words, "cause": heard.cause}

    await serve_utterance(socket, start, answer)


async def voice(request: Request) -> Response:
    home = Household.of(request)
    if found := (await home.speaker()).voice:
        return JSONResponse({"quality": "good" if found.good else "robotic"})
    return JSONResponse({"quality": "none", "remedy": home.language.explain(no_voice(home.language.code))})


ROUTES = [
    Route("/welcome", choose, methods=["POST"]),
    Route("/download", download, methods=["GET", "POST"]),
    Route("/voice", voice),
    WebSocketRoute("/trial", trial),
]

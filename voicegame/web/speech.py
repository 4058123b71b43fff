"""The tutor's voice, as WAV for the page to play."""

from asyncio import to_thread

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from voicegame.web.household import Household
from voicegame.web.messages import field, read_json


async def speech(request: Request) -> Response:
    """Has no content when this computer has no voice for the language."""
    body = await read_json(request)
    text, slow = field(body, "text", str), field(body, "slow", bool, False)
    speaker = await Household.of(request).speaker()
    if speaker.voice is None:
        return Response(status_code=204)
    return Response(await to_thread(speaker.render, text, slow), media_type="audio/wav")


ROUTES = [Route("/speech", speech, methods=["POST"])]

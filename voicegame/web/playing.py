"""The sockets of play: the table's events and replies, and each spoken answer."""

from typing import Any, cast

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from voicegame.errors import Problem
from voicegame.hearing import Listener
from voicegame.language.meaning import Heard
from voicegame.tutor.events import Command, Typed
from voicegame.web.household import Household
from voicegame.web.listening import serve_utterance
from voicegame.web.messages import Malformed, field, one_of, parse_json
from voicegame.web.table import Table, tell

COMMANDS = ("repeat", "help", "dont_know", "stop", "overrule")


async def window(socket: WebSocket) -> None:
    home = Household.of(socket)
    table = home.table
    await socket.accept()
    if table.session and table.session.language.code != home.language.code:
        table.close()
    try:
        await table.open_in(socket)
        while table.is_shown_in(socket):
            message = await socket.receive()
            if message["type"] == "websocket.disconnect" or not table.is_shown_in(socket):
                break
            try:
                if not await _obey(table, message.get("text")):
                    await table.recap()
            except Problem as problem:
                await tell(socket, {"type": "refused", "problem": home.language.explain(problem)})
    finally:
        table.leave(socket)


async def _obey(table: Table, text: str | None) -> bool:
    if text is None:
        raise Malformed("this socket takes no sound")
    body = parse_json(text)
    turn = field(body, "turn", int)
    match one_of(body, "type", ("typed", "command", "next")):
        case "typed":
            return await table.reply(turn, Typed(field(body, "text", str)))
        case "command":
            return await table.reply(turn, Command(cast(Any, one_of(body, "name", COMMANDS))))
        case _:
            return await table.go_on(turn)


async def spoken_answer(socket: WebSocket) -> None:
    """The listener is told the kind of answer that is wanted, and nothing else of the question."""
    home = Household.of(socket)
    turn, session = home.table.turn, home.table.session
    ask = session.ask if session else None
    if not ask or socket.query_params.get("turn") != str(turn):
        await socket.accept()
        await tell(socket, {"counted": False}, close=True)
        return

    async def start(rate: int) -> Listener:
        return await home.listener(ask.listen, rate)

    async def answer(heard: Heard) -> dict[str, Any]:
        return {"counted": await home.table.reply(turn, heard)}

    await serve_utterance(socket, start, answer)


ROUTES = [WebSocketRoute("/table", window), WebSocketRoute("/answer", spoken_answer)]

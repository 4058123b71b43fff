"""The one game in play, and the one window that shows it."""

from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from voicegame.errors import Problem
from voicegame.session import Session
from voicegame.tutor.events import Ask, Board, Event, Reply, Say, Typed, Understood, as_json


class Table:
    """Each batch of events has a `turn` number, and a reply counts only for the latest.

    So a double tap, a late recording or a stale window can never make a second move.
    """

    def __init__(self) -> None:
        self.turn = 0
        self._sessions: list[Session] = []
        self._window: WebSocket | None = None
        # What a reloaded page cannot get from the session: the last words understood, and the
        # question that a "did you say…?" is about.
        self._understood: Understood | None = None
        self._question: Ask | None = None

    @property
    def session(self) -> Session | None:
        return self._sessions[0] if self._sessions else None

    def seat(self, *sessions: Session) -> None:
        """Play these one after another: any warm-ups, and then the game."""
        self._sessions = list(sessions)
        self._understood = self._question = None
        self.turn += 1

    def close(self) -> None:
        self.seat()

    async def open_in(self, window: WebSocket) -> None:
        """The newest window has the game, and the one before is told so."""
        before, self._window = self._window, window
        if before:
            await tell(before, {"type": "replaced"}, close=True)
        await self.recap()

    def leave(self, window: WebSocket) -> None:
        if self._window is window:
            self._window = None

    def is_shown_in(self, window: WebSocket) -> bool:
        return self._window is window

    async def recap(self) -> None:
        """Send all that is needed to draw the table from nothing."""
        if not (session := self.session):
            await tell(self._window, {"type": "empty"})
            return
        board, *rest = session.begin()
        confirming = session.ask is not None and session.ask.wants == "confirm"
        context: list[Event | None] = [self._understood, self._question if confirming else None]
        await self._show(session, [board, *(event for event in context if event), *rest])

    async def reply(self, turn: int, reply: Reply) -> bool:
        """False when the reply came too late to count."""
        if turn != self.turn or not (session := self.session):
            return False
        try:
            events = session.reply(reply)
        except Problem as problem:
            await tell(self._window, {"type": "refused", "problem": session.language.explain(problem)})
            await self.recap()
            return True
        if isinstance(reply, Typed):
            self._understood = None
        await self._show(session, _with_board(events, session))
        return True

    async def go_on(self, turn: int) -> bool:
        """From a finished warm-up to whatever follows it."""
        if turn != self.turn or len(self._sessions) < 2 or self._sessions[0].ask:
            return False
        self.seat(*self._sessions[1:])
        await self.recap()
        return True

    async def _show(self, session: Session, events: list[Event]) -> None:
        self.turn += 1
        for event in events:
            if isinstance(event, Understood):
                self._understood = event
            elif isinstance(event, Ask) and event.wants != "confirm":
                self._question = event
        if not (session.ask and session.ask.can_overrule):
            self._understood = None
        batch = {"turn": self.turn, "events": list(map(as_json, events)), "more": len(self._sessions) > 1}
        await tell(self._window, {"type": "events", **batch})


def _with_board(events: list[Event], session: Session) -> list[Event]:
    """A batch that does not redraw the board gets it before its closing words."""
    if any(isinstance(event, Board) for event in events):
        return events
    closing = -2 if len(events) > 1 and isinstance(events[-2], Say) else -1
    return [*events[:closing], session.board(), *events[closing:]]


async def tell(window: WebSocket | None, message: dict[str, Any], *, close: bool = False) -> None:
    """A window that has just gone misses nothing: it gets a recap when it comes back."""
    if window:
        with suppress(WebSocketDisconnect, RuntimeError):
            await window.send_json(message)
            if close:
                await window.close()

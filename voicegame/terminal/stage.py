"""Acting out what happens: hopping pawns, turning tiles and travelling hands."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voicegame.clock import Time
from voicegame.terminal.lines import Lines
from voicegame.terminal.screen import Screen
from voicegame.tutor.events import Demo, Happened

Display = Screen | Lines

HOP_SECONDS = 0.18
TRAVEL_SECONDS, TRAVEL_FRAMES, ARRIVAL_SECONDS = 1.8, 36, 0.7
# Long enough to remember a tile.
TILE_SECONDS = 2.0


def demonstrate(demo: Demo, display: Display) -> None:
    scene = display.scene
    scene.focus = demo.focus
    for frame in range(TRAVEL_FRAMES if demo.travel else 0, 0, -1):
        scene.clock = demo.time + -round(demo.travel * frame / TRAVEL_FRAMES)
        display.pause(TRAVEL_SECONDS / TRAVEL_FRAMES)
    scene.clock = demo.time
    display.pause(ARRIVAL_SECONDS if demo.travel else 0)


def act_out(event: Happened, display: Display) -> None:
    """The next `Board` will have all this too, but it comes only when the tutor has finished talking."""
    scene, facts = display.scene, event.facts
    match event.name:
        case "turn":
            scene.clear_task()
            _patch(display, mover=facts["player"])
        case "rolled":
            _patch(display, die=facts["pips"])
        case "moved":
            for position in facts["path"]:
                _patch_one(display, "players", "name", facts["player"], position)
                display.pause(HOP_SECONDS)
        case "captured":
            _patch_one(display, "players", "name", facts["player"], facts["to"])
        case "rival_answer":
            scene.show_task(Time.parse(str(facts["time"])), facts["offset"], facts["shown"], None)
        case "stood":
            _patch_one(display, "players", "name", facts["player"], {"place": facts["place"]})
        case "tile":
            _patch_one(display, "tiles", "tile", facts["tile"], {"state": "up", "shows": facts["shows"]})
            time = None if facts["shows"] == "snake" else Time.parse(facts["shows"])
            scene.show_task(time, 0, "clock", facts["sky"])
        case "hidden":
            display.pause(TILE_SECONDS)
            for tile in facts["tiles"]:
                _patch_one(display, "tiles", "tile", str(tile), {"state": "down"})
            scene.clear_task()
    display.refresh()


def _patch(display: Display, **changes: object) -> None:
    if board := display.scene.board:
        display.scene.board = replace(board, view={**board.view, **changes})


def _patch_one(display: Display, part: str, key: str, value: str, changes: Mapping[str, Any]) -> None:
    if board := display.scene.board:
        items = [{**item, **changes} if item[key] == value else item for item in board.view[part]]
        _patch(display, **{part: items})

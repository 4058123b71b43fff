from contextlib import ExitStack

import pytest
from prompt_toolkit.input import create_pipe_input

from tests.terminal.rig import Devices, Rig
from voicegame.storage import Store
from voicegame.terminal import front, stage


@pytest.fixture
def devices(monkeypatch):
    return Devices(monkeypatch)


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


@pytest.fixture
def terminal(devices, monkeypatch):
    """Opens the real full-screen front, on a pipe for a keyboard, with no waiting for effect."""
    for name in ("HOP_SECONDS", "TRAVEL_SECONDS", "ARRIVAL_SECONDS", "TILE_SECONDS"):
        monkeypatch.setattr(stage, name, 0)
    monkeypatch.setattr(front, "READING_SECONDS_PER_CHARACTER", 0)
    with ExitStack() as stack:
        yield lambda code="pl": Rig(code, stack.enter_context(create_pipe_input()), stack, monkeypatch)

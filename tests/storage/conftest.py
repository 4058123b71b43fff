import pytest

from voicegame.storage import Store


@pytest.fixture
def store():
    with Store.open() as opened:
        yield opened

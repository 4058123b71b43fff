import pytest

from voicegame.errors import Problem
from voicegame.session import GameSetup, PlayerSetup, Session
from voicegame.storage import Store
from voicegame.tutor.events import Typed


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


def at_a_question(store):
    session = Session.game(
        GameSetup("godziny", (PlayerSetup("Ola"), PlayerSetup("Jan")), seed=1), store, "pl"
    )
    while session.ask.choices:
        session.reply(Typed(session.ask.choices[0]))
    return session


def test_an_overruled_answer_leaves_no_trace_on_the_childs_record(store):
    session = at_a_question(store)
    name = session.ask.player
    before = store.learner(name)
    session.reply(Typed(str(session.ask.time + 60)))
    assert store.learner(name) != before
    session.reply(Typed("nie tak"))
    assert store.learner(name) == before


def test_an_answer_that_was_not_understood_is_not_recorded(store):
    session = at_a_question(store)
    session.reply(Typed("banan"))
    assert store.learner(session.ask.player).answers == 0


def test_a_move_that_cannot_be_saved_is_not_made(store, monkeypatch):
    def full(*_):
        raise Problem("the disk is full")

    session = at_a_question(store)
    asked = session.ask
    with monkeypatch.context() as patch, pytest.raises(Problem, match="full"):
        patch.setattr(store, "save", full)
        session.reply(Typed(str(asked.time + 60)))
    assert (session.ask.wants, session.ask.time) == ("time", asked.time)
    session.reply(Typed(str(asked.time + 60)))
    assert (session.ask.wants, store.learner(asked.player).answers) == ("choice", 1)

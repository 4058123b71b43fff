"""Answers to put on a record, and ways to look at what is there."""

import sqlite3
from contextlib import closing

from voicegame.clock import Time
from voicegame.tutor.activity import Attempt, Question
from voicegame.tutor.teaching import diagnose


def attempt(time, said=None, player="Ola", topic="read", offset=0, words=""):
    """A reading of the clock, which is right unless `said` differs."""
    question = Question(player, "time", Time.parse(time), offset, "clock", topic=topic)
    answer = Time.parse(said) if said else question.answer
    return Attempt(question, answer == question.answer, answer, words, diagnose(question, answer, {}))


def record(store, *attempts, kind="practice"):
    players = list(dict.fromkeys(attempt.question.player for attempt in attempts))
    return store.save(store.start(kind, "pl", players, {}), {"players": players}, attempts)


def sql(path, statement):
    """As another program would run it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def answers(store):
    return sql(store.path, "SELECT count(*) FROM answers")[0][0]


def right_reply(ask):
    return ask.choices[0] if ask.choices else str(ask.time + ask.offset)

"""A clear message, and nothing lost."""

import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from tests.storage.records import answers, attempt, record, sql
from voicegame.cli import main
from voicegame.errors import Problem
from voicegame.language import available, load
from voicegame.storage import Store, database, saved_language
from voicegame.storage.schema import MIGRATIONS

PAGE = 4096


def refused(line, action):
    with pytest.raises(Problem) as refusal:
        action()
    assert refusal.value.line == f"storage.{line}"
    assert all(load(code).explain(refusal.value) for code in available())


def pragma(store, text):
    with store._file.transaction() as db:
        db.execute(f"PRAGMA {text}")


def test_a_full_disk_saves_neither_half_of_a_move_and_all_goes_on_once_there_is_room(store):
    game = record(store, attempt("3:00"))
    pragma(store, "max_page_count = 1")
    long_answers = [attempt("4:00", words="x" * 900)] * 20
    refused("full", lambda: store.save(game, {"move": 2}, long_answers))
    assert (store.saved_game(game.id), answers(store)) == (game, 1)
    pragma(store, "max_page_count = 100000")
    store.save(game, {"move": 2}, long_answers)
    assert answers(store) == 21


def test_a_read_only_file_can_be_read_and_says_why_it_cannot_be_written(store, monkeypatch):
    game = record(store, attempt("3:00"))
    # File permissions do not bind an administrator, so SQLite is told directly.
    connect, address = sqlite3.connect, f"{store.path.as_uri()}?mode=ro"
    monkeypatch.setattr(
        sqlite3, "connect", lambda _, *args, **more: connect(address, *args, uri=True, **more)
    )
    with Store.open() as read_only:
        assert read_only.report("Ola").days == 1
        refused("read_only", lambda: read_only.save(game, {}))


def test_a_data_folder_that_cannot_be_made_is_named(home):
    home.write_text("a file is in the way", encoding="utf-8")
    refused("failed", Store.open)


def test_a_locked_file_is_waited_for_then_named_and_never_taken_for_a_damaged_one(store, monkeypatch, home):
    game = record(store, attempt("3:00"))
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.01)
    with Store.open() as impatient, closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused("locked", lambda: impatient.save(game, {}))
        other.rollback()
        impatient.save(game, {}, [attempt("4:00")])
    assert (answers(store), list(home.glob("*damaged*"))) == (2, [])


def test_a_file_that_another_program_keeps_to_itself_is_named_at_the_start(store, monkeypatch):
    store.change_settings(language="de")
    store.close()
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        refused("locked", Store.open)
        assert saved_language() is None
    assert saved_language() == "de"


def test_a_file_from_a_newer_release_is_left_untouched(store, capsys):
    store.close()
    sql(store.path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = store.path.read_bytes()
    refused("newer", lambda: Store.open(warn=print))
    assert main(["report", "Ola", "--lang", "de"]) == 1
    assert "neueren Version" in capsys.readouterr().err
    assert store.path.read_bytes() == before


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(store, home):
    store.close()
    rubbish = [b"first rubbish" * 99, b"second rubbish" * 99]
    store.path.write_bytes(rubbish[0])
    refused("damaged", Store.open)
    store.path.write_bytes(rubbish[1])
    warnings = []
    with Store.open(warn=warnings.append) as fresh:
        fresh.add_child("Ola")
    assert [path.read_bytes() for path in sorted(home.glob("*damaged*"))] == rubbish
    assert warnings[0].details["path"].read_bytes() == rubbish[1]


def test_another_programs_database_is_set_aside(home):
    home.mkdir()
    sql(home / "voicegame.sqlite3", "CREATE TABLE recipes (name)")
    refused("damaged", Store.open)
    assert sql(next(home.glob("*damaged*")), "SELECT name FROM sqlite_master") == [("recipes",)]


def spoil_one_page(data):
    page = data.index(b"answer 500 ") // PAGE * PAGE
    return data[:page] + b"\xff" * PAGE + data[page + PAGE :]


def cut_short(data):
    return data[: data.index(b"answer 950 ") // PAGE * PAGE]


@pytest.mark.parametrize("damage", [spoil_one_page, cut_short])
def test_all_that_can_be_read_of_a_damaged_file_is_carried_over(store, home, damage):
    game = record(store, *(attempt("3:00", words=f"answer {n} ") for n in range(1000)))
    store.close()
    store.path.write_bytes(damaged := damage(store.path.read_bytes()))
    with Store.open(warn=lambda _: None) as mended:
        assert 900 <= answers(mended) < 1000
        assert mended.unfinished() == [game]
    assert next(home.glob("*damaged*")).read_bytes() == damaged


def test_damage_that_is_met_in_mid_game_is_mended_and_the_game_goes_on(store, monkeypatch):
    game = record(store, *(attempt("3:00", words=f"answer {n} ") for n in range(1000)))
    store.close()
    store.path.write_bytes(spoil_one_page(store.path.read_bytes()))
    monkeypatch.setattr(database, "CHECKED_BYTES", 0)
    refused("damaged", lambda: store.export_csv("Ola", {"delimiter": ";", "columns": [], "values": {}}))
    assert store.save(game, {}, [attempt("4:00")]).revision == game.revision + 1


def test_random_damage_gives_a_problem_at_worst(store, tmp_path):
    record(store, *(attempt("2:50", said="3:50", words="trzecia") for _ in range(60)))
    store.change_settings(language="de")
    store.close()
    sound, random = store.path.read_bytes(), Random(1)
    used = [index for index, byte in enumerate(sound) if byte]
    for trial in range(60):
        data = bytearray(sound)
        for index in random.sample(used, 3):
            data[index] = random.randrange(256)
        (folder := tmp_path / str(trial)).mkdir()
        (folder / store.path.name).write_bytes(data)
        with suppress(Problem), Store.open(folder, warn=lambda _: None) as opened:
            opened.learner("Ola"), opened.unfinished(), opened.report("Ola")
        assert bytes(data) in [path.read_bytes() for path in folder.iterdir()]


def test_a_damaged_save_is_left_off_the_list_and_named_when_asked_for(store):
    game = record(store, attempt("3:00"))
    sql(store.path, "UPDATE games SET snapshot = '{\"ver'")
    assert store.unfinished() == []
    refused("bad_save", lambda: store.saved_game(game.id))


def test_two_copies_cannot_fork_one_game(store):
    game = record(store, attempt("3:00"))
    with Store.open() as other:
        other.save(game, {"by": "other"})
    refused("moved_on", lambda: store.save(game, {"by": "first"}, [attempt("4:00")]))
    assert (store.saved_game(game.id).snapshot, answers(store)) == ({"by": "other"}, 1)


def test_copies_that_start_together_on_an_empty_folder_lose_nothing(home):
    command = [sys.executable, "-m", "voicegame", "practice", "--json", "--exercise=read", "--rounds=10"]
    copies = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(3)]
    for copy in copies:
        copy.stdin.write(b"1:23\n" * 6)
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert sql(home / "voicegame.sqlite3", "SELECT count(*), count(DISTINCT child) FROM answers") == [(18, 1)]

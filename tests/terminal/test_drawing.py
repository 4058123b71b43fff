import pytest

from voicegame.clock import Time
from voicegame.terminal.dial import RADIUS_X, RADIUS_Y, dial
from voicegame.terminal.text import legible, plain, wrapped


def cells(rows, style):
    return {
        (x - RADIUS_X, y - RADIUS_Y)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if style in cell[0]
    }


@pytest.mark.parametrize("dots", [True, False])
def test_every_minute_lights_a_mark_of_its_own_and_no_mark_is_covered(dots):
    faces = ["\n".join(plain(row) for row in dial(Time.at(7, minute), dots=dots)) for minute in range(60)]
    assert len({tuple(row.find("■") for row in face.split("\n")) for face in faces}) == 60
    assert {sum(map(face.count, "·•■")) for face in faces} == {60}


def test_the_hands_point_the_right_way_and_the_short_one_is_shorter():
    rows = dial(Time.at(9))
    short, long = cells(rows, "hour_hand"), cells(rows, "minute_hand")
    assert {y for _, y in short} == {0}
    assert -RADIUS_X * 0.7 < min(x for x, _ in short) < -RADIUS_X * 0.5
    assert {x for x, _ in long} == {0}
    assert min(y for _, y in long) == -RADIUS_Y


def test_the_short_hand_is_geared_to_the_long_one():
    assert cells(dial(Time.at(2, 50)), "hour_hand") != cells(dial(Time.at(3)), "hour_hand")


def test_a_demo_lights_the_half_or_the_ring_that_it_names():
    assert all(x < 0 for x, _ in cells(dial(Time.at(4, 50), "to_half"), "focus"))
    assert "55" in "".join(plain(row) for row in dial(Time.at(3), "minute_ring"))


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("utf-8", "„Wpół” zwölf 🦊"),
        ("cp852", '"Wpół" zwölf ?'),
        ("cp850", '"Wpól" zwölf ?'),
        ("ascii", '"Wpol" zwoelf ?'),
    ],
)
def test_text_stays_readable_on_any_console(encoding, shown):
    assert legible("„Wpół” zwölf 🦊", encoding) == shown


def test_text_cannot_give_the_console_orders():
    assert legible("\x1b[2J\x9b\a", "utf-8") == " [2J  "


def test_a_word_longer_than_a_row_is_broken():
    assert [plain(row) for row in wrapped("ab cdefghij k", 5)] == ["ab", "cdefg", "hij k"]

import pytest

from voicegame.clock import Time


def test_times_wrap_round_midnight_both_ways():
    assert (str(Time.at(0, 25) + -117), str(Time.at(23, 50) + 20), Time.parse("24:00")) == (
        "22:28",
        "00:10",
        Time(0),
    )


def test_the_short_hand_is_geared_to_the_long_one():
    assert (Time.at(16, 30).hour_angle, Time.at(16, 30).minute_angle) == (135, 180)


@pytest.mark.parametrize("text", ["24:01", "7:60", "7", "7:5", "-1:00", ""])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(ValueError, match="not a time"):
        Time.parse(text)

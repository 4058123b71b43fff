"""The server's side of play: one game, whatever the windows and their messages do."""

import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voicegame.clock import Time
from voicegame.errors import Problem
from voicegame.language.meaning import Guess, Heard
from voicegame.tutor.teaching import Card
from voicegame.web import listening, messages

API = "ws://127.0.0.1:8724/api"
ROLL = {"type": "typed", "text": "roll"}

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@pytest.fixture
def start(client, household):
    household.new_seed = lambda: 3
    household.store.add_child("Ola", level="hours", colour="green")
    household.store.add_child("Jan", level="fives", colour="red", variant="B")

    def start(game="godziny", players=("Ola", "Jan"), **choices):
        return client.post("/api/games", json={"game": game, "players": players, **choices})

    return start


@pytest.fixture
def window(client, start):
    start()
    with client.websocket_connect(f"{API}/table") as window:
        window.receive_json()
        yield window


def view(household):
    return household.table.session.board().view


def send(window, household, **message):
    window.send_json({"turn": household.table.turn, **message})
    return window.receive_json()


def answer(window, household):
    ask = household.table.session.ask
    return send(
        window, household, type="typed", text=ask.choices[0] if ask.choices else str(ask.time + ask.offset)
    )


def play_to_a_card(window, household):
    while household.table.session.ask.wants != "time":
        answer(window, household)


def cards_drawn(client, household, player):
    times = []
    with client.websocket_connect(f"{API}/table") as window:
        window.receive_json()
        while len(times) < 4:
            events = answer(window, household)["events"]
            times += [each["time"] for each in events if each["event"] == "card" and each["player"] == player]
    return times


def test_with_no_game_the_table_is_empty(client):
    with client.websocket_connect(f"{API}/table") as window:
        assert window.receive_json() == {"type": "empty"}


def test_children_keep_their_colours_and_variants(start, household):
    start()
    seats = {player["name"]: (player["colour"], player["variant"]) for player in view(household)["players"]}
    assert seats == {"Ola": ("green", "A"), "Jan": ("red", "B")}


def test_a_lone_child_gets_a_rival_even_when_named_like_it(start, household):
    household.store.add_child("Robot")
    start(players=["Robot"])
    assert sorted(player["computer"] for player in view(household)["players"]) == [False, True]


def test_cards_fit_the_level_unless_another_deck_is_picked(start, client, household):
    start()
    assert all(time.endswith(":00") for time in cards_drawn(client, household, "Ola"))
    start(cards="classic")
    assert not all(time.endswith(":00") for time in cards_drawn(client, household, "Ola"))
    household.store.keep_deck([Card(1, Time.at(7, 7)), Card(2, Time.at(21, 21))])
    start(cards="own")
    assert set(cards_drawn(client, household, "Ola")) <= {"07:07", "21:21"}


def test_each_child_warms_up_and_then_the_game_begins(start, client, household):
    start(warm_up=True)
    with client.websocket_connect(f"{API}/table") as window:
        batch = window.receive_json()
        assert send(window, household, type="next")["events"][0]["activity"] == "practice"
        warmed = []
        while batch["more"]:
            warmed.append(view(household)["player"])
            while household.table.session.ask:
                answer(window, household)
            batch = send(window, household, type="next")
    assert warmed == ["Ola", "Jan"]
    assert batch["events"][0]["activity"] == "godziny"


def test_a_double_tap_moves_once(window, household):
    turn = household.table.turn
    window.send_json({"turn": turn, **ROLL})
    window.send_json({"turn": turn, **ROLL})
    events = window.receive_json()["events"] + window.receive_json()["events"]
    assert [event["event"] for event in events].count("rolled") == 1


def test_a_second_window_takes_the_game_over(window, client, household):
    before = view(household)
    with client.websocket_connect(f"{API}/table") as second:
        assert second.receive_json()["events"][-1]["topic"] == "roll"
        assert window.receive_json() == {"type": "replaced"}
        assert view(household) == before
        assert send(second, household, **ROLL)["events"][0]["event"] == "rolled"


def test_a_move_that_cannot_be_saved_is_refused_and_asked_again(window, household, monkeypatch):
    def full(*_):
        raise Problem("the disk is full")

    before = view(household)
    monkeypatch.setattr(household.store, "save", full)
    assert "the disk is full" in send(window, household, **ROLL)["problem"]
    assert window.receive_json()["events"][-1]["topic"] == "roll"
    assert view(household) == before


def test_a_reload_at_did_you_say_shows_the_question_again(window, client, household):
    play_to_a_card(window, household)
    unsure = Heard("unsure", (Guess("piąta", household.language.parse("piąta"), 0.6),))
    window.portal.call(household.table.reply, household.table.turn, unsure)
    with client.websocket_connect(f"{API}/table") as reloaded:
        asks = [event["wants"] for event in reloaded.receive_json()["events"] if event["event"] == "ask"]
    assert asks == ["time", "confirm"]


def test_face_down_tiles_never_reach_the_browser(start, client, household):
    start("planet", players=["Ola"], short=True)
    with client.websocket_connect(f"{API}/table") as window:
        batches = [window.receive_json()] + [answer(window, household) for _ in range(9)]
    turned = set()
    for event in (event for batch in batches for event in batch["events"]):
        if event["event"] == "tile":
            turned.add(event["tile"])
        elif event["event"] == "board":
            hidden = [tile for tile in event["view"]["tiles"] if tile["state"] == "down"]
            assert hidden and all(set(tile) == {"tile", "state"} for tile in hidden)
        else:
            assert "shows" not in event
    assert turned


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 10_000,
        '{"type": "typed", "text": "roll"}',
        '{"type": "typed", "text": "roll", "turn": true}',
        '{"type": "typed", "text": "\\ud800", "turn": TURN}',
        '{"type": "command", "name": "win", "turn": TURN}',
        '{"type": "typed", "text": "roll", "turn": ' + "9" * 5000 + "}",
        '{"type": "typed", "text": "' + "a" * (messages.MAX_TEXT + 1) + '", "turn": TURN}',
        '{"type": "typed", "text": "roll", "turn": TURN' + " " * messages.MAX_JSON_BYTES + "}",
    ],
    ids=lambda text: text[:45],
)
def test_a_bad_message_is_refused_and_the_game_goes_on(window, household, text):
    window.send_text(text.replace("TURN", str(household.table.turn)))
    assert window.receive_json()["type"] == "refused"
    assert send(window, household, **ROLL)["events"][0]["event"] == "rolled"


def test_no_message_breaks_the_socket_or_the_game(window, household):
    play_to_a_card(window, household)
    plausible = {
        "type": st.sampled_from(["typed", "command", "next"]),
        "name": st.sampled_from(["repeat", "help", "stop"]),
        "text": st.text(st.characters(), max_size=30),
        "turn": st.just("NOW"),
    }
    bodies = st.fixed_dictionaries(
        {key: st.one_of(value, value, json_values) for key, value in plausible.items()}
    )

    @settings(max_examples=300, suppress_health_check=list(HealthCheck))
    @given(st.binary(max_size=20) | st.text(max_size=20) | (json_values | bodies | bodies).map(json.dumps))
    def survives(message):
        before = view(household)
        if isinstance(message, bytes):
            window.send_bytes(message)
        else:
            window.send_text(message.replace('"NOW"', str(household.table.turn)))
        reply = window.receive_json()
        assert reply["type"] in ("refused", "events")
        assert reply["type"] == "events" or view(household) == before

    survives()
    assert answer(window, household)["type"] == "events"


@pytest.mark.parametrize(
    "path", ["games", "practice", "resume", "children", "children/name", "welcome", "speech"]
)
def test_no_request_body_causes_a_fault(start, client, path):
    good = {"game": "godziny", "players": ["Ola"], "child": "Ola", "id": 1, "name": "Ewa", "text": "tak"}
    good |= {"colour": "red", "picture": "cat", "level": "day", "variant": "A", "new": True, "language": "pl"}

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(
        st.dictionaries(st.sampled_from([*good, "skill", "cards", "short", "done"]), json_values, min_size=1)
    )
    def survives(changes):
        assert client.post(f"/api/{path}", content=json.dumps(good | changes)).status_code in (200, 400)

    survives()


def test_too_large_a_request_is_refused(client):
    assert client.post("/api/speech", content=b" " * (messages.MAX_JSON_BYTES + 1)).status_code == 413
    assert client.post("/api/speech", json={"text": "a" * (messages.MAX_TEXT + 1)}).status_code == 413
    assert client.post("/api/speech", json={"text": "a" * messages.MAX_TEXT}).status_code == 200


def test_a_game_takes_at_most_four_children(start, household):
    names = [household.store.add_child(name).name for name in "ABCDE"]
    assert start(players=names).status_code == 400
    assert start(players=names[:4], rival=True).status_code == 200
    assert len(view(household)["players"]) == 4


@pytest.mark.parametrize(
    ("rate", "block"),
    [
        (listening.LOWEST_RATE - 1, b"\0" * 4),
        (listening.HIGHEST_RATE + 1, b"\0" * 4),
        ("fast", b"\0" * 4),
        (16000, b""),
        (16000, b"\0" * 5),
        (16000, b"\0" * (listening.MAX_BLOCK_BYTES + 4)),
        (16000, np.float32([0, np.nan]).tobytes()),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else value,
)
def test_bad_sound_is_refused_and_is_no_answer(window, client, household, rate, block):
    turn = household.table.turn
    with client.websocket_connect(f"{API}/answer?turn={turn}&rate={rate}") as ear:
        ear.send_bytes(block)
        assert ear.receive_json()["problem"]
    assert household.table.turn == turn


def test_an_endless_utterance_is_cut_off(window, client, household):
    class Endless:
        def feed(self, block):
            return None

    async def listener(listen, rate):
        return Endless()

    household.listener = listener
    with client.websocket_connect(f"{API}/answer?turn={household.table.turn}&rate=8000") as ear:
        for _ in range(listening.MAX_SECONDS + 1):
            ear.send_bytes(bytes(4 * 8000))
        assert ear.receive_json()["problem"] == household.language.line("page.trouble.too_large")


def test_sound_for_an_earlier_question_does_not_count(window, client, household):
    with client.websocket_connect(f"{API}/answer?turn={household.table.turn - 1}&rate=16000") as ear:
        assert ear.receive_json() == {"counted": False}

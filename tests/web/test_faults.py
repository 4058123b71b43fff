"""Whatever goes wrong in mid-turn, the game is neither lost nor forked, and can be played on."""

import json
import re
import subprocess
from functools import partial
from threading import Event

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.conversation import COMMAND
from tests.support import need
from tests.web.browser import FLAGS, check_screen, launch, record, watched_page
from tests.web.child import Child
from voicegame.errors import Problem
from voicegame.language.meaning import Heard
from voicegame.speaking import wav
from voicegame.storage.schema import FILE_NAME
from voicegame.tutor.events import as_json
from voicegame.web.server import MAX_FRAME_BYTES


def to_a_card(child):
    child.site.welcome("de", Lena="fives", Max="fives")
    child.sit_down(game="godziny", players=["Lena", "Max"])
    return child.play_until(lambda ask: ask.wants == "time")


def check_playable(child, ask):
    child.tap_time(ask.time)
    assert child.next_ask().wants == "hands"


def test_a_reload_in_mid_turn_shows_the_same_card(page, site, child):
    ask, view = to_a_card(child), site.view
    shown = page.text_content(".card")
    page.reload()
    child.next_ask()
    assert (page.text_content(".card"), site.view) == (shown, view)
    child.say_time(ask.time)
    assert site.ask.wants == "hands"


def test_after_a_reload_one_tap_brings_the_sound_back(playwright, site):
    site.welcome("de", Lena="fives")
    site.post("games", game="godziny", players=["Lena"])
    flags = [*FLAGS[1:], "--autoplay-policy=document-user-activation-required"]
    with launch(playwright, flags) as browser, watched_page(browser, site) as page:
        # Playwright's own look at a page counts as a tap, so nothing may look before the page has asked.
        page.goto("#/play")
        page.wait_for_timeout(3000)
        page.get_by_role("button", name=site.line("page.play.go_on")).click()
        assert Child(page, site).next_ask().topic == "roll"


def test_a_dropped_socket_comes_back(page, site, child):
    page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url);"
        " if (url.endsWith('table')) window.tableSocket = this; } }"
    )
    ask, turn = to_a_card(child), site.home.table.turn
    page.evaluate("tableSocket.close()")
    expect(page.locator("main")).to_have_attribute("data-turn", str(turn + 1))
    child.next_ask()
    check_playable(child, ask)


def test_an_oversized_frame_closes_the_socket_and_no_more(site):
    site.welcome("de", Lena="fives")
    site.post("games", game="godziny", players=["Lena"])
    table = partial(connect, f"{site.url.replace('http', 'ws')}api/table", origin=site.url[:-1], proxy=None)
    ask = site.ask
    with table() as window, pytest.raises(ConnectionClosed):
        window.recv()
        window.send(" " * (MAX_FRAME_BYTES + 1))
        window.recv()
    with table() as window:
        assert json.loads(window.recv())["events"][-1] == as_json(ask)


def test_a_second_tab_takes_the_game_and_the_first_can_take_it_back(page, site, child):
    ask = to_a_card(child)
    second = Child(page.context.new_page(), site)
    second.page.goto("#/play")
    second.next_ask()
    expect(page.locator(".curtain")).to_contain_text(site.line("page.play.elsewhere"))
    check_playable(second, ask)
    check_screen(page)
    page.get_by_role("button", name=site.line("page.play.here")).click()
    expect(page.locator(".clock.settable")).to_be_visible()
    expect(second.page.locator(".curtain")).to_be_visible()


def test_a_denied_microphone_gets_its_remedy_and_the_keypad(browser, site):
    with watched_page(browser, site, microphone=False) as page:
        child = Child(page, site)
        ask = to_a_card(child)
        page.click(".ear")
        expect(page.locator("#notice p")).to_have_text(site.line("page.microphone.denied"))
        expect(page.locator(".keypad")).to_be_visible()
        check_screen(page)
        check_playable(child, ask)


def test_a_missing_microphone_gets_its_remedy(page, site):
    page.goto("#/welcome/model")
    page.evaluate("testMicrophone.fault = 'NotFoundError'")
    page.click(".frame-actions .go")
    expect(page.locator(".remedy")).to_have_text(site.line("page.microphone.missing"))


def test_a_microphone_lost_in_mid_answer_costs_nothing_and_can_come_back(page, site, child):
    ask = to_a_card(child)
    child.say("es ist zehn nach")
    page.wait_for_timeout(500)
    page.evaluate("testMicrophone.unplug()")
    expect(page.locator("#notice p")).to_have_text(site.line("page.microphone.lost"))
    expect(page.locator(".keypad")).to_be_visible()
    assert site.ask == ask
    page.click(".ear")
    child.say_time(ask.time)
    assert site.ask.wants == "hands"


def test_a_microphone_that_stalls_is_not_shown_as_listening(page, site, child):
    site.welcome("de", Lena="fives")
    child.sit_down(game="godziny", players=["Lena"])
    page.wait_for_selector(".meter[data-state=listening]")
    page.evaluate("testMicrophone.stall()")
    expect(page.locator("#notice p")).to_have_text(site.line("page.microphone.busy"))
    expect(page.locator(".meter")).to_have_attribute("data-state", "off")


def test_silence_pauses_the_game_until_a_tap(page, site, child):
    ask, listener = to_a_card(child), site.home.listener

    class Silent:
        def feed(self, block):
            return Heard("nothing", cause="silence")

    async def silent(listen, rate):
        return Silent()

    site.home.listener = silent
    child.press("page.play.repeat")
    expect(page.locator(".curtain")).to_contain_text(site.line("page.play.paused"))
    expect(page.locator(".meter")).to_have_attribute("data-state", "waiting")
    site.home.listener = listener
    child.press("page.play.go_on")
    child.next_ask()
    check_playable(child, ask)


def test_the_tutor_does_not_listen_while_it_speaks_and_can_be_skipped(page, site, child, speaker):
    speaker.render = lambda text, slow: wav.encode(np.zeros(8000 * 100, np.float32), 8000)
    site.welcome("de", Lena="fives")
    site.post("games", game="godziny", players=["Lena"])
    page.goto("#/play")
    page.click(".skip")
    child.next_ask()
    page.wait_for_timeout(700)
    expect(page.locator(".tutor")).to_have_class(re.compile("talking"))
    expect(page.locator(".meter")).to_have_attribute("data-state", "waiting")
    page.click(".ear")
    expect(page.locator(".meter")).to_have_attribute("data-state", "listening")
    expect(page.locator(".tutor")).not_to_have_class(re.compile("talking"))


def test_a_hanging_voice_holds_up_neither_the_verdict_nor_the_game(page, site, child, speaker):
    ask, release = to_a_card(child), Event()
    page.wait_for_selector(".meter[data-state=listening]")

    def hang(text, slow):
        release.wait()
        raise Problem("the voice failed")

    speaker.render = hang
    verdicts = record(page, ".verdict", "class")
    try:
        check_playable(child, ask)
        assert verdicts() == ["verdict right"]
    finally:
        release.set()
    expect(page.locator("#notice p")).to_have_text(site.line("page.trouble.voice"))


@pytest.mark.usefixtures("real_voice")
def test_the_real_voice_gives_sound(client):
    need("espeak-ng")
    samples, rate = wav.decode(client.post("/api/speech", json={"text": "wpół do piątej"}).content)
    assert len(samples) > rate / 2


def test_the_command_serves_the_page_and_tells_of_a_damaged_database(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    command = [*COMMAND, "--lang", "de", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(rb"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0].decode()
            state = httpx.get(f"{url}api/state", trust_env=False, timeout=60).json()
        finally:
            server.terminate()
    assert state["language"] == "de"
    assert len(state["warnings"]) == 1

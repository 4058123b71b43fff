"""A child answers while the owl is still asking, with the loudspeaker in the room."""

import base64

import pytest

from tests.voices import speak
from tests.web.child import recording
from voicegame.language.meaning import Guess, Heard
from voicegame.speaking import wav

PADDING = 4800
# Played this fast, a voice has a child's pitch.
CHILDS_RATE = 22050
LINE = (
    "Schau dir die Uhr gut an, erst den kurzen Zeiger und dann den langen,"
    " lass dir dabei ruhig viel Zeit, und sag mir dann, was sie zeigt"
)
# Four seconds into it, the page has learnt the echo. The page times that, for a test may be late.
INTO_THE_LONG_LINE = """const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    start.call(this);
    if (this.buffer.duration > 5)
      window.interruption ??= setTimeout(async () => {
        await testMicrophone.play("%s", { atOnce: true });
        window.owlWasTalking = Boolean(document.querySelector(".tutor.talking"));
        await testMicrophone.silent;
        %s;
        window.voiceIsOver = true;
      }, 4000);
  }"""


def faint_voice():
    return wav.encode(0.2 * speak("es ist jetzt drei Uhr", "de"), CHILDS_RATE)


@pytest.fixture
def interrupt(page, site, child, speaker):
    """`interrupt(loudness, sound)` has the owl put its question so loudly, and plays the sound into that.

    `then` is JavaScript to run when the sound is over.
    """
    site.welcome("de", Lena="hours")
    table = site.start("practice", "Lena", seed=3, skill="hours", exercise="read")
    question, short = site.ask.text, speaker.render

    def interrupt(loudness, sound, then=""):
        owl = loudness * speak(LINE, "de")[PADDING:-PADDING]
        speaker.render = lambda text, slow: wav.encode(owl, 16000) if text == question else short(text)
        page.add_init_script(INTO_THE_LONG_LINE % (base64.b64encode(sound).decode(), then))
        page.goto(f"#/play/{table}")

    return interrupt


def test_an_answer_that_is_louder_than_the_owl_silences_it_and_counts(page, site, interrupt):
    interrupt(0.5, recording(site.home.language.say_time(site.ask.time, "official"), "de"))
    page.wait_for_selector(".heard .picture")
    assert page.evaluate("owlWasTalking")
    assert site.view["right"] == 1


def test_an_answer_under_the_owls_voice_is_asked_for_again_at_once(page, site, child, interrupt):
    with page.expect_request(
        lambda request: site.line("page.play.say_overlapped") in (request.post_data or "")
    ):
        interrupt(1, faint_voice())
        child.next_ask()
        turn = site.table.turn
    page.wait_for_selector(".meter[data-state=listening]")
    assert site.table.turn == turn


def test_a_voice_under_one_question_does_not_cut_off_the_answer_to_the_next(page, site, child, interrupt):
    interrupt(1, faint_voice(), then="document.querySelector('[data-command=repeat]').click()")
    page.wait_for_function("() => window.voiceIsOver")
    time = site.home.language.say_time(child.next_ask().time, "official")
    child.answer_aloud(time.replace(" ", " … "))
    assert site.view["right"] == 1


def test_a_wrong_answer_that_interrupts_is_not_judged(seat, household):
    seat.play_to_a_card()
    lang, ask = household.language, seat.table.session.ask
    words = lang.say_time(ask.time + 65, "official")

    class Wrong:
        def feed(self, block):
            return Heard("sure", (Guess(words, lang.parse(words), 1.0),))

    household.listener = lambda *_: Wrong()
    with seat.microphone("16000&interrupts=true") as ear:
        ear.send_bytes(bytes(4096))
        assert ear.receive_json() == {"counted": True}
    assert [event["result"] for event in seat.receive()["events"] if "result" in event] == ["unclear"]

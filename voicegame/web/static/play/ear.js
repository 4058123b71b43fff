// Listening for the child's answer, and what happens when the microphone cannot.
import { listen, openMicrophone } from "../audio/microphone.js";
import { speak } from "../audio/speech.js";
import { Problem } from "../parts/api.js";
import { html } from "../parts/dom.js";
import { refresh, state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { Meter } from "../parts/meter.js";
import { hideNotice, showPassingNotice } from "../parts/notice.js";

const IDLE_MS = 3000;

export class Ear extends EventTarget {
  /** True once listening has failed. A "deaf" event tells when. */
  deaf = false;
  #meter = new Meter();
  #listening = new AbortController();
  #closing = new AbortController();
  #question = null;
  #idle;

  constructor(tutor, signal) {
    super();
    this.tutor = tutor;
    this.signal = AbortSignal.any([signal, this.#closing.signal]);
    this.element = html(
      "button",
      { type: "button", class: "ear", title: t("page.play.speak"), onclick: () => this.#tapped() },
      this.#meter.element,
    );
  }

  /** A question is open until `signal` aborts. A `quiet` one wants no words, so no chime invites them. */
  expect(turn, signal, { quiet }) {
    this.#question = { turn, signal, quiet, byHand: false, started: false };
  }

  /** The child has begun to answer by hand, and must not be hurried for saying nothing. */
  standDown() {
    this.#question.byHand = true;
    this.#listening.abort();
    clearTimeout(this.#idle);
  }

  /** Stand down only while the child's fingers are at work. */
  standBack() {
    const question = this.#question;
    this.standDown();
    this.#idle = setTimeout(() => {
      question.byHand = false;
      if (!question.signal.aborted && !this.tutor.talking) this.start();
    }, IDLE_MS);
  }

  close() {
    this.#closing.abort();
  }

  async start() {
    const { turn, signal: open, quiet, byHand } = this.#question;
    this.#question.started = true;
    if (byHand || this.deaf) return;
    this.#listening.abort();
    const mine = (this.#listening = new AbortController());
    const signal = AbortSignal.any([open, mine.signal]);
    try {
      if (!state.hearing) throw new Problem(t("page.microphone.no_model"));
      await openMicrophone(this.signal);
      if (signal.aborted) return;
      this.#show("listening");
      await listen(`answer?turn=${turn}`, { signal, quiet, onLevel: (level) => (this.#meter.level = level) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // With no message the server has gone, and the game's own socket says so.
      if (error.message) this.#fail(error.message, signal);
    } finally {
      if (mine === this.#listening) this.#show(this.deaf ? "off" : "waiting");
    }
  }

  /** The remedy is for a grown-up to read. The child is told aloud, and the question stays in its bubble. */
  #fail(message, signal) {
    speak(t("page.play.say_deaf"), { signal });
    showPassingNotice(message, "microphone-off");
    this.deaf = true;
    this.dispatchEvent(new Event("deaf"));
  }

  #show(name) {
    this.#meter.state = name;
    if (name === "listening" || this.tutor.mood === "listening")
      this.tutor.mood = name === "listening" ? name : "";
  }

  /** A tap means "listen to me now", and gives a microphone that failed another chance. */
  async #tapped() {
    if (this.deaf) {
      hideNotice();
      await refresh();
      this.deaf = false;
      this.#show("waiting");
    }
    if (!this.#question || this.#question.signal.aborted) return;
    this.#question.byHand = false;
    // Listening follows a question by itself, so one that is still being spoken need only be cut short.
    const { started } = this.#question;
    this.tutor.hush();
    if (started) await this.start();
  }
}

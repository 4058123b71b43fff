// The owl, who shows and speaks every line.
import { speak } from "../audio/speech.js";
import { picture, scene } from "./art.js";
import { html, svg } from "./dom.js";
import { t } from "./lines.js";
import { wait } from "./motion.js";

const readingTime = (text) => 900 + 55 * text.length;

export function owl() {
  const part = (name) => svg("use", { href: `#owl-${name}`, class: name });
  const mirrored = svg("g", { transform: "matrix(-1 0 0 1 200 0)" }, part("wing"));
  return scene("owl", "0 0 200 200", ["body", "eyes", "jaw", "beak", "wing"].map(part), mirrored);
}

export class Tutor {
  #line = new AbortController();

  /** Falls silent when `signal` aborts. A tap on the owl calls `onTap`, or says the line again. */
  constructor(signal, onTap = () => this.say(this.words.textContent)) {
    this.signal = signal;
    this.words = html("p", { class: "words", "aria-live": "polite" });
    const speaker = html(
      "button",
      { type: "button", class: "speaker", "aria-label": t("page.say_again"), onclick: onTap },
      owl(),
      picture("robot", "rival"),
    );
    this.element = html("div", { class: "tutor" }, speaker, html("div", { class: "bubble" }, this.words));
  }

  /**
   * Resolves when the line is over, skipped or replaced. With no voice it stays up long enough to be
   * read, unless it is a `question`, which stays up anyway. A `rival` line is the robot's.
   */
  async say(text, { rival = false, question = false, slow = false } = {}) {
    this.hush();
    const line = (this.#line = new AbortController());
    const signal = AbortSignal.any([this.signal, line.signal]);
    this.words.textContent = text;
    this.element.dataset.length = text.length > 150 ? "long" : text.length > 80 ? "middling" : "short";
    this.element.classList.toggle("as-rival", rival);
    this.element.classList.add("talking");
    const spoken = await speak(text, { signal, slow, pitch: rival ? 1.14 : 1 });
    if (line === this.#line) this.element.classList.remove("talking");
    if (!spoken && !question) await wait(readingTime(text), signal);
  }

  hush() {
    this.#line.abort();
  }

  /** "happy", "listening" or "". */
  get mood() {
    return this.element.dataset.mood;
  }

  set mood(mood) {
    this.element.dataset.mood = mood;
  }
}

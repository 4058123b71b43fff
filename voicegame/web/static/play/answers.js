// The controls for answering by hand. Every question can be answered here without a word.
import { chime } from "../audio/chimes.js";
import { picture } from "../parts/art.js";
import { button } from "../parts/button.js";
import { toMinutes, toText } from "../parts/clock.js";
import { fill, html } from "../parts/dom.js";
import { freeHands } from "../parts/hands.js";
import { t } from "../parts/lines.js";
import { keypad } from "./keypad.js";

/** A button for each of an ask's choices. `art(value)` gives its picture. */
export function choiceButtons(ask, answer, art, kind = "tile choice") {
  return ask.choices.map((value, index) =>
    button(art(value), ask.labels[index], () => answer(value), { kind, "data-choice": value }),
  );
}

export class Answers {
  element = html("div", { class: "answers", role: "group", "aria-label": t("page.play.answer") });
  /** A child who has asked for the keypad gets it again, until they go back to speaking. */
  #likesKeypad = false;

  constructor({ desk, ear, root, tutor }) {
    Object.assign(this, { desk, ear, root, tutor });
    ear.element.addEventListener("click", () => (this.#likesKeypad = false));
  }

  offer(ask, activity, answer, signal) {
    if (ask.wants === "hands") this.#hands(ask, answer, signal);
    else if (ask.wants === "time") this.#time(ask, answer, signal);
    else if (ask.wants === "confirm")
      this.#show(
        signal,
        choiceButtons(ask, answer, (value) => value),
      );
    else this.#show(signal, activity.offer(ask, answer, signal));
    const first = ["input", ".hand.minute[tabindex]", "[data-choice]", ".answers button"].map((each) =>
      this.root.querySelector(each),
    );
    first.find(Boolean)?.focus({ preventScroll: true });
  }

  #show(signal, ...controls) {
    fill(this.element, controls);
    signal.addEventListener("abort", () => fill(this.element));
  }

  #time(ask, answer, signal) {
    const open = () => {
      if (this.element.querySelector(".keypad")) return;
      this.#show(
        signal,
        keypad(answer, () => this.ear.standDown()),
      );
      this.element.querySelector("input").focus();
    };
    const asked = () => {
      this.#likesKeypad = true;
      open();
    };
    this.#show(signal, button("keypad", t("page.play.keypad"), asked, { kind: "tile to-keypad" }));
    this.ear.addEventListener("deaf", open, { signal });
    if (ask.offer_typing || this.ear.deaf || this.#likesKeypad) open();
    // A sum may be worked out on the clock before it is said.
    if (ask.offset && ask.shown === "digits") this.#free(ask, () => {}, signal);
  }

  #hands(ask, answer, signal) {
    const submit = () => {
      if (!this.desk.untouched) return answer(toText(this.desk.clock.minutes));
      // Hands that have not been moved are a slip of the finger, and no wrong answer.
      this.ear.standBack();
      return this.tutor.say(t("page.play.say_move_hands"), { question: true });
    };
    this.#free(ask, submit, signal);
    this.#show(signal, button("yes", t("page.done"), submit, { kind: "go big beckon" }));
  }

  /** The long hand snaps to the fives, unless the question is about single minutes. */
  #free(ask, onEnter, signal) {
    const step = toMinutes(ask.time) % 5 || ask.offset % 5 ? 1 : 5;
    const onMove = () => {
      if (ask.wants === "time") return; // The answer is still to be said, and a tick would be heard.
      chime("tick");
      this.ear.standBack();
    };
    const nudge = freeHands(this.desk.clock, { step, onMove, onEnter, signal });
    const pair = (hand, minutes) => {
      const one = (way, sign) =>
        button(sign > 0 ? "plus" : "minus", t(`page.clock.${hand}_${way}`), () => nudge(sign * minutes), {
          kind: "round",
        });
      return html(
        "div",
        { class: `nudges ${hand}` },
        one("earlier", -1),
        picture(`${hand}-hand`),
        one("later", 1),
      );
    };
    fill(this.desk.tools, pair("hour", 60), pair("minute", step));
    signal.addEventListener("abort", () => fill(this.desk.tools));
  }
}
